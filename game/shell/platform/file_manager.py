"""Asking the system to show a folder or a file in its folder, or to open a PDF that Clew has made."""

import subprocess
from pathlib import Path

from game import system
from game.errors import ClewError
from game.language import tr

_QUICK_FAILURE = 0.15  # seconds; a program that is still running then has opened something


def _start(command: list[str], path: Path, refusal: str) -> None:
    if not path.exists():
        raise ClewError(tr("{path} is no longer there.", path=path))
    quiet = subprocess.DEVNULL
    try:
        status = subprocess.Popen(command, stdin=quiet, stdout=quiet, stderr=quiet).wait(_QUICK_FAILURE)
    except subprocess.TimeoutExpired:
        return
    except OSError:
        raise ClewError(refusal) from None
    if status and not system.is_windows():  # Explorer reports a failure even when it works
        raise ClewError(refusal)


def show_in_file_manager(path: Path) -> None:
    _start(system.command_to_show(path), path, tr("No file manager would open {path}", path=path))


def open_pdf(path: Path) -> None:
    _start(system.command_to_open(path), path, tr("No program on this computer would open the PDF."))
