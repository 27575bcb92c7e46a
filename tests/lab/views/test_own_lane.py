"""A student's own code on the Lab's screen."""

import multiprocessing

import pytest

from game.storage.exports import exports_folder
from tests.lab.test_own_code import CARVE, SEARCH
from tests.lab.views.support import lab, open_lab


def save(pilot, path, source):
    before = lab(pilot)
    draft = path.with_suffix(".tmp")
    draft.write_text(source, "utf-8")
    draft.replace(path)
    pilot.until(lambda: pilot.view.setup.experiment is not before)
    return lab(pilot)


def test_from_a_new_algorithm_to_a_race(pilot, key):
    open_lab(pilot, seed=3, braid=100)
    pilot.click("New algorithm")
    path = pilot.view.parent.setup.own_code.file.path
    assert path.parent == exports_folder() and pilot.view_name == "PathNoticeView"
    pilot.click("OK")
    assert lab(pilot).lanes[0].solution.found and "def solve(maze):" in pilot.words()
    pilot.view.setup.set_lanes(2)
    mine, rival = save(pilot, path, "# 注释\n" * 200 + SEARCH).lanes
    assert rival.algorithm.name == "astar" and mine.solution.steps == rival.solution.steps
    pilot.tap(key.RIGHT)
    assert "209" in pilot.words() and "yield cell" in pilot.words()
    for source, words in [
        (SEARCH.replace("beyond", "neighbours"), "Through a wall"),
        (SEARCH.replace("popleft", "pop"), "Dots: the shortest"),
        (SEARCH.replace("queue:", "queue"), "Line 7: SyntaxError"),
        (CARVE.replace("    yield", "yield"), "This closes a loop"),
    ]:
        save(pilot, path, source)
        assert words in pilot.words()
    carved = save(pilot, path, CARVE).lanes[0].playback.maze
    assert pilot.view.setup.stage().level.maze == carved
    pilot.tap(key.S)
    assert lab(pilot).lanes[0].playback.maze == carved
    pilot.click("New algorithm")
    pilot.click("OK")
    assert path.read_text("utf-8") == CARVE
    lab(pilot)
    pilot.view.back()
    assert not multiprocessing.active_children()


@pytest.mark.parametrize("screen", ["home", "lab", "printing"])
def test_a_dropped_file_asks_first(pilot, key, tmp_path, screen):
    path, witness = tmp_path / "Mine.PY", tmp_path / "ran"
    path.write_text(f"open({str(witness)!r}, 'w').close()\n{SEARCH}")
    getattr(pilot.go, screen)()
    pilot.send("on_file_drop", 0, 0, [str(path)])
    assert "Run this code?" in pilot.words()
    pilot.tap(key.ENTER)
    assert "Run this code?" not in pilot.words() and not witness.exists() and not multiprocessing.active_children()
    pilot.send("on_file_drop", 0, 0, [str(path)])
    pilot.click("Run it in the Lab")
    assert lab(pilot).lanes[0].own and witness.exists()
    pilot.view.back()
