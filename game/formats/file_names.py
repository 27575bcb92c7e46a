"""File names that every system can hold, made from names that people chose."""

import re
import unicodedata
from collections.abc import Container
from itertools import count
from pathlib import Path

from game.errors import plain

# Windows takes names such as "con", "NUL.txt" and "com1.toml" for devices.
_DEVICE = re.compile(r"(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³])(?= *(\.|$))")
_LONGEST_STEM = 50  # A letter takes up to four bytes, and systems allow a name 255 bytes.


def portable(name: str) -> str:
    """The name, changed only if Windows would refuse it or take it for a device."""
    name = re.sub(r'[<>:"/\\|?*]', "_", plain(unicodedata.normalize("NFC", name)))
    return _DEVICE.sub(r"\1_", name.rstrip(". ")) or "_"


def folded(name: str) -> str:
    """A key that is equal for two names which some system would take for the same file."""
    return portable(name).casefold()


def stem_from(title: str, otherwise: str) -> str:
    """`My first pack!` gives `my-first-pack`, which is easy to type in a command."""
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in title.lower())
    return portable("-".join(kept[:_LONGEST_STEM].split()) or otherwise)


def unused_name(taken: Container[str], stem: str, suffix: str = "") -> str:
    """`stem`, or `stem-2` and so on if that is among the folded names that are taken."""
    names = (f"{stem}{suffix}" if number == 1 else f"{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if folded(name) not in taken)


def unused_path(folder: Path, stem: str, suffix: str = "") -> Path:
    return folder / unused_name({folded(path.name) for path in folder.glob("*")}, stem, suffix)
