"""Asking the system to show a folder or a file in its folder, or to open a PDF that Clew has made."""

import subprocess
import sys
from pathlib import Path

from game.errors import ClewError
from game.language import tr

_QUICK_FAILURE = 0.15  # seconds; a program that is still running then has opened something


def command_to_show(path: Path, platform: str) -> list[str]:
    """A file is pointed at, never opened. The path is made absolute, so that it can't pass for an option."""
    path = path.absolute()
    if platform == "win32":
        return ["explorer", str(path)] if path.is_dir() else ["explorer", "/select,", str(path)]
    if platform == "darwin":
        return ["open", str(path)] if path.is_dir() else ["open", "-R", str(path)]
    return ["xdg-open", str(path if path.is_dir() else path.parent)]


def command_to_open(path: Path, platform: str) -> list[str]:
    program = {"win32": "explorer", "darwin": "open"}.get(platform, "xdg-open")
    return [program, str(path.absolute())]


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
    if status and sys.platform != "win32":  # Explorer reports a failure even when it works
        raise ClewError(refusal)


def show_in_file_manager(path: Path) -> None:
    _start(command_to_show(path, sys.platform), path, tr("No file manager would open {path}", path=path))


def open_pdf(path: Path) -> None:
    _start(command_to_open(path, sys.platform), path, tr("No program on this computer would open the PDF."))
