"""Watching and racing, and files dropped on the window."""

from datetime import date

from game.daily.mode import DailyMode, daily_stage
from tests.playing import become, finish, maze, save
from tests.views.support import moves


def test_a_friends_replay_can_be_dropped_on_the_window_and_raced(pilot, open_store, tmp_path):
    friend, stage = become(open_store(tmp_path / "friend"), "Ann"), maze()
    replay = friend.results.replay(finish(friend, stage))
    (tmp_path / "run.json").write_bytes(replay.encode())
    pilot.send("on_file_drop", 0, 0, [str(tmp_path / "run.json")])
    pilot.settle()
    pilot.click("Race this run")
    pilot.settle()
    pilot.walk(moves(pilot)[:1])
    pilot.wait(1.55, 0.05)
    assert pilot.view.scene.ghost.cell == stage.proof.best.cells[6]
    assert "Racing Ann" in pilot.words()
    pilot.win()
    assert "Won by" in pilot.words()
    pilot.click("More")
    assert "Against Ann Won by" in pilot.words()


def test_a_race_starts_afresh_after_asking_and_counts_for_todays_daily_maze(pilot, open_store, tmp_path):
    friend, stage = open_store(tmp_path / "friend"), daily_stage(date.today())
    table = DailyMode.table(date.today(), stage)
    save(pilot.store, stage, table=table)
    pilot.go.watch(friend.results.replay(finish(friend, stage, table)))
    pilot.settle()
    pilot.click("Race this run")
    assert "unfinished game" in pilot.words()
    pilot.click("Race")
    pilot.settle()
    assert pilot.view.run.steps == 0 and pilot.view.scene.ghost and pilot.view.playthrough.table == table
    assert pilot.view.run.hints == 0


def test_a_dropped_file_plays_or_says_why_not(pilot, tmp_path):
    for text, words in (("#####\n#S#E#\n#####", "walled off"), ("#####\n#S E#\n#####", "Par 1")):
        (tmp_path / "m.txt").write_text(text)
        pilot.send("on_file_drop", 0, 0, [str(tmp_path / "m.txt")])
        pilot.settle()
        assert words in pilot.words()
    assert pilot.window._file_drops


def test_results_past_the_top_ten_can_be_watched(pilot, key):
    for pace in range(12):
        finish(pilot.store, maze(), pace=100 + pace)
    pilot.go.scores(pilot.store.results.all[0].table)
    pilot.draw()
    assert sum(control.label.startswith("Replay") for control in pilot.view.ui.all) == 10
    pilot.tap(key.PAGEDOWN)
    pilot.click("Replay 12")
    pilot.settle(5)
    assert pilot.view_name == "ReplayView" and pilot.view.run.is_won


def test_a_restart_that_would_waste_steps_asks_first(pilot, key):
    pilot.go.play(lambda: DailyMode(pilot.store).play(date(2027, 1, 4)))
    pilot.settle()
    playing, run = pilot.view, pilot.view.run
    pilot.walk(moves(pilot)[:3])
    for answer, is_at_start in (("Cancel", False), ("Go back", True)):
        pilot.tap(key.R)
        pilot.click(answer)
        assert pilot.view is playing and (run.state.cell == run.level.maze.start) == is_at_start
