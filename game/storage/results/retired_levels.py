"""The levels of release 1's campaign, whose results and replays still open although some have left the campaign."""

from functools import cache

from game.formats.level_data import LevelData, fingerprint
from game.storage.migrations.released import released_level, released_levels


@cache
def level_names() -> dict[str, str]:
    """Return the name of each level, by its fingerprint."""
    return {
        fingerprint(LevelData.model_validate(released_level(label)).level()): entry["name"]
        for label, entry in released_levels().items()
    }
