"""The daily maze, the relaxed walk and packs."""

from datetime import UTC, date, datetime, timedelta

import pytest

from game.app.opening import starter_for
from game.arcade.relaxed_walk import RelaxedWalkMode, WalkLevel
from game.daily.mode import DailyMode
from game.packs.mode import PackMode
from game.storage.results.records import Result
from tests.playing import become, finish, maze, numbered_map, save, walk
from tests.support import played


def finish_daily(store, day, finished):
    result = Result.of("Ada", maze(), DailyMode.table(date(2027, 1, day), maze()), played(maze(), pace=1000))
    replay = store.results.replay(finish(store, maze()))
    store.results.add(result.model_copy(update={"finished": finished}), lambda: replay)


def noon(day):
    return datetime(2027, 1, day, 12, tzinfo=UTC)


def test_a_streak_counts_days_in_a_row(open_store):
    store = open_store()
    for day in (1, 3, 4, 5):
        finish_daily(store, day, noon(day))
    assert [DailyMode(store).streak("Ada", date(2027, 1, day)) for day in (1, 5, 6, 7)] == [1, 3, 3, 0]
    assert DailyMode(store).streak("Bo", date(2027, 1, 5)) == 0


def test_earlier_days_mazes_finished_today_make_no_streak(open_store):
    store = open_store()
    for day in (2, 3, 4):
        finish_daily(store, day, noon(5))
    assert DailyMode(store).streak("Ada", date(2027, 1, 5)) == 0


def test_a_run_under_way_at_midnight_counts_for_its_day(open_store):
    store = open_store()
    finish_daily(store, 4, noon(4) + timedelta(hours=12, seconds=2))
    assert DailyMode(store).streak("Ada", date(2027, 1, 5)) == 1


def test_endless_offers_the_deepest_run_the_latest_and_one_left_mid_level(open_store):
    store = open_store()
    for player, rung in (("Bo", WalkLevel("b", 9)), ("Ada", WalkLevel("a", 7)), ("Ada", WalkLevel("c", 2))):
        finish(become(store, player), maze(), RelaxedWalkMode.table(rung, maze()))
    run = save(store, maze(), table=RelaxedWalkMode.table(WalkLevel("d", 1), maze()))
    endless = RelaxedWalkMode(store)
    assert endless.ways_on() == [("a", 8), ("c", 3), ("d", 1)]
    assert [(row.player, row.figures[0]) for row in endless.summary().rows] == [("Bo", "9"), ("Ada", "7")]
    assert endless.play(WalkLevel("d", 1)).run.steps == run.steps


def write_level(path, number):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'name = "Mine"\nmap = """\n{numbered_map(number)}\n"""\n')
    return path


def win(store, path):
    return walk(starter_for(str(path))(store))


def test_a_pack_levels_table_follows_its_content(open_store, data):
    store, path = open_store(), write_level(data / "packs/mine/1.toml", 1)
    first = win(store, path)
    path = path.parent.rename(data / "packs/ours").joinpath("1.toml").rename(data / "packs/ours/first.toml")
    path.write_text(path.read_text().replace("E#", "E#  ").replace("Mine", "Ours"))
    assert PackMode(store).labels() == {first.table: "ours/first"}
    assert win(store, path).table == first.table


@pytest.mark.parametrize("folder", ["data/packs/mine", "elsewhere/mine"])
def test_the_edition_in_the_file_is_the_current_one_whichever_was_played_last(open_store, tmp_path, folder):
    store, path = open_store(), tmp_path / folder / "1.toml"
    one, two = (win(store, write_level(path, number)).table for number in (1, 2))
    write_level(path, 1)
    assert PackMode(store).labels() == {one: "mine/1", two: f"mine/1@{two.fingerprint}"}


def test_a_recipe_that_builds_another_maze_gets_another_table(open_store, data, monkeypatch):
    store, path = open_store(), write_level(data / "packs/1.toml", 1)
    path.write_text('name = "Grown"\ndifficulty = 1\nseed = 1')
    before = win(store, path).table
    monkeypatch.setattr("game.formats.levels.level_files.LevelFile.build", lambda *_: (None, maze(5).level))
    assert win(store, path).table != before


def test_a_pack_leads_from_each_level_to_the_next(open_store, tmp_path):
    store = open_store()
    first, _ = (write_level(tmp_path / f"mine/{number}.toml", number) for number in (2, 10))
    last = walk(PackMode(store).after(win(store, first)).begin())
    assert last.stage.label == "mine/10" and PackMode(store).after(last) is None


def test_the_next_endless_level_is_built_once_during_the_one_before(open_store, monkeypatch):
    built = []
    monkeypatch.setattr("game.arcade.relaxed_walk.endless_stage", lambda rung: built.append(rung) or maze(rung.depth))
    endless = RelaxedWalkMode(open_store())
    playing = endless.play(WalkLevel("ahead", 1))
    endless.prepare(playing)
    assert endless.after(walk(playing)).begin().table.depth == 2 and built == [("ahead", 1), ("ahead", 2)]
