"""What release 1's unlock rule had opened to a player stays open."""

import pytest

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.play.players import Players
from tests.playing import family_data


def open_chapters(store, player):
    progress = CampaignMode(store).progress(player)
    return [file.chapter for file in campaign().files if file.label.endswith("-1") and progress.is_open(file)]


@pytest.mark.parametrize(("old", "new", "chapters"), [("Bo", "Cy", 2), ("Bo", "Player", 2), ("Ada", "Bo", 8)])
def test_chapters_stay_open_through_a_rename_or_a_merge(open_store, data, new_campaign, old, new, chapters):
    store = open_store(family_data(data))
    Players(store).rename(old, new)
    store.close()
    store = open_store(data)
    assert open_chapters(store, new) == list(range(chapters)) and open_chapters(store, old) == [0]


def test_they_stay_open_when_only_the_replays_are_left(open_store, data, new_campaign):
    family_data(data)
    for scores in list(data.rglob("scores*.json")):
        scores.unlink()
    assert open_chapters(open_store(data), "Bo") == [0, 1]
