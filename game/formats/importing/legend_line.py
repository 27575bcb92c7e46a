"""A map of tiles under a line that gives its size and its signs, such as "9x12# .SE"."""

import re
from dataclasses import dataclass
from itertools import takewhile

from game.errors import ClewError
from game.formats.maps.sign_grid import SignGrid, filled_rows
from game.language import phrase, tr

# The rows and columns, and then the signs for wall, floor, route, start and exit.
_LEGEND = re.compile(r"(?m)^[ \t]*(?P<size>(?P<rows>\d{1,6})[xX](?P<columns>\d{1,6}))(?P<signs>\S.{3}\S)[ \t]*$")
_SAMPLE_CHARACTERS = 1000  # room for a title above


@dataclass(frozen=True)
class Legend:
    picture: SignGrid
    wall: str
    route: str
    start: str
    exit: str


def find_legend(text: str) -> Legend | None:
    """None if there is no such line. A title such as "9x12 maze" has the form, but the map is not made of its signs."""
    found = _LEGEND.search(text[:_SAMPLE_CHARACTERS])
    if not found or len(set(found["signs"])) < len(found["signs"]):
        return None
    signs, line = found["signs"], text.count("\n", 0, found.start()) + 1
    wall, floor, route, start, exit_ = list(signs)

    def is_drawn(numbered: tuple[int, str]) -> bool:
        row = numbered[1].strip()
        return 2 * sum(map(row.count, signs.replace(" ", ""))) > len(row.replace(" ", ""))

    rows = list(takewhile(is_drawn, (row for row in filled_rows(text) if row[0] > line)))
    used = set().union(*(row for _, row in rows))
    if wall not in used or (len(rows) != int(found["rows"]) and used.isdisjoint(start + exit_)):
        return None
    size, lines = sorted((int(found["rows"]), int(found["columns"]))), text.split("\n")
    if floor == " " and len(rows) < int(found["rows"]):  # then a blank line is a row of floor
        indent = " " * min(len(row) - len(row.lstrip()) for _, row in rows)
        rows = [(number, lines[number - 1].rstrip() or indent) for number in range(rows[0][0], rows[-1][0] + 1)]
    picture = SignGrid.of(rows)
    height, width = picture.signs.shape
    if sorted((height, width)) != size:
        raise ClewError(
            tr(
                "Line {line} gives the size as {size}, but the maze below has {rows} rows and {columns} columns.",
                line=line,
                size=found["size"],
                rows=height,
                columns=width,
            )
        )
    picture.refuse_any(~picture.any_of(signs + " "), phrase("{sign!r} is not in the legend above the maze."))
    return Legend(picture, wall, route, start, exit_)
