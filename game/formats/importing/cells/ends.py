"""The ends of a maze that is given cell by cell: from an option, a cell's own mark, or numbers beside the cells."""

import re
from bisect import bisect_left
from dataclasses import replace

from game.errors import ClewError
from game.formats.importing.cells.conventions import CLOCKWISE, USUAL_ORDERS
from game.formats.importing.cells.layouts import CellLayout, FoundCells
from game.formats.importing.end_positions import (
    COLUMN_FIRST,
    EITHER_FIRST,
    ROW_FIRST,
    Pair,
    ends_from_pairs,
    named_ends,
    no_sign_at,
    numbers_for_ends,
)
from game.formats.importing.options import ReadOptions
from game.formats.importing.sign_meanings import PLACE
from game.formats.maps.reader import Note
from game.language import tr

# What follows the cells at École 42: each end as x,y, and perhaps the route, such as "0,0" over "1,2" over "SES".
_ENDS_AND_ROUTE = re.compile(r"(?m)^ *(\d{1,9}), ?(\d{1,9})\s+(\d{1,9}), ?(\d{1,9}) *$(?:\s*([NESW]+) *$)?")


def _cell_at(cells: FoundCells, place: str) -> int:
    found = PLACE.fullmatch(place)
    if not found:
        raise ClewError(tr("This file gives its maze cell by cell, so --start and --exit take a cell's LINE,COLUMN."))
    spot, count = (int(found[1]), int(found[2])), len(cells.flags)
    cell = bisect_left(range(count), spot, key=cells.source)
    if cell == count or cells.source(cell) != spot:
        raise no_sign_at(spot, cells.source(0), cells.source(count - 1))
    return cell


def _orders_of_x_and_y(layout: CellLayout) -> tuple[int, ...]:
    """Whether x, y is a column and a row of the file's table. Some programs keep a list for each x."""
    if layout.cells.counts_from is not None:
        return (COLUMN_FIRST,)
    if layout.cells.notation == "names":
        return (ROW_FIRST,) if layout.is_by_columns else (COLUMN_FIRST,)
    return (COLUMN_FIRST,) if layout.order in USUAL_ORDERS else EITHER_FIRST


def _given_pairs(layout: CellLayout, choices: ReadOptions) -> tuple[dict[str, Pair], tuple[int, ...]]:
    pairs, orders = named_ends(layout.cells.captions, choices, _orders_of_x_and_y(layout))
    if pairs:
        return pairs, orders
    if found := _ENDS_AND_ROUTE.search(layout.cells.captions):
        x, y, exit_x, exit_y = map(int, found.groups()[:4])
        route = found[5] or ""
        east, south = route.count("E") - route.count("W"), route.count("S") - route.count("N")
        is_as_at_42 = layout.order == CLOCKWISE and (not route or (x + east, y + south) == (exit_x, exit_y))
        return {"start": (x, y), "exit": (exit_x, exit_y)}, (COLUMN_FIRST,) if is_as_at_42 else EITHER_FIRST
    return numbers_for_ends(layout.cells.captions, *layout.cells.table.shape), EITHER_FIRST


def _refuse_stray_gap(layout: CellLayout, ends: dict[str, int]) -> None:
    """Only the outer wall can show that a row is lost, or that a cell on the edge is damaged."""
    strays = sorted(set(layout.gaps.tolist()) - set(ends.values()))
    if strays and len(strays) + len(ends) != 2:
        layout.cells.refuse(
            strays[0], tr("the outer wall has a gap here that is no end. If it is meant, give --start or --exit.")
        )


def find_cell_ends(layout: CellLayout, choices: ReadOptions, note: Note) -> dict[str, int]:
    """The cells for "S" and "E", as far as anything gives them."""
    cells, (height, width) = layout.cells, layout.cells.table.shape

    def place_of(cell: int | None) -> str | None:
        return None if cell is None else "{},{}".format(*cells.source(cell))

    def place_at(row: int, column: int) -> str | None:
        return place_of(int(cells.table[row, column])) if 0 <= row < height and 0 <= column < width else None

    has_option = choices.start or choices.exit
    choices = replace(choices, start=choices.start or place_of(cells.start), exit=choices.exit or place_of(cells.exit))
    pairs, orders = _given_pairs(layout, choices)
    if pairs := {end: pair for end, pair in pairs.items() if not getattr(choices, end)}:
        # A program that names its axes counts from 0, unless its cells say otherwise.
        base = 0 if cells.counts_from is None and len(orders) == 1 else cells.counts_from
        choices = ends_from_pairs(pairs, place_at, choices, note, orders, base)
    ends = {letter: _cell_at(cells, place) for letter, place in (("S", choices.start), ("E", choices.exit)) if place}
    if not has_option:
        _refuse_stray_gap(layout, ends)
    return ends
