"""What the editor draws over a board, in cells: the cursor, a tool's ghost, links, pins and problems."""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from game.drawing.tools import Tool
from game.geometry import Point
from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import DANGER, GOLD, HINT, INK, NIGHT, WHITE, Colour, faded
from game.looks.painters import between, heading
from game.making.boards.board import Board
from game.making.boards.places import Place, point_of, whole_grid
from game.making.checks.problems import Problem
from game.maze import Grid

_ARC_PARTS = 6
_DOT_GAP = 0.2  # cells
_MAX_LINKS = 60  # With more links than this, only those under the cursor are drawn.


class Overlays:
    def __init__(self, quads: Quads, grid: Grid, floor: int, view: Rect, pixel: float) -> None:
        self._quads, self._grid, self._floor = quads, grid, floor
        self._near, self._pixel = view.inset(-1), pixel

    def _is_here(self, place: Place) -> bool:
        return self._grid.floor_of(place.cell) == self._floor

    def _edges(self, place: Place) -> list[tuple[Point, Point]]:
        """Return the line segments round a cell, or along a gap."""
        grid = self._grid
        walls = grid.walls([place.cell])[0].tolist()
        if place.is_gap:
            side = grid.side_towards(place.cell, place.toward)
            walls = walls[side : side + 1] if side < grid.up else walls
        middle, edges = Rect(0, 0, *grid.shape.extent).centre, list[tuple[Point, Point]]()
        for x0, y0, x1, y1, radius in walls:
            points = [(x0, y0), (x1, y1)]
            if radius:
                first, last = heading(middle, (x0, y0)), heading(middle, (x1, y1))
                sweep = (last - first + math.pi) % math.tau - math.pi
                angles, reach = np.linspace(first, first + sweep, _ARC_PARTS + 1).tolist(), abs(radius)
                points = [(middle[0] + reach * math.cos(at), middle[1] + reach * math.sin(at)) for at in angles]
            edges += pairwise(points)
        return edges

    def trace(self, place: Place, colour: Colour, width: float) -> None:
        """Outline a cell or a gap. The line has a dark edge, so that it shows on any floor."""
        edges, width = self._edges(place), max(width, 2 * self._pixel)
        for ink, extra in ((faded(NIGHT, 0.8 * colour[3]), max(0.035, 2 * self._pixel)), (colour, 0)):
            for start, end in edges:
                self._quads.line(start, end, width + extra, ink)

    def cursor(self, place: Place, tool: Tool, shows_ghost: bool) -> None:
        self.trace(place, GOLD, 0.13 if place.is_gap else 0.055)
        x, y = point_of(self._grid, place)
        if shows_ghost and tool.marker and not tool.ground and tool.aim.takes(place):
            self._quads.sprite(tool.sprite, x, y, 0.6 if place.is_gap else 0.8, faded(WHITE, 0.65))

    def dotted_line(self, start: Point, end: Point, colour: Colour) -> None:
        count = min(200, int(math.dist(start, end) / _DOT_GAP))
        radius = max(0.035, 1.5 * self._pixel)
        for dot in range(2, count - 1):
            x, y = between(start, end, dot / count)
            self._quads.disc(x, y, radius * 1.6, faded(NIGHT, 0.7 * colour[3]))
            self._quads.disc(x, y, radius, colour)

    def links(self, links: list[tuple[Place, Place]], cursor: Place | None, shows_all: bool) -> None:
        """Draw dotted lines between linked pieces. An end that is on another floor is shown as a ring."""
        for ends in links:
            is_chosen = cursor is not None and cursor.either_way in (end.either_way for end in ends)
            if not any(map(self._is_here, ends)) or not (is_chosen or (shows_all and len(links) <= _MAX_LINKS)):
                continue
            start, end = (point_of(self._grid, place) for place in ends)
            self.dotted_line(start, end, GOLD if is_chosen else faded(WHITE, 0.55))
            for place, point in zip(ends, (start, end), strict=True):
                if not self._is_here(place):
                    self._quads.disc(*point, 0.16, faded(WHITE, 0.8), 0.04)

    def pins(self, pins: Iterable[Place]) -> None:
        for place in filter(self._is_here, pins):
            x, y = point_of(self._grid, place)
            if self._near.holds(x, y):
                x, y = (x, y) if place.is_gap else (x + 0.24, y - 0.24)
                self._quads.disc(x, y, 0.16, faded(NIGHT, 0.9))
                self._quads.sprite("pin", x, y, 0.25, HINT, 0.5)

    def problem(self, problem: Problem, is_chosen: bool) -> None:
        colour = DANGER if problem.is_fault else HINT
        places = [*map(Place, problem.cells), *(Place(*gap) for gap in problem.gaps)]
        if is_chosen or problem.is_fault:
            for place in filter(self._is_here, places[: 200 if is_chosen else 2]):
                self.trace(place, colour, 0.08 if is_chosen else 0.04)

    def missing_cells(self, board: Board) -> None:
        """Mark each place where a cell has been cut out and could be put back."""
        if (keep := board.grid.keep) is not None:
            points = whole_grid(board.grid).centres(np.flatnonzero(~keep))
            for x, y in points.tolist():
                if self._near.holds(x, y):
                    self._quads.disc(x, y, 0.2, faded(NIGHT, 0.6))
                    self._quads.sprite("plus", x, y, 0.26, INK)
