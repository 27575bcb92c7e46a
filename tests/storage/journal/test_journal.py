"""The journal itself: damage, torn lines, compaction, other windows, later releases, and new kinds of record."""

import itertools
import json
import os
import shutil
import threading
import zlib
from pathlib import Path
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.play.players import Players
from game.rules.actions import UNDO
from game.storage.journal import compaction
from game.storage.journal.records import KINDS, PlayerRecord, RecordSet
from game.storage.journal.save_records import LogPiece
from tests.playing import become, begin, maze, save, saved_run, saves, take_hint, walk

LONG = maze(1, size=(12, 12))


def journals(data):
    return sorted(data.glob("journal/*.jsonl"))


def both_copies(data):
    return [*journals(data), *data.glob("backup/journal/*.jsonl")]


def line(**fields):
    body = json.dumps(fields, separators=(",", ":")).encode()[:-1]
    return b'%b,"checksum":"%08x"}\n' % (body, zlib.crc32(body))


def play_and_close(store, moves=10):
    playing = begin(store, LONG)
    for _ in range(moves):
        walk(playing, 1).tick(0.2)
        store.flush()
    assert store.close()


@pytest.fixture
def always_compact(monkeypatch):
    monkeypatch.setattr(compaction, "_MOST_JOURNALS", 0)


def test_a_journal_cut_anywhere_loses_only_its_last_line(open_store, data, tmp_path):
    play_and_close(open_store(), 4)
    (path,) = journals(data)
    whole = path.read_bytes()
    for size in range(whole.index(b"\n", whole.index(b'"progress"')), len(whole), 61):
        folder = tmp_path / str(size)
        (folder / "journal").mkdir(parents=True)
        (folder / "journal" / path.name).write_bytes(whole[:size])
        store = open_store(folder)
        whole_lines = [text for text in whole[:size].splitlines() if text in whole.splitlines()]
        assert saved_run(store, LONG).steps == sum(b'"kind":"log"' in text for text in whole_lines)
        assert store.close() and not store.notices


def test_damage_to_any_line_of_either_copy_loses_nothing(open_store, data, tmp_path):
    play_and_close(open_store(), 3)
    for copy, path in enumerate(both_copies(data)):
        lines = path.read_bytes().splitlines(keepends=True)
        for number, text in enumerate(lines):
            folder = shutil.copytree(data, tmp_path / f"{copy}-{number}")
            broken = b"".join([*lines[:number], text.replace(b'"at":', b'"at":1'), *lines[number + 1 :]])
            (folder / path.relative_to(data)).write_bytes(broken)
            store = open_store(folder)
            assert saved_run(store, LONG).steps == 3 and store.close()
            assert ["Nothing was lost" in notice for notice in store.notices] == [True]
            assert [file.read_bytes() for file in folder.glob("damaged/*")] == [broken]
            assert len({file.read_bytes() for file in both_copies(folder)}) == 1 and len(both_copies(folder)) == 2


def test_a_journal_with_a_byte_order_mark_and_windows_line_ends_reads_the_same(open_store, data):
    play_and_close(open_store())
    for path in both_copies(data):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    store = open_store()
    assert saved_run(store, LONG).steps == 10 and store.flush() and not store.notices


def test_compaction_keeps_one_copy_of_a_level_and_drops_what_is_finished(open_store, data, always_compact):
    for player in ("Ada", "Bo"):
        play_and_close(become(open_store(), player))
    store = open_store()
    walk(walk(begin(store, maze(2)), 2)).save()
    walk(begin(store, maze(3)), 2).save()
    walk(begin(store, maze(3)))
    store.close()
    open_store().close()
    (path,) = journals(data)
    assert path.read_bytes().count(b'"kind":"level"') == 1 and path.read_bytes().count(b'"kind":"log"') == 2
    assert [saved_run(become(open_store(), player), LONG).steps for player in ("Ada", "Bo")] == [10, 10]


def test_compaction_leaves_a_journal_that_another_window_is_writing(open_store, data, always_compact):
    playing = walk(begin(running := open_store(), LONG), 3)
    playing.save()
    running.flush()
    (theirs,) = journals(data)
    save(closed := open_store(), maze(2))
    closed.close()
    open_store().close()
    assert theirs in journals(data) and len(journals(data)) == 2
    walk(playing, 2).save()
    running.flush()
    assert saved_run(open_store(), LONG).steps == 5


def test_a_journal_that_a_sync_tool_removes_while_it_is_written_comes_back_whole(open_store, data):
    playing = walk(begin(store := open_store(), LONG), 3)
    playing.save()
    store.flush()
    for path in both_copies(data):
        path.unlink()
    walk(playing, 2).save()
    assert store.flush() and saved_run(open_store(), LONG).steps == 5


@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace"), (Path, "unlink")])
def test_compaction_that_stops_at_any_step_loses_nothing(open_store, data, tmp_path, monkeypatch, owner, call):
    for _ in range(3):
        play_and_close(open_store(), 2)
    monkeypatch.setattr(compaction, "_MOST_JOURNALS", 1)
    real = getattr(owner, call)
    for allowed in itertools.count():
        folder, calls = shutil.copytree(data, tmp_path / str(allowed)), itertools.count()

        def stopping(*arguments, calls=calls, allowed=allowed, **options):
            if next(calls) >= allowed:
                raise OSError("stopped")
            return real(*arguments, **options)

        with monkeypatch.context() as disk:
            disk.setattr(owner, call, stopping)
            open_store(folder).close()
        store = open_store(folder)
        assert saved_run(store, LONG).steps == 6 and len(saves(store)) == 1 and store.close() and not store.notices
        if next(calls) <= allowed:
            break
    assert allowed >= 2


def test_a_later_releases_journal_is_left_and_its_kinds_and_fields_are_kept(open_store, data, always_compact):
    play_and_close(open_store())
    unknown = line(version=3, kind="weather", rain=True)
    later_field = line(version=3, kind="moves", player_hash="a", level_hash="b", moves={"one": 1}, later=1)
    with journals(data)[0].open("ab") as file:
        file.write(unknown + later_field)
    newer = data / "journal" / f"{'0' * 32}.jsonl"
    newer.write_bytes(b'{"version":4,"kind":"log"}\n')
    store = open_store()
    assert store.close() and ["newer Clew" in notice for notice in store.notices] == [True]
    assert newer.read_bytes() == b'{"version":4,"kind":"log"}\n'
    (compacted,) = set(journals(data)) - {newer}
    assert (
        "compacted" in compacted.name and unknown in compacted.read_bytes() and b'"later":1' in compacted.read_bytes()
    )


def test_a_feature_can_add_a_kind_of_record_that_follows_its_player(open_store, data, monkeypatch):
    (data / "journal").mkdir(parents=True)
    (data / "journal" / f"{'0' * 32}.jsonl").write_bytes(line(version=3, kind="lap", player="Ada", track="a", laps=1))
    store = open_store()

    class Lap(PlayerRecord):
        kind: Literal["lap"] = "lap"
        track: str
        laps: int

        @property
        def key(self):
            return self.track

    try:
        assert store.journal.get(Lap, "a").laps == 1
        store.journal.add(Lap(at=store.journal.now(), player="Ada", track="a", laps=2))
        Players(store).rename("Ada", "Bo")
        store.close()
        assert [(lap.player, lap.laps) for lap in open_store().journal.all(Lap)] == [("Bo", 2)]
    finally:
        del KINDS["lap"]


@settings(max_examples=50, derandomize=True, deadline=None)
@given(st.text("01wu", min_size=1, max_size=20), st.data())
def test_the_pieces_of_a_log_give_the_whole_in_any_order_and_with_repeats(actions, choices):
    cuts = sorted({0, len(actions), *choices.draw(st.lists(st.integers(0, len(actions))))})
    spans = [*itertools.pairwise(cuts), *zip(cuts, cuts[2:], strict=False)]
    records = RecordSet()
    for start, end in choices.draw(st.permutations(spans)):
        records.add(LogPiece(id="a", start=start, actions=actions[start:end], delays=list(range(start, end))))
    whole = records.get(LogPiece, "a")
    assert (whole.actions, whole.delays) == (actions, list(range(len(actions))))


def test_playing_touches_no_file_on_its_own_thread_and_idling_syncs_nothing(open_store, monkeypatch):
    store = open_store()
    playing, callers = begin(store, LONG), []

    def spy(owner, name):
        real = getattr(owner, name)

        def noted(*arguments, **options):
            callers.append((name, threading.current_thread()))
            return real(*arguments, **options)

        monkeypatch.setattr(owner, name, noted)

    for owner, name in ((Path, "open"), (os, "stat"), (os, "listdir"), (os, "scandir"), (os, "fsync")):
        spy(owner, name)
    take_hint(playing)
    for _ in range(20):
        walk(playing, 1).act(UNDO)
        playing.tick(0.2)
    playing.restart()
    walk(playing, 1).tick(0.2)
    assert threading.current_thread() not in {thread for _, thread in callers}
    store.flush()
    callers.clear()
    playing.tick(2)
    store.flush()
    assert "fsync" not in {name for name, _ in callers} and saved_run(open_store(), LONG).millis >= 2000
