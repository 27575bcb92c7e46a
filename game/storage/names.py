"""Players' names, and the names of the files that are kept for them."""

import hashlib
import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, Field

from game.errors import plain
from game.language import phrase, tr

MAX_NAME = 24
NEWCOMER = phrase("Player")
GUESTS = phrase("Guest"), phrase("Friend")  # in a race for two
STOCK_NAMES = NEWCOMER, *GUESTS

_OUR_FILE = re.compile(r"[0-9a-f]{24}\.json")


def shown_player(name: str) -> str:
    """The name to show. Stock names such as "Guest" are stored in English and shown in translation."""
    return tr(name) if name in STOCK_NAMES else name


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", plain(name)).split())[:MAX_NAME].strip()


Name = Annotated[str, AfterValidator(tidy_name), Field(min_length=1)]


def _hashed(text: str) -> str:
    # A name is only ever hashed, so `../x` or `CON` can't mean anything to a file system.
    return hashlib.sha256(text.encode()).hexdigest()


def player_hash(player: str) -> str:
    return _hashed(player)[:20]


def subject_hash(subject: str) -> str:
    return _hashed(subject)[:24]


def is_stray(name: str) -> bool:
    """Whether something else named this file: a sync tool, a person, or format 1, whose names were shorter."""
    return not _OUR_FILE.fullmatch(name.rpartition("/")[2])
