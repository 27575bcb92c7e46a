"""One floor of a maze in plain characters."""

from collections.abc import Iterable, Mapping

import numpy as np

from game.maze.arrays import BorderGap, spots, wall_table
from game.maze.grid import Grid
from game.maze.jit import Bytes

_SCALE = np.array([6, 2 * 3**0.5])  # characters across and down, for each cell. Hexagons fall on whole lines
_SAMPLES = np.linspace(0, 1, 21)[:, None, None]  # along each wall


def floor_text(grid: Grid, passages: Bytes, floor: int, letters: Mapping[int, str], gaps: Iterable[BorderGap]) -> str:
    """Squares are in block style. Any other shape has its walls traced."""
    cells = [cell for cell in letters if grid.floor_of(cell) == floor]
    if grid.shape.has_rows:
        signs = np.where(wall_table(grid, passages, floor, gaps), np.uint8(ord("#")), np.uint8(ord(" ")))
        rows, columns = spots(grid, cells)
    else:
        signs = _traced(grid, passages, floor)
        columns, rows = np.rint(grid.centres(cells) * _SCALE).astype(int).T
    signs[rows, columns] = [ord(letters[cell]) for cell in cells]
    if grid.shape.has_rows:
        signs[(signs == ord(" ")).all(axis=1)] = ord(".")  # a row that is open from side to side must not look blank
    lines = [row.tobytes().decode() for row in signs]
    return "\n".join(lines if grid.shape.has_rows else map(str.rstrip, lines)).strip("\n")


def _traced(grid: Grid, passages: Bytes, floor: int) -> Bytes:
    cells = grid.cells_on(floor)
    is_shut = (passages[cells, None] >> np.arange(grid.up, dtype=np.uint8)) & 1 == 0
    is_drawn = (is_shut & (grid.neighbours[cells, : grid.up] > cells[:, None])) | grid.outer_sides(cells)
    walls, middle = grid.walls(cells)[is_drawn], np.array(grid.shape.extent) / 2
    along = walls[:, 2:4] - walls[:, :2]
    points = walls[:, :2] + along * _SAMPLES - middle
    is_arc = walls[:, 4] != 0
    points[:, is_arc] *= np.abs(walls[is_arc, 4:]) / np.linalg.norm(points[:, is_arc], axis=2, keepdims=True)
    columns, rows = np.rint((points + middle) * _SCALE + 1e-6).astype(int).T
    width, height = (2 * middle * _SCALE).astype(int) + 2
    signs = np.full((height, width), ord(" "), np.uint8)
    signs[rows, columns] = ord("#")
    return signs
