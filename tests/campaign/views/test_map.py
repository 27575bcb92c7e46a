"""The campaign on the screen."""

from itertools import combinations

import pytest

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from tests.playing import walk
from tests.views.support import moves


def test_every_level_seen_from_above_can_be_won_with_keys_and_the_finale_leads_to_the_ending(pilot, key):
    pilot.window.configure(effects="low")
    finale = campaign().on_road("mazes")[-1]
    files = [file for file in campaign().files if file.spec.view == "above"]
    for file in sorted(files, key=lambda file: file is finale):
        pilot.go.play(lambda file=file: CampaignMode(pilot.store).play(file))
        pilot.until(lambda: pilot.view_name == "PlayView")
        pilot.walk(moves(pilot))
        pilot.until(lambda: pilot.view_name == "ResultsView")
    pilot.tap(key.ENTER)
    assert f"{3 * len(files)} of {3 * len(campaign().files)} stars" in pilot.words()


def test_enter_alone_leads_along_the_maze_road(new_campaign, pilot, key):
    for file in campaign().on_road("mazes")[:6]:
        pilot.tap(key.ENTER)
        if file.label == "2-1":
            assert pilot.view_name == "CampaignView"
            pilot.tap(key.ENTER)
        pilot.until(lambda: pilot.view_name == "PlayView")
        assert pilot.view.stage.label == file.label
        pilot.walk(moves(pilot))
        pilot.until(lambda: pilot.view_name == "ResultsView")


def open_map(pilot):
    pilot.go.campaign_map()
    pilot.settle()


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        (["1-4"], "Finish any of the 3"),
        (["Side rooms", "1-11"], "Fetch 6 more gems"),
        (["Keep"], "3 more mazes or 2 more puzzles in Garden"),
    ],
)
def test_what_is_shut_says_how_to_open_it(new_campaign, pilot, labels, words):
    open_map(pilot)
    for label in labels:
        pilot.click(label)
    assert pilot.view_name == "CampaignView" and words in pilot.words()


def test_the_card_follows_the_keys_between_roads_and_chapters(new_campaign, pilot, key):
    open_map(pilot)
    assert "Maze 1 of 40" in pilot.words()
    pilot.tap(key.RIGHT)
    assert "Maze 2 of 40" in pilot.words()
    pilot.tap(key.LEFT)
    pilot.tap(key.DOWN)
    assert "Puzzle 1 of 32" in pilot.words()
    pilot.tap(key.PAGEDOWN)
    assert "Puzzle 5 of 32" in pilot.words()
    pilot.click("Side rooms")
    pilot.tap(key.ESCAPE)
    assert pilot.view_name == "CampaignView" and "Maze 6 of 40" in pilot.words()


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_map_has_room_for_both_roads_and_the_way_out(new_campaign, pilot, size):
    for file in campaign().in_chapter(7)[:4]:
        walk(CampaignMode(pilot.store).play(file))
    pilot.resize(*size)
    open_map(pilot)
    controls, area = pilot.view.ui.all, pilot.window.ui_canvas.area
    assert all(area.holds(control.rect.right, control.rect.bottom) for control in controls) and len(controls) == 21
    assert not any(min(one.rect.overlap(other.rect)[2:]) > 0 for one, other in combinations(controls, 2))
    pilot.click("Step outside")
    assert "12 of 288 stars" in pilot.words()
