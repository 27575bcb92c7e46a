"""A kernel that runs as plain Python while it compiles must give just what the compiled one gives."""

import copy
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.maze import GENERATORS, Grid, Maze, generate, solve
from game.maze.playback import Playback
from game.maze.shapes import SHAPES, make_shape
from game.maze.solvers import SOLVERS
from game.maze.stand_ins import EarlyKernel
from game.maze.trace import record
from game.rules.level import Level
from game.rules.mechanics.fog import Fog


def same(one, other):
    if isinstance(one, tuple):
        return type(one) is type(other) and all(same(*pair) for pair in zip(one, other, strict=True))
    return type(one) is type(other) and np.array_equal(one, other)


@pytest.fixture
def compared(monkeypatch):
    """Runs every early kernel both ways, and gathers the names of those that it has compared."""
    names = set()

    def both_ways(kernel, *arguments):
        copies = copy.deepcopy(arguments)
        outcome = kernel.compiled(*arguments)
        assert same(kernel.in_python(*copies), outcome) and same(copies, arguments)
        names.add(kernel.compiled.py_func.__name__)
        return outcome

    monkeypatch.setattr(EarlyKernel, "__call__", both_ways)
    return names


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_every_early_kernel_agrees_with_its_compiled_self(compared):
    @settings(max_examples=25, deadline=None, derandomize=True)
    @given(
        st.sampled_from(list(SHAPES)),
        st.integers(3, 6),
        st.sampled_from(["backtracker", "hybrid", "division", "kruskal"]),
        st.integers(0, 2**63 - 1),
        st.sampled_from([0, 0.5, 1]),
        st.sampled_from([0, 0.4]),
        st.integers(1, 3),
    )
    def make_solve_and_play(shape, size, algorithm, seed, bias, braid, floors):
        maze, trace = record(lambda trace: generate(shape, size, algorithm, seed, bias, braid, floors, trace=trace))
        making = Playback(GENERATORS[algorithm], maze, trace)
        making.seek(making.steps)
        _, trace = record(lambda trace: solve(maze, "bfs", trace=trace))
        Playback(SOLVERS["bfs"], maze, trace).seek(len(trace))
        Level(maze, (Fog(5),)).sights(range(maze.cells))
        maze.distances()

    make_solve_and_play()
    solve(generate(size=(40, 25), seed=5))  # cell numbers past a byte
    modules = [module for name, module in sys.modules.items() if name.startswith("game.")]
    kernels = [thing for module in modules for thing in vars(module).values() if isinstance(thing, EarlyKernel)]
    assert compared == {kernel.compiled.py_func.__name__ for kernel in kernels}


@pytest.mark.parametrize("passages", [[0, 0, 0], [0, 0, 1], [255, 0, 0], [0, 0, 128]])
def test_they_agree_on_lone_cells_and_damaged_passages(compared, passages):
    grid = Grid(make_shape("square", (4, 1)), keep=np.array([True, True, False, True]))
    maze = Maze(grid, np.array(passages), 0, (2,))
    if any(passages):
        with pytest.raises(ValueError, match="leads nowhere"):
            maze.check_passages()
    else:
        assert not len(solve(maze).path)
    assert "first_unsound" in compared


HANDING_OVER = """
import threading
from game.maze import generate
from game.maze.generators.backtracker import backtracker
from game.maze.stand_ins import allow_stand_ins

allow_stand_ins()
first = generate(size=(7, 5), seed=3)
assert not backtracker.compiled.signatures
for thread in threading.enumerate():
    if isinstance(thread, threading.Timer):
        thread.join()
compiled = backtracker.compiled.signatures
assert len(compiled) == 1 and generate(size=(7, 5), seed=3) == first
generate(size=100)
assert backtracker.compiled.signatures == compiled
"""


@pytest.mark.slow
def test_a_small_maze_waits_for_no_compiler_and_the_kernel_then_takes_over():
    subprocess.run([sys.executable, "-c", HANDING_OVER], check=True, timeout=300)
