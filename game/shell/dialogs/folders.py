"""The Open folder button, for wherever the game shows a path."""

from functools import partial
from pathlib import Path

from game.language import tr
from game.shell.dialogs.questions import ChoiceView
from game.shell.screen import Screen


def open_folder(view: Screen, path: Path) -> None:
    view.window.open_folder(path)


class PathNoticeView(ChoiceView):
    """A message that names a file or a folder, with a button that opens it."""

    def __init__(self, parent: Screen, title: str, words: str, path: Path) -> None:
        super().__init__(
            parent, title, words, [(tr("OK"), self.back), (tr("Open folder"), partial(open_folder, parent, path))]
        )
