"""Replacing many finished journals with one that holds only what is still needed."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.formats.files import write_atomically
from game.storage.disk.document_folder import set_aside
from game.storage.journal.files import SUFFIX, JournalFolder, id_of, new_id
from game.storage.journal.lines import FileContents, encode_line, read_file
from game.storage.journal.records import RecordSet

_MOST_JOURNALS = 8
_MOST_LOOSE_BYTES = 1_000_000  # in journals that have never been compacted
_COMPACTED = "-compacted"  # follows the id in a compacted journal's name

Copies = dict[Path, FileContents]  # the files of one journal


def _finished_journals(folder: JournalFolder) -> list[list[Path]]:
    """The files of each journal that nobody is writing."""
    by_id = defaultdict(list)
    for path in folder.files():
        by_id[id_of(path)].append(path)
    return [paths for id, paths in by_id.items() if not folder.is_being_written(id)]


def _is_worth_compacting(journals: list[list[Path]]) -> bool:
    loose_bytes = 0
    for paths in journals:
        sizes = [path.stat().st_size for path in paths]
        if len(sizes) != 2 or sizes[0] != sizes[1]:
            return True  # It lacks a whole backup, or a sync tool has left a copy of it.
        if _COMPACTED not in paths[0].name:
            loose_bytes += sizes[0]
    return len(journals) > _MOST_JOURNALS or loose_bytes > _MOST_LOOSE_BYTES


def _read_usable(journals: list[list[Path]]) -> list[Copies]:
    """A journal is left alone, with all its copies, if one can't be read just now or belongs to a later release."""
    usable = []
    for paths in journals:
        seen = set[bytes]()
        with suppress(OSError):
            copies = {path: read_file(path, 0, seen) for path in paths}
            if not any(contents.is_newer for contents in copies.values()):
                usable.append(copies)
    return usable


def _needed_lines(journals: list[Copies]) -> bytes:
    records, unknown = RecordSet(), dict[bytes, None]()
    for copies in journals:
        for contents in copies.values():
            unknown.update(dict.fromkeys(contents.unknown))
            for record in contents.records:
                records.add(record)
    lines = [encode_line(record) for record in records if record.is_needed(records)]
    return b"".join([*lines, *(line + b"\n" for line in unknown)])


def compact(folder: JournalFolder, tell: Callable[[str], None], is_forced: bool = False) -> None:
    """Write the new journal and its backup, and only then delete the old ones, so that a kill loses nothing.

    Two copies of the game may do this at once. Each deletes only files that it has read, and repeats are harmless.
    """
    finished = _finished_journals(folder)
    if not is_forced and not _is_worth_compacting(finished):
        return
    journals = _read_usable(finished)
    # Ask again without the journals that have to be left alone, or the rest would be rewritten at every launch.
    is_damaged = any(contents.is_damaged for copies in journals for contents in copies.values())
    if not is_damaged and not _is_worth_compacting([list(copies) for copies in journals]):
        return
    if lines := _needed_lines(journals):
        name = f"{new_id()}{_COMPACTED}{SUFFIX}"
        for place in (folder.main, folder.backup):
            place.mkdir(parents=True, exist_ok=True)
            write_atomically(place / name, lines)
    for copies in journals:
        _remove(folder, copies, tell)


def _remove(folder: JournalFolder, copies: Copies, tell: Callable[[str], None]) -> None:
    has_good_copy = not all(contents.is_damaged for contents in copies.values())
    for path, contents in copies.items():
        with suppress(FileNotFoundError):  # Another copy of the game got there first.
            if contents.is_damaged:
                tell(set_aside(path, folder.data_folder, has_good_copy))
            else:
                path.unlink()
        folder.lock_path(id_of(path)).unlink(missing_ok=True)
