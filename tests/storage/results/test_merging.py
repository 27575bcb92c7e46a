"""Results only add up, whatever a sync tool, a copy or a second window does."""

import errno
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.play.players import Players
from tests.playing import become, finish, maze


def owners(store):
    return [result.player for result in store.results.all]


def put_back_the_scores(older, data):
    shutil.copy(older / "scores.json", data)


def copy_the_folder_over(older, data):
    shutil.copytree(older, data, dirs_exist_ok=True)


def leave_a_conflicted_copy(older, data):
    shutil.copy(older / "scores.json", data / "scores (conflicted copy).json")


MISHAPS = pytest.mark.parametrize("mishap", [put_back_the_scores, copy_the_folder_over, leave_a_conflicted_copy])


@MISHAPS
def test_two_computers_results_merge(open_store, data, tmp_path, mishap):
    here, there = open_store(), open_store(tmp_path / "there")
    results = [finish(store, maze()) for store in (here, there, here)]
    assert here.close() and there.close()
    mishap(there.folder, data)
    store = open_store()
    assert list(store.results.all) == results and store.close()
    assert [path.name for path in data.glob("scores*")] == ["scores.json"]
    assert all((data / name).read_text().count('"score"') == 3 for name in ("scores.json", "backup/scores.json"))


@MISHAPS
def test_renaming_and_deleting_survive_an_older_copy(open_store, data, tmp_path, mishap):
    store = open_store()
    for name in ("Ada", "Bo", "Cy"):
        finish(become(store, name), maze())
    store.flush()
    older = shutil.copytree(data, tmp_path / "older")
    Players(store).rename("Ada", "Ava")
    Players(store).rename("Ava", "Eve")
    Players(store).delete("Bo")
    finish(become(store, "Bo"), maze())
    store.close()
    mishap(older, data)
    store = open_store()
    assert owners(store) == ["Eve", "Cy", "Bo"] and store.flush()
    assert len(list(data.glob("replays/*"))) == 3


def test_results_come_back_from_their_replays_if_the_scores_are_lost(open_store, data):
    result = finish(store := open_store(), maze())
    store.close()
    for path in data.rglob("scores.json"):
        path.write_bytes(b"")
    assert open_store().results.all == (result,)


def test_one_failed_read_hides_nothing_for_long(open_store, monkeypatch):
    result = finish(store := become(open_store(), "Ada"), maze())
    store.close()

    def busy(*_):
        raise OSError(errno.EIO, "Input/output error")

    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", busy)
        store = open_store()
        assert store.results.all == () and store.player == "Player" and "can't be read" in store.notices[0]
    assert store.results.all == (result,) and store.player == "Ada"


@pytest.mark.slow
def test_two_copies_at_once_both_keep_their_results(open_store):
    code = "from game.storage.store import Store; from tests.playing import *\nstore = Store()\n"
    code += "for _ in range(40): finish(store, maze()); store.flush()"
    copies = [subprocess.Popen([sys.executable, "-c", code], cwd=Path(__file__).parents[3]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(open_store().results.all) == 80


def test_two_copies_keep_each_others_players_and_settings(open_store):
    one, other = open_store(), open_store()
    for store, name, volume in ((one, "Ada", 10), (other, "Bo", 90)):
        become(store, name).configure(music_volume=volume)
        store.flush()
    one.configure(relaxed=True)
    one.flush()
    store = open_store()
    assert Players(store).names == ["Ada", "Bo"]
    ada, bo = store.settings.of("Ada"), store.settings.of("Bo")
    assert (ada.music_volume, ada.relaxed, bo.music_volume, bo.relaxed) == (10, True, 90, False)
