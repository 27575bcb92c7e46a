import numpy as np

from game.making.recipes.recipe import Recipe, build
from game.printing.pages.items import PrintItem
from game.printing.pages.maze_figures import draw_floor
from game.printing.pages.routes import THREAD
from game.printing.pages.wall_figures import Pen
from game.rules.search import Search


def test_an_answer_is_drawn_over_a_bridge_and_breaks_under_one():
    level = build(Recipe(size=(16, 12), seed=4, weave=70))
    grid, route = level.maze.grid, Search(level).best()
    (line,) = [
        figure
        for figure in draw_floor(PrintItem(level), 0, Pen(0.14), route.moves)
        if getattr(figure, "stroke", "") == THREAD
    ]
    low, high = np.sort(line.segments[:, :4].reshape(-1, 2, 2), axis=1).transpose(1, 0, 2)
    kinds = set()
    for upper, lower in grid.crossing_cells().tolist():
        centre = grid.centre(upper)
        assert ((low <= centre) & (centre <= high)).all(axis=1).any() == (upper in route.cells)
        kinds.add((upper in route.cells, lower in route.cells))
    assert kinds >= {(True, False), (False, True)}
