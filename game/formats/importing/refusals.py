"""Recognising text that is not a drawn maze, so that no part of it is mistaken for one."""

import re
from collections import Counter
from pathlib import Path

from game.errors import ClewError
from game.formats.importing.options import ReadOptions
from game.formats.levels.level_spec import LevelSpec
from game.language import tr

# A format shows itself at the top of a file, so only this much is examined.
_SAMPLE_CHARACTERS, _SAMPLE_LINES = 200_000, 200

# A row of a Sokoban level, such as "#@$ .#".
_SOKOBAN_ROW = re.compile(r"[-_ ]*#[-_ #@+$*.]*")
# The opening of an SVG or another XML file.
_XML = re.compile(r"\s*<(\?xml|svg)\b")
# A line that sets a field, such as name = "The vault". The groups hold the field and the first sign of its value.
_FIELD = re.compile(r"^[ \t]*(\w+)[ \t]*=[ \t]*(\S)", re.MULTILINE)
# The opening of a maze, save or replay that Clew wrote as JSON: {"version":2,"name":"Vault","label":"",
_CLEW_JSON = re.compile(r'\s*\{\s*"version"\s*:\s*\d+\s*,\s*"name"\s*:[^\n]*?,\s*"label"')


def _is_sokoban(lines: list[str]) -> bool:
    """Sokoban has a player (@), boxes ($) and a goal (.) for each box. '+' and '*' are a player and a box on a goal.

    A roguelike map also has '@' and '$', but all of its floor is dots, as in "#@...$#".
    """
    rows = [line for line in lines if line.lstrip("-_ ").startswith("#") and line.endswith("#")]
    if not all(_SOKOBAN_ROW.fullmatch(row) for row in rows):
        return False
    counts = Counter("".join(row.lstrip("-_ ") for row in rows))
    players, boxes = counts["@"] + counts["+"], counts["$"] + counts["*"]
    goals, floors = counts["."] + counts["*"] + counts["+"], counts[" "] + counts["-"] + counts["_"]
    return bool(players and counts["$"] and goals) and (goals == boxes or goals < floors)


def _is_level_file(path: Path, sample: str) -> bool:
    """A program that sets `name` and a list called `map` is not one, because a level file's map is a string."""
    fields = {name.lower(): opening for name, opening in _FIELD.findall(sample)}
    known = fields.keys() & LevelSpec.model_fields.keys()
    if ".toml" in path.name.lower():
        return bool(known)
    return "name" in known and len(known) == len(fields) > 1 and fields.get("map") != "["


def refuse_misnamed_file(path: Path, text: str) -> None:
    """Notepad adds .txt to the name that it is given, so vault.toml is often saved as vault.toml.txt."""
    sample = text[:_SAMPLE_CHARACTERS]
    if _is_level_file(path, sample):
        suffix = ".toml"
    elif _CLEW_JSON.match(sample):
        suffix = ".json"
    else:
        return
    name = path.stem if path.stem.lower().endswith(suffix) else path.stem + suffix
    raise ClewError(
        tr("This is a {suffix} file of Clew's with the wrong ending. Rename it to {name}.", suffix=suffix, name=name)
    )


def refuse_other_formats(text: str, choices: ReadOptions) -> None:
    sample = text[:_SAMPLE_CHARACTERS]
    lines = [line.rstrip() for line in sample.split("\n")[:_SAMPLE_LINES] if line.strip()]
    if _XML.match(sample):
        raise ClewError(tr("This is an XML file. If it is an SVG, give it a name that ends in .svg."))
    # Someone who names both ends wants the walk between them, whatever the file was made for.
    if _is_sokoban(lines) and not (choices.start and choices.exit):
        raise ClewError(tr("This is a Sokoban level, with boxes to push onto goals, and not a maze."))
