"""Parses counts and paths as people type and paste them."""

import os
import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from game.errors import ClewError
from game.language import tr


def typed_number(text: str, values: Sequence[int]) -> int:
    """Parse a whole number such as "1000", "1,000", "1.000" or "1 000", which must be one of `values`."""
    is_number = re.fullmatch(r"\d+|\d{1,3}([,. ]\d{3})+", text)
    if not is_number or (number := int(re.sub(r"\D", "", text))) not in values:
        raise ClewError(tr("Type a whole number from {values:,} to {values2:,}.", values=values[0], values2=values[-1]))
    return number


def typed_path(text: str) -> Path:
    """Accept a path in quotes, as Windows copies it, or a "file:///..." link, as some file managers do."""
    text = text.strip("\"'")
    if text.lower().startswith("file:"):
        text = url2pathname(urlsplit(text).path)
    # pathlib's versions of these raise an error for an unknown user, and for a name that is too long.
    if not os.path.isfile(path := os.path.expanduser(text)):  # noqa: PTH111, PTH113
        raise ClewError(tr("There is no file at that path. Copy the picture's whole path, and paste it here."))
    return Path(path).absolute()
