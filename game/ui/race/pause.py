"""A race, paused. Both mazes are hidden."""

from game.ui.controls import Deed
from game.ui.theme import GAP, HEADING, ROW
from game.ui.views.screen import Screen


class RacePauseView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, restart: Deed, change: Deed, leave: Deed) -> None:
        super().__init__(parent.window, parent)
        self._items: list[tuple[str, Deed, str]] = [
            ("Resume", self.back, "play"),
            ("Start again", restart, "restart"),
            ("Change the race", change, "sliders"),
            ("Main menu", leave, "exit-door"),
        ]

    def compose(self) -> None:
        items = self._items
        title, body = self.ui.panel(self.canvas.area.centred(440, 94 + len(items) * (ROW + GAP))).cut_top(46, 2 * GAP)
        self.canvas.text("Paused", title, HEADING, align="center", face="title")
        for item, row in zip(items, body.rows(len(items), GAP), strict=True):
            self.ui.button(row, *item, is_primary=item is items[0])
