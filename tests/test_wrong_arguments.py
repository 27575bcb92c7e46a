"""Every public function and method, given anything at all for one argument, works or raises ClewError."""

import inspect
from contextlib import chdir, suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import game.maze
from game import api
from game.errors import ClewError
from game.maze import Grid, Maze, generate
from game.rules.mechanic import Role

MAZE, LEVEL = generate(size=(4, 3)), api.load("2-6")
GOOD = {
    **dict.fromkeys(["cell", "side", "row", "column", "x", "y", "origin", "move", "action", "other", "start"], 1),
    "count": 2,
    **dict.fromkeys(["maze", "subject"], MAZE),
    **dict.fromkeys(["role", "roles"], Role.HAZARD),
    "floor": 0,
    **dict.fromkeys(["cells", "sides", "others"], (0, 1)),
    "exits": [2],
    "grid": MAZE.grid,
    "shape": MAZE.grid.shape,
    "passages": MAZE.passages,
    "array": MAZE.to_array(),
    "state": LEVEL.begin(),
    "mechanic": LEVEL.mechanics[0],
    "event": LEVEL.advance(LEVEL.begin(), LEVEL.moves(LEVEL.begin())[0]).events[0],
    "names": "fog",
    "target": "1-1",
    "file": "maze.svg",
}
ODD = [None, True, -1, -(10**8), 10**8, 10**30, 1.5, np.nan, np.inf, 1j, Fraction(1, 2), "", "3", "a\0.svg", b"x"]
ODD += [[], (), {}, {1}, object(), int, MAZE, LEVEL, np.zeros((2, 2)), np.array(["a"]), np.array(7), [[1], [1, 2]]]
ODD += [[10**8], (0, 10**30), [(0, 10**30)], [None], api.State(10**8, ()), api.State("a", None), api.State(0, ())]


def public_calls():
    named = [getattr(module, name) for module in (game.maze, api) for name in module.__all__]
    yield from filter(inspect.isfunction, named)
    yield from (Maze, Grid, api.Level)
    for subject in (MAZE, MAZE.grid, LEVEL):
        names = [name for name in dir(subject) if not name.startswith("_")]
        yield from filter(inspect.ismethod, (getattr(subject, name) for name in names))


ARGUMENTS = [(call, name) for call in public_calls() for name in inspect.signature(call).parameters]


def attempt(call, name, value):
    parameters = inspect.signature(call).parameters
    if parameters[name].kind is inspect.Parameter.VAR_POSITIONAL:
        arguments, keywords = [value], {}
    else:
        arguments, keywords = [], {one: GOOD[one] for one in parameters if parameters[one].default is inspect._empty}
        keywords[name] = value
    with suppress(ClewError):
        result = call(*arguments, **keywords)
        if inspect.isgenerator(result):
            list(result)


@pytest.fixture(autouse=True, scope="module")
def in_an_empty_folder(tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("arguments")):
        yield


@pytest.mark.parametrize(("call", "name"), ARGUMENTS, ids=lambda one: getattr(one, "__qualname__", one))
def test_an_odd_value_works_or_is_refused(call, name):
    for value in ODD:
        attempt(call, name, value)


SCALARS = st.sampled_from(ODD) | st.integers(-3, 14) | st.floats(-2, 14) | st.text("ab1-", max_size=3)


@pytest.mark.slow
@settings(max_examples=400, deadline=None, derandomize=True)
@given(st.sampled_from(ARGUMENTS), st.recursive(SCALARS, lambda inner: st.lists(inner) | st.tuples(inner, inner)))
def test_any_nest_of_values_works_or_is_refused(argument, value):
    attempt(*argument, value)


def test_a_cell_far_out_of_range_is_refused():
    with pytest.raises(ClewError, match="from 0 to 11"):
        MAZE.distances(10**8)
