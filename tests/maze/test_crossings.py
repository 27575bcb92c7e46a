"""A hand-built crossing, in which the way out passes over the middle cell and later under it."""

import io
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest

from game.errors import ClewError
from game.formats.graphml import write_graphml
from game.looks.lanes import RouteLanes
from game.maze import NONE, SHAPES, SOLVERS, Grid, Maze, solve
from game.maze.shapes.square import EAST, NORTH, SOUTH, WEST, Square
from game.rules.level import Level
from game.rules.mechanics.ice import Ice
from game.rules.mechanics.thread import Thread
from game.rules.run import Run
from game.rules.search import Search
from game.rules.walking import run_on, way_straight
from game.shell.input.compass import compass
from game.shell.input.tracing import trace

# 0 1 2    Cell 9 lies under cell 4, and runs from east to west.
# 3 4 5
# 6 7 8
GRID = Grid(Square(3, 3), crossings=[(4, EAST)])
PATH = [1, 4, 7, 8, 5, 9, 3]
MOVES = [SOUTH, SOUTH, EAST, NORTH, WEST, WEST]


def carved(grid, path):
    passages = np.zeros(grid.cells, np.uint8)
    for cell, other in pairwise(path):
        passages[cell] |= 1 << grid.side_towards(cell, other)
        passages[other] |= 1 << grid.side_towards(other, cell)
    return Maze(grid, passages, path[0], (path[-1],))


MAZE = carved(GRID, PATH)


def test_two_cells_share_a_place_and_each_has_its_own_neighbours():
    assert GRID.centre(9) == GRID.centre(4)
    assert GRID.neighbours[[4, 9]].tolist() == [[NONE, 7, NONE, 1], [5, NONE, 3, NONE]]
    assert [cell for cell in range(GRID.cells) if GRID.is_underneath(cell)] == [9]
    assert [GRID.cell_under(cell) for cell in (3, 4, 9)] == [NONE, 9, NONE]
    assert not GRID.outer_sides([4, 9]).any()
    assert [GRID.cell_at(1.5, 1.5, near=near) for near in (None, 1, 4, 5, 9)] == [4, 4, 4, 9, 9]


def test_crossings_can_lie_side_by_side_in_a_masked_grid_with_floors():
    keep = np.arange(12) > 0
    grid = Grid(Square(4, 3), 2, keep, [0], [(5, WEST), (4, EAST)])
    upstairs = [13 + cell for cell in (3, 11, 12, 6)]
    assert solve(carved(grid, upstairs)).path.tolist() == upstairs
    assert grid.centres(upstairs).tolist() == [[0.5, 1.5], [1.5, 1.5], [2.5, 1.5], [3.5, 1.5]]
    assert (grid.cell_under(13 + 4), grid.floor_of(13 + 12)) == (13 + 11, 1)


@pytest.mark.parametrize("crossings", [[(3, EAST)], [(4, EAST), (4, NORTH)], [(9, EAST)], [(4, 4)], [4]])
def test_a_crossing_that_cannot_be_built_is_refused(crossings):
    with pytest.raises(ClewError):
        Grid(Square(3, 3), crossings=crossings)


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_solver_goes_over_and_then_under(solver):
    assert solve(MAZE, solver).path.tolist() == PATH


def test_a_solid_thread_passes_under_itself():
    level = Level(MAZE, (Thread(),))
    assert Search(level).best().moves == MOVES
    run = Run.replayed(level, [(move, 0) for move in MOVES])
    assert (run.is_won, run.thread) == (True, PATH)


def test_ice_in_the_tunnel_is_not_on_the_bridge():
    assert Search(Level(MAZE, (Ice((9,)),))).best().cells == [1, 4, 7, 8, 5, 3]


def test_keys_running_clicks_and_the_mouse_all_keep_to_the_tunnel():
    run = Run.replayed(Level(MAZE), [(move, 0) for move in MOVES[:4]])
    assert {compass(MAZE, 9)[heading] for heading in [(1, 0), (-1, 0)]} == {EAST, WEST}
    assert (0, 1) not in compass(MAZE, 9)
    assert (run_on(run), way_straight(run, 3)) == (WEST, [WEST, WEST])
    for side in trace(run, GRID.centre(5), GRID.centre(3)):
        run.act(side)
    assert run.trail == PATH


def test_a_drawn_route_is_unbroken():
    lanes = RouteLanes(GRID, PATH)
    assert [round(np.degrees(arrow.angle)) for arrow in lanes.arrows] == [90, 90, 0, -90, 180, 180]
    assert not lanes.milestones


def test_the_exported_graph_says_which_cell_is_underneath():
    graph = nx.read_graphml(io.BytesIO(write_graphml(MAZE)), node_type=int)
    assert nx.shortest_path(graph, 1, 3) == PATH
    assert nx.get_node_attributes(graph, "underneath") == {9: True}


def test_what_cannot_show_a_crossing_says_so():
    for show in (MAZE.to_text, MAZE.to_array):
        with pytest.raises(ClewError, match="crossings"):
            show()
    assert str(MAZE) == repr(MAZE)


def test_mazes_are_equal_only_with_the_same_crossings():
    def uncarved(side):
        return carved(Grid(Square(3, 3), crossings=[(4, side)]), [0, 1])

    assert uncarved(EAST) == uncarved(WEST) != uncarved(NORTH)


@pytest.mark.parametrize("shape", SHAPES)
def test_a_side_points_at_the_cell_beyond_it_and_stairs_point_nowhere(shape):
    grid = Grid(SHAPES[shape](3, 3), 2, stairs=[0])
    cells, sides = np.nonzero(grid.neighbours[:, : grid.up] != NONE)
    beyond = grid.neighbours[cells, sides]
    assert np.allclose(grid.centres(cells) + grid.offsets(cells, sides), grid.centres(beyond))
    assert np.allclose(np.hypot(*grid.directions(cells, sides).T), 1)
    assert grid.flat_sides_towards(cells, beyond).tolist() == sides.tolist()
    assert grid.offset(0, grid.up) == (0, 0)
    assert grid.flat_sides_towards([0], [grid.per_floor]).tolist() == [NONE]
