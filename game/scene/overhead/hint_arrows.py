"""A hint on the floor: an arrow in each doorway, because a route that doubles back can't be read from its cells."""

import numpy as np

from game.graphics.quads import Quads
from game.graphics.rect import Rect
from game.graphics.theme import HINT, WHITE, Colour, rgb
from game.maze import Grid
from game.maze.jit import Cells

_MOST = 1000
_EDGE = rgb(0x0B2A3D)


class HintArrows:
    def __init__(self, grid: Grid, cells: list[int], moves: list[int]) -> None:
        """Each move is made from the cell at the same index. Waits and stairs show as dots."""
        self._grid, sides = grid, np.array(moves)
        self._from = np.array(cells[: len(moves)], np.int32)
        self._to = np.where(sides < grid.up, grid.neighbours[self._from, np.minimum(sides, grid.up - 1)], self._from)
        self._points = grid.centres(self._from) + grid.offsets(self._from, sides) / 2
        self._headings = grid.directions(self._from, sides)
        self._taken = 0

    def __len__(self) -> int:
        return len(self._from) - self._taken

    def take_step(self) -> None:
        self._taken += 1

    def draw(self, quads: Quads, view: Rect, floor: int, least: float) -> None:
        x, y = self._points[self._taken :].T
        steps = self._taken + np.flatnonzero((x > view.x) & (x < view.right) & (y > view.y) & (y < view.bottom))
        steps = steps[self._from[steps] // self._grid.per_floor == floor]
        steps = steps[:: 1 + len(steps) // _MOST]
        # A passage that is used twice shows only its next use.
        low, high = np.sort([self._from[steps], self._to[steps]], axis=0).astype(np.int64)
        steps = steps[np.unique(low * self._grid.cells + high, return_index=True)[1]].astype(np.int32)
        self._draw(quads, steps[steps != self._taken], max(1, least), HINT)
        self._draw(quads, steps[steps == self._taken], 1.5 * max(1, least), WHITE)

    def _draw(self, quads: Quads, steps: Cells, size: float, colour: Colour) -> None:
        points, ahead = self._points[steps], self._headings[steps] * 0.055 * size
        aside = ahead[:, ::-1] * (2, -2)
        tips, barbs = np.tile(points + ahead, (2, 1)), np.vstack([points - ahead + aside, points - ahead - aside])
        for width, ink in ((0.14, _EDGE), (0.08, colour)):
            quads.lines(barbs, tips, width * size, ink)
