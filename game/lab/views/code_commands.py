"""The commands that bring a student's code into the Lab: opening a file, and New algorithm."""

from pathlib import Path

from game.errors import ClewError
from game.lab.own_code.own_lanes import OwnCode
from game.lab.own_code.source_file import SourceFile
from game.lab.own_code.starter import write_starter
from game.lab.setup import LabSetup
from game.language import tr
from game.shell.dialogs.folders import PathNoticeView
from game.shell.screen import Screen


def open_code(view: Screen, setup: LabSetup, path: Path) -> bool:
    """Run a file that the user has named. Return False if it can't be read."""
    try:
        setup.set_own_code(OwnCode(SourceFile(path)))
    except ClewError as error:
        view.window.tell(str(error))
        return False
    return True


def new_algorithm(view: Screen, setup: LabSetup) -> None:
    try:
        path = write_starter()
    except ClewError as error:
        view.window.tell(str(error))
        return
    if open_code(view, setup, path):
        words = tr("Open this file in any text editor. The Lab runs it again each time you save it: {path}", path=path)
        view.show(PathNoticeView(view, tr("Your algorithm"), words, path))
