"""Draws an order of visits: each cell is tinted by how early it was reached, and in a small maze numbered too."""

from collections.abc import Iterator, Sequence

import numpy as np

from game.language import tr
from game.looks.figures import Drawing, Figure, Path, Text, circle, polygon
from game.maze import Grid
from game.maze.jit import Cells
from game.maze.shapes.base import has_length

# From the first visit to the last. They darken steadily, so the order can be read in grey, but stay paler than the ink.
_TINTS = np.array([(255, 247, 188), (178, 226, 178), (120, 200, 212), (132, 156, 226)])
MOST_BATCHES = 150  # Visits are drawn in batches, each with one tint and one moment in an animation.
_MOST_NUMBERED_CELLS = 400
_NUMBER_SIZE, _DISC_RADIUS = 0.26, 0.24
ROUTE_APPEARS = 0.8  # The visits take this share of an animation, and then the route stays for the rest.


def _tint(share: float) -> str:
    stops = np.linspace(0, 1, len(_TINTS))
    return "#" + "".join(f"{round(np.interp(share, stops, channel)):02x}" for channel in _TINTS.T)


def _batches(grid: Grid, visits: Sequence[int], floor: int) -> Iterator[tuple[float, Cells, Cells]]:
    """For each batch: how far through the visits it is, its cells on this floor, and their places in the order."""
    if not visits:
        return
    order, count = np.array(visits, np.int32), min(len(visits), MOST_BATCHES)
    for number, places in enumerate(np.array_split(np.arange(len(order), dtype=np.int32), count)):
        cells = order[places]
        is_seen = (cells // grid.per_floor == floor) & ~grid.are_underneath(cells)
        if is_seen.any():
            yield number / count, cells[is_seen], places[is_seen]


def visit_tints(grid: Grid, visits: Sequence[int], floor: int) -> list[Figure]:
    tints: list[Figure] = []
    for share, cells, _ in _batches(grid, visits, floor):
        outlines, tint = grid.walls(cells), _tint(share)
        # The thin stroke covers the seam that a viewer would leave between two fills.
        tints.append(Path(outlines[has_length(outlines)], 0.02, tint, tint, appears=share * ROUTE_APPEARS))
    return tints


def visit_numbers(grid: Grid, visits: Sequence[int], floor: int, signed: set[int]) -> list[Figure]:
    """Each is on a tinted disc, so that it can be read over the route. A cell with a sign has no room for one."""
    drawing = Drawing(*grid.shape.extent)
    if grid.cells > _MOST_NUMBERED_CELLS:
        return []
    for share, cells, places in _batches(grid, visits, floor):
        appears = share * ROUTE_APPEARS
        disc = Path(circle(_DISC_RADIUS), fill=_tint(share), appears=appears)
        for cell, place in zip(cells.tolist(), places.tolist(), strict=True):
            if cell in signed:
                continue
            number = Text(0, _NUMBER_SIZE * 0.36, str(place + 1), _NUMBER_SIZE, appears=appears)
            drawing.add([disc, number], *grid.centre(cell))
    return drawing.figures


def visit_legend(visits: Sequence[int]) -> list[tuple[list[Figure], str]]:
    if not visits:
        return []
    ends = (0, tr("Visited first")), (1, tr("Visited last, of {count:,}", count=len(visits)))
    return [([Path(polygon(0.56, 4, 1 / 8), fill=_tint(share))], words) for share, words in ends]
