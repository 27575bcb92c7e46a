"""Draws one floor of a level as figures, measured in cells."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from game.looks import GROUNDS
from game.looks.figures import Drawing, Figure, Path, polyline
from game.looks.symbols import arrow
from game.maze.arrays import BorderGap
from game.printing.illustrations.pairs import PicturePair
from game.printing.pages import wall_figures
from game.printing.pages.answers import cells_of
from game.printing.pages.bridges import planks, woven_walls
from game.printing.pages.end_signs import EndSign, draw_sign, halos
from game.printing.pages.items import PrintItem
from game.printing.pages.markers import draw_markers, markers_of
from game.printing.pages.routes import THREAD, doubles_back, leaps, route_line, route_numbers, wall_crossings
from game.printing.pages.visits import ROUTE_APPEARS, visit_numbers, visit_tints
from game.printing.pages.wall_figures import Pen
from game.rules.level import Level
from game.rules.mechanic import Marker

_SEAM = "#c4c4c4"


def _after_visits(figures: list[Figure]) -> list[Figure]:
    return [replace(figure, appears=ROUTE_APPEARS) for figure in figures]


def _ground(item: PrintItem, floor: int, pen: Pen, markers: Sequence[Marker]) -> list[Figure]:
    """Draw whatever lies under the route and the walls."""
    level, grid = item.level, item.level.maze.grid
    # The letters of a name are tinted, so the holes in them, as in an "o", must be left white.
    figures = wall_figures.areas(level.maze, pen, shades_holes=not item.letter_cells)
    for kind, ground in GROUNDS.items():
        if cells := [marker.cell for marker in markers if marker.kind == kind]:
            figures += wall_figures.filled(grid.walls(cells), ground.on_paper)
    figures += [*visit_tints(grid, item.visits, floor), *leaps(grid, item.path, floor)]
    if pen.has_seams and (level.is_board or level.is_timed):
        figures.append(Path(wall_figures.seams(level.maze, floor), 0.015, _SEAM))
    return figures


def _walls(item: PrintItem, floor: int, pen: Pen, gaps: list[BorderGap]) -> list[Figure]:
    maze, changes = item.level.maze, item.wall_changes
    walls = wall_figures.wall_segments(changes.unchanging() if changes else maze, floor, gaps)
    pillars = wall_figures.pillars(maze, floor, pen)
    if maze.grid.crossings:
        figures = [*pillars, *woven_walls(maze.grid, walls, pen)]
    else:
        figures = [Path(walls, pen.wall, pen.wall_colour), *wall_figures.rim(maze, floor, gaps, pen), *pillars]
    return figures + changes.figures(floor, pen.wall) if changes else figures


def _route(level: Level, route: Sequence[int], floor: int, pen: Pen, signs: Sequence[EndSign]) -> list[Figure]:
    grid = level.maze.grid
    line = route_line(grid, route, floor, pen.route)
    if len(route) > 1 and not doubles_back(route):
        for sign in signs:
            if sign.gap and sign.cell in (route[0], route[-1]):
                line.append(Path(polyline([grid.centre(sign.cell), sign.gap]), pen.route, THREAD))
    return _after_visits(line)


def _gap_arrows(level: Level, gaps: list[BorderGap]) -> list[Figure]:
    grid, drawing = level.maze.grid, Drawing(0, 0)
    for cell, side in gaps:
        if cell == level.maze.start or cell in level.exits:
            doorway = grid.doorways([cell])[0, side]
            outward = doorway - grid.centre(cell)
            tail, tip = (0.75, 0.12) if cell == level.maze.start else (0.12, 0.75)
            drawing.add(arrow(tail, tip, *(outward / np.linalg.norm(outward))), *doorway)
    return drawing.figures


def _without_signed_ends(level: Level, markers: list[Marker], signs: Sequence[EndSign]) -> list[Marker]:
    """Leave out the letters that signs replace. Where there are rules, a reader needs to see the very cell as well."""
    replaced = {sign.cell for sign in signs if not (sign.gap and level.mechanics)}
    return [marker for marker in markers if marker.kind not in ("start", "exit") or marker.cell not in replaced]


def draw_floor(
    item: PrintItem,
    floor: int,
    pen: Pen,
    moves: Sequence[int] = (),
    signs: Sequence[EndSign] = (),
    pictures: PicturePair | None = None,
) -> list[Figure]:
    """Draw a floor with an answer's `moves`, or with the item's own path, which need not follow the rules.

    An end that has none of the `signs` gets a letter in its cell, and an arrow at its gap.
    """
    level, maze, grid = item.level, item.level.maze, item.level.maze.grid
    markers = [marker for marker in markers_of(level, moves) if grid.floor_of(marker.cell) == floor]
    gaps = [gap for gap in wall_figures.gaps_of(maze) if grid.floor_of(gap[0]) == floor]
    signs = [sign for sign in signs if grid.floor_of(sign.cell) == floor]
    letters = np.intersect1d(np.array(item.letter_cells, np.int32), grid.cells_on(floor))
    route = item.path or cells_of(level, moves)

    figures = wall_figures.letter_tint(maze, letters) + halos(signs) + _ground(item, floor, pen, markers)
    if grid.crossings:
        figures += planks(grid, pen)
    figures += _route(level, route, floor, pen, signs) + _walls(item, floor, pen, gaps)
    if len(letters):
        figures += wall_figures.letter_edges(maze, letters, gaps, pen)
    figures += visit_numbers(grid, item.visits, floor, {marker.cell for marker in markers})
    for sign in signs:
        figures += draw_sign(sign, pictures)
    figures += draw_markers(grid, _without_signed_ends(level, markers, signs))
    figures += _after_visits(route_numbers(grid, route, floor, pen.point))
    figures += _after_visits(wall_crossings(level.ways, item.path, floor))
    signed_outside = {sign.cell for sign in signs if sign.gap}
    return figures + _gap_arrows(level, [gap for gap in gaps if gap[0] not in signed_outside])
