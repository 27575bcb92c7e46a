"""The descent, the relaxed walk and packs on the screen."""

import re
from datetime import date

from game.arcade.descent.stairs import BALL
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.daily.mode import DailyMode
from game.rules.run import UNDO
from tests.playing import finish, maze, save


def test_the_relaxed_walk_offers_each_run_and_others_depths_cant_be_borrowed(pilot):
    save(pilot.store, maze(), table=RelaxedWalkMode.table(WalkLevel("a", 1), maze()))
    deep, _ = (
        finish(pilot.store, maze(), RelaxedWalkMode.table(rung, maze()))
        for rung in (WalkLevel("b", 7), WalkLevel("c", 2))
    )
    pilot.click("Arcade")
    pilot.click("Relaxed walk")
    assert re.findall(r"Go on from depth (\d)", pilot.words()) == ["8", "3", "1"]
    pilot.go.watch(pilot.store.results.replay(deep))
    pilot.settle()
    pilot.click("Race this run")
    pilot.settle()
    assert pilot.view.playthrough.table.mode == "custom"


def test_a_descent_goes_by_a_choice_of_stairs_to_a_summary(pilot, key):
    pilot.click("Arcade")
    pilot.click("Descent")
    pilot.tap(key.ENTER)
    pilot.settle()
    assert f"Thread {BALL}" in pilot.words()
    pilot.win()
    pilot.tap(key.ENTER)
    pilot.settle()
    assert all(words in pilot.words() for words in ("Gentle stair", "Steep stair", "Riddle stair", "Takes at least"))
    pilot.click("Gentle stair")
    pilot.settle()
    pilot.tap(key.ESCAPE)
    assert "Resume" in pilot.words() and "Keep this maze" in pilot.words()
    pilot.tap(key.ESCAPE)
    playing = pilot.view.playthrough
    while not playing.stake.is_lost:
        playing.act(playing.stage.proof.best.moves[0])
        playing.act(UNDO)
    pilot.until(lambda: pilot.view_name == "DescentEndView")
    assert "1 depth cleared" in pilot.words() and not pilot.store.saves.current(pilot.store.player)


def test_the_daily_result_can_be_shared(pilot):
    pilot.go.play(lambda: DailyMode(pilot.store).play(date(2027, 1, 4)))
    pilot.settle()
    pilot.win()
    pilot.click("Share result")
    assert pilot.window.get_clipboard_text().startswith("Clew 2027-01-04 ★★★")


def test_the_relaxed_walk_goes_on_from_depth_to_depth(pilot, key):
    pilot.click("Arcade")
    pilot.click("Relaxed walk")
    pilot.tap(key.ENTER)
    pilot.settle()
    pilot.win()
    pilot.tap(key.ENTER)
    pilot.settle()
    assert "Depth 2" in pilot.words()
    pilot.go.home()
    pilot.click("Arcade")
    pilot.click("Relaxed walk")
    assert "Go on from depth 2" in pilot.words()


def test_a_pack_shows_its_levels_and_what_is_broken(pilot, data):
    (data / "packs" / "mine").mkdir(parents=True)
    (data / "packs/mine/1.toml").write_text('name = "Good"\ndifficulty = 1\nseed = 1')
    (data / "packs/mine/2.toml").write_text("nmae = 1")
    (data / "packs/mine/3.toml").write_text('name = "Shut"\nmap = "######\\n#SAEa#\\n######"')
    pilot.click("Level packs")
    pilot.until(lambda: "3.toml Can't be played" in pilot.words())
    pilot.click("2.toml")
    assert "Did you mean 'name'?" in pilot.words()
    pilot.click("OK")
    pilot.click("Good")
    pilot.settle()
    pilot.win()
    assert pilot.view.result.label == "mine/1"
