import re
import time
from datetime import date
from types import SimpleNamespace

import pytest

from game.formats.packs import campaign
from game.play.modes.daily import Daily, daily_stage
from game.play.modes.endless import Endless, Rung
from tests.playing import finish, maze, save, saved_run
from tests.support import stage_of


@pytest.fixture
def key(pilot):
    import arcade

    return arcade.key


def moves(pilot):
    return pilot.view.stage.proof.best.moves


def test_every_level_can_be_won_with_keys_through_to_the_ending(pilot, key):
    pilot.window.configure(effects="low")
    for entry in campaign().files:
        pilot.tap(key.ENTER)
        if entry.chapter and entry.label.endswith("-1"):
            assert campaign().spec.chapters[entry.chapter].story in pilot.words()
            pilot.tap(key.ENTER)
        pilot.until(lambda: pilot.view_name == "PlayView")
        assert pilot.view.stage.label == entry.label
        pilot.walk(moves(pilot))
        pilot.until(lambda: pilot.view_name == "ResultsView")
    pilot.tap(key.ENTER)
    assert "144 of 144 stars" in pilot.words()


def test_keys_pressed_while_loading_all_count(pilot, key):
    pilot.tap(key.ENTER)
    assert pilot.view_name == "LoadingView"
    for move in stage_of("1-1").proof.best.moves[:6]:
        pilot.tap((key.RIGHT, key.S, key.A, key.UP)[move])
    pilot.settle()
    assert pilot.view.run.steps == 6


def test_the_clock_runs_from_the_first_move_whenever_the_maze_can_be_seen(pilot, key, monkeypatch):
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


def test_hints_are_graded_counted_and_cost_score(pilot, key):
    pilot.play("2-2")
    shown = []
    for _ in range(3):
        pilot.tap(key.H)
        pilot.until(lambda: not pilot.view.playthrough.hints.is_searching)
        shown.append(len(pilot.view.scene.hint))
    assert shown == [6, len(moves(pilot)), len(moves(pilot))]
    pilot.win()
    assert (pilot.view.result.hints, pilot.view.result.stars) == (2, 2) and pilot.view.result.score < 7200


def test_a_hint_outlasts_a_resume_and_an_undo(pilot, key):
    def shown():
        pilot.until(lambda: not pilot.view.playthrough.hints.is_searching)
        return len(pilot.view.scene.hint), pilot.view.run.hints

    pilot.play("1-2")
    pilot.tap(key.H)
    pilot.go.home()
    pilot.click("Continue")
    pilot.settle()
    assert shown() == (6, 1)
    pilot.walk(moves(pilot)[:2])
    pilot.tap(key.Z)
    assert shown() == (5, 1)


def test_a_hint_can_be_followed_to_the_end_and_names_waits_and_stairs(pilot, key):
    pilot.play("6-6")
    pilot.tap(key.H, key.H)
    pilot.until(lambda: not pilot.view.playthrough.hints.is_searching)
    route, said = moves(pilot), set()
    for taken, move in enumerate(route):
        assert len(pilot.view.scene.hint) == len(route) - taken
        said.add(pilot.view.hints.words)
        pilot.walk([move])
        pilot.wait(0.3, 0.1)
    assert pilot.view.run.is_won and said >= {"Go upstairs", "Wait a turn (Space)"}


def test_a_hint_that_arrives_after_the_win_is_dropped(pilot, key):
    pilot.play("1-1")
    *most, last = moves(pilot)
    pilot.walk(most)
    pilot.tap(key.H)
    pilot.view.act(last, 0.1)
    pilot.until(lambda: pilot.view_name == "ResultsView")
    assert pilot.view.result.hints == 1


def test_undoing_a_restart_doesnt_take_back_a_hint(pilot, key):
    pilot.play("1-3")
    pilot.walk(moves(pilot)[:3])
    pilot.tap(key.R, key.H, key.Z)
    assert pilot.view.run.hints == 1


def test_endless_offers_each_run_and_others_depths_cant_be_borrowed(pilot):
    save(pilot.store, maze(), table=Endless.table(Rung("a", 1), maze()))
    deep, _ = (finish(pilot.store, maze(), Endless.table(rung, maze())) for rung in (Rung("b", 7), Rung("c", 2)))
    pilot.click("Endless")
    assert re.findall(r"Go on from depth (\d)", pilot.words()) == ["8", "3", "1"]
    pilot.go.watch(pilot.store.results.replay(deep))
    pilot.settle()
    pilot.click("Race this run")
    pilot.settle()
    assert pilot.view.playthrough.table.mode == "custom"


def test_being_caught_offers_undo_and_restart_can_be_taken_back(pilot, key):
    pilot.play("4-2")
    pilot.walk(move for move in moves(pilot) if move != 8 and not pilot.view.run.state.caught)
    assert "Caught by the spikes" in pilot.words()
    steps = pilot.view.run.steps
    pilot.click("Undo (Z)")
    assert not pilot.view.run.state.caught and pilot.view.run.steps == steps
    pilot.tap(key.R)
    assert pilot.view.run.steps == 0
    pilot.tap(key.Z)
    assert pilot.view.run.steps == steps


def test_the_mouse_alone_can_play_a_level_with_stairs(pilot):
    pilot.play("6-1")
    grid, cells = pilot.view.scene.grid, pilot.view.stage.proof.best.cells
    for cell in cells[1:]:
        pilot.settle(0.2)
        here = pilot.pixel_of(*grid.centre(pilot.view.run.state.cell))
        pilot.send("on_mouse_press", *here, 1, 0)
        if grid.floor_of(cell) == pilot.view.scene.floor:
            pilot.send("on_mouse_drag", *pilot.pixel_of(*grid.centre(cell)), 1, 1, 1, 0)
        pilot.send("on_mouse_release", *here, 1, 0)
    assert pilot.view.playthrough.result.steps == len(cells) - 1


def test_a_gamepad_alone_can_start_win_and_be_unplugged(pilot):
    import pyglet

    class Pad(pyglet.event.EventDispatcher):
        event_types = ("on_button_press", "on_dpad_motion", "on_stick_motion", "on_trigger_motion")

        def open(self):
            pass

    def stick(x, y):
        pad.dispatch_event("on_stick_motion", pad, "leftstick", SimpleNamespace(x=x, y=y))

    pad = Pad()
    pilot.window.gamepads.on_connect(pad)
    pad.dispatch_event("on_button_press", pad, "a")
    pilot.settle()
    view = pilot.view
    for move in moves(pilot)[:-1]:
        x, y = ((1, 0), (0, -1), (-1, 0), (0, 1))[move]
        for push in (0.2, 0.6, 0.5, 0.9, 0.1):
            stick(x * push, y * push + 0.1)
    assert view.run.steps == len(moves(pilot)) - 1
    stick(-x, -y)
    pilot.window.gamepads.on_disconnect(pad)
    assert pilot.view_name == "PauseView" and not view.steering.is_busy


def test_a_name_given_on_the_results_view_reaches_the_table_and_its_replay_plays(pilot, key):
    pilot.play("1-1")
    pilot.win()
    assert "Rank 1 of 1" in pilot.words()
    pilot.click("Name")
    for letter in "Zoë W":
        pilot.send("on_text", letter)
    pilot.tap(key.ENTER)
    pilot.click("High scores")
    assert "Zoë W" in pilot.words()
    pilot.click("Replay 1")
    pilot.settle(3)
    assert pilot.view_name == "ReplayView" and pilot.view.run.is_won


def test_a_friends_replay_can_be_dropped_on_the_window_and_raced(pilot, open_store, tmp_path):
    friend, stage = open_store(tmp_path / "friend"), maze()
    replay = friend.results.replay(finish(friend, stage))
    (tmp_path / "run.json").write_bytes(replay.encode())
    pilot.send("on_file_drop", 0, 0, [str(tmp_path / "run.json")])
    pilot.settle()
    pilot.click("Race this run")
    pilot.settle()
    pilot.walk(moves(pilot)[:1])
    pilot.wait(1.55, 0.05)
    assert pilot.view.scene.ghost.cell == stage.proof.best.cells[6]


def test_a_race_starts_afresh_after_asking_and_counts_for_todays_daily_maze(pilot, open_store, tmp_path):
    friend, stage = open_store(tmp_path / "friend"), daily_stage(date.today())
    table = Daily.table(date.today(), stage)
    save(pilot.store, stage, table=table)
    pilot.go.watch(friend.results.replay(finish(friend, stage, table)))
    pilot.settle()
    pilot.click("Race this run")
    assert "unfinished game" in pilot.words()
    pilot.click("Race")
    pilot.settle()
    assert pilot.view.run.steps == 0 and pilot.view.scene.ghost and pilot.view.playthrough.table == table


def test_a_dropped_file_plays_or_says_why_not(pilot, tmp_path):
    for text, words in (("#####\n#S#E#\n#####", "walled off"), ("#####\n#S E#\n#####", "Par 1")):
        (tmp_path / "m.txt").write_text(text)
        pilot.send("on_file_drop", 0, 0, [str(tmp_path / "m.txt")])
        pilot.settle()
        assert words in pilot.words()
    assert pilot.window._file_drops


def test_endless_goes_on_from_depth_to_depth(pilot, key):
    pilot.click("Endless")
    pilot.tap(key.ENTER)
    pilot.settle()
    pilot.win()
    pilot.tap(key.ENTER)
    pilot.settle()
    assert "Depth 2" in pilot.words()
    pilot.go.home()
    pilot.click("Endless")
    assert "Go on from depth 2" in pilot.words()


def test_sound_is_capped_and_a_failing_device_means_silence(pilot, monkeypatch):
    from game.ui.audio import Audio

    audio = Audio(pilot.window.settings)
    audio.is_working = True  # pyglet's silent driver stands in for a device
    for _ in range(20):
        audio.play("pickup")
    assert len(audio._voices) == 6 and audio.is_working
    monkeypatch.setattr("pyglet.media.Player.play", lambda _: 1 / 0)
    audio.play("pickup")
    assert not audio.is_working
    for voice in audio._voices:
        voice.delete()
