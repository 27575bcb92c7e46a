"""Nothing is lost to damage, a failing disk, a kill or a newer release."""

import errno
import itertools
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.play.players import ResultNaming
from tests.playing import become, finish, maze, save, saved_run, saves

ROOT = Path(__file__).parents[3]
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "garbled": lambda data: data[:40] + b"\xff\x00junk" + data[46:],
    "a line break too": lambda data: DAMAGE["one letter changed"](data) + b"\r\n",
    "version raised": lambda data: data.replace(b'"version":3', b'"version":4'),
    "one letter changed": lambda data: (
        data.replace(b"Ada", b"Adb", 1) if b"Ada" in data else data.replace(b"Maze", b"Mazo", 1)
    ),
}


def fill(store):
    become(store, "Ada")
    finish(store, maze(1))
    save(store, maze(2), 0.5)
    store.kept.add(maze(1))
    assert store.close()


def contents(store):
    results = store.results.all
    documents = [*map(store.kept.read, store.kept.names())]
    documents += map(store.results.replay, results)
    return (
        store.settings.encode(),
        results,
        saved_run(store, maze(2)).times,
        [document.encode() for document in documents],
    )


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_any_one_file_loses_nothing(open_store, data, tmp_path, damage):
    fill(open_store())
    whole, files = contents(open_store()), list(data.rglob("*.json*"))
    assert len(files) == 10
    for number, file in enumerate(files):
        copy = shutil.copytree(data, tmp_path / str(number))
        broken = DAMAGE[damage](file.read_bytes())
        (copy / file.relative_to(data)).write_bytes(broken)
        store = open_store(copy)
        assert contents(store) == whole and store.flush()
        if file.suffix == ".jsonl":  # It is restored by compaction, and one that is only cut short isn't kept.
            assert len({path.read_bytes() for path in copy.rglob("*.jsonl")}) == 1
            assert len(store.notices) == (damage not in ("emptied", "cut short"))
            continue
        assert [path.read_bytes() for path in copy.glob("damaged/*")] == [broken]
        assert len(store.notices) == 1 and "set aside" in store.notices[0]
        assert (copy / file.relative_to(data)).read_bytes() == file.read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize(("owner", "call"), [(Path, "open"), (os, "fsync"), (Path, "replace"), (Path, "mkdir")])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failure_at_any_step_keeps_the_old_data_and_saving_resumes(
    open_store, tmp_path, monkeypatch, owner, call, code
):
    real, stage = getattr(owner, call), maze(2)
    for allowed in itertools.count():
        folder, calls = tmp_path / str(allowed), itertools.count()
        fill(open_store(folder))
        store = open_store(folder)

        def failing(*arguments, calls=calls, allowed=allowed, **options):
            if arguments[1:2] != ("rb",) and next(calls) >= allowed:
                raise OSError(code, os.strerror(code))
            return real(*arguments, **options)

        with monkeypatch.context() as disk:
            disk.setattr(owner, call, failing)
            result = finish(store, stage)
            save(store, maze(3), 0.5)
            if store.flush():
                break
            store.flush()
            assert [os.strerror(code) in notice for notice in store.notices] == [True]
            assert result in store.results.all and saved_run(store, maze(3))
            on_disk = open_store(folder)
            assert on_disk.results.all[0].name == "Maze 1" and not (folder / "damaged").exists()
            assert result in on_disk.results.all or saved_run(on_disk, stage)
        assert store.flush() and store.notices[-1] == "Saving works again."
        assert len(open_store(folder).results.all) == 2 and len(saves(open_store(folder))) == 1
    assert allowed >= 4


def test_saving_resumes_by_itself(open_store, data):
    data.write_text("a file where the folder should be")
    store = open_store()
    finish(store, maze(1))
    assert not store.flush()
    data.unlink()
    deadline = time.monotonic() + 30
    while not (data / "backup" / "scores.json").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(open_store().results.all) == 1


def test_files_from_a_newer_version_are_never_changed(open_store, data):
    fill(open_store())
    newer = {
        path: json.dumps({**json.loads(path.read_bytes()), "version": 4, "more": 1}) for path in data.rglob("*.json")
    }
    newer |= dict.fromkeys(data.rglob("*.jsonl"), '{"version":4,"kind":"log"}\n')
    for path, text in newer.items():
        path.write_text(text)
    store = open_store()
    become(store, "Ada")
    assert saved_run(store, maze(2)) is None
    save(store, maze(2), 0.2)
    finish(store, maze(2))
    store.kept.add(maze(1))
    assert not store.flush()
    assert {path: path.read_text() for path in newer} == newer
    assert store.notices and all("newer Clew" in notice for notice in store.notices)


def test_while_the_scores_are_newer_the_save_is_kept_and_other_deletions_go_on(open_store, data):
    fill(open_store())
    (data / "scores.json").write_text('{"version": 4}')
    backup, store = (data / "backup/scores.json").read_bytes(), open_store()
    finish(store, maze(2))
    store.kept.delete(*store.kept.names())
    assert not store.close() and (data / "backup/scores.json").read_bytes() == backup
    assert saved_run(open_store(), maze(2)) and not open_store().kept.names()


@pytest.mark.slow
def test_kills_during_saving_lose_no_result():
    # In a process of its own, because it forks.
    code = "from scripts.endurance import kills; from game.storage.disk.folders import data_folder\n"
    code += "assert kills.run(data_folder(), 25).results"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, timeout=300).returncode == 0


def test_a_full_disk_never_costs_both_the_result_and_the_save(open_store, monkeypatch):
    store, stage = open_store(), maze(1)
    save(store, stage, 0.5)
    store.flush()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", lambda _: (_ for _ in ()).throw(OSError(errno.ENOSPC, "full")))
        ResultNaming(store, finish(store, stage)).sign("Ada")
        assert not store.flush()
        assert saved_run(open_store(), stage)


def test_a_copy_that_cant_be_read_falls_back_on_its_twin(open_store, data):
    fill(open_store())
    (data / "scores.json").unlink()
    (data / "scores.json").mkdir()
    store = open_store()
    finish(store, maze(2))
    assert store.flush() and len(open_store().results.all) == 2
