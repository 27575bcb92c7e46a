"""Moving the files of formats 1 and 2 into the journal."""

import itertools
import os
import shutil
from pathlib import Path

import pytest

from game.play.players import Players
from game.play.targets import open_target
from game.storage.journal.daily_moves import MoveCount
from game.storage.journal.hints import HintRecord
from game.storage.store import Store
from tests.playing import FIRST_RELEASE, maze, old_save, saved_run
from tests.support import played

SECOND_RELEASE = FIRST_RELEASE.with_name("version-2")
OLD_FOLDERS = ("saves", "displaced", "spares", "hints", "moves", "descents")


def old_data(release, folder):
    shutil.copytree(release / "data", folder, dirs_exist_ok=True)
    shutil.copytree(release / "data", folder / "backup", ignore=shutil.ignore_patterns("packs"), dirs_exist_ok=True)
    return folder


def in_progress(store):
    attempts = [
        (
            attempt.header.encode(),
            attempt.progress.encode(),
            attempt.attempt(attempt.document().stage().level).run.times,
        )
        for player in Players(store).names
        for attempt in (*store.saves.current(player), *store.saves.earlier(player))
    ]
    hints = {record.key: record.owed for record in store.journal.all(HintRecord)}
    moves = {record.key: record.moves for record in store.journal.all(MoveCount)}
    return attempts, hints, moves, [descent.model_dump() for descent in store.descents.all()]


def migrate_until_killed(folder, steps):
    """Stop at a step on the disk, and take none after it. What is left is what a kill there would leave."""
    calls = itertools.count()

    def mortal(real):
        def step(*arguments, **options):
            if next(calls) >= steps:
                raise OSError("killed")
            return real(*arguments, **options)

        return step

    with pytest.MonkeyPatch.context() as disk:
        for owner, name in ((os, "fsync"), (Path, "replace"), (Path, "unlink"), (Path, "rmdir")):
            disk.setattr(owner, name, mortal(getattr(owner, name)))
        Store(folder).close()
    return next(calls) > steps


@pytest.mark.slow
@pytest.mark.parametrize("release", [FIRST_RELEASE, SECOND_RELEASE], ids=["format 1", "format 2"])
def test_a_kill_part_way_loses_nothing(open_store, tmp_path, release):
    whole = in_progress(open_store(old_data(release, tmp_path / "whole")))
    assert len(whole[0]) >= 5
    # The first steps write the journal. The many after those are alike, as each deletes a file or a folder.
    for steps in itertools.chain(range(8), itertools.count(8, 5)):
        folder = old_data(release, tmp_path / str(steps))
        was_killed = migrate_until_killed(folder, steps)
        store = open_store(folder)
        assert in_progress(store) == whole and store.close() and not store.notices
        assert not [path for name in OLD_FOLDERS for path in folder.rglob(f"{name}/**/*.json")]
        if not was_killed:
            break
    assert steps > 20 and not any((folder / name).exists() for name in OLD_FOLDERS)


def test_the_old_folder_copied_back_brings_back_nothing_that_was_deleted(open_store, data):
    store = open_store(old_data(SECOND_RELEASE, data))
    store.saves.delete_all("Ada")
    store.hints.forget("Ada")
    before = in_progress(store)
    store.close()
    assert in_progress(open_store(old_data(SECOND_RELEASE, data))) == before


def test_a_spare_that_is_further_on_than_its_save_is_the_save(open_store, data):
    stem = "0" * 24
    for name, share in ((f"saves/ab/{stem}.json", 0.2), (f"spares/ab/{stem}-1.json", 0.8)):
        (data / name).parent.mkdir(parents=True)
        (data / name).write_bytes(old_save(maze(), played(maze(), share)).with_checksum())
    store = open_store()
    assert saved_run(store, maze()).steps == played(maze(), 0.8).steps and not store.saves.earlier("Player")


def test_a_damaged_old_save_comes_from_its_backup_and_is_set_aside(open_store, data, tmp_path):
    whole = in_progress(open_store(old_data(SECOND_RELEASE, tmp_path / "whole")))[0]
    next(old_data(SECOND_RELEASE, data).glob("saves/*/*.json")).write_text("{")
    store = open_store()
    assert {header: times for header, _, times in in_progress(store)[0]} == {header: t for header, _, t in whole}
    assert store.flush()
    assert ["Nothing was lost" in notice for notice in store.notices] == [True]


@pytest.mark.parametrize("release", [FIRST_RELEASE, SECOND_RELEASE], ids=["format 1", "format 2"])
def test_an_old_save_can_be_named_as_a_target(release):
    assert open_target(str(min(release.glob("data/saves/*/*.json")))).level.maze.cells
