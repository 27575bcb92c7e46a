"""The screen that starts Endless: a descent on one ball of thread or, when relaxed, a walk that can't be lost."""

from functools import partial

from game.arcade.descent.mode import DescentMode
from game.arcade.descent.stairs import HINT_PRICE
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.graphics.theme import BODY, GAP, GOLD, MUTED, ROW
from game.language import phrase, tr
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback

_Button = tuple[str, Callback, str]  # A button has a label, a callback and an icon.

_WALK = phrase("Each maze is a little harder than the last, and new shapes and rules arrive as you go down.")
_DESCENT = phrase(
    "You have one ball of thread. Walking uses it up, and a hint takes {price}. Stars and gems win some back, "
    "and between depths you choose your stair. For a walk that can't be lost, turn on Relaxed in Settings."
)
_WIDTH, _TEXT_WIDTH = 600, 560


class EndlessView(Screen):
    def on_show_view(self) -> None:
        super().on_show_view()
        self._walk, self._descent = RelaxedWalkMode(self.store), DescentMode(self.store)
        if self.window.settings.relaxed:
            self._words, self._record = tr(_WALK), self._walk.record(self.store.player)
            walks = self._walks(phrase("Go on from depth {depth}"), "play")
            self._buttons = [*walks, (tr("Start a new run"), lambda: self._walk_from(WalkLevel.first()), "infinity")]
        else:
            self._words, self._record = tr(_DESCENT, price=HINT_PRICE), self._descent.record(self.store.player)
            walks = self._walks(phrase("Go on from depth {depth} of your endless walk"), "infinity")
            self._buttons = self._descent_buttons() + walks

    def _walks(self, words: str, icon: str) -> list[_Button]:
        return [
            (tr(words, depth=walk_level.depth), partial(self._walk_from, walk_level), icon)
            for walk_level in self._walk.ways_on()
        ]

    def _descent_buttons(self) -> list[_Button]:
        go = self.window.go
        if not (descent := self._descent.current()):
            return [(tr("Begin a descent"), partial(go.play, self._descent.begin), "play")]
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
        self._descent.give_up(seed)
        self.window.go.descent(seed)

    def _walk_from(self, walk_level: WalkLevel) -> None:
        self.window.go.play(partial(self._walk.play, walk_level))

    def compose(self) -> None:
        text_height = len(self.canvas.wrap(self._words, _TEXT_WIDTH)) * BODY * 1.35
        body, _ = self.frame(tr("Endless"), _WIDTH, 146 + text_height + (ROW + 2 * GAP) * len(self._buttons))
        record, body = self.canvas.paragraph(self._words, body, BODY, MUTED).cut_top(ROW, GAP)
        deepest = tr("Your deepest: {record}", record=self._record) if self._record else tr("How deep can you go?")
        self.canvas.text(deepest, record, BODY, GOLD, face="bold")
        for way, row in zip(self._buttons, body.rows(len(self._buttons), GAP, ROW + GAP), strict=True):
            self.ui.button(row, *way, is_primary=way is self._buttons[0])
        self.back_button()
