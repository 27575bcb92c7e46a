"""A route as people want to see it: as moves, or drawn on the maze."""

from itertools import pairwise

from game.errors import ClewError, plain
from game.formats.importing.imported_maze import ImportedMaze
from game.language import tr
from game.maze import Maze


def moves_along(maze: Maze, path: list[int]) -> list[int]:
    return [maze.grid.side_towards(cell, beyond) for cell, beyond in pairwise(path)]


def drawn(maze: Maze, path: list[int], reading: ImportedMaze | None) -> str:
    if reading:
        lines = reading.with_route(path).split("\n")
        return "\n".join("\t".join(map(plain, line.split("\t"))) for line in lines)
    if maze.grid.shape.name != "square" or maze.grid.floors > 1:
        raise ClewError(tr("Only a square maze of one floor can be drawn as text. Use 'clew export --solution'."))
    rows = [list(line) for line in maze.to_text().splitlines()]
    spots = [(int(2 * y), int(2 * x)) for x, y in maze.grid.centres(path).tolist()]
    for (row, column), (next_row, next_column) in pairwise(spots):
        is_step = abs(next_row - row) + abs(next_column - column) == 2  # Otherwise it is a leap through a portal.
        between = ((row + next_row) // 2, (column + next_column) // 2) if is_step else (row, column)
        for y, x in ((row, column), between):
            if rows[y][x] == " ":
                rows[y][x] = "*"
    return "\n".join(map("".join, rows))
