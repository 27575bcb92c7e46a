import json
import os
import subprocess
import sys

import pypdfium2
import pytest

from game.formats.maps.writer import write_text
from game.maze import generate, solve
from tests.playing import become, finish
from tests.playing import maze as small_maze
from tests.support import stage_of


def test_generate_prints_what_the_api_makes(clew):
    maze = generate(size=(7, 4), algorithm="prim", seed=9, bias=0.4, braid=0.2)
    assert clew("generate --size 7X4 --algorithm Prim --seed 9 --bias 0.4 --braid 0.2") == write_text(maze).decode()


def test_count_numbers_the_files_and_the_seeds(clew, tmp_path):
    clew("generate --seed 5 --count 3 -o m{n}.txt")
    assert [(tmp_path / f"m{n}.txt").read_bytes() for n in (1, 2, 3)] == [
        write_text(generate(seed=seed)) for seed in (5, 6, 7)
    ]
    clew("generate --count 5 --per-page 2 --solution --difficulty 2-9 -o book.PDF")
    assert len(pypdfium2.PdfDocument(tmp_path / "book.PDF")) == 6


def test_a_file_is_replaced_only_with_force(clew, tmp_path):
    (tmp_path / "m2.txt").write_text("mine")
    assert "--force" in clew("generate --count 2 -o m{n}.txt", fails=True)
    assert [path.read_text() for path in tmp_path.glob("m*")] == ["mine"]
    clew("generate --count 2 -o m{n}.txt --force")
    assert (tmp_path / "m2.txt").read_text().startswith("###")


def test_a_level_survives_export_and_a_mask_survives_its_code(clew, tmp_path):
    clew("export 7-6 -o level.json")
    assert json.loads(clew("solve level.json --json"))["cost"] == stage_of("7-6").proof.par
    (tmp_path / "ell.txt").write_text("#\n##")
    clew("generate --shape hex --size 8x8 --floors 2 --mask ell.txt -o ell.json")
    assert clew(f"solve {json.loads((tmp_path / 'ell.json').read_text())['code']} --json") == clew(
        "solve ell.json --json"
    )
    for suffix in ("png", "svg", "pdf", "graphml"):
        clew(f"export ell.json -o ell.{suffix}")
        assert (tmp_path / f"ell.{suffix}").stat().st_size > 1000


def test_solve_reports_the_chosen_solver(clew):
    expected = solve(stage_of("3-1").level.costed_maze(), "dijkstra")
    found = json.loads(clew("solve 3-1 --solver dijkstra --json"))
    assert found == {
        "steps": expected.steps,
        "cost": stage_of("3-1").proof.par,
        "visited": expected.visited,
        "path": expected.path.tolist(),
    }


@pytest.mark.slow
def test_check_lists_the_campaign_in_order(clew):
    reports = json.loads(clew("check --json"))
    assert {report["id"] for report in reports} >= {f"{c}-{n}" for c in range(1, 9) for n in range(1, 13)}
    mazes, puzzles = ([report["id"] for report in reports if report["road"] == road] for road in ("mazes", "puzzles"))
    assert mazes[:3] == ["1-1", "1-2", "1-13"] and mazes[-1] == "8-19" and puzzles[:2] == ["1-24", "1-18"]
    assert reports[0].keys() >= {
        "id",
        "shape",
        "algorithm",
        "cells",
        "mechanics",
        "par",
        "setbacks",
        "difficulty",
        "winnable",
    }


def test_check_refuses_a_level_too_large_to_play(clew, tmp_path):
    (tmp_path / "big.toml").write_text('name = "Big"\ndifficulty = 1\nseed = 1\nsize = "2100x2000"')
    assert "4,000,000 cells" in clew("check big.toml", fails=True)


@pytest.mark.parametrize("maze", ["--mask ring.txt --size 400x400", "--shape triangle --size 2x400"])
def test_the_size_that_would_fit_does(clew, tmp_path, maze):
    rows = ("".join(" #"[15**2 < x * x + y * y < 40**2] for x in range(-40, 41)) for y in range(-40, 41))
    (tmp_path / "ring.txt").write_text("\n".join(rows))
    size = clew(f"generate {maze} --per-page 6 -o a.pdf", fails=True).split()[-3]
    clew(f"generate {maze} --size {size} --per-page 6 -o a.pdf")
    assert (tmp_path / "a.pdf").exists()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("generate --size 0x3", "from 1 to"),
        ("generate --bias two", "--bias"),
        ("generate --shape hex", "only a square maze"),
        ("generate -o maze.docx", ".pdf"),
        ("generate -o nowhere/maze.txt", "no folder"),
        ("generate --count 2 -o maze.png", "{n}"),
        ("generate --mask missing.png", "missing.png"),
        ("generate --mask hart", "The outlines: heart, disc"),
        ("generate --text MIA --mask heart", "Give one of"),
        ("generate --text MIA --font missing.ttf", "missing.ttf"),
        ("generate --ends sideways", "across"),
        ("generate --title \U0010fffd -o a.pdf", "U+10FFFD"),
        ("generate --per-page 3 -o a.pdf", "1, 2, 4 or 6"),
        ("generate --floors 0 --difficulty 3", "floors"),
        ("solve 9-9", "1-1 to 8-28"),
        ("solve missing.txt", "no file"),
        ("solve .", "directory"),
        ("solve 1-1 --solver astr", "'astar'"),
        ("check missing", "missing"),
        ("replay missing.json --verify", "missing.json"),
        ("fly", "fly"),
    ],
)
def test_a_mistake_gets_one_plain_message(clew, line, words):
    message = clew(line, fails=True)
    assert words in message and "\n" not in message and "unexpected" not in message


def test_an_unexpected_error_is_logged_and_not_shown(clew, monkeypatch, data):
    monkeypatch.setattr("game.play.targets.open_target", lambda *_: 1 / 0)
    assert str(data / "clew.log") in clew("solve 1-1", fails=True)
    assert "ZeroDivisionError" in (data / "clew.log").read_text()


@pytest.mark.slow
def test_commands_with_no_window_import_no_arcade_and_work_in_any_locale(open_store, tmp_path):
    store = open_store()
    become(store, "Ελένη")
    finish(store, small_maze())
    store.close()
    environment = {**os.environ, "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "DISPLAY": ""}
    for words in (["scores"], ["export", "2-1", "-o", str(tmp_path / "ж.pdf")]):
        done = subprocess.run(
            [sys.executable, "-X", "importtime", "-m", "game", *words], env=environment, capture_output=True
        )
        assert done.returncode == 0 and b" arcade" not in done.stderr and b"pyglet" not in done.stderr
