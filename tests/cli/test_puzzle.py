import json

import pytest

from game.making.puzzles.search import PuzzleSearch


def test_a_puzzle_is_written_as_a_level_file_that_check_reports_on(clew, tmp_path):
    printed = clew("puzzle --size 5x5 --mechanics levers --seed 3 --tries 300")
    clew("puzzle --size 5x5 --mechanics levers --seed 3 --tries 300 -o one.toml")
    assert (tmp_path / "one.toml").read_text() == printed
    (report,) = json.loads(clew("check one.toml --json"))
    assert report["mechanics"] == ["levers"] and report["setbacks"] >= 2 and not report["notes"]
    assert "--force" in clew("puzzle --tries 1 -o one.toml", fails=True)


def test_ctrl_c_keeps_the_best_so_far(clew, monkeypatch):
    step = PuzzleSearch.step

    def interrupted(search, done, total):
        if done == 150:
            raise KeyboardInterrupt
        return step(search, done, total)

    monkeypatch.setattr(PuzzleSearch, "step", interrupted)
    clew("puzzle --size 5x5 --seed 1 -o kept.toml")
    assert json.loads(clew("check kept.toml --json"))[0]["setbacks"] >= 1


def test_rings_choose_a_round_maze(clew):
    assert 'shape = "polar"' in clew("puzzle --mechanics rings --size 2 --seed 1 --tries 100")


@pytest.mark.parametrize("options", ["--tries 0", "--size 50x50", "--shape hex --mechanics rings", "--seed -1"])
def test_a_mistake_gets_one_plain_message(clew, options):
    assert "unexpected" not in clew(f"puzzle {options}", fails=True)
