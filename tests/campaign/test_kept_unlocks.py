"""What earlier releases' unlock rules had opened to a player stays open."""

import json

import pytest

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import ENDING, campaign
from game.play.players import Players
from game.storage.migrations.unlocks import keep_unlocks
from tests.playing import family_data, walk
from tests.support import stage_of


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


def unlocked_by(*labels, gems=0):
    results = [
        {"player": "Ada", "edition": "2", "treasure": gems, "table": {"mode": "campaign", "fingerprint": fingerprint}}
        for fingerprint in (stage_of(label).fingerprint for label in labels)
    ]
    keep_unlocks(results)
    return set(results[0]["unlocked"])


def test_format_2_s_rules_are_written_on_its_results():
    assert unlocked_by("1-3", gems=3) == {"1-1", "1-2", "1-3", "1-4", "1-5", "1-6", "1-10"}
    passed = unlocked_by("1-1", "1-2", "1-3", "1-4")
    assert passed == {*(f"1-{number}" for number in range(1, 10)), "2-1", "2-2", "2-3"}
    assert ENDING in unlocked_by("8-9") and ENDING in unlocked_by("8-1", "8-2", "8-3", "8-4")


@pytest.mark.parametrize("has_scores", [True, False])
def test_a_format_2_player_keeps_a_chapter_that_neither_road_would_open(open_store, data, has_scores):
    store = open_store()
    for label in ("1-1", "1-3", "1-4", "1-5"):
        walk(CampaignMode(store).play(campaign().find(label)))
    assert not CampaignMode(store).progress().is_chapter_open(1)
    store.close()
    for path in [*data.rglob("scores*.json"), *data.rglob("replays/*.json")]:
        path.write_text(json.dumps(json.loads(path.read_text()) | {"version": 2}))
        if path.name.startswith("scores") and not has_scores:
            path.unlink()
    progress = CampaignMode(open_store(data)).progress()
    assert progress.is_chapter_open(1) and progress.is_open(campaign().find("1-9")) and not progress.is_chapter_open(2)
