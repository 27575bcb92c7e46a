"""Open folder, for wherever the game shows a path."""

from functools import partial
from pathlib import Path

from game.errors import ClewError, plain
from game.ui.file_manager import show_in_file_manager
from game.ui.views.dialogs import ChoiceView
from game.ui.views.screen import Screen


def open_folder(view: Screen, path: Path) -> None:
    """`path` is a folder, or a file in one."""
    try:
        show_in_file_manager(path)
    except ClewError as error:
        view.window.set_clipboard_text(plain(str(path)))
        view.window.tell(f"The path is copied, for you to paste. {error}")


class PathNoticeView(ChoiceView):
    """Words that name a file or a folder, and a button that opens it."""

    def __init__(self, parent: Screen, title: str, words: str, path: Path) -> None:
        super().__init__(parent, title, words, [("OK", self.back), ("Open folder", partial(open_folder, parent, path))])
