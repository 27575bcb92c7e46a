"""The campaign on the screen."""

from itertools import combinations

import pytest

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from tests.playing import walk
from tests.views.support import moves


def test_every_level_can_be_won_with_keys_and_the_finale_leads_to_the_ending(pilot, key):
    pilot.window.configure(effects="low")
    finale = CampaignMode(pilot.store).progress().finale
    for file in [*(file for file in campaign().files if file is not finale), finale]:
        pilot.go.play(lambda file=file: CampaignMode(pilot.store).play(file))
        pilot.until(lambda: pilot.view_name == "PlayView")
        pilot.walk(moves(pilot))
        pilot.until(lambda: pilot.view_name == "ResultsView")
    pilot.tap(key.ENTER)
    assert "{0} of {0} stars".format(3 * len(campaign().files)) in pilot.words()


def test_enter_alone_leads_through_a_chapter_and_its_bonus_levels(new_campaign, pilot, key):
    for file in campaign().files[:13]:
        pilot.tap(key.ENTER)
        if file.label == "2-1":
            assert pilot.view_name == "CampaignView"
            pilot.tap(key.ENTER)
        pilot.until(lambda: pilot.view_name == "PlayView")
        assert pilot.view.stage.label == file.label
        pilot.walk(moves(pilot))
        pilot.until(lambda: pilot.view_name == "ResultsView")


@pytest.mark.parametrize(
    ("label", "words"),
    [("1-4", "Finish any of the 3"), ("1-11", "Fetch 6 more gems"), ("Keep", "4 more levels in Garden")],
)
def test_what_is_shut_says_how_to_open_it(new_campaign, pilot, label, words):
    pilot.click("Mazes")
    pilot.click(label)
    assert pilot.view_name == "CampaignView" and words in pilot.words()


@pytest.mark.parametrize("size", [(800, 600), (1280, 720)])
def test_the_map_has_room_for_twelve_levels_and_the_way_out(new_campaign, pilot, size):
    for file in campaign().in_chapter(7)[:4]:
        walk(CampaignMode(pilot.store).play(file))
    pilot.resize(*size)
    pilot.click("Mazes")
    pilot.settle()
    controls, area = pilot.view.ui.all, pilot.window.ui_canvas.area
    assert all(area.holds(control.rect.right, control.rect.bottom) for control in controls) and len(controls) == 22
    assert not any(min(one.rect.overlap(other.rect)[2:]) > 0 for one, other in combinations(controls, 2))
    pilot.click("Step outside")
    assert "12 of 288 stars" in pilot.words()
