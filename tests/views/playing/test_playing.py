"""A level on the screen: its clock, its words, and being caught or stranded."""

import time
from dataclasses import replace

import pytest

from game.formats.packs.pack import campaign
from game.looks import LOOKS
from game.play.playthrough import Playthrough
from game.play.stages import custom_table
from game.rules.level import WAIT
from tests.playing import drawn_stage, maze, saved_run
from tests.views.support import moves, show


def test_keys_pressed_while_loading_all_count(pilot, key):
    pilot.tap(key.ENTER)
    assert pilot.view_name == "LoadingView"
    for move in campaign().find("1-1").stage().proof.best.moves[:6]:
        pilot.tap((key.RIGHT, key.S, key.A, key.UP)[move])
    pilot.settle()
    assert pilot.view.run.steps == 6


def test_the_clock_runs_from_the_first_move_and_whenever_the_maze_can_be_seen(pilot, key, monkeypatch):
    pilot.play("1-1")
    run = pilot.view.run
    assert run.millis == 0
    pilot.walk(moves(pilot)[:1])
    monkeypatch.setattr(time, "time", lambda: 0.0)
    pilot.wait(2, 0.5)
    pilot.tap(key.ESCAPE)
    pilot.wait(60, 0.5)
    assert "Paused" in pilot.words() and "Par" not in pilot.words().replace("Paused", "")
    pilot.tap(key.ESCAPE)
    pilot.wait(33, 0.5)
    assert run.millis == pytest.approx(35_000, abs=5)


def test_a_move_is_saved_within_a_second(pilot, open_store):
    pilot.play("1-1")
    pilot.walk(moves(pilot)[:3])
    pilot.wait(0.5)
    pilot.store.flush()
    assert saved_run(open_store(), pilot.view.stage, pilot.view.playthrough.table).steps == 3


def test_losing_the_focus_pauses_and_leaves_no_key_stuck(pilot, key):
    pilot.play("1-1")
    view = pilot.view
    pilot.send("on_key_press", (key.RIGHT, key.DOWN, key.LEFT, key.UP)[moves(pilot)[0]], 0)
    pilot.window.pressed_keys.add(key.RIGHT)
    pilot.send("on_deactivate")
    pilot.wait(0.3)
    assert pilot.view_name == "PauseView" and not pilot.window.pressed_keys
    pilot.tap(key.ENTER)
    pilot.wait(2)
    assert pilot.view is view and view.run.steps == 1


def test_being_caught_offers_undo_and_restart_can_be_taken_back(pilot, key):
    show(pilot, drawn_stage("########\n#E.S..M#\n########"))
    pilot.walk([WAIT, WAIT])
    assert "Caught" not in pilot.words(), "He has not arrived yet"
    pilot.wait(0.6)
    assert "Caught by the Minotaur" in pilot.words()
    steps = pilot.view.run.steps
    pilot.click("Undo (Z)")
    assert not pilot.view.run.state.caught and pilot.view.run.steps == steps
    pilot.tap(key.R)
    assert pilot.view.run.steps == 0
    pilot.tap(key.Z)
    assert pilot.view.run.steps == steps


def test_being_stranded_is_said_and_undo_is_offered(pilot):
    show(pilot, drawn_stage("########\n#..<S.E#\n########"))
    pilot.walk([2, 2])
    pilot.until(lambda: "no way out" in pilot.words())
    for _ in range(2):
        pilot.click("Undo (Z)")
    assert "no way out" not in pilot.words()


def test_every_new_rule_is_explained_and_only_then_counts_as_met(pilot):
    stage = replace(maze(2, "keys", "fog", "treasure"), prompt="Good luck.")
    rules = [LOOKS[mechanic.name].rule_for(mechanic)[:30] for mechanic in stage.level.mechanics]
    show(pilot, stage)
    for met, words in enumerate(rules):
        assert "Good luck." in pilot.words() and words[:15] in pilot.words() and len(pilot.store.rules_met) == met
        while len(pilot.store.rules_met) == met:
            pilot.window.pass_time(0.1)


def test_a_view_goes_on_to_another_stage_without_being_rebuilt(pilot):
    first, second = maze(1), maze(2)
    show(pilot, first)
    view, left_behind = pilot.view, pilot.view.playthrough
    pilot.walk(first.proof.best.moves)
    view.go_on_to(Playthrough(pilot.store, second, custom_table(second)))
    pilot.settle(2)
    assert pilot.view is view and view.scene.run.level == second.level and left_behind.result
    pilot.win()
    assert pilot.view.result.steps == len(second.proof.best.moves)
