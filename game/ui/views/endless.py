"""The way into Endless: a descent on one ball of thread or, when relaxed, a walk that can't be lost."""

from functools import partial

from game.making.stairs import HINT_PRICE
from game.play.modes.descent import Descent
from game.play.modes.endless import Endless, Rung
from game.ui.controls import Deed
from game.ui.theme import BODY, GAP, GOLD, MUTED, ROW
from game.ui.views.dialogs import NoticeView
from game.ui.views.screen import Screen

_Way = tuple[str, Deed, str]  # a button's words, deed and icon

_WALK = "Each maze is a little harder than the last, and new shapes and rules arrive as you go down."
_DESCENT = (
    f"You have one ball of thread. Walking uses it up, and a hint takes {HINT_PRICE}. Stars and gems win some back, "
    "and between depths you choose your stair. For a walk that can't be lost, turn on Relaxed in Settings."
)
_WIDTH, _TEXT_WIDTH = 600, 560


class EndlessView(Screen):
    def on_show_view(self) -> None:
        super().on_show_view()
        self._walk, self._descent = Endless(self.store), Descent(self.store)
        walks: list[_Way] = [
            (f"Go on from depth {rung.depth}", partial(self._walk_from, rung), "play") for rung in self._walk.ways_on()
        ]
        if self.window.settings.relaxed:
            self._words, self._record = _WALK, self._walk.record(self.store.player)
            self._ways = [*walks, ("Start a new run", lambda: self._walk_from(Rung.first()), "infinity")]
        else:
            self._words, self._record = _DESCENT, self._descent.record(self.store.player)
            walks = [(f"{words} of your endless walk", deed, "infinity") for words, deed, _ in walks]
            self._ways = self._descent_ways() + walks

    def _descent_ways(self) -> list[_Way]:
        go = self.window.go
        if not (descent := self._descent.current()):
            return [("Begin a descent", partial(go.play, self._descent.begin), "play")]
        words = f"Go on at depth {descent.cleared + 1}, with {descent.left:,} thread"
        question = "It ends here, and keeps its place in the table.", ("Give up", partial(self._give_up, descent.seed))
        return [
            (words, partial(go.descent, descent.seed), "play"),
            ("Give up this descent", lambda: self.show(NoticeView(self, "Give up?", *question)), "pennant"),
        ]

    def _give_up(self, seed: str) -> None:
        self._descent.give_up(seed)
        self.window.go.descent(seed)

    def _walk_from(self, rung: Rung) -> None:
        self.window.go.play(partial(self._walk.play, rung))

    def compose(self) -> None:
        text_height = len(self.canvas.wrap(self._words, _TEXT_WIDTH)) * BODY * 1.35
        body, _ = self.frame("Endless", _WIDTH, 146 + text_height + (ROW + 2 * GAP) * len(self._ways))
        record, body = self.canvas.paragraph(self._words, body, BODY, MUTED).cut_top(ROW, GAP)
        deepest = f"Your deepest: {self._record}" if self._record else "How deep can you go?"
        self.canvas.text(deepest, record, BODY, GOLD, face="bold")
        for way, row in zip(self._ways, body.rows(len(self._ways), GAP, ROW + GAP), strict=True):
            self.ui.button(row, *way, is_primary=way is self._ways[0])
        self.back_button()
