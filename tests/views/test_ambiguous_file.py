"""A dropped maze that could be read two ways."""

import json

import pytest


@pytest.fixture
def doubtful(tmp_path):
    path = tmp_path / "dots.lay"
    path.write_text("%%%%%%\n%P. .%\n%%%%%%\n")
    return str(path)


def drop(pilot, path):
    pilot.send("on_file_drop", 0, 0, [path])
    pilot.settle()


def test_the_answer_is_played_and_escape_goes_back(pilot, key, doubtful):
    drop(pilot, doubtful)
    assert "there are 2 of them" in pilot.words()
    pilot.tap(key.ESCAPE)
    assert pilot.view_name == "MenuView"
    drop(pilot, doubtful)
    pilot.click("End at the last")
    pilot.settle()
    assert pilot.view.stage.proof.par == 3


@pytest.mark.parametrize(("way_in", "view"), [("lab", "LabView"), ("edit", "EditorView"), ("drafts", "EditorView")])
def test_the_lab_and_the_editor_ask_too(pilot, doubtful, way_in, view):
    getattr(pilot.go, way_in)()
    pilot.settle()
    drop(pilot, doubtful)
    pilot.click("End at any")
    pilot.until(lambda: pilot.view_name == view)
    assert any(sign in pilot.words() for sign in ("dots", "6 × 3"))


@pytest.mark.parametrize(("way_in", "view"), [("home", "PlayView"), ("lab", "LabView"), ("edit", "EditorView")])
def test_a_guess_is_told(pilot, tmp_path, way_in, view):
    (tmp_path / "pair.txt").write_text("######\n#?  !#\n######\n")
    getattr(pilot.go, way_in)()
    pilot.settle()
    drop(pilot, str(tmp_path / "pair.txt"))
    pilot.until(lambda: pilot.view_name == view)
    pilot.wait(0.5)
    assert "comes first, so it is the start" in pilot.words()


def test_dropped_cells_ask_whether_they_list_walls_or_passages(pilot, tmp_path):
    rows = [["S", "", ""], ["N", "E", "W"]]
    cells = [[{side: side in walls for side in "NESW"} for walls in row] for row in rows]
    (tmp_path / "cells.json").write_text(json.dumps(cells))
    drop(pilot, str(tmp_path / "cells.json"))
    pilot.click("They are walls")
    pilot.until(lambda: pilot.view_name == "PlayView")
    assert pilot.view.stage.proof.par == 3
