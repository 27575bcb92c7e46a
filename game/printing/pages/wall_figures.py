"""The walls of one floor, with its gaps, pillars and solid areas. Lengths are in cells."""

from typing import NamedTuple

import numpy as np

from game.looks.figures import BLACK, Drawing, Figure, Path, circle, joined
from game.maze import NONE, Grid, Maze
from game.maze.arrays import BorderGap
from game.maze.jit import Cells, Flags, Floats
from game.maze.outside import holes, outward_sides
from game.maze.shapes.base import has_length

_PILLAR = 0.9  # This is a pillar's radius, as a share of the thickness of a wall.
_HOLE, _LETTER = "#e4e4e4", "#ffdf9e"
_LETTER_EDGE = 0.28  # A letter's edge is at least this thick, which is twice the usual wall.


class Pen(NamedTuple):
    """How a floor is inked."""

    wall: float
    wall_colour: str = BLACK
    route: float = 0.22
    rim: float = 0  # A heavier outer wall makes an outline easier to recognise.
    point: float = 0  # On a page, where small marks are enlarged, this is the size of a printer's point.
    has_seams: bool = True


def gaps_of(maze: Maze) -> list[BorderGap]:
    """Return the border's openings: those that the maze was drawn with, or else one at each end on the edge."""
    if maze.gaps is not None:
        return list(maze.gaps)
    grid, ends, gaps = maze.grid, list(dict.fromkeys((maze.start, *maze.exits))), []
    for cell, outward, doorways in zip(ends, outward_sides(grid, ends), grid.doorways(ends), strict=True):
        if outward.any():
            from_middle = np.abs(doorways / grid.shape.extent - 0.5).max(axis=1)
            gaps.append((cell, int(np.where(outward, from_middle, -1).argmax())))
    return gaps


def _is_shut(maze: Maze, cells: Cells) -> Flags:
    """[cell, side]: whether there is no passage."""
    is_shut: Flags = (maze.passages[cells, None] >> np.arange(maze.grid.up, dtype=np.uint8)) & 1 == 0
    return is_shut


def _segments(maze: Maze, cells: Cells, is_drawn: Flags, gaps: list[BorderGap]) -> Floats:
    for cell, side in gaps:
        is_drawn[cells == cell, side] = False
    return joined(maze.grid.walls(cells)[is_drawn])


def filled(outlines: Floats, colour: str) -> list[Figure]:
    """Fill cells, given their outlines as [cell, side, segment].

    They form one path, so that no seams show between them.
    """
    return [Path(outlines[has_length(outlines)], fill=colour)] if len(outlines) else []


def areas(maze: Maze, pen: Pen, shades_holes: bool) -> list[Figure]:
    """Shade the holes, so that they aren't taken for rooms, and fill the cells that were drawn solid."""
    shape, solid = maze.grid.shape, np.array(maze.solid, np.int32)
    hollow = np.setdiff1d(np.flatnonzero(holes(maze.grid)), solid).astype(np.int32)
    figures = filled(shape.walls(hollow), _HOLE) if shades_holes else []
    if len(solid):
        outlines = shape.walls(solid)
        # These edges are stroked like walls, so that the two end flush.
        at_edge = outlines[Grid(shape).outer_sides(solid)]
        figures += [*filled(outlines, pen.wall_colour), Path(joined(at_edge), pen.wall, pen.wall_colour)]
    return figures


def wall_segments(maze: Maze, floor: int, gaps: list[BorderGap]) -> Floats:
    """Return each wall once, leaving out the openings in the border."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    is_inner = _is_shut(maze, cells) & (grid.neighbours[cells, : grid.up] > cells[:, None])
    return _segments(maze, cells, is_inner | grid.outer_sides(cells), gaps)


def pillars(maze: Maze, floor: int, pen: Pen) -> list[Figure]:
    """Draw a dot at each corner that no wall touches, as a text map does."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    if not grid.shape.has_rows:
        return []
    is_shut = _is_shut(maze, cells)
    is_of_tiles = maze.solid and not (is_shut & (grid.neighbours[cells, : grid.up] != NONE)).any()
    if is_of_tiles:  # Its walls are whole cells, so it was drawn without pillars.
        return []
    cell_size = np.array(grid.shape.extent) / (grid.shape.width, grid.shape.height)
    starts = np.rint(grid.walls(cells)[..., :2] / cell_size).astype(int)  # Each side ends where the next one starts.
    is_bare = np.zeros((grid.shape.width + 1, grid.shape.height + 1), bool)
    is_bare[tuple(starts.reshape(-1, 2).T)] = True
    is_bare[tuple(starts[is_shut | np.roll(is_shut, 1, axis=1)].T)] = False
    drawing = Drawing(*grid.shape.extent)
    for x, y in (np.argwhere(is_bare) * cell_size).tolist():
        drawing.add([Path(circle(pen.wall * _PILLAR), fill=pen.wall_colour)], x, y)
    return drawing.figures


def seams(maze: Maze, floor: int) -> Floats:
    """Return the faint lines between cells, which let a reader count steps."""
    grid, cells = maze.grid, maze.grid.cells_on(floor)
    return joined(grid.walls(cells)[grid.neighbours[cells, : grid.up] > cells[:, None]])


def rim(maze: Maze, floor: int, gaps: list[BorderGap], pen: Pen) -> list[Figure]:
    if not pen.rim:
        return []
    cells = maze.grid.cells_on(floor)
    return [Path(_segments(maze, cells, maze.grid.outer_sides(cells), gaps), pen.rim, pen.wall_colour)]


def letter_tint(maze: Maze, letters: Cells) -> list[Figure]:
    return filled(maze.grid.walls(letters), _LETTER)


def letter_edges(maze: Maze, letters: Cells, gaps: list[BorderGap], pen: Pen) -> list[Figure]:
    """Outline a name's letters heavily, so that the corridors between them aren't taken for strokes."""
    grid = maze.grid
    beyond = grid.neighbours[letters, : grid.up]
    is_edge = grid.outer_sides(letters) | ((beyond != NONE) & ~np.isin(beyond, letters) & _is_shut(maze, letters))
    return [Path(_segments(maze, letters, is_edge, gaps), max(pen.wall, _LETTER_EDGE), pen.wall_colour)]
