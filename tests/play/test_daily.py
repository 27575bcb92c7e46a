"""The daily level: what it is, whose attempts are ranked, and the line to share."""

from datetime import date, timedelta

import pytest

from game.errors import ClewError
from game.making.progression import endless
from game.play.modes.daily import Daily, daily_stage
from game.play.players import Players, Signing
from game.play.stages import generated_stage
from game.play.tables import Tables
from tests.playing import become, finish, saves, walk

MAZE_DAY, PUZZLE_DAY, CHANGEOVER = date(2027, 1, 4), date(2027, 1, 5), date(2026, 12, 31)


def ranked(store, playing):
    return Tables.of(store).ranked(playing.table)


def test_a_week_has_small_puzzles_and_shaped_mazes():
    for day in (MAZE_DAY + timedelta(days) for days in range(7)):
        stage = daily_stage(day)
        if day.weekday() in (0, 2, 4):
            assert stage.code and stage.level.maze.grid.shape.name != "hex" and stage.level.maze.cells < 420
        else:
            assert stage.proof.setbacks and stage.level.maze.cells < 50


@pytest.mark.parametrize("day", [MAZE_DAY, PUZZLE_DAY])
def test_a_first_attempt_lasts_through_a_restart_and_a_save_and_playing_again_is_practice(open_store, day):
    store = open_store()
    playing = walk(Daily(store).play(day), 5)
    playing.restart()
    playing.save()
    first = walk(Daily(store).play(day))
    again = walk(first.again())
    assert first.result.steps == again.result.steps + 5 and ranked(store, first) == [first.result]
    assert Daily(store).standing(again.result).startswith("Practice") and len(store.results.all) == 2


def test_a_deleted_save_gives_no_second_first_attempt(open_store):
    store = open_store()
    walk(Daily(store).play(MAZE_DAY), 1).save()
    store.saves.delete(saves(store)[0])
    store.close()
    store = open_store()
    assert not ranked(store, walk(Daily(store).play(MAZE_DAY)))


def test_nor_does_a_second_window(open_store):
    here, there = open_store(), open_store()
    waiting = Daily(here).play(MAZE_DAY)
    walk(Daily(there).play(MAZE_DAY), 9).save()
    there.flush()
    assert not ranked(here, walk(waiting))


def test_each_player_has_one_even_when_two_are_merged(open_store):
    store = open_store()
    ada, _ = (walk(Daily(become(store, name)).play(MAZE_DAY)) for name in ("Ada", "Bo"))
    assert len(ranked(store, ada)) == 2
    Players(store).rename("Bo", "Ada")
    assert ranked(store, ada) == [ada.result]


def test_the_line_to_share_is_of_the_first_attempt(open_store):
    store = open_store()
    playing = Daily(store).play(PUZZLE_DAY)
    playing.hint()
    first = walk(playing).result
    line = Daily(store).line_to_share(walk(playing.again()).result)
    assert line == f"Clew 2027-01-05 ★★☆ {first.score:,} points in 0:00, 1 hint, first try"


def test_on_the_day_of_the_change_a_stored_result_keeps_its_level(open_store):
    store, new = open_store(), daily_stage(CHANGEOVER)
    old = generated_stage(f"Daily maze, {CHANGEOVER}", f"daily-{CHANGEOVER}", *endless(19, CHANGEOVER.toordinal()))
    assert old.fingerprint == "83d47e2e528e" and new.proof.is_puzzle
    assert Daily(store).play(CHANGEOVER).stage.fingerprint == new.fingerprint
    result = finish(store, old, Daily.table(CHANGEOVER, old))
    assert Daily.vouch(old, result) == "" and Daily(store).play(CHANGEOVER).table == result.table


def test_a_finish_from_the_share_code_leaves_only_practice(open_store):
    store = open_store()
    assert Daily(store).play(MAZE_DAY).stake.is_undecided
    finish(store, daily_stage(MAZE_DAY))
    assert not ranked(store, walk(Daily(store).play(MAZE_DAY)))


def test_a_first_try_cant_take_the_name_of_someone_who_has_begun_theirs(open_store):
    store = open_store()
    walk(Daily(become(store, "Ada")).play(MAZE_DAY), 9).save()
    result = walk(Daily(become(store, "Bo")).play(MAZE_DAY)).result
    with pytest.raises(ClewError, match="Ada has already begun"):
        Signing(store, result).sign("Ada")
