from dataclasses import replace

import numpy as np
import pytest

from game.api import load
from game.looks.figures import Drawing
from game.maze import SHAPES, Maze, generate
from game.maze.outside import holes, outward_sides
from game.printing.pages.items import PrintItem
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.wall_figures import Pen
from game.printing.writers.png import rasterize
from game.rules.level import Level

DOWN, ACROSS = np.mgrid[-1:1:80j, -1:1:80j]
RING = (np.hypot(DOWN, ACROSS) > 0.4) & (np.hypot(DOWN, ACROSS) < 0.9)


def grey_at(maze):
    width, height = maze.grid.shape.extent
    drawing = Drawing(width + 2, height + 2)
    drawing.add(draw_floor(PrintItem(Level(maze)), 0, Pen(0.14)), 1, 1)
    image = rasterize(drawing, 20).convert("L")
    return lambda x, y: image.getpixel((int((x + 1) * 20), int((y + 1) * 20)))


@pytest.mark.parametrize("shape", SHAPES)
def test_a_hole_is_lightly_shaded_and_no_end_opens_into_it(shape):
    maze = generate(shape, SHAPES[shape].size_for(200, 1), mask=RING)
    grid, cells = maze.grid, range(maze.cells)
    outward = outward_sides(grid, cells)
    on_hole, on_rim = np.argwhere(grid.outer_sides(cells) & ~outward)[0], np.argwhere(outward)[0]
    grey = grey_at(replace(maze, start=on_hole[0], exits=(on_rim[0],)))
    assert all(200 < grey(*centre) < 245 for centre in grid.shape.centres(np.flatnonzero(holes(grid))))
    assert all(grey(*centre) == 255 for centre in grid.shape.centres(np.flatnonzero(~grid.keep & ~holes(grid)))[-1:])
    doorways = grid.doorways(cells)
    assert all(grey(*point) < 100 for point in doorways[on_hole[0]][grid.outer_sides([on_hole[0]])[0]])
    assert any(grey(*point) > 100 for point in doorways[on_rim[0]][outward[on_rim[0]]])


def test_a_maze_from_elsewhere_keeps_its_gaps_and_its_solid_areas():
    rows = ["#######", "      #", "# ### #", "# ### #", "# ### #", "#     #", "#######"]
    maze = Maze.from_array([[sign == "#" for sign in row] for row in rows], exits=[(2, 1)])
    grey = grey_at(maze)
    assert grey(0, 0.3) == 255 and grey(1.5, 1.5) == 0
    assert grey(0.5, 0) == grey(1.5, 3) == grey(1.5, 2) == 0


def test_a_room_in_a_file_of_tiles_is_printed_empty_and_shut(tmp_path):
    (tmp_path / "room.txt").write_text("######\n#S   #\n#   E#\n######\n")
    grey = grey_at(load(tmp_path / "room.txt").maze)
    assert grey(3, 2) == 255 and grey(0.5, 1.5) == grey(5, 2.5) == grey(4.5, 3) == 0
