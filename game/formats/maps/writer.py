"""A square maze as text, in block style."""

from game.errors import ClewError
from game.language import tr
from game.maze import Maze


def write_text(maze: Maze) -> bytes:
    if maze.grid.crossings:
        raise ClewError(
            tr("Text can't show passages that cross over and under. Write this maze to a .png, .svg or .json.")
        )
    if not maze.grid.shape.has_rows or maze.grid.floors > 1:
        raise ClewError(tr("Text can show only a square maze with one floor. Write this one to a .png, .svg or .json."))
    return f"{maze.to_text()}\n".encode()
