"""A folder in which every document is kept twice, so that damage to any one file loses nothing."""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial, reduce
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.errors import ClewError
from game.formats.files import read_up_to, write_atomically
from game.language import tr
from game.storage.disk.documents import Document, NewerError, find_checksum, is_old
from game.system import is_held, patiently

D = TypeVar("D", bound=Document)
Change = Callable[[D | None], D | None]  # None stands for no document

_LOCK_WAIT = 5  # seconds
DAMAGED = "damaged"  # the folder for files that are set aside


@dataclass
class _Inspection(Generic[D]):
    copies: list[D] = field(default_factory=list)  # the distinct ones that could be decoded
    writable: list[Path] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)
    held: OSError | None = None  # why a copy, which may be sound, can't be read just now
    contents: dict[Path, bytes] = field(default_factory=dict)  # of the copies that could be decoded

    @property
    def document(self) -> D | None:
        return reduce(lambda first, second: first.merged(second), self.copies) if self.copies else None

    @property
    def needs_repair(self) -> bool:
        if self.held:
            return False
        # A file edited by hand has no checksum. Its backup is kept until the next write, in case the edit is wrong.
        if len(self.contents) == 2 and not find_checksum(next(iter(self.contents.values()))):
            return False
        is_uneven = len({self.contents.get(path) for path in self.writable}) > 1
        return bool(self.damaged) or is_uneven or any(map(is_old, self.contents.values()))


def _past_version(data: bytes) -> bytes:
    return data.partition(b",")[2]


def newer_file_notice(name: str) -> str:
    return tr("{name} was written by a newer Clew, so it is left as it is. Update Clew to use it.", name=name)


def set_aside(path: Path, data_folder: Path, has_good_copy: bool) -> str:
    """Move a damaged file out of the way. Returns the notice for the player."""
    damaged = data_folder / DAMAGED
    damaged.mkdir(exist_ok=True)
    path.rename(next(new for n in count(1) if not (new := damaged / f"{path.name}.{n}").exists()))
    return tr(
        "{name} was damaged, and has been set aside in {shelf}. Open data folder, in Settings, leads there. {outcome}",
        name=path.name,
        shelf=damaged,
        outcome=tr("Nothing was lost.") if has_good_copy else tr("It had no good copy."),
    )


class DocumentFolder:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder, self._tell = folder, tell
        self._file_lock = FileLock(folder / ".lock", timeout=_LOCK_WAIT)
        self._newer: set[str] = set()
        self._decoded: dict[str, tuple[bytes, Document]] = {}

    def _copies(self, name: str) -> tuple[Path, Path]:
        """The file and its backup. The file is written first, so it is the newer unless another program changed it."""
        return self.folder / name, self.folder / "backup" / name

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return self._file_lock

    def names(self, subfolder: str) -> set[str]:
        prefix, found = f"{subfolder}/" if subfolder else "", set[str]()
        for folder in self._copies(subfolder):
            with suppress(OSError), os.scandir(folder) as entries:
                found.update(entry.name for entry in entries)
        return {prefix + name for name in found if name.endswith(".json") and not name.startswith(".")}

    def folders(self, subfolder: str) -> set[str]:
        found = set[str]()
        for folder in self._copies(subfolder):
            with suppress(OSError), os.scandir(folder) as entries:
                found.update(f"{subfolder}/{entry.name}" for entry in entries if entry.is_dir())
        return found

    def remove_empty_folders(self, subfolders: Sequence[str]) -> None:
        for subfolder in subfolders:
            for top in self._copies(subfolder):
                for folder, _, _ in os.walk(top, topdown=False):
                    with suppress(OSError):  # It still holds a file.
                        Path(folder).rmdir()

    def latest_first(self, subfolder: str) -> list[str]:
        return sorted(self.names(subfolder), key=self.modified, reverse=True)

    def modified(self, name: str) -> int:
        for path in self._copies(name):
            with suppress(OSError):  # another copy of the game may have just deleted it
                return path.stat().st_mtime_ns
        return 0

    def stamp(self, name: str) -> tuple[int, int] | None:
        """A value that changes whenever a document does, or whenever a subfolder's list of files does."""
        with suppress(OSError):
            status = self._copies(name)[0].stat()
            return status.st_mtime_ns, status.st_size
        return None

    def is_newer(self, name: str) -> bool:
        """Whether a newer Clew had written the document when it was last read."""
        return name in self._newer

    def _decode(self, name: str, kind: type[D], data: bytes) -> D:
        known, document = self._decoded.get(name, (None, None))
        if known != data or not isinstance(document, kind):
            document = kind.decode(data, self.folder)
            if kind.is_cached:
                self._decoded[name] = data, document
        return document

    def _inspect(self, name: str, kind: type[D]) -> _Inspection[D]:
        inspection, newer = _Inspection[D](writable=list(self._copies(name))), dict[Path, bytes]()
        unreadable = None
        for path in inspection.writable:
            try:
                data = read_up_to(path, kind.max_bytes)
                if data not in inspection.contents.values():
                    inspection.copies.append(self._decode(name, kind, data))
                inspection.contents[path] = data
            except (FileNotFoundError, NotADirectoryError):
                pass
            except NewerError:
                newer[path] = data
            except (ClewError, OSError) as error:
                if isinstance(error, OSError) and is_held(error):
                    inspection.held = error
                else:
                    inspection.damaged.append(path)
                unreadable = error if isinstance(error, OSError) else unreadable
        if unreadable and not inspection.copies:
            raise unreadable  # It may become readable again, so nothing is written over it.
        for path, data in newer.items():
            if _past_version(data) not in map(_past_version, inspection.contents.values()):
                self._tell(newer_file_notice(name))
                self._newer.add(name)
                return _Inspection(inspection.copies)  # The other copy is left alone too, as that release owns it.
            inspection.damaged.append(path)  # All else matches the other copy, so only its version is garbled.
        self._newer.discard(name)
        return inspection

    def read(self, name: str, kind: type[D]) -> tuple[D | None, bool]:
        """Return the document, and whether its copies need repair. No lock is needed, as files are replaced whole."""
        try:
            inspection = self._inspect(name, kind)
        except OSError as error:
            self._tell(tr("{name} can't be read: {cause}.", name=name, cause=error.strerror))
            raise
        return inspection.document, inspection.needs_repair

    def update(self, name: str, kind: type[D], changes: Sequence[Change[D]]) -> bool:
        """Read, change and write as one step, even with other copies of the game running.

        False if it belongs to a newer version, and so was left alone.
        """
        with self._lock():
            inspection = self._inspect(name, kind)
            if not inspection.writable:
                return False
            if inspection.held:
                raise inspection.held  # It may be the newer copy, so nothing is written until it has been read.
            document = inspection.document
            for path in inspection.damaged:
                self._tell(set_aside(path, self.folder, has_good_copy=document is not None))
            for change in changes:
                document = change(document)
            if document:
                self._write(name, document)
            else:
                self._decoded.pop(name, None)
                for path in reversed(inspection.writable):
                    patiently(partial(path.unlink, missing_ok=True))
        return True

    def _write(self, name: str, document: Document) -> None:
        data = document.with_checksum()
        if document.is_cached:
            self._decoded[name] = data, document
        for path in self._copies(name):
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
