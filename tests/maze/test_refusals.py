from dataclasses import replace
from functools import partial

import numpy as np
import pytest

from game.errors import ClewError
from game.maze import SOLVERS, Grid, Maze, analyse, generate, solve
from game.maze.jit import frozen
from game.maze.maze import MAX_COST
from game.maze.playback import Playback
from game.maze.shapes.square import EAST, NORTH, Square
from game.maze.trace import UNTRACED, Op


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"shape": "hex", "algorithm": "eller"}, "needs plain rows.*These fit: backtracker"),
        ({"size": 2000, "algorithm": "aldous-broder"}, "too slow.*wilson"),
        ({"size": 90_000}, "limit is 25,000,000"),
        ({"shape": "polar", "size": 90_000}, "limit is"),
        ({"size": 1}, "two cells"),
        ({"size": (0, 5)}, "from 1 to"),
        ({"shape": "triangle", "size": (1, 5)}, "at least 2 wide"),
        ({"shape": "polar", "size": (4, 5)}, "one number"),
        ({"bias": float("nan")}, "from 0 to 1"),
        ({"seed": -1}, "seed"),
        ({"floors": 0}, "floors"),
        ({"algorithm": "kruskel"}, "Did you mean 'kruskal'"),
    ],
)
def test_refusals_name_the_cause(arguments, words):
    with pytest.raises(ClewError, match=words):
        generate(**arguments)


@pytest.fixture
def maze():
    return generate(size=3)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"shape": 4}, "by its name"),
        ({"algorithm": None}, "by its name"),
        ({"size": 2.5}, "whole number"),
        ({"size": "9x9"}, "whole number"),
        ({"size": (3, 4, 5)}, "a width and a height"),
        ({"seed": 0.5}, "whole number"),
        ({"floors": 1.5}, "whole number"),
        ({"braid": "half"}, "from 0 to 1"),
        ({"mask": True}, "2-D"),
        ({"mask": np.ones(5, bool)}, "each of the 400"),
        ({"mask": np.ones((4, 4, 3))}, "2-D"),
        ({"mask": [[1, 1], [1]]}, "array of numbers"),
        ({"mask": [["#", "."]]}, "array of numbers"),
        ({"mask": np.ones((0, 3))}, "empty"),
        ({"mask": np.broadcast_to(True, (50_000, 50_000))}, "pixels"),
    ],
)
def test_arguments_of_the_wrong_kind_are_refused(arguments, words):
    with pytest.raises(ClewError, match=words):
        generate(**arguments)


@pytest.mark.parametrize(
    "change",
    [
        {"grid": None},
        *({"passages": bad} for bad in (None, "abc", [0] * 8, [256] * 9, [-1] * 9, [0.5] * 9, np.zeros((3, 3)))),
        *({"start": bad} for bad in (-1, 9, 10**30, 1.5, "0", None, float("nan"))),
        *({"exits": bad} for bad in (8, (9,), (-1,), (0, None), "8", np.array(8))),
        *({"costs": [bad] * 9} for bad in (-1, 1.5, MAX_COST + 1, 10**30, 10**400, np.inf, np.nan, 1j, "2", None)),
        *({"costs": bad} for bad in (2, [1] * 10, np.ones((3, 3)))),
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_maze_is_not_built_from_parts_that_do_not_fit(maze, change):
    with pytest.raises(ClewError, match=f"(?i){next(iter(change)).rstrip('s')}"):
        replace(maze, **change)


@pytest.mark.parametrize("cell", [10**8, 9, -1, 0.5, "0"])
def test_a_cell_outside_the_maze_is_refused(maze, cell):
    for ask in (maze.distances, maze.beyond, maze.open_sides, maze.grid.centre, partial(maze.cross, side=0)):
        with pytest.raises(ClewError):
            ask(cell)


@pytest.mark.parametrize("sides", [1 << NORTH, 1 << EAST, 1 << 7], ids=["outward", "one-sided", "no such side"])
def test_an_unsound_passage_is_refused_by_all_that_would_follow_it(maze, sides):
    broken = replace(maze, passages=[0, sides, *[0] * 7])
    playing = partial(Playback, SOLVERS["bfs"], trace=UNTRACED)
    solvers = [partial(solve, solver=name) for name in SOLVERS]
    for follow in (Maze.distances, Maze.reachable, Maze.edges, analyse, playing, *solvers):
        with pytest.raises(ClewError, match="from cell 1 "):
            follow(broken)


def test_only_a_maze_with_an_exit_is_solved(maze):
    for use, given in ((solve, None), (analyse, maze.grid), (solve, replace(maze, exits=()))):
        with pytest.raises(ClewError, match="needs"):
            use(given)


@pytest.mark.parametrize(
    "arguments",
    [
        {"shape": "square"},
        {"floors": "2"},
        *({"keep": bad} for bad in (np.ones(10, bool), np.ones((3, 3), bool), np.zeros(9, bool), range(9))),
        *({"floors": 2, "stairs": bad} for bad in ([9], [-1], [10**8], [0.5], [3, 3], 3)),
        {"stairs": [0]},
    ],
)
def test_a_grid_is_not_built_from_parts_that_do_not_fit(arguments):
    with pytest.raises(ClewError):
        Grid(**{"shape": Square(3, 3)} | arguments)


@pytest.mark.parametrize(
    "trace",
    [
        None,
        np.zeros((9, 3)),
        np.zeros((9, 2), np.int32),
        np.zeros(9, np.int32),
        np.full((9, 3), -(10**8), np.int32),
        frozen(np.zeros((9, 3), np.int32)),
    ],
)
def test_nothing_is_recorded_into_what_is_no_blank_trace(maze, trace):
    for run in (generate, partial(solve, maze)):
        with pytest.raises(ClewError, match="trace"):
            run(trace=trace)


@pytest.mark.parametrize(
    "row",
    [(Op.STEP, 9, 0), (Op.MARK, -1, 0), (Op.MARK, 0, 6), (Op.CARVE, 0, NORTH), (Op.WALL, 0, 4), (9, 0, 0), (0, 0)],
)
def test_a_trace_that_does_not_fit_its_maze_is_not_played(maze, row):
    with pytest.raises(ClewError, match="trace"):
        Playback(SOLVERS["bfs"], maze, np.array([row], np.int32))
