"""The paper that printers hold where the player lives."""

import locale
import os
import plistlib
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

_USE_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def paper_in(name: str) -> str:
    """For a locale such as `en_US.UTF-8`. In `en_US@rg=gbzzzz`, a Mac's, the region is the second."""
    regions = re.findall(r"(?:_|@rg=)([A-Za-z]{2})(?:zzzz|\b)", name)
    return "letter" if regions and regions[-1].upper() in _USE_LETTER else "a4"


@cache
def _desktop_locale() -> str:
    """Windows has no variable for it, and a Mac sets one only in a terminal."""
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), "")
    with (
        suppress(OSError, ValueError),
        (Path.home() / "Library/Preferences/.GlobalPreferences.plist").open("rb") as file,
    ):
        return str(plistlib.load(file).get("AppleLocale", ""))
    return ""


def usual_paper() -> str:
    names = filter(None, map(os.environ.get, ("LC_ALL", "LC_PAPER", "LANG")))
    return paper_in(next(names, "") or _desktop_locale())
