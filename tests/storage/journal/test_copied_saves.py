"""A game in progress outlives a copy of another data folder over its own."""

import shutil
import time
from datetime import datetime

import pytest

from game.play.players import Players
from game.rules.level import WAIT
from game.storage.journal.descents import Descent, Haul, Leg
from tests.playing import become, begin, displaced_steps, maze, saved_run, saves, walk

LONG = maze(1, size=(12, 12))


def copy_over(source, store):
    assert store.flush()
    shutil.copytree(source, store.folder, dirs_exist_ok=True)


def older_copy(store, tmp_path):
    assert store.flush()
    return shutil.copytree(store.folder, tmp_path / "older")


@pytest.mark.parametrize("is_relaunched", [True, False])
def test_an_older_folder_put_back_leaves_the_later_position(open_store, tmp_path, is_relaunched):
    playing = walk(begin(store := open_store(), LONG), 3)
    playing.save()
    older = older_copy(store, tmp_path)
    walk(playing, 37).save()
    copy_over(older, store)
    store = open_store() if is_relaunched else store
    assert [store.saves.read(name).progress.steps for name in saves(store)] == [40] and displaced_steps(store) == []


def test_another_computers_folder_makes_the_game_an_earlier_attempt_once(open_store, tmp_path):
    walk(begin(store := open_store(), LONG), 40).save()
    time.sleep(0.02)
    theirs = begin(there := open_store(tmp_path / "there"), LONG)
    theirs.act(WAIT)
    theirs.save()
    there.close()
    copy_over(there.folder, store)
    store = open_store()
    assert displaced_steps(store) == [40] and saved_run(store, LONG).steps == 1
    assert ["Earlier attempts" in notice for notice in store.notices] == [True]
    store.saves.delete(store.saves.earlier("Player")[0].id)
    store.close()
    store = open_store()
    assert saved_run(store, LONG).steps == 1 and displaced_steps(store) == []


@pytest.mark.parametrize("end", ["finished", "deleted"])
def test_a_game_that_is_over_stays_over(open_store, data, tmp_path, end):
    playing = walk(begin(store := open_store(), LONG), 3)
    playing.save()
    older = older_copy(store, tmp_path)
    walk(playing, 20).save()
    if end == "finished":
        walk(playing)
    else:
        store.saves.delete(*saves(store))
    copy_over(older, store)
    store = open_store()
    assert saved_run(store, LONG) is None and displaced_steps(store) == []


def test_a_kill_and_then_an_older_folder_lose_no_move(open_store, data, tmp_path):
    playing = begin(store := open_store(), LONG)
    walk(playing, 1).tick(1)
    older = older_copy(store, tmp_path)
    for _ in range(39):
        walk(playing, 1).tick(1)
        store.flush()
    copy_over(older, store)
    assert saved_run(open_store(), LONG).steps == 40


@pytest.mark.parametrize("is_relaunched", [True, False])
def test_a_descent_goes_on_from_where_it_was_after_an_older_folder(open_store, data, tmp_path, is_relaunched):
    store, now = open_store(), datetime.now().astimezone()
    store.descents.add(Descent(seed="7", player="Ann", began=now, ball=100, depths={1: Leg(stair="a")}))
    older = older_copy(store, tmp_path)
    store.descents.note("7", 1, Leg(stair="a", haul=Haul(route=10, stars=3, gems=0, for_play=4, for_gems=0)))
    store.descents.note("7", 2, Leg(stair="b", walked={"one": 5}))
    copy_over(older, store)
    store = open_store() if is_relaunched else store
    assert [(one.cleared, one.left) for one in store.descents.of("Ann")] == [(1, 89)]
    store.descents.note("7", 2, Leg(stair="b", walked={"two": 2}))
    assert store.flush() and open_store().descents.read("7").left == 87
    Players(store).delete("Ann")
    assert store.flush() and not open_store().descents.all()


def test_moves_made_in_a_daily_level_outlive_an_older_folder(open_store, tmp_path):
    store = open_store()
    store.moves.note("Ann", "level", "one", 2)
    older = older_copy(store, tmp_path)
    store.moves.note("Ann", "level", "one", 30)
    copy_over(older, store)
    assert open_store().moves.of("Ann", "level") == {"one": 30}


def test_a_player_with_only_saves_is_still_listed_after_a_copy(open_store, tmp_path):
    there = become(open_store(tmp_path / "there"), "Bob")
    there.close()
    walk(begin(store := become(open_store(), "Ann"), LONG), 20).save()
    copy_over(there.folder, store)
    assert Players(open_store()).names == ["Ann", "Bob"]
