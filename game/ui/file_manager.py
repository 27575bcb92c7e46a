"""Asking the system to show a folder, or a file in its folder."""

import subprocess
import sys
from pathlib import Path

from game.errors import ClewError

_QUICK_FAILURE = 0.15  # seconds; a program that is still running then has opened something


def command_to_show(path: Path, platform: str) -> list[str]:
    """A file is pointed at, never opened. The path is made absolute, so that it can't pass for an option."""
    path = path.absolute()
    if platform == "win32":
        return ["explorer", str(path)] if path.is_dir() else ["explorer", "/select,", str(path)]
    if platform == "darwin":
        return ["open", str(path)] if path.is_dir() else ["open", "-R", str(path)]
    return ["xdg-open", str(path if path.is_dir() else path.parent)]


def show_in_file_manager(path: Path) -> None:
    if not path.exists():
        raise ClewError(f"{path} is no longer there.")
    refusal, quiet = ClewError(f"No file manager would open {path}"), subprocess.DEVNULL
    try:
        program = subprocess.Popen(command_to_show(path, sys.platform), stdin=quiet, stdout=quiet, stderr=quiet)
        status = program.wait(_QUICK_FAILURE)
    except subprocess.TimeoutExpired:
        return
    except OSError:
        raise refusal from None
    if status and sys.platform != "win32":  # Explorer reports a failure even when it works
        raise refusal
