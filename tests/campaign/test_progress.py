"""What is open, and what comes next."""

from itertools import combinations

import pytest

from game.campaign.mode import CampaignMode
from game.campaign.unlocks import is_passed, open_on_road
from game.formats.levels import fingerprint_cache as fingerprints
from game.formats.levels.level_files import LevelFile
from game.formats.packs.pack import campaign
from game.play.mode import ToEnding, ToMap
from game.play.tables import Tables
from tests.playing import numbered_map, walk

pytestmark = pytest.mark.usefixtures("new_campaign")


def win(store, *labels):
    """Returns what follows the last."""
    for label in labels:
        finished = walk(CampaignMode(store).play(campaign().find(label)))
    return CampaignMode(store).after(finished)


def opened(store):
    progress = CampaignMode(store).progress()
    return [file.label for file in campaign().files if progress.is_open(file)]


@pytest.mark.parametrize("stuck", list(combinations(range(9), 2)))
def test_being_stuck_on_any_two_levels_blocks_no_other(stuck):
    finished = [False] * 9
    for place in range(9):
        assert open_on_road(finished, True)[place]
        finished[place] = place not in stuck
    assert is_passed(finished)


def test_a_newcomer_has_the_start_of_each_road_and_is_on_the_maze_road(open_store):
    store = open_store()
    assert opened(store) == ["1-1", "1-2", "1-3", "1-6", "1-7", "1-8"]
    assert CampaignMode(store).progress().next_unfinished.label == "1-1"


@pytest.mark.parametrize("levels", [(1, 3, 5), (7, 9)], ids=["mazes", "puzzles"])
def test_half_of_either_road_alone_reaches_the_ending(open_store, levels):
    store = open_store()
    for label in (f"{chapter}-{level}" for chapter in range(1, 9) for level in levels):
        assert label in opened(store) and not CampaignMode(store).progress().is_ending_open
        win(store, label)
    assert CampaignMode(store).progress().is_ending_open


def test_each_road_has_its_own_totals(open_store):
    store = open_store()
    win(store, "1-1", "1-1", "1-2", "1-6", "1-10")
    mode = CampaignMode(store)
    assert [mode.road_totals(road).rows[0].figures[1:] for road in ("mazes", "puzzles")] == [["6", "2"], ["3", "1"]]
    assert mode.progress().next_unfinished.label == "1-7"


def test_gems_open_bonus_levels_and_each_level_gives_its_own_once(open_store):
    store = open_store()
    win(store, "1-1", "1-1", "1-1", "1-2", "2-1")
    assert "1-10" not in opened(store)
    win(store, "1-3")
    assert "1-10" in opened(store) and "1-11" not in opened(store)


def test_a_chapter_can_set_its_own_gems(open_store, new_campaign):
    pack = new_campaign / "pack.toml"
    pack.write_text(pack.read_text().replace('theme = "garden"', 'theme = "garden"\nbonus_gems = [1, 1, 2]'))
    store = open_store()
    win(store, "1-1")
    assert opened(store)[-2:] == ["1-10", "1-11"]


def test_next_stays_on_its_road_and_the_ending_follows_each(open_store):
    store = open_store()
    assert win(store, "1-5") == ToMap("Campaign map")
    assert win(store, "1-1").words == "Next: Level 1-2"
    assert win(store, "1-2", "1-5") == ToMap("Next chapter: Keep", campaign().find("2-1"))
    assert win(store, "1-9") == ToMap("Next chapter: Keep", campaign().find("2-6"))
    assert win(store, "1-10") == ToMap("Campaign map")
    assert win(store, "8-5") == win(store, "8-9") == ToEnding("Step outside")


def test_the_menu_leads_on_from_the_last_level_finished_and_not_back_to_one_skipped(open_store):
    store = open_store()
    win(store, "1-1", "1-3")
    assert CampaignMode(store).progress().next_unfinished.label == "1-4"


def test_a_renumbered_level_keeps_its_table_and_a_dropped_one_its_stars(open_store, new_campaign):
    store = open_store()
    win(store, "1-1", "1-2")
    (new_campaign / "1-2.toml").replace(new_campaign / "1-5.toml")
    for label, number in (("1-1", 200), ("1-2", 201)):
        (new_campaign / f"{label}.toml").write_text(f'name = "New"\nmap = """\n{numbered_map(number)}\n"""')
    campaign.cache_clear()
    mode = CampaignMode(store)
    progress, (dropped, kept) = mode.progress(), Tables.of(store).all
    assert [file.label for file in campaign().files if progress.stars(file)] == ["1-5"]
    assert (progress.total, progress.possible) == (6, 3 * 97)
    assert mode.labels() == {kept: "1-5", dropped: f"1-1@{dropped.fingerprint}"}
    assert mode.title_of(mode.tables()[-1]) == "Level 1-1 (retired)"
    assert mode.summary().rows[0].figures[1:] == ["6", "2"]


def test_progress_builds_no_level_once_each_has_been_seen(open_store, monkeypatch):
    store = open_store()
    win(store, "1-1")
    monkeypatch.setattr(fingerprints, "_known", {})  # as at the next launch
    monkeypatch.setattr(LevelFile, "build", lambda _: pytest.fail("A level was built"))
    assert CampaignMode(store).is_ready and CampaignMode(store).progress().total == 3
