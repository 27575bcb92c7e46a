"""Keeping a level, and passing a level or a run on to someone else."""

from functools import partial

from game.errors import ClewError
from game.formats.stage import Stage
from game.graphics.rect import Rect
from game.graphics.theme import GAP, SMALL
from game.language import tr
from game.play.stages import as_custom
from game.shell.dialogs.folders import PathNoticeView
from game.shell.dialogs.questions import NoticeView
from game.shell.screen import Screen
from game.storage.exports import export_file
from game.storage.results.replays import ReplayFile

_LONGEST_IN_A_TOAST, _LONGEST_TO_TYPE = 40, 400  # characters in a share code


def keep(view: Screen, stage: Stage) -> None:
    view.store.kept.add(as_custom(stage))
    view.window.tell(tr("Kept. You'll find it under Saved games."))


def compose_code(view: Screen, code: str, rect: Rect) -> None:
    def copy() -> None:
        view.window.set_clipboard_text(code)
        if len(code) <= _LONGEST_IN_A_TOAST:
            view.window.tell(tr("Copied {code}. A friend can paste it into Enter a code.", code=code))
        elif len(code) <= _LONGEST_TO_TYPE:  # its button may cut it short, and a toast is too brief to copy from
            view.show(NoticeView(view, tr("Copied. A friend can use it in Enter a code"), code.replace("-", " ")))
        else:
            view.window.tell(tr("Copied the code. A friend can paste it into Enter a code."))

    if code:
        view.ui.button(rect, code, copy, "copy", size=SMALL)


def compose_sharing(view: Screen, line: str, code: str, rect: Rect) -> None:
    """Compose buttons that copy a line about a result and the level's code. Either may be empty."""

    def copy() -> None:
        view.window.set_clipboard_text(line)
        view.window.tell(tr("Copied: {line}", line=line))

    if line:
        spot, rect = rect.columns(2, GAP * 0.75) if code else (rect, rect)
        view.ui.button(spot, tr("Share result"), copy, "copy", size=SMALL + 1)
    compose_code(view, code, rect)


def _export(view: Screen, replay: ReplayFile) -> None:
    try:
        path = export_file("clew-replay", ".json", replay.encode())
        words = tr("Saved as {path}. A friend can drop it on their window to race it.", path=path)
        view.show(PathNoticeView(view, tr("Ready to send"), words, path))
    except ClewError as error:
        view.window.tell(str(error))


def compose_send(view: Screen, replay: ReplayFile | None, rect: Rect) -> None:
    if replay:
        view.ui.button(rect, tr("Save replay"), partial(_export, view, replay), "folder", size=SMALL + 1)
