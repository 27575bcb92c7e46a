"""A student's file, run in the Lab's second process."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.lab.own_code import own_lanes
from game.lab.own_code.own_lanes import OwnCode
from game.lab.own_code.source_file import SourceFile
from game.lab.own_code.starter import starter_text
from game.making.recipes.recipe import Recipe
from game.maze import SHAPES, solve
from game.maze.own.mistakes import MistakeKind

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs/own-algorithm.md").read_text("utf-8")
FIRST_STEPS, FLOOD, SEARCH, CARVE = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
RECIPE = Recipe(size=(12, 10), seed=3, braid=100)


@pytest.fixture(scope="module")
def code(tmp_path_factory):
    path = tmp_path_factory.mktemp("code") / "我的.py"
    path.write_text("")
    own = OwnCode(SourceFile(path))
    yield own
    own.close()


def solved(code, source, recipe=RECIPE):
    code.file.path.write_text(source, "utf-8")
    return code.solver_lane(recipe.maze())


def kinds(lane):
    return [mistake.kind for mistake in lane.own.mistakes]


@pytest.mark.parametrize("shape", SHAPES)
def test_the_starter_and_the_manual_run_on_every_shape(code, shape):
    recipe = Recipe(shape, (5, 5), seed=2)
    for source in (starter_text(), SEARCH + CARVE):
        assert solved(code, source, recipe).solution.steps == solve(recipe.maze()).steps
        lane = code.generator_lane(recipe)
        assert not kinds(lane) and len(lane.playback.maze.edges()) == lane.playback.maze.cells - 1


def test_the_manuals_steps_and_mistakes_do_what_it_says(code):
    assert kinds(solved(code, FIRST_STEPS)) == kinds(solved(code, FLOOD)) == [MistakeKind.MISSED_ROUTE]
    mine, astar = solved(code, SEARCH).solution, solve(RECIPE.maze(), "astar")
    assert mine.steps == astar.steps and mine.visited > astar.visited
    changes = re.findall(r"^\| `(.*?)` to `(.*?)`", MANUAL, re.MULTILINE)
    found = [kinds(solved(code, SEARCH.replace(*change)))[0].name for change in changes]
    assert found == ["NOT_SHORTEST", "THROUGH_WALL", "OUTSIDE", "EXCEPTION", "MISSED_ROUTE"]
    code.file.path.write_text(CARVE.replace("    yield", "yield"))
    assert kinds(code.generator_lane(RECIPE)) == [MistakeKind.LOOP]


@pytest.mark.parametrize(
    ("statement", "words", "line"),
    [
        ("while True: pass", "too long", 5),
        ("time.sleep(60)", "too long", 5),
        ("input('Name?')", "Nobody can type", 5),
        ("sys.exit(3)", "SystemExit", 5),
        ("yield from (lambda f: f(f))(lambda f: f(f))", "RecursionError", 5),
        ("ctypes.string_at(0)", "crashed", 5),
        ("os._exit(0)", "crashed", None),
    ],
)
def test_code_that_goes_wrong_keeps_its_trace_and_names_its_line(code, monkeypatch, statement, words, line):
    monkeypatch.setattr(own_lanes, "SECONDS", 0.4 if words == "too long" else 30)
    lane = solved(code, f"import ctypes, os, sys, time\ndef solve(maze):\n  yield 0\n  yield 1\n  {statement}\n")
    (mistake,) = lane.own.mistakes
    assert words in mistake.message
    assert (mistake.line, mistake.cells, lane.playback.steps) == (line, (1,), 2)


def test_a_flood_of_printing_is_cut_short_and_stays_text(code, capsys):
    lane = solved(code, "for _ in range(50_000): print('\\x1b[2J墙')\n" + SEARCH)
    assert lane.solution.found and len(lane.own.printed) == 1001
    assert capsys.readouterr().out.startswith(" [2J墙\n")


def test_a_module_beside_the_file_is_read_afresh(code):
    for number in (1, 22):
        code.file.path.with_name("beside.py").write_text(f"NUMBER = {number}")
        assert solved(code, "import beside\nprint(beside.NUMBER)\n" + SEARCH).own.printed == (str(number),)


def test_a_save_by_renaming_is_noticed_once(tmp_path):
    path = tmp_path / "mine.py"
    path.write_text(SEARCH)
    file = SourceFile(path)
    path.rename(tmp_path / "mine.py~")
    assert not any(file.poll(1) for _ in range(3))
    path.write_text(CARVE)
    assert sum(file.poll(1) for _ in range(5)) == 1
    assert file.defines(is_solving=False) and not file.defines(is_solving=True)


@pytest.mark.parametrize("statement", ["while True: pass", "sum(range(10**15))"])
def test_the_process_does_not_outlive_a_killed_clew(tmp_path, statement):
    (tmp_path / "mine.py").write_text(f"print('running')\n{statement}\n")
    program = (
        "import sys, pathlib; from game.lab.own_code.own_lanes import *; from game.maze import generate;"
        "OwnCode(SourceFile(pathlib.Path(sys.argv[1]))).solver_lane(generate(size=3))"
    )
    command = [sys.executable, "-c", program, tmp_path / "mine.py"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, env=os.environ | {"TMPDIR": str(tmp_path)}
    ) as clew:
        assert clew.stdout.readline().strip() == b"running"
        clew.kill()
        assert clew.communicate(timeout=60)[0] == b""  # The pipe ends only when every process that shares it has.
