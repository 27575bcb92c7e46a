"""Names, players and saved games on the screen."""

import pytest

from game.play.players import Players
from game.rules.level import WAIT
from tests.playing import become, family_data, finish, maze, save, saves
from tests.views.support import moves, show


def type_in(pilot, key, text):
    for letter in text:
        pilot.send("on_text", letter)
    pilot.tap(key.ENTER)


def test_a_name_given_on_the_results_view_reaches_the_table_and_its_replay_plays(pilot, key):
    pilot.play("1-1")
    pilot.win()
    assert "The score to beat" in pilot.words()
    pilot.click("Name")
    type_in(pilot, key, "Zoë W")
    pilot.click("High scores")
    pilot.settle()
    assert "Zoë W" in pilot.words()
    pilot.click("Replay 1")
    pilot.settle(3)
    assert pilot.view_name == "ReplayView" and pilot.view.run.is_won


@pytest.mark.parametrize("menu", ["Saved games", "Player"])
def test_deleting_asks_first(pilot, key, menu):
    save(pilot.store, maze())
    pilot.click(menu)
    pilot.click("Delete")
    pilot.tap(key.ENTER)
    assert saves(pilot.store)
    pilot.click("Delete")
    pilot.click("Delete")
    assert not saves(pilot.store)


@pytest.mark.parametrize(("answer", "owner"), [("No", "Player"), ("Yes", "Bo")])
def test_a_first_name_asks_whose_the_progress_is(pilot, key, answer, owner):
    finish(pilot.store, maze(2))
    show(pilot, maze())
    pilot.win()
    pilot.click("Name")
    type_in(pilot, key, "Bo")
    assert "Whose progress" in pilot.words() and pilot.view.ui.focused.label.startswith("No")
    pilot.click(answer)
    assert [result.player for result in pilot.store.results.all] == [owner, "Bo"] and "Name: Bo" in pilot.words()


def test_a_player_can_be_renamed_and_after_asking_merged(pilot, key):
    for name in ("Ada", "Bo"):
        finish(become(pilot.store, name), maze())
    pilot.go.home()
    pilot.click("Players")
    for name in ("Ava", "bo"):
        pilot.click("Rename")
        type_in(pilot, key, name)
    assert "Merge these players?" in pilot.words() and Players(pilot.store).names == ["Ava", "Bo"]
    pilot.click("Merge")
    assert [result.player for result in pilot.store.results.all] == ["Bo", "Bo"]


def test_an_attempt_left_by_a_restart_can_be_taken_up_again(pilot, key):
    show(pilot, maze())
    pilot.walk(moves(pilot)[:8])
    pilot.tap(key.R)
    pilot.walk([WAIT])
    pilot.go.home()
    pilot.store.flush()
    pilot.click("Saved games")
    pilot.click("In progress")
    pilot.click("Maze 1")
    pilot.settle()
    assert pilot.view.run.steps == 8


def test_enter_goes_on_with_release_1s_latest_save(pilot, key, tmp_path):
    folder = family_data(tmp_path / "old")
    next(path for path in folder.glob("saves/*/*.json") if b'"Depth 4"' in path.read_bytes()).touch()
    pilot.start_over(folder)
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view.stage.name == "Depth 4" and pilot.view.run.steps
