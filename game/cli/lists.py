"""Several names given to one option."""

import re


def names_in(words: str) -> list[str]:
    """Split at spaces, and at Latin or Chinese commas."""
    return re.findall(r"[^\s,，、]+", words)
