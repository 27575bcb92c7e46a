"""What format 2's unlock rules had opened to each player. `campaign-2.json` holds its 96 levels' fingerprints.

That campaign had one road. Each chapter had nine main levels, and then three bonus levels.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path

from game.formats.packs.pack import ENDING
from game.storage.migrations.levels import Json
from game.storage.migrations.released import add_unlocked_levels

_CHAPTERS, _MAIN_LEVELS = 8, 9
_NEEDED_TO_PASS, _REACH = 4, 3
_BONUS_GEMS = {10: 3, 11: 6, 12: 9}  # by the bonus level's number
_FINALE = "8-9"


@cache
def _labels_by_fingerprint() -> dict[str, str]:
    fingerprints = json.loads(Path(__file__).with_name("campaign-2.json").read_bytes())
    return {fingerprint: label for label, fingerprint in fingerprints.items()}


def _open_labels(results: list[Json]) -> set[str]:
    """The labels of all that was open to the player who had these campaign results."""
    gems: dict[str, int] = {}  # The most fetched in each finished level, by its label.
    for result in results:
        if label := _labels_by_fingerprint().get(result["table"]["fingerprint"]):
            gems[label] = max(gems.get(label, 0), result["treasure"])
    kept_open = {label for result in results for label in result.get("unlocked", ())}
    opened, is_previous_passed = {*gems, *kept_open}, True
    for chapter in range(1, _CHAPTERS + 1):
        main = [f"{chapter}-{number}" for number in range(1, _MAIN_LEVELS + 1)]
        finished = [label in gems for label in main]
        if is_previous_passed or main[0] in kept_open:
            opened.update(main[:_REACH])
            opened.update(label for place, label in enumerate(main) if any(finished[max(0, place - _REACH) : place]))
            fetched = sum(count for label, count in gems.items() if label.startswith(f"{chapter}-"))
            opened.update(f"{chapter}-{number}" for number, needed in _BONUS_GEMS.items() if fetched >= needed)
        is_previous_passed = sum(finished) >= _NEEDED_TO_PASS
        if is_previous_passed:
            opened.update(main)
    if is_previous_passed or _FINALE in gems:
        opened.add(ENDING)
    return opened


def keep_unlocks(results: list[Json]) -> None:
    """Write on each campaign result from format 1 or 2 the labels of all that was open to its player."""
    add_unlocked_levels(results)
    by_player: dict[str, list[Json]] = defaultdict(list)
    for result in results:
        if result["table"]["mode"] == "campaign":
            by_player[result["player"]].append(result)
    for own in by_player.values():
        labels = sorted(_open_labels(own))
        for result in own:
            result["unlocked"] = labels
