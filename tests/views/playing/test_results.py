"""The end of a level, and what a puzzle keeps back until then."""

import pytest

from game.app.replays import verdict
from game.campaign.tapestries import world_tapestry
from game.formats.packs.pack import campaign
from game.graphics.theme import THEMES
from game.play.tapestry import Patch, Tapestry
from game.views.tapestry.layout import ClothLayout
from game.views.tapestry.weaving import weave_cloth
from tests.views.support import moves

PUZZLE = "1-9"


def test_a_puzzle_keeps_back_its_par_its_best_route_and_its_ghost(pilot, key):
    pilot.store.configure(ghost=True)
    pilot.play(PUZZLE)
    assert "Par" not in pilot.words() and "3 stars" not in pilot.words()
    pilot.win()
    pilot.click("More")
    assert "Best route" not in pilot.words()
    pilot.click("Show the best route")
    assert "Best route" in pilot.words()
    pilot.tap(key.R)
    pilot.settle()
    assert "Par 15" in pilot.words() and not pilot.view.playthrough.rival and not pilot.view.run.hints


def test_a_win_stays_in_the_scene_and_any_key_skips_the_stitching(pilot, key):
    pilot.play("1-24")
    scene, run = pilot.view.scene, pilot.view.run
    pilot.walk(moves(pilot))
    pilot.until(lambda: pilot.view_name == "ResultsView" and pilot.view.tapestry_panel.tapestry)
    view, tapestry = pilot.view, pilot.view.tapestry_panel.tapestry
    assert view.scene is scene and view.is_animating
    assert tapestry.stitched == 1 and tapestry.patches[tapestry.fresh].run.route_cells == run.route_cells
    pilot.tap(key.ESCAPE)
    assert pilot.view is view and not view.is_animating and "Patches: 1 of" in pilot.words()
    assert [control.label.split(":")[0] for control in view.ui.all] == ["Next", "Again", "More"]
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view_name == "PlayView" and pilot.view.stage.label != "1-24"


def test_a_patch_outlasts_its_replay_and_is_its_players_own(pilot, monkeypatch):
    pilot.play(PUZZLE)
    pilot.win()
    store = pilot.store
    monkeypatch.setattr(store.results, "replay", lambda _: None)
    pilot.go.campaign_map(campaign().find(PUZZLE))
    pilot.settle()
    pilot.click("Tapestry")
    pilot.until(lambda: not pilot.view.tapestry_panel.is_animating)
    assert "Patches: 1 of" in pilot.words() and Patch(3, 1, None) in pilot.view.tapestry_panel.tapestry.patches
    assert world_tapestry(store, 0, "Someone else").stitched == 0


def test_a_puzzles_undone_steps_are_left_out_of_its_save_and_its_verdict(pilot, key):
    pilot.play(PUZZLE)
    pilot.walk(moves(pilot)[:3])
    pilot.tap(key.Z)
    pilot.go.home()
    pilot.click("Saved games")
    pilot.until(lambda: "2 steps" in pilot.words(), 10)
    pilot.play(PUZZLE)
    pilot.win()
    replay = pilot.store.results.replay(pilot.view.result)
    assert replay.result.steps == 16 and "in 15 steps" in verdict(replay, replay.verified())


@pytest.mark.parametrize(("theme", "count"), list(zip(THEMES, (1, 4, 5, 6, 7, 8, 9, 11), strict=True)))
def test_any_world_can_be_woven_with_any_number_of_patches(theme, count):
    slots = ClothLayout(count).slots
    assert len(slots) == count
    assert all(not one.holds(*other.centre) for one in slots for other in slots if other is not one)
    tapestry = Tapestry(theme, [Patch(1, 1)] * count)
    assert count == 1 or weave_cloth(tapestry, count) != weave_cloth(tapestry, count - 1)
