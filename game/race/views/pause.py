"""A race, paused. Both mazes are hidden."""

from game.graphics.theme import GAP, HEADING, ROW
from game.language import tr
from game.shell.screen import Screen
from game.shell.widgets.controls import Callback


class RacePauseView(Screen):
    backdrop_moves = False

    def __init__(self, parent: Screen, restart: Callback, change: Callback, leave: Callback) -> None:
        super().__init__(parent.window, parent)
        self._items: list[tuple[str, Callback, str]] = [
            (tr("Resume"), self.back, "play"),
            (tr("Start again"), restart, "restart"),
            (tr("Change the race"), change, "sliders"),
            (tr("Main menu"), leave, "exit-door"),
        ]

    def compose(self) -> None:
        items = self._items
        title, body = self.ui.panel(self.canvas.area.centred(440, 94 + len(items) * (ROW + GAP))).cut_top(46, 2 * GAP)
        self.canvas.text(tr("Paused"), title, HEADING, align="center", face="title")
        for item, row in zip(items, body.rows(len(items), GAP), strict=True):
            self.ui.button(row, *item, is_primary=item is items[0])
