"""Words in a terminal: which language it can show, and how much room they take."""

import io
import re
import sys

from game.language import ENGLISH, set_language, tr
from game.storage.languages import use_stored_language

_WIDE = "\u2e80-\ua4cf\uff00-\uffef"  # These are Chinese and Japanese letters, after any of which a line may end.
# This matches a piece that stays on one line, with its brackets and punctuation: " maze,", "宫。" or "[默认：".
_UNBROKEN = re.compile(rf"\s*(?:\[(?=[{_WIDE}])[^：\]]*|[（“]*(?:[^\s{_WIDE}]+|\S))[，。、；：！？）”\]]*")


def choose_terminal_language() -> None:
    """Switch to the player's language, unless the terminal can't encode it."""
    use_stored_language()
    sample = tr("Clew, a maze game.")
    try:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                sample.encode(stream.encoding)
    except UnicodeEncodeError:
        set_language(ENGLISH)


def wrapped(text: str, width: int) -> list[str]:
    """Wrap text to a width in columns. A wide letter takes two, which textwrap doesn't allow for."""
    from rich.cells import cell_len

    lines = [""]
    for word in _UNBROKEN.findall(text):
        if lines[-1] and cell_len(lines[-1] + word) > width:
            lines.append(word.lstrip())
        else:
            lines[-1] += word
    return lines
