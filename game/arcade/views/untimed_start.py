"""The screens that start a descent and a relaxed walk."""

from functools import partial
from typing import ClassVar

from game.arcade.descent.mode import DescentMode
from game.arcade.descent.stairs import HINT_PRICE
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.graphics.theme import BODY, GAP, GOLD, MUTED, ROW
from game.language import phrase, tr
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback

_Button = tuple[str, Callback, str]  # A button has a label, a callback and an icon.

_WIDTH, _TEXT_WIDTH = 600, 560


class _UntimedStartView(Screen):
    """A mode's rules, the player's record in it, and the ways to play on."""

    mode: ClassVar[type[DescentMode | RelaxedWalkMode]]
    rules: ClassVar[str]

    def _ways_on(self) -> list[_Button]:
        raise NotImplementedError

    def on_show_view(self) -> None:
        super().on_show_view()
        self._record, self._buttons = self.mode(self.store).record(self.store.player), self._ways_on()

    def compose(self) -> None:
        words = tr(self.rules, price=HINT_PRICE)
        text_height = len(self.canvas.wrap(words, _TEXT_WIDTH)) * BODY * 1.35
        body, _ = self.frame(tr(self.mode.title), _WIDTH, 146 + text_height + (ROW + 2 * GAP) * len(self._buttons))
        record, body = self.canvas.paragraph(words, body, BODY, MUTED).cut_top(ROW, GAP)
        deepest = tr("Your deepest: {record}", record=self._record) if self._record else tr("How deep can you go?")
        self.canvas.text(deepest, record, BODY, GOLD, face="bold")
        for way, row in zip(self._buttons, body.rows(len(self._buttons), GAP, ROW + GAP), strict=True):
            self.ui.button(row, *way, is_primary=way is self._buttons[0])
        self.back_button()


class WalkStartView(_UntimedStartView):
    mode = RelaxedWalkMode
    rules = phrase("Each maze is a little harder than the last, and new shapes and rules arrive as you go down.")

    def _ways_on(self) -> list[_Button]:
        walks: list[_Button] = [
            (tr("Go on from depth {depth}", depth=walk_level.depth), partial(self._walk_from, walk_level), "play")
            for walk_level in RelaxedWalkMode(self.store).ways_on()
        ]
        return [*walks, (tr("Start a new run"), lambda: self._walk_from(WalkLevel.first()), "infinity")]

    def _walk_from(self, walk_level: WalkLevel) -> None:
        self.window.go.play(partial(RelaxedWalkMode(self.store).play, walk_level))


class DescentStartView(_UntimedStartView):
    mode = DescentMode
    rules = phrase(
        "You have one ball of thread. Walking uses it up, and a hint takes {price}. Stars and gems win some back, "
        "and between depths you choose your stair."
    )

    def _ways_on(self) -> list[_Button]:
        go, mode = self.window.go, DescentMode(self.store)
        if not (descent := mode.current()):
            return [(tr("Begin a descent"), partial(go.play, mode.begin), "play")]
        words = tr("Go on at depth {depth}, with {left:,} thread", depth=descent.cleared + 1, left=descent.left)
        question = (
            tr("It ends here, and keeps its place in the table."),
            (tr("Give up"), partial(self._give_up, descent.seed)),
        )
        return [
            (words, partial(go.descent, descent.seed), "play"),
            (tr("Give up this descent"), lambda: self.show(NoticeView(self, tr("Give up?"), *question)), "pennant"),
        ]

    def _give_up(self, seed: str) -> None:
        DescentMode(self.store).give_up(seed)
        self.window.go.descent(seed)
