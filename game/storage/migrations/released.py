"""What release 1's campaign was, so that its results keep their meaning. `campaign-1.json` holds its 48 levels."""

import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

from game.storage.migrations.levels import upgrade_level

EDITION = "1"  # of its scoring

_CHAPTERS, _LEVELS_EACH = 8, 6
_STARS_PER_CHAPTER = 8


@cache
def released_levels() -> dict[str, dict[str, Any]]:
    """By label: each one's name, the hash that its results carried, and the level in format 1."""
    levels: dict[str, dict[str, Any]] = json.loads(Path(__file__).with_name("campaign-1.json").read_bytes())
    return levels


def released_level(label: str) -> dict[str, Any]:
    return upgrade_level(released_levels()[label]["level"])


def chapters_opened(earned: Iterable[tuple[str, int]]) -> set[int]:
    """The chapters that were open to a player, from the label and the stars of each result that they got then."""
    stars: dict[str, int] = {}
    for label, won in earned:
        stars[label] = max(won, stars.get(label, 0))
    finished = [sum(label.startswith(f"{chapter + 1}-") for label in stars) for chapter in range(_CHAPTERS)]
    return {
        chapter
        for chapter in range(_CHAPTERS)
        if sum(stars.values()) >= _STARS_PER_CHAPTER * chapter
        or finished[chapter - 1] >= _LEVELS_EACH - 1
        or finished[chapter]
    }


def add_unlocked_levels(results: list[dict[str, Any]]) -> None:
    """Write on each of release 1's campaign results the first level of every chapter that was open to its player."""
    by_player: dict[str, list[dict[str, Any]]] = {}
    for result in results:
        if result["edition"] == EDITION and result["table"]["mode"] == "campaign":
            by_player.setdefault(result["player"], []).append(result)
    for own in by_player.values():
        chapters = chapters_opened((result["label"], result["stars"]) for result in own)
        for result in own:
            result["unlocked"] = [f"{chapter + 1}-1" for chapter in sorted(chapters)]
