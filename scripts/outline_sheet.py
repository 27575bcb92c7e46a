"""Draw the manual's picture of every outline: python -m scripts.outline_sheet"""

from pathlib import Path

from game.looks.figures import Drawing, Text
from game.making.recipes.recipe import Recipe, build
from game.maze.ends import Ends
from game.maze.outlines import OUTLINES
from game.printing.pages.items import PrintItem
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.wall_figures import Pen
from game.printing.writers.png import rasterize

PICTURE = Path(__file__).parent.parent / "docs" / "images" / "outlines.png"
_COLUMNS, _SIDE, _CELL = 6, 24, 7
_WIDTH, _HEIGHT = 200, 220  # of each one's place


def sheet() -> Drawing:
    drawing = Drawing(_COLUMNS * _WIDTH, -(-len(OUTLINES) // _COLUMNS) * _HEIGHT)
    for place, name in enumerate(OUTLINES):
        row, column = divmod(place, _COLUMNS)
        item = PrintItem(build(Recipe(size=(_SIDE, _SIDE), mask=name, ends=Ends.OUTSIDE)))
        margin = (_WIDTH - _SIDE * _CELL) / 2
        drawing.add(draw_floor(item, 0, Pen(0.14)), column * _WIDTH + margin, row * _HEIGHT + margin, _CELL)
        drawing.add([Text((column + 0.5) * _WIDTH, (row + 1) * _HEIGHT - 12, name, 16, bold=True)])
    return drawing


if __name__ == "__main__":
    rasterize(sheet(), 1).convert("L").quantize(16).save(PICTURE, optimize=True)
