"""The high scores: the leaderboards, and the overview of every level."""

import pytest

from game.campaign.mode import CampaignMode
from game.formats.packs.pack import campaign
from game.rules.run import UNDO
from tests.playing import become, finish, walk


def win(store, player, label, pace):
    stage = campaign().find(label).stage()
    return finish(become(store, player), stage, CampaignMode.table(stage.fingerprint), pace)


def test_the_overview_shows_holders_and_your_best_by_chapter_and_leads_to_a_table(new_campaign, pilot, key):
    top, own = win(pilot.store, "Ann", "2-3", 100), win(pilot.store, "Ben", "2-3", 900)
    pilot.click("High scores")
    pilot.settle()
    pilot.click("All levels")
    pilot.settle()
    assert pilot.words().count("Nobody yet") == 12
    pilot.tap(key.PAGEDOWN)
    assert f"Level 2-3 Ann {top.score:,} {own.score:,} 2" in pilot.words()
    pilot.click(CampaignMode(pilot.store).title_of(top.table))
    assert f"1 Ann {top.score:,}" in pilot.words() and f"2 Ben {own.score:,}" in pilot.words()
    pilot.tap(key.ESCAPE)
    assert "Level 2-12" in pilot.words()


def test_arrows_leaf_through_the_chapters_and_reach_a_table(new_campaign, pilot, key):
    win(pilot.store, "Ann", "1-1", 100)
    pilot.go.scores()
    pilot.settle()
    pilot.click("All levels")
    pilot.settle()
    for symbol in (key.DOWN, key.DOWN, key.DOWN):
        pilot.tap(symbol)
    assert "Level 3-12" in pilot.words()
    pilot.tap(key.RIGHT)
    pilot.tap(key.ENTER)
    assert pilot.view_name == "TableView" and "Level 3-" in pilot.words()


def test_a_result_opens_its_table_and_from_there_its_chapter(new_campaign, pilot):
    pilot.go.scores(win(pilot.store, "Ann", "5-1", 100).table)
    pilot.settle()
    assert "Hints" in pilot.words()
    pilot.click("All levels")
    assert "Level 5-1 Ann" in pilot.words()


@pytest.mark.parametrize(("label", "undone_steps_shown"), [("1-1", 3), ("1-9", 0)])
def test_a_table_shows_the_steps_that_the_top_bar_did(pilot, label, undone_steps_shown):
    playing = CampaignMode(pilot.store).play(campaign().find(label))
    for _ in range(3):
        walk(playing, 1).act(UNDO)
    result, proof = walk(playing).result, playing.stage.proof
    assert proof.judged_cost(playing.run) == proof.par + undone_steps_shown
    pilot.go.scores(result.table)
    pilot.settle()
    pilot.until(lambda: f"{result.score:,} {proof.par + undone_steps_shown} 0:" in pilot.words())


def test_a_newcomer_is_invited_to_play_and_rivals_meet_on_the_first_page(new_campaign, pilot):
    pilot.click("High scores")
    assert "take first place" in pilot.words()
    pilot.click("Arcade")
    assert pilot.view_name == "ArcadeView"
    maze, puzzle = win(pilot.store, "Ann", "1-1", 100), win(pilot.store, "Ben", "1-6", 100)
    pilot.go.scores()
    pilot.settle()
    assert f"Maze road 1 Ann {maze.score:,} 2 3 Puzzle road 1 Ben {puzzle.score:,}" in pilot.words()
    pilot.click("Maze road")
    assert "Stars" in pilot.words() and "Ben" not in pilot.words()


def test_all_levels_names_and_orders_the_levels_as_the_map_does(pilot):
    win(pilot.store, "Ann", "1-1", 100)
    mode = CampaignMode(pilot.store)
    titles = [mode.title_of(table) for table in mode.sections()[0].tables]
    assert titles[:3] == ["Maze 1  The Gate", "Maze 2  Windfalls", "Maze 3  Something Stirs"]
    assert titles[7].startswith("Puzzle 1  ") and len(titles) == len(campaign().in_chapter(0))
