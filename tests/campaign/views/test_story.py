"""The story's scenes: when they play, and how they are skipped."""

import json

import pytest

from game.campaign.story.schedule import all_scenes
from game.formats.packs.pack import campaign
from game.resources import ASSETS


@pytest.mark.parametrize("scene", all_scenes(), ids=lambda scene: scene.name)
def test_a_scene_is_short_and_has_its_pictures_and_sounds(scene):
    assert 6 <= scene.seconds <= 12
    assert scene.sprites() <= set(json.loads((ASSETS / "story" / "puppets.json").read_bytes())[scene.name])
    assert all((ASSETS / "story" / f"{name}.jpg").is_file() for name in scene.backdrops.values())
    assert all((ASSETS / "sounds" / f"{name}.wav").is_file() for name in scene.sounds.values())


def win_last(pilot, road, chapter=None):
    pilot.play(campaign().on_road(road, chapter)[-1].label)
    pilot.win()


def test_the_opening_takes_no_key_and_plays_once_for_each_player(pilot, key):
    assert pilot.go.menu.opening
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view_name == "PlayView"
    pilot.go.home()
    pilot.until(lambda: not pilot.view.opening)
    pilot.go.home()
    assert not pilot.view.opening
    pilot.store.preferences.start_settings("Bo")
    pilot.window.configure(player="Bo")
    pilot.go.home()
    assert pilot.view.opening
    pilot.tap(key.ESCAPE)
    assert not pilot.view.opening and pilot.store.settings.scenes_seen == ("opening",)


def test_a_closing_plays_once_and_then_from_the_tapestry(pilot, key):
    win_last(pilot, "puzzles", 0)
    pilot.tap(key.ENTER)
    assert pilot.view.story_player.scene.name == "garden" and "Any key skips" in pilot.words()
    pilot.tap(key.J)
    pilot.settle()
    assert pilot.view_name == "CampaignView"
    win_last(pilot, "puzzles", 0)
    pilot.tap(key.ENTER)
    pilot.settle()
    assert pilot.view_name == "CampaignView"
    pilot.go.campaign_map(campaign().files[0])
    pilot.click("Tapestry")
    pilot.click("Story")
    assert pilot.view.story_player.scene.name == "opening"
    pilot.click_at(300, 300)
    assert pilot.view.story_player.scene.name == "garden"
    pilot.until(lambda: pilot.view_name == "TapestryView")
    pilot.view.turn_page(1)
    assert "Story" not in pilot.words()


def test_only_a_player_who_led_him_out_is_told_so(pilot, key):
    pilot.go.ending()
    assert "together" not in pilot.words()
    win_last(pilot, "puzzles")
    pilot.tap(key.ENTER)
    assert pilot.view.story_player.scene.name == "labyrinth"
    pilot.tap(key.ENTER)
    assert pilot.view_name == "EndingView" and "together" in pilot.words()


def test_with_reduced_motion_a_scene_is_a_few_stills(pilot):
    pilot.window.configure(reduced_motion=True)
    story_player, moments = pilot.go.menu.opening, set()
    pilot.until(lambda: story_player.is_ready)
    while not story_player.is_over:
        story_player.tick(0.1)
        moments.add(story_player.moment)
    assert moments == set(story_player.scene.stills)
