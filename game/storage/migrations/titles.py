"""Formats 1 and 2 stored only a stage's English name. This recognises the names that Clew gave, and adds their titles.

The tables here are what those formats wrote, so they never change.
"""

import re

from game.formats.levels.fingerprint_cache import fingerprint_of
from game.formats.packs.pack import campaign
from game.storage.migrations.levels import Json

_FIXED_NAMES = {
    "Shared level": "shared",
    "My level": "unnamed",
    "Maze from the Lab": "lab",
    "Tiny maze": "tiny-maze",
    "Small maze": "small-maze",
    "Medium maze": "medium-maze",
    "Large maze": "large-maze",
    "Hexagon maze": "hexagon-maze",
    "Round maze": "round-maze",
    "Two-floor maze": "two-floor-maze",
    "Small puzzle": "small-puzzle",
}
_PATTERNS = {
    "depth": re.compile(r"Depth (?P<number>\d+)"),  # Depth 3
    "puzzle": re.compile(r"Puzzle (?P<number>\d+)"),  # Puzzle 812
    "daily-maze": re.compile(r"Daily maze, (?P<day>\d{4}-\d\d-\d\d)"),  # Daily maze, 2026-01-05
    "daily-puzzle": re.compile(r"Daily puzzle, (?P<day>\d{4}-\d\d-\d\d)"),  # Daily puzzle, 2026-01-06
}
# "Square 20x15, backtracker, seed 7", or "Polar 6 rings, 2 floors, wilson, seed 7".
_RECIPE_NAME = re.compile(
    r"(?P<shape>\w+) (?:(?P<rings>\d+) rings|(?P<size>\d+x\d+))(?:, (?P<floors>\d+) floors)?"
    r", (?P<algorithm>[\w-]+), seed (?P<seed>\d+)"
)
# "2-3", or "2-3@0a1b2c" for a level that has been dropped from the campaign.
_CAMPAIGN_LABEL = re.compile(r"\d+-\d+(@.*)?")


def add_titles(document: Json) -> None:
    """Give a title to the stage and the results in a document. What is misshapen is left for validation to refuse."""
    results = document.get("results")
    for named in (document, document.get("result"), *(results if isinstance(results, list) else ())):
        if not isinstance(named, dict):
            continue
        name, label = named.get("name"), named.get("label", "")
        if isinstance(name, str) and isinstance(label, str) and (title := _title_of(named, name, label)):
            named["title"] = title


def _title_of(named: Json, name: str, label: str) -> Json | None:
    is_from_a_pack = "/" in label
    if is_from_a_pack:
        return None
    if _CAMPAIGN_LABEL.fullmatch(label):
        return {"kind": "campaign"}
    if title := _generated_title(name):
        return title
    return {"kind": "campaign"} if not label and _is_copy_from_campaign(named) else None


def _generated_title(name: str) -> Json | None:
    if name in _FIXED_NAMES:
        return {"kind": _FIXED_NAMES[name]}
    for kind, pattern in _PATTERNS.items():
        if match := pattern.fullmatch(name):
            return {"kind": kind, "values": match.groupdict()}
    if match := _RECIPE_NAME.fullmatch(name):
        values = {field: value for field, value in match.groupdict().items() if value}
        return {"kind": "recipe", "values": {"floors": "1", **values, "shape": match["shape"].lower()}}
    return None


def _is_copy_from_campaign(named: Json) -> bool:
    """A kept copy has lost its label. A stage is then known by all its words, and a result by its fingerprint."""
    namesakes = [file for file in campaign().files if file.name == named["name"]]
    if "level" in named:
        words = [named.get(field, "") for field in ("story", "prompt", "hint")]
        return any(words == [file.spec.story, file.spec.prompt, file.spec.hint] for file in namesakes)
    table = named.get("table")
    return isinstance(table, dict) and any(fingerprint_of(file) == table.get("fingerprint") for file in namesakes)
