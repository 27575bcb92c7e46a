"""The commands with a user's own Python file, and the places from which code must never run."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from game.api import load
from game.errors import ClewError
from game.formats.codes import share_code
from game.making.recipes.recipe import Recipe
from game.maze import GENERATORS, generate, solve
from game.printing.form.model import PrintForm
from game.printing.form.to_job import request_for
from game.printing.jobs.maze_series import MazeSeries
from game.rules.level import Level
from tests.playing import old_save
from tests.support import played, stage_of
from tests.test_docs import blocks


@pytest.fixture
def mine(clew):
    Path("mine.py").write_text(blocks("commands.md", "python")[0])


def test_the_manuals_commands_run(clew, mine):
    (example,) = [block for block in blocks("commands.md", "sh") if "mine.py" in block]
    for line in example.splitlines():
        clew(line.removeprefix("clew "))
    assert Path("mazes.pdf").read_bytes().startswith(b"%PDF")
    assert Image.open("visits.png").width > 400
    assert "<animate" in Path("search.svg").read_text()
    assert not Path("__pycache__").exists()


def test_the_code_of_an_own_maze_holds_its_walls_and_no_recipe(clew, mine):
    clew("generate --algorithm mine.py --size 6 --count 2 --mechanics keys --seed 1 -o {n}.json")
    for name in ("1.json", "2.json"):
        shared = share_code.read(json.loads(Path(name).read_text())["code"])
        assert isinstance(shared, Level) and shared == load(name)
    assert load("1.json") != load("2.json")


def test_prints_and_notes_leave_the_json_clean(clew, mine, monkeypatch):
    notes = []
    monkeypatch.setattr("game.cli.own_code.print_note", notes.append)
    Path("loud.py").write_text(Path("mine.py").read_text().replace("    seen = set()", "    seen = set(); print(1)"))
    clew("generate --algorithm mine.py --shape hex --size 12x9 --seed 1 --braid 0.6 -o maze.json")
    steps = json.loads(clew("solve maze.json --solver loud.py --json"))["steps"]
    (note,) = notes
    assert note.startswith("loud.py, line ") and f"has length {steps}, but the shortest" in note


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate --algorithm bad.py --difficulty 5", "bad.py, line 3: KeyError: 3"),
        ("solve 1-1 --solver bad.py", "no function called solve"),
        ("solve 1-1 --solver lost.py", "No such file"),
        ("generate --algorithm mine.py --weave 0.5", "built-in"),
        ("solve 1-1 --animate", "needs a solver"),
        ("solve 1-1 --solver bfs -o search.txt", ".png"),
    ],
)
def test_refusals(clew, mine, line, words):
    Path("bad.py").write_text("def carve(maze, random):\n    yield 0, 1\n    yield {}[3]\n")
    assert words in clew(line, fails=True)


class TestCodeThatNobodyNamedNeverRuns:
    @pytest.fixture(autouse=True)
    def tripwire(self, mine, tmp_path):
        mark = tmp_path / "ran"
        Path("mine.py").write_text(f"open({str(mark)!r}, 'w').close()\n" + Path("mine.py").read_text())
        yield mark
        assert not mark.exists()

    def test_the_tripwire_works(self, clew, tripwire):
        clew("generate --algorithm mine.py --size 3")
        tripwire.unlink()

    def test_in_a_level_or_a_pack(self, clew):
        Path("pack").mkdir()
        shutil.copy("mine.py", "pack")
        Path("pack/1.toml").write_text('name = "One"\ndifficulty = 3\nseed = 1\nalgorithm = "mine.py"\n')
        shutil.make_archive("pack", "zip", "pack")
        for line in ("solve pack/1.toml", "check pack", "check pack.zip", "export pack -o pack.pdf"):
            assert "no generator called 'mine.py'" in clew(line, fails=True)

    def test_in_a_maze_file_or_a_save(self, clew):
        clew("export 1-1 -o maze.json")
        document = json.loads(Path("maze.json").read_text()) | {"algorithm": "mine.py"}
        Path("maze.json").write_text(json.dumps(document))
        for line in ("solve maze.json", "export maze.json -o maze.toml", "export maze.json -o maze.pdf"):
            clew(line)

    def test_in_a_saved_game(self, clew):
        stage = replace(stage_of("1-1"), algorithm="mine.py")
        run = played(stage, 0.5)
        Path("save.json").write_bytes(old_save(stage, run).encode())
        clew("solve save.json")
        assert b"mine.py" in Path("save.json").read_bytes()

    def test_in_the_stored_print_settings(self, open_store, data):
        store = open_store()
        PrintForm(store, print).change(count=1)
        store.flush()
        stored = json.loads((data / "printing.json").read_text())
        stored["choices"]["worksheets"]["algorithm"] = "mine.py"
        (data / "printing.json").write_text(json.dumps(stored))
        request = request_for("worksheets", PrintForm(open_store(), print).choices, 1)
        assert request.carve is None
        assert MazeSeries(request).stage(0).algorithm in GENERATORS

    def test_in_a_share_code(self):
        with pytest.raises(ClewError):
            share_code.read("mine.py")
        with pytest.raises(ValueError):  # A code holds a place in the list of generators, so it has no way to say this.
            share_code.encode(Recipe(algorithm="mine.py"))

    def test_as_a_target_or_a_name_in_python(self, clew):
        clew("solve mine.py", fails=True)
        with pytest.raises(ClewError, match="no generator"):
            generate(algorithm="mine.py")
        with pytest.raises(ClewError, match="no solver"):
            solve(generate(), "mine.py")
