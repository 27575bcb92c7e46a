from functools import partial

import numpy as np
import pytest

from game.errors import ClewError
from game.maze import GENERATORS, SHAPES, SOLVERS, generate, solve
from game.maze.generators import generators_for
from game.maze.playback import Playback
from game.maze.trace import Mark, Op, record


def state(playback):
    workings = playback.workings
    return (
        workings.passages.tolist(),
        workings.marks.tolist(),
        workings.first_visits.tolist(),
        playback.roots().tolist(),
    )


def assert_scrubs_like_it_plays(playback):
    played = []
    for step in range(playback.steps + 1):
        playback.seek(step)
        played.append(state(playback))
    for step in np.random.default_rng(1).integers(playback.steps + 1, size=25).tolist():
        playback.seek(step)
        assert state(playback) == played[step]
    playback.seek(playback.steps)


def assert_explains_itself(algorithm, trace):
    events, _, values = trace.T
    assert set(values[events == Op.STEP].tolist()) <= {-1, *range(len(algorithm.pseudocode))}
    marks = set(values[events == Op.MARK].tolist())
    assert marks <= set(algorithm.legend) or (algorithm.shows_sets and marks <= set(Mark))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shape", "name"),
    [(name, algorithm) for name, shape in SHAPES.items() for algorithm in generators_for(shape(4, 4))],
)
@pytest.mark.parametrize("extra", [{}, {"bias": 0.7, "braid": 0.5}], ids=str)
def test_a_generators_trace_ends_in_the_untraced_maze(shape, name, extra):
    make = partial(generate, shape, 4, name, 3, **extra)
    maze, trace = record(lambda trace: make(trace=trace))
    playback = Playback(GENERATORS[name], maze, trace)
    assert_scrubs_like_it_plays(playback)
    assert playback.workings.passages.tolist() == maze.passages.tolist() == make().passages.tolist()
    assert_explains_itself(GENERATORS[name], trace)


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("name", SOLVERS)
def test_a_solvers_trace_ends_in_the_untraced_path(shape, name):
    maze = generate(shape, 5, braid=0.5)
    solution, trace = record(partial(solve, maze, name))
    playback = Playback(SOLVERS[name], maze, trace)
    assert_scrubs_like_it_plays(playback)
    assert solution.path.tolist() == solve(maze, name).path.tolist()
    assert np.flatnonzero(playback.workings.marks == Mark.PATH).tolist() == sorted(solution.path.tolist())
    assert_explains_itself(SOLVERS[name], trace)


def test_a_trace_past_the_limit_is_refused_with_a_suggestion():
    with pytest.raises(ClewError, match="smaller maze"):
        record(lambda trace: generate(size=600, algorithm="aldous-broder", trace=trace))
