"""Levels or packs that were removed, and the way to bring them back."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.errors import ClewError
from game.formats.packs.editing import bring_back, name_of
from game.graphics.theme import GAP, MUTED, SMALL
from game.language import tr
from game.shell.screen import Screen
from game.shell.widgets.controls import Control


class RemovedView(Screen):
    def __init__(
        self, parent: Screen, find: Callable[[], list[Path]], then: Callable[[Path], object] = lambda _: None
    ) -> None:
        super().__init__(parent.window, parent)
        self._removed, self._then = [(path, name_of(path)) for path in find()], then

    def _bring_back(self, path: Path, name: str) -> None:
        try:
            self._then(bring_back(path))
        except ClewError as error:
            self.window.tell(str(error))
        else:
            self.back()
            self.window.tell(tr("{name} is back.", name=name))

    def compose(self) -> None:
        body, _ = self.frame(tr("Removed"), 620, 480)
        for (path, name), row in self.paged(self._removed, body):
            self.ui.add(Control(row, name, partial(self._bring_back, path, name)))
            advice, words = row.inset(2 * GAP, 0).cut_right(100, GAP)
            self.canvas.text(name, words)
            self.canvas.text(tr("Bring back"), advice, SMALL, MUTED, "right")
        if not self._removed:
            self.empty_message(tr("A level that you remove waits here, in case you want it back."), body)
        self.pager()
        self.back_button()
