"""The sizes that a player is offered for a recipe."""

from game.maze import SHAPES
from game.maze.shapes.base import Size

CELL_COUNTS = (24, 60, 100, 160, 240, 400, 640, 1000, 1600, 2500, 4000, 10_000, 25_000, 90_000, 250_000, 1_000_000)
SCREEN_ASPECT = 1.7
_SQUARE_FROM = 90_000  # cells. A maze this large is never seen whole, so it needn't have the screen's shape.


def size_with(shape: str, cells: int, aspect: float) -> Size:
    return SHAPES[shape].size_for(cells, aspect if cells < _SQUARE_FROM else 1)
