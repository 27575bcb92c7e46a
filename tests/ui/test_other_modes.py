"""Endless and packs on the screen."""

import re

from game.play.modes.endless import Endless, Rung
from tests.playing import finish, maze, save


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
