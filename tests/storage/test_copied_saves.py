"""A game in progress outlives a copy of another data folder over its own."""

import shutil

import pytest

from game.play.players import Players
from game.rules.level import WAIT
from game.storage import vault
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
    assert [store.saves.read(name).state.steps for name in saves(store)] == [40] and displaced_steps(store) == []


def test_another_computers_folder_makes_the_game_an_earlier_attempt_once(open_store, tmp_path):
    theirs = begin(there := open_store(tmp_path / "there"), LONG)
    theirs.act(WAIT)
    theirs.save()
    there.close()
    walk(begin(store := open_store(), LONG), 40).save()
    copy_over(there.folder, store)
    store = open_store()
    assert displaced_steps(store) == [40] and saved_run(store, LONG).steps == 1
    assert ["Earlier attempts" in notice for notice in store.notices] == [True]
    store.saves.delete(*store.saves.displaced("Player"))
    store.close()
    store = open_store()
    assert saved_run(store, LONG).steps == 1 and displaced_steps(store) == []


@pytest.mark.parametrize("end", ["finished", "deleted"])
def test_a_game_that_is_over_comes_back_no_further_than_the_copy_had_it(open_store, data, tmp_path, end):
    playing = walk(begin(store := open_store(), LONG), 3)
    playing.save()
    older = older_copy(store, tmp_path)
    walk(playing, 20).save()
    if end == "finished":
        walk(playing)
    else:
        store.saves.delete(*saves(store))
    assert store.flush() and not list(data.rglob("spares/*/*"))
    copy_over(older, store)
    store = open_store()
    assert saved_run(store, LONG).steps == 3 and displaced_steps(store) == []


def test_autosave_seldom_writes_a_spare_but_keeps_one_near(open_store, data, tmp_path, monkeypatch):
    playing, written, write = begin(store := open_store(), LONG), [], vault.write_atomically
    walk(playing, 1).tick(1)
    older = older_copy(store, tmp_path)
    monkeypatch.setattr(vault, "write_atomically", lambda path, data: (written.append(path), write(path, data)))
    for _ in range(39):
        walk(playing, 1).tick(1)
        store.flush()
    assert len(written) < 1.2 * 2 * 39 and len(list(data.glob("spares/*/*"))) == 1
    copy_over(older, store)
    assert saved_run(open_store(), LONG).steps >= 25


def test_a_player_with_only_saves_is_still_listed_after_a_copy(open_store, tmp_path):
    there = become(open_store(tmp_path / "there"), "Bob")
    there.close()
    walk(begin(store := become(open_store(), "Ann"), LONG), 20).save()
    copy_over(there.folder, store)
    assert Players(open_store()).names == ["Ann", "Bob"]
