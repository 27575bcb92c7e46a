"""Runs an old document through each format's upgrade in turn."""

import json
from pathlib import Path

from game.errors import ClewError
from game.language import tr
from game.storage.migrations import version_1, version_2
from game.storage.migrations.levels import MISSHAPEN

_UPGRADES = {1: version_1.upgrade, 2: version_2.upgrade}  # Each takes that format to the next.


def upgraded(text: str, version: int, folder: Path | None) -> str:
    """The document in today's format. `folder` is the data folder that it is in, if it is in one."""
    try:
        document = json.loads(text)
        while version in _UPGRADES:
            document = _UPGRADES[version](document, folder)
            version += 1
    except ClewError:
        raise
    except MISSHAPEN:
        raise ClewError(
            tr("The file is damaged, or not one of Clew's: a part is missing or of the wrong kind.")
        ) from None
    return json.dumps(document)
