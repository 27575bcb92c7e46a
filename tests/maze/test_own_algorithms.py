"""A user's own generator functions, run by the driver."""

import pickle
import random as global_random
import traceback
from collections import deque
from dataclasses import replace

import numpy as np
import pytest

from game.errors import ClewError
from game.maze import SHAPES, Maze, generate, solve
from game.maze.own.driver import run_carve, run_solver
from game.maze.own.loading import load_file
from game.maze.own.mistakes import MistakeError, MistakeKind, TimeUp
from game.maze.playback import Playback
from game.maze.trace import record


def carve(maze, random):
    stack = [maze.start]
    while stack:
        fresh = [cell for cell in maze.neighbours(stack[-1]) if not maze.beyond(cell)]
        if fresh:
            cell = random.choice(fresh)
            assert type(cell) is int
            yield stack[-1], cell
            stack.append(cell)
        else:
            stack.pop()


def breadth_first(maze):
    paths, queue = {maze.start: [maze.start]}, deque([maze.start])
    while queue:
        cell = queue.popleft()
        yield cell
        if cell in maze.exits:
            return paths[cell]
        for beyond in maze.beyond(cell):
            if beyond not in paths:
                paths[beyond] = [*paths[cell], beyond]
                queue.append(beyond)
    return None


def yielding(*values, result=None):
    def function(maze, random=None):
        yield from values
        return result

    return function


@pytest.fixture
def ring():
    """Cells 0 1 2 over 3 4 5, with a wall only between 1 and 4. The start is 0 and the exit is 1."""
    passages = yielding((0, 1), (1, 2), (2, 5), (5, 4), (4, 3), (3, 0))
    return generate(size=(3, 2), algorithm=passages).with_ends(0, [1])


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("options", [{}, {"floors": 2}, {"mask": "heart"}])
def test_own_functions_carve_and_solve_every_shape(shape, options):
    maze = generate(shape, 12, carve, seed=3, **options)
    assert len(maze.edges()) == maze.cells - 1
    assert maze.distances().min() == 0
    assert maze == generate(shape, 12, carve, seed=3, **options) != generate(shape, 12, carve, seed=4, **options)
    assert solve(maze, breadth_first).path.tolist() == solve(maze).path.tolist()


def test_a_braided_run_plays_back_with_its_source_lines():
    maze, trace = record(lambda trace: generate(size=6, algorithm=carve, braid=1, trace=trace))
    playback = Playback(carve, maze, trace)
    playback.seek(1)
    assert playback.algorithm.pseudocode[playback.line].strip() == "yield stack[-1], cell"
    playback.seek(playback.steps)
    assert len(maze.edges()) >= maze.cells
    assert (playback.workings.passages == maze.passages).all()


def test_the_line_is_the_deepest_through_yield_from(ring):
    def outer(maze):
        return (yield from breadth_first(maze))

    playback = Playback(outer, ring, record(lambda trace: solve(ring, outer, trace))[1])
    playback.seek(1)
    assert playback.algorithm.pseudocode[playback.line].strip() == "yield cell"
    playback.seek(playback.steps)
    assert playback.algorithm.pseudocode[playback.line].strip().startswith("return (yield from")


@pytest.mark.parametrize("lengths", [(2, 9, 4), (9, 2)])
def test_a_function_that_differs_each_time_is_recorded_whole(ring, lengths):
    left = list(lengths)

    def changeable(maze):
        yield from [0] * left.pop(0)
        return [0, 1]

    _, trace = record(lambda trace: solve(ring, changeable, trace))
    assert Playback(changeable, ring, trace).steps == lengths[-1] + 2


@pytest.mark.parametrize("option", ["bias", "weave"])
def test_bias_and_weave_are_refused(option):
    with pytest.raises(ClewError, match="built-in"):
        generate(algorithm=carve, **{option: 0.5})


@pytest.mark.parametrize(
    ("function", "kind", "cells", "tick"),
    [
        (yielding(0, 6), MistakeKind.OUTSIDE, (0,), 1),
        (yielding(-1), MistakeKind.OUTSIDE, (), 0),
        (yielding(0, (0, 1)), MistakeKind.NOT_A_CELL, (0,), 1),
        (yielding(0, result=7), MistakeKind.NOT_A_CELL, (0,), 1),
        (yielding(result=[0, 3, 4, 1]), MistakeKind.THROUGH_WALL, (4, 1), 3),
        (yielding(result=[0, 5, 1]), MistakeKind.NOT_NEIGHBOURS, (0, 5), 1),
        (yielding(result=[1, 0]), MistakeKind.WRONG_ENDS, (1, 0), 0),
        (yielding(result=[0, 3]), MistakeKind.WRONG_ENDS, (3, 1), 2),
        (yielding(0), MistakeKind.MISSED_ROUTE, (0, 1), 1),
        (lambda maze: [0, 1], MistakeKind.NO_YIELD, (), 0),
        (lambda: None, MistakeKind.WRONG_PARAMETERS, (), 0),
    ],
)
def test_a_solvers_mistakes(ring, function, kind, cells, tick):
    run = pickle.loads(pickle.dumps(run_solver(function, ring).portable()))
    assert (run.failure.kind, run.failure.cells, run.failure.tick) == (kind, cells, tick)
    assert Playback(function, ring, run.trace).steps == tick
    with pytest.raises(ClewError, match=r"test_own_algorithms.py, line \d+: "):
        solve(ring, function)


@pytest.mark.parametrize(
    ("function", "kind", "cells"),
    [
        (yielding((0, 1), (2, 3)), MistakeKind.NOT_NEIGHBOURS, (2, 3)),
        (yielding((5, 8)), MistakeKind.OUTSIDE, (5,)),
        (yielding(4), MistakeKind.NOT_A_CELL, ()),
        (yielding((0, 1), (1, 0), (1, 2), (2, 5), (3, 4)), MistakeKind.UNREACHED, (3, 4)),
    ],
)
def test_a_generators_mistakes(ring, function, kind, cells):
    run = run_carve(function, ring.grid, 0)
    assert (run.failure.kind, run.failure.cells) == (kind, cells)
    with pytest.raises(ClewError):
        generate(size=(3, 2), algorithm=function)


def test_a_loop_and_a_longer_path_are_lawful_but_noted(ring):
    (loop,) = run_carve(yielding((0, 1), (1, 4), (4, 3), (3, 0), (1, 2), (2, 5)), ring.grid, 0).mistakes
    assert (loop.kind, loop.cells, loop.tick) == (MistakeKind.LOOP, (0, 1, 4, 3), 4)
    long_way = yielding(result=np.array([0, 3, 4, 5, 2, 1]))
    (longer,) = run_solver(long_way, ring).mistakes
    assert (longer.kind, longer.cells) == (MistakeKind.NOT_SHORTEST, (0, 1))
    assert solve(ring, long_way).steps == 5


def test_the_cheapest_path_is_no_mistake(ring):
    muddy = replace(ring.with_ends(0, [2]), costs=[1, 9, 1, 1, 1, 1])
    assert not run_solver(yielding(result=[0, 3, 4, 5, 2]), muddy).mistakes


def test_none_is_right_where_there_is_no_route(ring):
    assert not solve(Maze(ring.grid, [0] * 6, 0, (1,)), breadth_first).found


def test_an_exception_keeps_its_traceback_and_the_trace(ring):
    def broken(maze):
        yield 0
        yield {}[3]

    with pytest.raises(KeyError) as caught:
        solve(ring, broken)
    last = traceback.extract_tb(caught.tb)[-1]
    failure = run_solver(broken, ring).failure
    assert (last.line, failure.line, failure.tick, failure.message) == ("yield {}[3]", last.lineno, 1, "KeyError: 3")


def test_endless_functions_are_stopped(ring):
    def wanderer(maze):
        while True:
            yield global_random.randrange(6)

    def interrupted(maze):
        yield 0
        raise TimeUp

    assert run_solver(wanderer, ring, max_yields=50).failure.kind is MistakeKind.ENDLESS
    assert run_solver(interrupted, ring).failure.kind is MistakeKind.ENDLESS


def test_a_file_loads_as_people_save_it(tmp_path):
    (tmp_path / "own_neighbour.py").write_text("FIRST = 0\n")
    lines = ["from own_neighbour import FIRST", "from game.maze import solve", "def carve(maze, random):"]
    lines += ["    yield FIRST, 1  # 墙", "if __name__ == '__main__':", "    raise SystemExit"]
    (tmp_path / "mine.py").write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    file = load_file(tmp_path / "mine.py")
    assert (file.lines, file.solve) == (tuple(lines), None)
    assert generate(size=(2, 1), algorithm=file.carve).beyond(0) == [1]
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize(
    ("source", "line", "words"),
    [
        (b"x = 1\ndef solve(maze)\n", 2, "SyntaxError"),
        (b"\n\n1 / 0\n", 3, "ZeroDivisionError"),
        (b"raise SystemExit\n", 1, "SystemExit"),
        (b"", None, "needs a function"),
        ("x = 1".encode("utf-16"), None, "UTF-8"),
    ],
)
def test_a_bad_file_names_its_line(tmp_path, source, line, words):
    (tmp_path / "mine.py").write_bytes(source)
    with pytest.raises(MistakeError, match=words) as caught:
        load_file(tmp_path / "mine.py")
    assert caught.value.mistake.line == line
