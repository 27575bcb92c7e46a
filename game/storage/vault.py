"""A folder in which every document is kept twice, so that damage to any one file loses nothing."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from filelock import FileLock

from game.errors import ClewError
from game.formats.files import read_up_to, write_atomically
from game.storage.documents import Document, NewerError, find_seal

D = TypeVar("D", bound=Document)

_LOCK_WAIT = 5  # seconds


@dataclass
class _Finding(Generic[D]):
    document: D | None = None  # the best copy
    writable: list[Path] = field(default_factory=list)
    damaged: list[Path] = field(default_factory=list)
    contents: dict[Path, bytes] = field(default_factory=dict)  # of the copies that read well

    @property
    def needs_mending(self) -> bool:
        # An edit by hand has no seal. Its twin is kept until the next real write, in case the edit is wrong.
        if len(self.contents) == 2 and not find_seal(next(iter(self.contents.values()))):
            return False
        return bool(self.damaged) or len({self.contents.get(path) for path in self.writable}) > 1


def _past_version(data: bytes) -> bytes:
    return data.partition(b",")[2]


class Vault:
    def __init__(
        self, folder: Path, tell: Callable[[str], None], later: Callable[[str, Callable[[], object]], None]
    ) -> None:
        self.folder, self._tell, self._later = folder, tell, later
        self._file_lock = FileLock(folder / ".lock", timeout=_LOCK_WAIT)

    def _copies(self, name: str) -> tuple[Path, Path]:
        """The first is written first, so it is never the older."""
        return self.folder / name, self.folder / "backup" / name

    def _lock(self) -> FileLock:
        self.folder.mkdir(parents=True, exist_ok=True)
        return self._file_lock

    def names(self, subfolder: str) -> list[str]:
        """The documents in a subfolder, the most recently written first."""
        written: dict[str, int] = {}
        for folder in self._copies(subfolder):
            for path in folder.glob("*.json"):
                with suppress(OSError):  # another copy of the game may have just deleted it
                    written.setdefault(f"{subfolder}/{path.name}", path.stat().st_mtime_ns)
        return sorted(written, key=written.__getitem__, reverse=True)

    def stamp(self, name: str) -> tuple[int, int] | None:
        """Changes whenever the document does."""
        with suppress(OSError):
            status = self._copies(name)[0].stat()
            return status.st_mtime_ns, status.st_size
        return None

    def _inspect(self, name: str, kind: type[D]) -> _Finding[D]:
        finding, newer = _Finding[D](writable=list(self._copies(name))), dict[Path, bytes]()
        unreadable = None
        for path in finding.writable:
            try:
                data = read_up_to(path, kind.max_bytes)
                if data not in finding.contents.values():
                    decoded = kind.decode(data)
                    finding.document = finding.document or decoded
                finding.contents[path] = data
            except (FileNotFoundError, NotADirectoryError):
                pass
            except NewerError:
                newer[path] = data
            except (ClewError, OSError) as error:
                finding.damaged.append(path)
                unreadable = error if isinstance(error, OSError) else unreadable
        if unreadable and not finding.document:
            raise unreadable  # it may read again later, so nothing is written over it
        for path, data in newer.items():
            if _past_version(data) not in map(_past_version, finding.contents.values()):
                self._tell(f"{name} was written by a newer Clew, so it is left as it is. Update Clew to use it.")
                return _Finding(finding.document)  # its twin is left too: that release would write over it
            finding.damaged.append(path)  # the same as its twin, checksum and all, so its version is garbled
        return finding

    def read(self, name: str, kind: type[D]) -> D | None:
        """It never waits for the lock: files are replaced whole, and mending is left for later."""
        try:
            finding = self._inspect(name, kind)
        except OSError as error:
            self._tell(f"{name} can't be read: {error.strerror}.")
            return None
        if finding.needs_mending:
            self._later(f"mend {name}", partial(self.update, name, kind, lambda found: found))
        return finding.document

    def update(self, name: str, kind: type[D], change: Callable[[D | None], D | None]) -> bool:
        """Read, change and write as one step, even with other copies of the game running.

        False if it belongs to a newer version, and so was left alone.
        """
        with self._lock():
            finding = self._inspect(name, kind)
            for path in finding.damaged:
                self._set_aside(path, "Nothing was lost." if finding.document else "It had no good copy.")
            if changed := change(finding.document):
                data = changed.sealed()
                for path in finding.writable:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    write_atomically(path, data)
        return bool(finding.writable)

    def write(self, name: str, document: D) -> None:
        self.update(name, type(document), lambda _: document)

    def delete(self, name: str, kind: type[D]) -> None:
        with self._lock():
            finding = self._inspect(name, kind)
            for path in reversed(finding.writable):
                if path in finding.damaged:
                    self._set_aside(path, "It was no longer needed.")
                path.unlink(missing_ok=True)

    def reject(self, name: str, kind: type[D], cause: str) -> bool:
        """Set aside a document that reads well but makes no sense. True if that leaves a different copy to try."""
        with suppress(OSError), self._lock():
            contents = self._inspect(name, kind).contents
            senseless = next(iter(contents.values()), None)
            for path, data in contents.items():
                if data == senseless:
                    self._set_aside(path, cause)
            return len(set(contents.values())) > 1
        return False

    def _set_aside(self, path: Path, outcome: str) -> None:
        shelf = self.folder / "damaged"
        shelf.mkdir(exist_ok=True)
        path.rename(next(new for n in count(1) if not (new := shelf / f"{path.name}.{n}").exists()))
        self._tell(f"{path.name} was damaged, and has been set aside in {shelf}. {outcome}")
