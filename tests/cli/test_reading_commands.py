import json
from pathlib import Path

import pytest

from game.cli.solve_and_check import solve

BLOCKS = "#######\n#S  # #\n### # #\n#    E#\n#######\n"


@pytest.fixture(autouse=True)
def files(clew):
    Path("blocks.txt").write_text(BLOCKS)
    Path("dots.lay").write_text("%%%%%%\n%P. .%\n%%%%%%\n")


def test_solve_says_how_it_read_the_file(clew):
    assert json.loads(clew("solve blocks.txt --json"))["read"] == {
        "style": "cells",
        "width": 3,
        "height": 2,
        "wall": "#",
        "start": {"source": "mark", "line": 2, "column": 2},
        "exit": {"source": "mark", "line": 4, "column": 6},
    }
    assert json.loads(clew("solve blocks.txt --tiles --json"))["read"]["style"] == "tiles"
    assert "read" not in json.loads(clew("solve 1-1 --json"))


@pytest.mark.parametrize("solver", ["", "--solver bfs"])
def test_solve_gives_moves_and_a_drawing(clew, solver):
    lines = clew(f"solve blocks.txt --moves --draw {solver}").splitlines()
    assert lines[1:] == ["RDR", "#######", "#S**# #", "###*# #", "#  **E#", "#######"]


def test_a_campaign_level_is_drawn_in_blocks(clew):
    solved = json.loads(clew("solve 1-1 --draw --json"))
    assert solved["drawing"].count("*") == 2 * solved["steps"] - 1


@pytest.mark.parametrize("command", ["solve", "check", "play", "edit", "lab", "export -o out.txt"])
def test_every_command_names_a_doubt_and_takes_the_options(clew, command):
    assert "--exit 2,5" in clew(f"{command} dots.lay", fails=True)
    assert "Line 1, column 1: this is wall" in clew(f"{command} dots.lay --exit 1,1", fails=True)


def test_the_options_are_refused_where_they_would_do_nothing(clew):
    assert "only for a maze drawn" in clew("solve 1-1 --tiles", fails=True)


def test_an_unmarked_end_is_mentioned_once(tmp_path, capsys):
    (tmp_path / "plain.txt").write_text("#####\n#   #\n### #\n#   #\n#####\n")
    solve(None, str(tmp_path / "plain.txt"))
    said = capsys.readouterr().err
    assert said.count("--start chooses another") == said.count("--exit chooses another") == 1


def test_walls_given_cell_by_cell_are_solved_checked_and_exported(clew):
    Path("hex.txt").write_text("D3B\nD46\n\n2,0\n0,1\n")
    solved = json.loads(clew("solve hex.txt --json --moves"))
    assert solved["moves"] == "DLL" and solved["read"]["start"] == {"source": "place", "line": 1, "column": 3}
    clew("check hex.txt")
    clew("export hex.txt -o out.txt")
    assert Path("out.txt").read_text() == "#######\n#   #S#\n### # #\n#E    #\n#######\n"
