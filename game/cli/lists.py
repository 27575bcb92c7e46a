"""Several names given to one option."""

import re


def names_in(words: str) -> list[str]:
    """Set apart by spaces, or by the commas of any keyboard."""
    return re.findall(r"[^\s,，、]+", words)
