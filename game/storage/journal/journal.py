"""The union of every journal in a data folder, held in memory, and the way to add to it.

Each run of the program appends to a journal of its own and never to another's. Adding and reading touch only memory,
so they are safe on the drawing thread. Background threads write what was added, and read what other windows add.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from game.language import tr
from game.storage.disk.document_folder import newer_file_notice
from game.storage.disk.writer import Writer
from game.storage.garbage_collection import collector_paused
from game.storage.journal.compaction import compact
from game.storage.journal.files import JournalFolder, OwnJournal, id_of, new_id
from game.storage.journal.lines import FileContents, encode_line, read_file
from game.storage.journal.records import KINDS, JournalRecord, PlayerRecord, R, RecordSet, wall_clock

WRITE_INTERVAL = 0.5  # seconds. It bounds both what a kill can lose and how often the disk is synced.
_WRITES_PER_REFRESH = 4
_LATEST_TIMESTAMP = 2**61  # A later one can only be nonsense, and following it would overflow the clock.


class Journal:
    def __init__(self, data_folder: Path, writer: Writer, tell: Callable[[str], None]) -> None:
        """This reads every journal, so don't call it on the drawing thread."""
        self._folder, self._writer, self._tell = JournalFolder(data_folder), writer, tell
        self._own = OwnJournal(self._folder)

        self._lock = threading.RLock()  # guards the next five, and is never held during disk work
        self._records = RecordSet()
        self._unknown: list[bytes] = []  # lines whose kinds may be defined by a module that is imported later
        self._unwritten: list[JournalRecord] = []
        self._needs_sync = False
        self._clock = 0

        self._kinds_known = len(KINDS)
        self._refresh_lock = threading.Lock()
        self._offsets: dict[str, int] = {}  # how far each journal has been read, by its id
        self._has_seen_damage = False
        with collector_paused():
            self.refresh()
        writer.submit("compaction", self._compact)

        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._keep_up_to_date, name="journal", daemon=True)
        self._thread.start()

    # Reading

    def get(self, kind: type[R], key: str) -> R | None:
        with self._lock:
            self._parse_new_kinds()
            return self._records.get(kind, key)

    def all(self, kind: type[R]) -> list[R]:
        with self._lock:
            self._parse_new_kinds()
            return self._records.all(kind)

    def refresh(self) -> None:
        """Read what other copies of the game have written since the last time. This does disk work."""
        with self._refresh_lock:
            while not self._read_new_lines():
                pass

    def _read_new_lines(self) -> bool:
        """False if a file was renamed or compacted after it was listed, so that the folder must be listed again."""
        offsets, seen, is_complete = dict(self._offsets), set[bytes](), True
        for path in self._folder.files():
            id = id_of(path)
            if id == self._own.id:
                continue
            try:
                # The copies of a journal are the same as far as each goes, so one offset serves them all.
                contents = read_file(path, offsets.get(id, 0), seen)
            except OSError as error:
                if isinstance(error, FileNotFoundError) and not path.is_symlink():
                    is_complete = False
                else:
                    self._tell(tr("{name} can't be read: {cause}.", name=path.name, cause=error.strerror))
                continue
            if contents.is_newer:
                self._tell(newer_file_notice(f"journal/{id}"))
            self._has_seen_damage |= contents.is_damaged
            self._offsets[id] = max(contents.end, self._offsets.get(id, 0))
            self._take(contents)
        return is_complete

    def _take(self, contents: FileContents) -> None:
        for record in contents.records:
            with self._lock:
                self._records.add(record)
                if record.at < _LATEST_TIMESTAMP:
                    self._clock = max(self._clock, record.at)
        with self._lock:
            self._unknown += contents.unknown

    def _parse_new_kinds(self) -> None:
        if self._kinds_known == len(KINDS):
            return
        self._kinds_known, contents = len(KINDS), FileContents()
        lines, self._unknown = self._unknown, []
        for line in lines:
            contents.add_line(line)
        self._take(contents)

    # Writing

    def now(self) -> int:
        """A timestamp that is later than any in the journals, even if the computer's clock has been set back."""
        with self._lock:
            self._clock = max(self._clock + 1, wall_clock())
            return self._clock

    def add(self, *records: JournalRecord, sync: bool = True) -> None:
        """The records show at once, and are written within `WRITE_INTERVAL`.

        Without `sync` they outlive a kill, but perhaps not a power cut. That suits a clock that runs on while idle.
        """
        with self._lock:
            for record in records:
                self._records.add(record)
            self._unwritten += records
            self._needs_sync |= sync and bool(records)

    def add_last(self, *records: JournalRecord) -> None:
        """For records that retire something. They show at once, but are written only after all else that waits.

        So a full disk or a kill can't take a save away without the result, or the later save, that replaces it.
        """
        if not records:
            return
        with self._lock:
            for record in records:
                self._records.add(record)
        self._writer.submit(new_id(), partial(self._write, list(records)), is_cleanup=True)

    def give_all(self, player: str, heir: str) -> None:
        """Pass every `PlayerRecord` of one player to another."""
        self._change_all(player, {"player": heir})

    def forget(self, player: str) -> None:
        """Mark every `PlayerRecord` of a player as deleted."""
        self._change_all(player, {"is_deleted": True})

    def _change_all(self, player: str, changes: dict[str, object]) -> None:
        for kind in [kind for kind in KINDS.values() if issubclass(kind, PlayerRecord)]:
            for record in self.all(kind):
                if record.player == player and not record.is_deleted:
                    self.add(record.model_copy(update={**changes, "at": self.now()}))

    def write_soon(self) -> None:
        if self._unwritten:
            self._writer.submit("journal", partial(self._write, []))

    def _write(self, last: list[JournalRecord]) -> None:
        with self._lock:
            unwritten, self._unwritten = self._unwritten, []
            sync, self._needs_sync = self._needs_sync or bool(last), False
        # Records of one key become one line, in the place of the latest, so that no line comes before what it needs.
        batches: dict[tuple[type[JournalRecord], str], list[JournalRecord]] = {}
        for record in [*unwritten, *last]:
            batch = batches.pop((type(record), record.key), [])
            batch.append(record)
            batches[type(record), record.key] = batch
        last.clear()  # `append` keeps the lines if it fails, so a retry must not add them again.
        self._own.append(b"".join(encode_line(kind.combine(batch)) for (kind, _), batch in batches.items()), sync)

    def _compact(self) -> None:
        with suppress(OSError):  # Nothing is lost, and the next launch tries again.
            compact(self._folder, self._tell, is_forced=self._has_seen_damage)

    def _keep_up_to_date(self) -> None:
        for turn in count(1):
            if self._closed.wait(WRITE_INTERVAL):
                return
            self.write_soon()
            if turn % _WRITES_PER_REFRESH == 0:
                self.refresh()

    def close(self) -> bool:
        """Write everything that waits, close the writer, and give up this run's journal. True if all was written."""
        self._closed.set()
        self._thread.join()
        self.write_soon()
        is_written = self._writer.close()
        self._own.close()
        return is_written
