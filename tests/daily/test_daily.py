"""The daily level: what it is, whose attempts are ranked, and the line to share."""

from collections import defaultdict
from datetime import date, datetime, timedelta
from statistics import mean

import pytest

from game.app.modes import mode_of
from game.daily import first_attempt
from game.daily.mode import DailyMode, daily_stage
from game.formats.titles import Title
from game.making.difficulty.puzzle_measure import puzzle_difficulty
from game.making.recipes.progression import endless
from game.play.players import Players
from game.play.stages import generated_stage
from game.play.tables import Tables
from game.rules.search import changes_route
from game.storage.results import records as scores
from tests.playing import become, finish, saves, take_hint, walk

MAZE_DAY, PUZZLE_DAY = date(2027, 1, 4), date(2027, 1, 5)


@pytest.fixture
def set_clock(monkeypatch):
    def set_to(day, hour, minute=0):
        class Clock(datetime):
            @classmethod
            def now(cls):
                return datetime(day.year, day.month, day.day, hour, minute)

            @classmethod
            def today(cls):
                return day

        monkeypatch.setattr(scores, "datetime", Clock)
        monkeypatch.setattr("game.storage.journal.journal.wall_clock", lambda: int(Clock.now().timestamp() * 1000))
        monkeypatch.setattr(first_attempt, "date", Clock)

    return set_to


def ranked(store, playing):
    return Tables.of(store).ranked(playing.table)


def test_a_week_has_small_puzzles_and_shaped_mazes():
    for day in (MAZE_DAY + timedelta(days) for days in range(7)):
        stage = daily_stage(day)
        if day.weekday() in (0, 2, 4):
            assert stage.code and stage.level.maze.grid.shape.name != "hex" and stage.level.maze.cells < 420
        else:
            assert stage.proof.setbacks and stage.level.maze.cells < 50


@pytest.mark.slow
def test_a_daily_puzzle_needs_its_thread_and_sundays_are_harder_than_tuesdays():
    by_weekday = defaultdict(list)
    for day in (PUZZLE_DAY + timedelta(days) for days in (0, 5, 7, 12, 14, 19)):
        proof = daily_stage(day).proof
        thread = next(mechanic for mechanic in proof.level.mechanics if mechanic.is_thread)
        assert changes_route(proof.level, thread, proof.best)
        by_weekday[day.weekday()].append(puzzle_difficulty(proof.search, proof.best))
    assert 1.5 * mean(by_weekday[1]) < mean(by_weekday[6])


@pytest.mark.parametrize("day", [MAZE_DAY, PUZZLE_DAY])
def test_a_first_attempt_lasts_through_a_restart_and_a_save_and_playing_again_is_practice(open_store, day):
    store = open_store()
    playing = walk(DailyMode(store).play(day), 5)
    playing.restart()
    playing.save()
    first = walk(DailyMode(store).play(day))
    again = walk(first.again())
    assert first.result.steps == again.result.steps + 5 and ranked(store, first) == [first.result]
    assert DailyMode(store).standing(again.result).startswith("Practice") and len(store.results.all) == 2


def test_a_deleted_save_gives_no_second_first_attempt(open_store):
    store = open_store()
    walk(DailyMode(store).play(MAZE_DAY), 1).save()
    store.saves.delete(saves(store)[0])
    store.close()
    store = open_store()
    assert not ranked(store, walk(DailyMode(store).play(MAZE_DAY)))


def test_each_player_has_one_even_when_two_are_merged(open_store):
    store = open_store()
    ada, _ = (walk(DailyMode(become(store, name)).play(MAZE_DAY)) for name in ("Ada", "Bo"))
    assert len(ranked(store, ada)) == 2
    Players(store).rename("Bo", "Ada")
    assert ranked(store, ada) == [ada.result]


def test_the_line_to_share_is_of_the_first_attempt(open_store):
    store = open_store()
    playing = DailyMode(store).play(PUZZLE_DAY)
    take_hint(playing)
    first = walk(playing).result
    line = DailyMode(store).line_to_share(walk(playing.again()).result)
    assert line == f"Clew 2027-01-05 ★★☆ {first.score:,} points in 0:00, 1 hint, first try"


def test_a_level_that_an_earlier_release_chose_keeps_its_save_table_and_streak(open_store, set_clock):
    store, day = open_store(), date(2026, 12, 29)
    set_clock(day, 12)
    old = generated_stage(Title.of("daily-maze", day=day), f"daily-{day}", *endless(13, day.toordinal()))
    table, mode = DailyMode.table(day, old), DailyMode(store)
    walk(mode.open(old, table), 3).save()
    result = walk(mode.play(day)).result
    assert result.table == table and mode.streak(result.player, day) == 1
    assert "can't confirm" in DailyMode.vouch(old, result)
    new = walk(mode.play(day))
    assert new.stage.proof.is_puzzle and DailyMode.vouch(new.stage, new.result) == ""
    assert mode.labels() == {table: f"daily-{day}@{old.fingerprint}", new.table: f"daily-{day}"}


def test_a_finish_from_the_share_code_leaves_only_practice(open_store):
    store = open_store()
    finish(store, daily_stage(MAZE_DAY))
    assert not ranked(store, walk(DailyMode(store).play(MAZE_DAY)))


def test_practice_after_the_clock_is_set_back_leaves_the_first_attempt_ranked(open_store, set_clock):
    store = open_store()
    set_clock(MAZE_DAY, 12)
    first = walk(DailyMode(store).play(MAZE_DAY))
    set_clock(MAZE_DAY, 11)
    practice = walk(first.again()).result
    assert practice.finished < first.result.finished and ranked(store, first) == [first.result]


def test_a_hint_after_the_clock_is_set_back_is_not_paid_for_by_an_earlier_finish(open_store, set_clock):
    store = open_store()
    set_clock(MAZE_DAY, 12)
    playing = DailyMode(store).play(MAZE_DAY)
    take_hint(playing)
    walk(playing)
    set_clock(MAZE_DAY, 11)
    take_hint(playing.again())
    assert playing.again().run.hints == 1


@pytest.mark.parametrize("is_closed", [False, True])
@pytest.mark.parametrize(("days_late", "streak"), [(0, 1), (1, 0)])
def test_a_paused_run_counts_for_the_day_that_it_began_on(open_store, set_clock, is_closed, days_late, streak):
    store, began = open_store(), MAZE_DAY + timedelta(days_late)
    set_clock(began, 23, 50)
    playing = walk(DailyMode(store).play(MAZE_DAY), 5)
    playing.save()
    set_clock(began + timedelta(1), 8)
    if is_closed:
        store.close()
        store = open_store()
        playing = mode_of(store, playing.table).resume(playing.table)
    walk(playing)
    store.close()
    assert DailyMode(open_store()).streak(playing.player, MAZE_DAY + timedelta(1)) == streak
