"""Draws a maze or a level as SVG for a Jupyter notebook."""

from game.looks.figures import Drawing
from game.maze import Maze
from game.maze.maze import MAX_SHOWN_CELLS
from game.printing.pages.items import PrintItem
from game.printing.pages.layout import picture
from game.printing.pages.style import Style
from game.printing.writers.svg import write_svg
from game.rules.level import Level

_LONGEST_SIDE = 640  # pixels


def for_notebook(drawing: Drawing, seconds: float = 0) -> str:
    scale = min(1, _LONGEST_SIDE / max(drawing.width, drawing.height))
    shrunk = Drawing(drawing.width * scale, drawing.height * scale)
    shrunk.add(drawing.figures, scale=scale)
    return write_svg(shrunk, seconds).decode()


def preview(subject: Maze | Level) -> str | None:
    """Return the SVG, or None for a maze so large that it would bloat the notebook, which then shows its repr."""
    level = subject if isinstance(subject, Level) else Level(subject)
    grid = level.maze.grid
    if grid.shape.slots * grid.floors > MAX_SHOWN_CELLS:
        return None
    return for_notebook(picture(PrintItem(level), Style()))
