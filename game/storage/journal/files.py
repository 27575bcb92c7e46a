"""The journal files of a data folder: where they are, which are still being written, and appending to our own."""

import os
import uuid
from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from game.formats.files import check_writable, write_atomically
from game.system import patiently

SUFFIX = ".jsonl"
_ID_LENGTH = 32


def new_id() -> str:
    return uuid.uuid4().hex


def id_of(path: Path) -> str:
    """A journal's backup and a sync tool's copies of it all begin with its id, as in `<id> (conflicted copy).jsonl`."""
    return path.stem[:_ID_LENGTH]


class JournalFolder:
    def __init__(self, data_folder: Path) -> None:
        self.data_folder = data_folder
        self.main, self.backup = data_folder / "journal", data_folder / "backup" / "journal"

    def files(self) -> list[Path]:
        paths: list[Path] = []
        for folder in (self.main, self.backup):
            with suppress(OSError):
                paths += sorted(path for path in folder.iterdir() if path.suffix == SUFFIX)
        return [path for path in paths if not path.name.startswith(".")]

    def lock_path(self, id: str) -> Path:
        return self.main / f".{id}.lock"

    def is_being_written(self, id: str) -> bool:
        """Whether a running copy of the game owns this journal. The system releases a killed one's lock."""
        if not self.lock_path(id).exists():
            return False
        try:
            with FileLock(self.lock_path(id), blocking=False):
                return False
        except Timeout:
            return True


def _append_missing(path: Path, content: bytearray, sync: bool) -> None:
    """Append whatever the file lacks. That also repairs a write that failed halfway, and an older copy put back."""
    check_writable(path)
    with patiently(lambda: path.open("ab")) as file:
        file.write(content[file.tell() :])
        file.flush()
        if sync:
            os.fsync(file.fileno())


class OwnJournal:
    """The journal that this run of the program writes, and its backup. Only one thread at a time may use it."""

    def __init__(self, folder: JournalFolder) -> None:
        self.id, self._folder = new_id(), folder
        self._path = folder.main / f"{self.id}{SUFFIX}"
        self._backup: Path | None = None
        self._lock = FileLock(folder.lock_path(self.id), thread_local=False)
        self._content = bytearray()  # everything, so that the file can be restored if something replaces it
        self._written = 0  # bytes
        self._needs_sync = False

    def append(self, lines: bytes, sync: bool) -> None:
        """After an OSError the lines are kept, and the next call writes them."""
        self._content += lines
        self._needs_sync |= sync
        if self._written == len(self._content):
            return
        for folder in (self._folder.main, self._folder.backup):
            folder.mkdir(parents=True, exist_ok=True)
        if not self._lock.is_locked:
            self._lock.acquire()
        if self._path.exists():
            _append_missing(self._path, self._content, self._needs_sync)
        else:
            write_atomically(self._path, bytes(self._content))  # This syncs the folder's new entry too.
        self._update_backup()
        self._written, self._needs_sync = len(self._content), False

    def _update_backup(self) -> None:
        # The backup's name holds its length. So when an older copy of the data folder is put over this one, and
        # replaces the journal with a shorter one, the older backup lands beside this one and nothing is lost.
        backup = self._folder.backup / f"{self.id}-{len(self._content)}{SUFFIX}"
        if self._backup:
            with suppress(FileNotFoundError):
                patiently(partial(self._backup.replace, backup))
        self._backup = backup
        _append_missing(backup, self._content, sync=False)

    def close(self) -> None:
        if not self._lock.is_locked:
            return
        with suppress(OSError):
            if self._backup:
                _append_missing(self._backup, self._content, sync=True)
        self._lock.release()
        with suppress(OSError):
            self._folder.lock_path(self.id).unlink()
