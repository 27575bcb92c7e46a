"""Recognising text that is not a drawn maze, so that no part of it is mistaken for one."""

import re
from collections import Counter
from itertools import groupby, permutations
from pathlib import Path

import numpy as np

from game.errors import ClewError
from game.formats.importing.options import ReadOptions
from game.formats.levels.level_spec import LevelSpec
from game.language import tr

# A format shows itself at the top of a file, so only this much is examined.
_SAMPLE_CHARACTERS, _SAMPLE_LINES, _SAMPLE_COLUMNS = 200_000, 200, 200
_TOO_MANY_FOR_CHANCE = 25  # cells; fewer could agree about their walls by accident

# A row of a Sokoban level, such as "#@$ .#".
_SOKOBAN_ROW = re.compile(r"[-_ ]*#[-_ #@+$*.]*")
# A row of hexadecimal digits, such as "9A3C".
_HEX_ROW = re.compile(r"[0-9A-Fa-f]{2,}")
# A row of separated numbers, such as "9 10 3", "9,A,3" or "maze = [[9, 10, 3". The group holds the numbers.
_NUMBER_ROW = re.compile(r"(?:.*[\[{(])?((?:[\s,;]*\b(?:1[0-5]|[0-9A-Fa-f])\b){2,})[\s,;})]*")
# One side of a cell in JSON or Python, such as "north": true, or a cell's own list, such as "walls": [1, 0, 0, 1].
_CELL_SIDE = re.compile(r"""(?i)["'](?:north|top|up|n)["']\s*:\s*(?:true|false|[01])\b|["']walls["']\s*:""")
# A size and then the signs for wall, floor, path, start and exit, such as "9x12# .SE".
_SIZE_AND_LEGEND = re.compile(r"\d{1,6}x\d{1,6}(.{5})")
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


def _numbers_in(line: str) -> list[int]:
    line = line.strip()[:_SAMPLE_COLUMNS]
    if _HEX_ROW.fullmatch(line):
        return [int(digit, 16) for digit in line]
    if found := _NUMBER_ROW.fullmatch(line):
        return [int(number, 16 if len(number) == 1 else 10) for number in re.findall(r"\w+", found[1])]
    return []


def _are_wall_bits(rows: list[list[int]]) -> bool:
    """Whether each number has a bit for each of its cell's four walls, in any order of the bits.

    Neighbours then agree about the wall between them. With 1 north, 2 east, 4 south and 8 west, the rows "D3" and
    "D6" agree everywhere, which the digits of an ordinary map practically never do.
    """
    numbers = np.array(rows)
    sides = [numbers >> bit & 1 for bit in range(4)]
    if len(rows) < 2 or numbers.shape[1] < 2 or len(np.unique(numbers)) < 3 or not all(side.any() for side in sides):
        return False
    for north, east, south, west in permutations(sides):
        neighbours_agree = (east[:, :-1] == west[:, 1:]).all() and (south[:-1] == north[1:]).all()
        is_walled_in = np.concatenate([north[0], south[-1], west[:, 0], east[:, -1]]).mean() >= 0.75
        if neighbours_agree and (is_walled_in or numbers.size >= _TOO_MANY_FOR_CHANCE):
            return True
    return False


def _has_wall_bits(sample: str) -> bool:
    lines = re.split(r"[\n\]]", sample)[:_SAMPLE_LINES]  # JSON may have all of its rows on one line
    # A block of rows ends where their length or separator changes, as from "C6" to the place "0,0".
    rows = [("," in line, numbers) for line in lines if (numbers := _numbers_in(line))]
    blocks = groupby(rows, key=lambda row: (row[0], len(row[1])))
    return any(_are_wall_bits([numbers for _, numbers in block]) for _, block in blocks)


def _has_legend_above(lines: list[str]) -> bool:
    """A title such as "9x12 maze" has the same form, but the drawing is not made of its last five characters."""
    found = _SIZE_AND_LEGEND.fullmatch(lines[0]) if len(lines) > 1 else None
    return found is not None and set(lines[1]) <= set(found[1])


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
        raise ClewError(tr("This is an SVG or XML file, and Clew can't read a maze from one."))
    if len(_CELL_SIDE.findall(sample)) > 1:
        raise ClewError(tr("This file lists the walls of each cell, and Clew reads only mazes that are drawn."))
    if _has_wall_bits(sample):
        raise ClewError(
            tr("Each digit or number here encodes the walls of one cell, and Clew reads only mazes that are drawn.")
        )
    if _has_legend_above(lines):
        raise ClewError(
            tr(
                "The first line gives a size and a legend, which Clew can't read. "
                "Remove it, and name the signs with --wall, --start and --exit."
            )
        )
    # Someone who names both ends wants the walk between them, whatever the file was made for.
    if _is_sokoban(lines) and not (choices.start and choices.exit):
        raise ClewError(tr("This is a Sokoban level, with boxes to push onto goals, and not a maze."))
