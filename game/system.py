"""What differs between Linux, macOS and Windows. What pyglet does differently on each is in ui/desktops.py."""

import ctypes
import locale
import os
import plistlib
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from xml.parsers.expat import ExpatError

T = TypeVar("T")

_PAUSES = (0.01, 0.03, 0.1, 0.2)  # seconds between tries at a file that is held


def is_windows() -> bool:
    return sys.platform == "win32"


def is_mac() -> bool:
    return sys.platform == "darwin"


@cache
def _mac_preferences() -> dict[str, Any]:
    with (
        suppress(OSError, ValueError, ExpatError),
        (Path.home() / "Library/Preferences/.GlobalPreferences.plist").open("rb") as file,
    ):
        return dict(plistlib.load(file))
    return {}


def _windows_locale(question: str) -> str:
    kernel = ctypes.windll.kernel32  # type: ignore[attr-defined,unused-ignore]
    return locale.windows_locale.get(getattr(kernel, question)(), "")


def _first_set(*variables: str) -> str:
    return next(filter(None, map(os.environ.get, variables)), "")


def languages() -> list[str]:
    """The player's, best first. A terminal may set LANG by itself, so a Mac's or Windows' own choice comes first."""
    desktop = []
    if is_windows():
        desktop = [_windows_locale("GetUserDefaultUILanguage")]
    elif is_mac():
        desktop = list(map(str, _mac_preferences().get("AppleLanguages", ())))
    return [*os.environ.get("LANGUAGE", "").split(":"), *desktop, _first_set("LC_ALL", "LC_MESSAGES", "LANG")]


def region() -> str:
    """The locale that decides the paper, such as en_US."""
    if named := _first_set("LC_ALL", "LC_PAPER", "LANG"):
        return named
    if is_windows():
        return _windows_locale("GetUserDefaultLCID")
    return str(_mac_preferences().get("AppleLocale", "")) if is_mac() else ""


def is_held(error: OSError) -> bool:
    """Whether it may be only that a virus scanner, or another Clew, has the file open for a moment."""
    return is_windows() and isinstance(error, PermissionError)


def patiently(deed: Callable[[], T], rounds: int = 1) -> T:
    """Do something to a file, waiting if it is held. Each round waits a third of a second at most."""
    for pause in _PAUSES * rounds:
        try:
            return deed()
        except OSError as error:
            if not is_held(error):
                raise
        time.sleep(pause)
    return deed()


def command_to_open(path: Path) -> list[str]:
    """The path is made absolute, so that it can't pass for an option."""
    program = "explorer" if is_windows() else "open" if is_mac() else "xdg-open"
    return [program, str(path.absolute())]


def command_to_show(path: Path) -> list[str]:
    """A file is pointed at, never opened."""
    if path.is_dir():
        return command_to_open(path)
    if is_windows():
        return ["explorer", "/select,", str(path.absolute())]
    if is_mac():
        return ["open", "-R", str(path.absolute())]
    return command_to_open(path.parent)
