from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest

from game.maze import NONE, SOLVERS, Grid, Maze, generate, solve
from game.maze.flood import all_open
from game.maze.maze import MAX_COST
from game.maze.shapes.square import Square


@pytest.fixture
def room():
    """Three cells by two, with no inner walls, to be crossed along its top."""
    grid = Grid(Square(3, 2))
    return Maze(grid, all_open(grid.graph), 0, (2,))


@pytest.mark.parametrize("kind", [int, float, np.int16, np.uint64, np.float16, Fraction, Decimal])
def test_a_cost_of_300_costs_300(room, kind):
    swamp = replace(room, costs=[kind(cost) for cost in (1, 300, 1, 20, 20, 20)])
    assert solve(swamp, "bfs").cost == 301
    assert solve(swamp, "dijkstra").cost == solve(swamp, "astar").cost == 61


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("cost", [0, MAX_COST])
def test_the_least_and_greatest_costs_add_up_exactly(solver, cost):
    corridor = replace(generate(size=(100, 1)), costs=np.full(100, cost))
    assert solve(corridor, solver).cost == 99 * cost


def test_any_sequence_and_any_whole_number_will_do(room):
    same = Maze(room.grid, room.passages.tolist(), np.int8(0), np.array([2.0]))
    assert (same.start, same.exits, same.passages.tobytes()) == (0, (2,), room.passages.tobytes())
    assert same.distances(np.uint64(5)).tolist() == [3, 2, 1, 2, 1, 0]
    made = generate(size=np.array([100, 100], np.int8), seed=7.0, floors=np.int8(2))
    assert made.passages.tobytes() == generate(size=100, seed=7, floors=2).passages.tobytes()


def test_changing_an_array_afterwards_changes_no_maze(room):
    keep, passages, costs = np.ones(6, bool), room.passages.copy(), np.ones(6, np.int32)
    maze = Maze(Grid(Square(3, 2), keep=keep), passages[:], 0, (2,), costs)
    keep[:], passages[:], costs[:] = False, 255, 9
    assert (solve(maze).cost, maze.grid.cell_at(0.5, 0.5)) == (2, 0)
    with pytest.raises(ValueError, match="read-only"):
        maze.passages[0] = 255


def test_a_side_that_a_cell_lacks_leads_nowhere(room):
    assert [room.cross(0, side) for side in (-1, 0, 1, 2, 4, 99)] == [NONE, 1, 3, NONE, NONE, NONE]
