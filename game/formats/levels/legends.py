"""The comments that explain a level file to whoever opens it."""

import textwrap
from collections.abc import Collection, Mapping
from typing import Any

from game.formats.levels.layouts import write_numbers
from game.looks import LOOKS
from game.rules.mechanics import MECHANICS
from game.rules.sketch import Sketch

_MOST_NUMBERED = 400  # A maze with more cells than this gets no chart of their numbers.
_WIDTH = 100

STAIRS = ["The cells from which stairs go up."]
CROSSINGS = [
    "Each is a cell that a passage runs under, then 0 if that runs east and west, or 1 if north and south.",
    "The cells underneath come last on each floor, and have a line of their own in the layout.",
]
PASSAGES = ["Two hexadecimal digits for each cell, with a bit for each side that is open."]


def _letters(used: Collection[str]) -> list[str]:
    """The rule of each mechanic that has one of these letters, and what each of its letters stands for."""
    lines = []
    for name, kind in MECHANICS.items():
        groups = {**kind.letters, **kind.gap_letters, "start": kind.start_letter}
        if any(letter in used for letters in groups.values() for letter in letters):
            signs = [f"{' '.join(letters)}  {piece.replace('-', ' ')}" for piece, letters in groups.items() if letters]
            lines.append(f"  {'    '.join(signs)}")
            lines += textwrap.wrap(LOOKS[name].rule, _WIDTH, initial_indent=" " * 6, subsequent_indent=" " * 6)
    return lines


def _signs(sketch: Sketch) -> list[str]:
    return ["  S  start    E  exit", *_letters({*sketch.letters.values(), *sketch.gap_letters.values()})]


def of_map(sketch: Sketch) -> list[str]:
    how = "Every second character of every second line is a cell. Between two cells, # is a wall."
    return [how, "Keep the # at each corner of a cell.", *_signs(sketch)]


def of_layout(sketch: Sketch) -> list[str]:
    grid = sketch.maze.grid
    lines = "ring, from the middle outward" if grid.shape.in_rings else "row"
    floors = ["The lowest floor comes first."] if grid.floors > 1 else []
    return [f"A sign for each cell, and a line for each {lines}.", *floors, "  .  floor    #  no cell", *_signs(sketch)]


def _numbering(sketch: Sketch) -> list[str]:
    grid = sketch.maze.grid
    if grid.cells > _MOST_NUMBERED:
        return ["Cells are numbered from 0, in reading order."]
    return ["The cells' numbers:", *(f"  {line}" for line in write_numbers(grid).splitlines())]


def of_walls(sketch: Sketch) -> list[str]:
    return ["3-4 is a wall between cells 3 and 4. A gate has its letter in place of the dash.", *_numbering(sketch)]


def of_pieces(pieces: Mapping[str, Mapping[str, Any]], sketch: Sketch, is_map: bool) -> list[str]:
    lines = ["What the letters can't say. A field here wins over any letters."]
    for name, values in pieces.items():
        lines += textwrap.wrap(f"{name}: {LOOKS[name].rule}", _WIDTH, initial_indent="  ", subsequent_indent=" " * 6)
        lines += [f"    {field}: {words}" for field, words in LOOKS[name].fields.items() if field in values]
    has_cells = any(isinstance(value, list) for values in pieces.values() for value in values.values())
    # A layout already has its chart of numbers, above its walls.
    return lines + _numbering(sketch) if is_map and has_cells else lines
