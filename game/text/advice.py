"""What to tell someone whose system has no font for a letter."""

import unicodedata

from game import system
from game.language import tr
from game.text import system_fonts
from game.text.clusters import without_invisible

_SHOWN = 3  # The advice names this many of the missing letters.


def missing_from_system(text: str) -> str:
    """The letters that no installed font has. Latin letters come with Clew, so they are not searched for."""
    letters = dict.fromkeys(without_invisible(text))
    return "".join(sign for sign in letters if sign.isalpha() and sign > "\u024f" and not system_fonts.font_with(sign))


def font_advice(missing: str) -> str:
    """Advice on what to install for these letters, or "" if there are none.

    The letters are named by number, since they can't be shown.
    """
    if not missing:
        return ""
    letters = " ".join(f"U+{ord(letter):04X}" for letter in missing[:_SHOWN]) + ("…" if missing[_SHOWN:] else "")
    if system.is_windows():
        return tr(
            "No font here has some letters ({letters}). Add their language in Windows' Settings, under Time & language,"
            " and start Clew again.",
            letters=letters,
        )
    if system.is_mac():
        return tr(
            "No font here has some letters ({letters}). Add a font for them in Font Book, and start Clew again.",
            letters=letters,
        )
    return tr(
        "No font here has some letters ({letters}). Install {package}, or your system's Noto fonts,"
        " and start Clew again.",
        letters=letters,
        package=_debian_package(missing[0]),
    )


def _debian_package(letter: str) -> str:
    if unicodedata.category(letter) == "So":
        return "fonts-symbola"
    return "fonts-noto-cjk" if unicodedata.east_asian_width(letter) in "WFH" else "fonts-noto-core"
