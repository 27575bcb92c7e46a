"""Nothing is lost."""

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

from game.formats.level_data import fingerprint
from game.storage.games import MazeFile, ReplayFile
from tests.support import played, stage_of

VERSION_1 = Path(__file__).with_name("version-1")
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "garbled": lambda data: data[:40] + b"\xff\x00junk" + data[46:],
    "a line break too": lambda data: DAMAGE["one letter changed"](data) + b"\r\n",
    "version raised": lambda data: data.replace(b'"version":1', b'"version":3'),
    "one letter changed": lambda data: (
        data.replace(b"Ada", b"Adb", 1) if b"Ada" in data else data.replace(b"Gate", b"Gato", 1)
    ),
}


def fill(store):
    store.switch_player("Ada")
    store.finish(stage_of("1-1"), played(stage_of("1-1")))
    store.save(stage_of("1-2"), played(stage_of("1-2"), 0.5))
    store.keep(stage_of("1-1"))
    assert store.close()


def contents(store):
    results = store.tables.results
    documents = [*map(store.read_save, store.saves()), *map(store.read_kept, store.kept()), *map(store.replay, results)]
    return store.settings.encode(), results, [document.encode() for document in documents]


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_to_any_one_file_loses_nothing(open_store, data, tmp_path, damage):
    fill(open_store())
    whole, files = contents(open_store()), list(data.rglob("*.json"))
    assert len(files) == 10
    for number, file in enumerate(files):
        copy = shutil.copytree(data, tmp_path / str(number))
        broken = DAMAGE[damage](file.read_bytes())
        (copy / file.relative_to(data)).write_bytes(broken)
        store = open_store(copy)
        assert contents(store) == whole and store.flush()
        assert [path.read_bytes() for path in copy.glob("damaged/*")] == [broken]
        assert len(store.notices) == 1 and "set aside" in store.notices[0]
        assert (copy / file.relative_to(data)).read_bytes() == file.read_bytes()


@pytest.mark.parametrize(("owner", "call"), [(Path, "open"), (os, "fsync"), (Path, "replace"), (Path, "mkdir")])
@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failure_at_any_step_keeps_the_old_data_and_saving_resumes(
    open_store, tmp_path, monkeypatch, owner, call, code
):
    real, stage = getattr(owner, call), stage_of("1-2")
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
            result = store.finish(stage, played(stage))
            store.save(stage_of("1-3"), played(stage_of("1-3"), 0.5))
            if store.flush():
                break
            store.flush()
            assert [os.strerror(code) in notice for notice in store.notices] == [True]
            assert result in store.tables.results and store.resume(stage_of("1-3").card.board)
            on_disk = open_store(folder)
            assert on_disk.tables.results[0].board.level == "1-1" and not on_disk.notices
            assert result in on_disk.tables.results or on_disk.resume(stage.card.board)
        assert store.flush() and store.notices[-1] == "Saving works again."
        assert len(open_store(folder).tables.results) == 2 and len(open_store(folder).saves()) == 1
    assert allowed >= 6


def test_saving_resumes_by_itself(open_store, data):
    data.write_text("a file where the folder should be")
    store = open_store()
    store.finish(stage_of("1-1"), played(stage_of("1-1")))
    assert not store.flush()
    data.unlink()
    deadline = time.monotonic() + 30
    while not (data / "backup" / "scores.json").exists() and time.monotonic() < deadline:
        time.sleep(0.05)
    assert len(open_store().tables.results) == 1


def test_two_copies_at_once_both_keep_their_results(open_store):
    code = "from game.storage.store import *; from tests.support import *\nstore, stage = Store(), stage_of('1-1')\n"
    code += "for _ in range(40): store.finish(stage, played(stage)); store.flush()"
    copies = [subprocess.Popen([sys.executable, "-c", code], cwd=VERSION_1.parents[2]) for _ in range(2)]
    assert [copy.wait() for copy in copies] == [0, 0]
    assert len(open_store().tables.results) == 80


def test_files_from_a_newer_version_are_never_changed(open_store, data):
    fill(open_store())
    newer = {
        path: json.dumps({**json.loads(path.read_bytes()), "version": 2, "more": 1}) for path in data.rglob("*.json")
    }
    for path, text in newer.items():
        path.write_text(text)
    store = open_store()
    store.switch_player("Ada")
    assert store.resume(stage_of("1-2").card.board) is None
    store.save(stage_of("1-2"), played(stage_of("1-2"), 0.2))
    store.finish(stage_of("1-2"), played(stage_of("1-2")))
    store.keep(stage_of("1-1"))
    assert not store.flush()
    assert {path: path.read_text() for path in newer} == newer
    assert store.notices and all("newer Clew" in notice for notice in store.notices)


def test_while_the_scores_are_newer_the_save_is_kept_and_other_deletions_go_on(open_store, data):
    fill(open_store())
    (data / "scores.json").write_text('{"version": 2}')
    backup, store = (data / "backup/scores.json").read_bytes(), open_store()
    store.finish(stage_of("1-2"), played(stage_of("1-2")))
    store.delete_kept(stage_of("1-1").card.board)
    assert not store.close() and (data / "backup/scores.json").read_bytes() == backup
    assert open_store().resume(stage_of("1-2").card.board) and not open_store().kept()


def test_a_wrong_edit_by_hand_falls_back_on_the_backup(open_store, data):
    fill(open_store())
    (path,) = data.glob("saves/*/*.json")
    save = json.loads(path.read_bytes())
    path.write_text(json.dumps({**save, "state": {**save["state"], "steps": 1}}))
    store = open_store()
    assert store.read_save(store.saves()[0]) and store.flush()
    assert store.resume(stage_of("1-2").card.board)[1].steps == save["state"]["steps"]
    assert len(list(data.glob("damaged/*"))) == 1


def test_kills_during_saving_lose_no_result():
    # In a process of its own, because it forks.
    code = "from scripts.endurance import kills; from game.storage.folders import data_folder\n"
    code += "assert kills.run(data_folder(), 25).results"
    assert subprocess.run([sys.executable, "-c", code], cwd=VERSION_1.parents[2], timeout=300).returncode == 0


def test_a_full_disk_never_costs_both_the_result_and_the_save(open_store, monkeypatch):
    store, stage = open_store(), stage_of("1-1")
    store.save(stage, played(stage, 0.5))
    store.flush()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", lambda _: (_ for _ in ()).throw(OSError(errno.ENOSPC, "full")))
        store.claim(store.finish(stage, played(stage)), "Ada")
        assert not store.flush()
        assert open_store().resume(stage.card.board)


def test_a_copy_that_cant_be_read_falls_back_on_its_twin(open_store, data):
    fill(open_store())
    (data / "scores.json").unlink()
    (data / "scores.json").mkdir()
    store = open_store()
    store.finish(stage_of("1-2"), played(stage_of("1-2")))
    assert store.flush() and len(open_store().tables.results) == 2


def test_version_1_of_every_format_still_opens(open_store, data):
    """These files stand for what players have stored. Never regenerate them."""
    store = open_store(shutil.copytree(VERSION_1 / "data", data))
    expected = json.loads((VERSION_1 / "expected.json").read_text("utf-8"))
    assert (store.player, store.settings.keys, store.settings.walking_speed) == ("Ελένη", {"hint": 106}, 11)
    found, mechanics = {}, set()
    for save in map(store.read_save, store.saves()):
        stage, run = store.resume(save.card.board)
        mechanics |= {mechanic.name for mechanic in stage.level.mechanics}
        left = stage.proof.search.best(run.state).cost
        found[save.card.board.level] = [
            run.state.cell,
            list(run.state.own),
            len(run.thread),
            *vars(run.tally).values(),
            left,
        ]
    assert found == expected["saves"] and len(mechanics) == 9
    assert [[r.player, r.board.level, r.score] for r in store.tables.results] == expected["results"]
    assert all(store.replay(result).verified() for result in store.tables.results)
    assert [fingerprint(store.read_kept(name).stage().level) for name in store.kept()] == expected["kept"]
    assert not store.notices
    for kind in (MazeFile, ReplayFile):
        assert (
            kind.decode((VERSION_1 / f"exported-{kind.model_fields['kind'].default}.json").read_bytes())
            .stage()
            .proven()
        )
