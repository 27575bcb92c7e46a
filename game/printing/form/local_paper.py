"""Chooses the default paper size from the player's region."""

import re

from game import system

_USE_LETTER = {"BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


def paper_in(name: str) -> str:
    """Return the paper for a locale such as `en_US.UTF-8`.

    In a Mac's `en_US@rg=gbzzzz`, the region is the second one.
    """
    regions = re.findall(r"(?:_|@rg=)([A-Za-z]{2})(?:zzzz|\b)", name)
    return "letter" if regions and regions[-1].upper() in _USE_LETTER else "a4"


def usual_paper() -> str:
    return paper_in(system.region())
