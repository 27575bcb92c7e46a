"""Changes that are not on the disk yet. They show at once, and every write goes through here.

A change is a function, applied to whatever is stored when its turn comes, so another copy's changes survive. A write
can fail halfway and be tried again, so each must be harmless to apply twice.
"""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, TypeVar

from game.language import tr
from game.storage.disk.document_folder import Change, DocumentFolder
from game.storage.disk.documents import Document, NewerError
from game.storage.disk.writer import Writer

D = TypeVar("D", bound=Document)


@dataclass(frozen=True, eq=False)
class _Waiting:
    changes: tuple[Change[Any], ...]
    series: Hashable
    is_cleanup: bool
    is_vital: bool


def deletion(_stored: Document | None) -> None:
    """A change that deletes the document."""


def replacement(make: Callable[[], D]) -> Change[D]:
    """A change that replaces the document. `make` is called only when needed, usually on the writer's thread."""
    made = cache(make)
    return lambda _stored: made()


class WriteQueue:
    def __init__(self, documents: DocumentFolder, writer: Writer) -> None:
        self.documents, self._writer = documents, writer
        self._waiting: dict[str, list[_Waiting]] = {}  # the document that was changed last comes last
        self._lock = threading.Lock()

    def change(
        self,
        name: str,
        kind: type[D],
        *changes: Change[D],
        series: Hashable = None,
        is_cleanup: bool = False,
        is_vital: bool = False,
    ) -> None:
        """Queue changes, which are written together.

        They take the place of the last ones if those were of the same `series`. A cleanup removes something that
        other changes replace, so it waits until those are written. If a vital change is refused because the file is
        a newer Clew's, that counts as a failure, which holds cleanups back.
        """
        with self._lock:
            waiting = self._waiting.pop(name, [])
            if series is not None and waiting and waiting[-1].series == series:
                waiting = waiting[:-1]
            self._waiting[name] = waiting = [*waiting, _Waiting(changes, series, is_cleanup, is_vital)]
            self._writer.submit(name, partial(self._write, name, kind, waiting), any(w.is_cleanup for w in waiting))

    def put(self, name: str, kind: type[D], make: Callable[[], D]) -> None:
        self.change(name, kind, replacement(make))

    def delete(self, name: str, kind: type[D], is_cleanup: bool = False) -> None:
        self.change(name, kind, deletion, is_cleanup=is_cleanup)

    def remove_empty_folders(self, *subfolders: str) -> None:
        """This happens after the deletions that are already queued."""
        self._writer.submit("empty folders", partial(self.documents.remove_empty_folders, subfolders), is_cleanup=True)

    def holds(self, name: str) -> bool:
        return name in self._waiting

    def fetch(self, name: str, kind: type[D]) -> D | None:
        """The document with the queued changes applied. Raises OSError if it can't be read just now."""
        waiting = self._waiting.get(name, [])
        document, needs_repair = self.documents.read(name, kind)
        if needs_repair and not waiting:
            self.change(name, kind)  # Writing it back unchanged repairs both copies.
        for entry in waiting:
            for change in entry.changes:
                document = change(document)
        return document

    def read(self, name: str, kind: type[D]) -> D | None:
        """Like `fetch`, but returns None if the document can't be read just now. The player is told."""
        try:
            return self.fetch(name, kind)
        except OSError:
            return None

    def names(self, subfolder: str) -> list[str]:
        """A subfolder's documents, with the queued changes applied, the most recently changed first."""
        with self._lock:
            last_changes = {
                name: changes[-1]
                for name, waiting in reversed(self._waiting.items())
                if name.startswith(f"{subfolder}/")
                and (changes := [change for entry in waiting for change in entry.changes])
            }
        written = [name for name in self.documents.latest_first(subfolder) if name not in last_changes]
        return [name for name, change in last_changes.items() if change is not deletion] + written

    def _write(self, name: str, kind: type[D], queued: list[_Waiting]) -> None:
        # An earlier write, under way when this one was queued, may have taken some. Later ones wait for their own turn.
        waiting = [entry for entry in queued if entry in self._waiting.get(name, [])]
        is_written = self.documents.update(name, kind, [change for entry in waiting for change in entry.changes])
        if not is_written and any(entry.is_vital for entry in waiting):
            raise NewerError(tr("{name} belongs to a newer Clew", name=name))
        with self._lock:
            if left := [entry for entry in self._waiting.get(name, []) if entry not in waiting]:
                self._waiting[name] = left
            else:
                self._waiting.pop(name, None)

    def flush(self) -> bool:
        return self._writer.flush()
