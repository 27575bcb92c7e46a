"""Moves play in progress from the files of formats 1 and 2 into the journal.

The files are deleted only once the journal that replaces them is on the disk. Each file always gives the same
records, so it does no harm to do this again after a kill, or after an old data folder is copied over this one.
"""

from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Literal, TypeVar

from pydantic import AwareDatetime

from game.errors import ClewError
from game.formats.records import Count, Line
from game.storage.disk.documents import Document
from game.storage.disk.write_queue import WriteQueue
from game.storage.journal.daily_moves import MoveCount
from game.storage.journal.descents import Descent, Leg
from game.storage.journal.hints import HintRecord, HintsOwed
from game.storage.journal.save_records import (
    AttemptHeader,
    AttemptProgress,
    Checkpoint,
    LogPiece,
    Status,
    StoredLevel,
    words_in,
)
from game.storage.journal.saves import Saves
from game.storage.journal.session_counts import SessionCounts
from game.storage.names import Name, is_stray, player_hash, subject_hash
from game.storage.results.result_store import ResultStore
from game.storage.save_file import SaveFile

D = TypeVar("D", bound=Document)

_HASH_LENGTH = 24  # Every file's name began with a hash this long: of a table, a fingerprint or a descent's seed.


class HintsFile(Document):
    kind: Literal["hints"] = "hints"
    fingerprint: Line
    hints: Count
    taken: AwareDatetime


class MovesFile(Document):
    kind: Literal["moves"] = "moves"
    moves: SessionCounts
    began_on: date | None = None


class DescentFile(Document):
    kind: Literal["descent"] = "descent"
    seed: Line
    player: Name
    began: AwareDatetime
    ball: Count
    legs: tuple[Leg, ...] = ()
    is_given_up: bool = False


def _owner_and_subject(name: str) -> tuple[str, str]:
    """For example, "spares/moves/<player>/<level>-<random>.json" gives ("<player>", "<level>")."""
    path = PurePosixPath(name)
    return path.parent.name, path.name[:_HASH_LENGTH]


def _delays(save: SaveFile) -> list[int]:
    try:
        times = [0, *(millis for _, millis in save.log.entries())]
    except ClewError:
        return [0] * len(save.log.actions)  # The moves are worth keeping even without their times.
    return [later - earlier for earlier, later in pairwise(times)]


class OldFiles:
    def __init__(self, queue: WriteQueue, saves: Saves, hints: HintsOwed, results: ResultStore) -> None:
        self._queue, self._documents = queue, queue.documents
        self._saves, self._journal, self._hints, self._results = saves, saves.journal, hints, results
        self._done: list[tuple[str, type[Document]]] = []

    def migrate(self) -> None:
        spare_folders = self._documents.folders("spares") - {"spares/descents", "spares/moves"}
        for name, save, is_spare in self._read_with_spares(SaveFile, self._documents.folders("saves"), spare_folders):
            self._add_save(name, save, "current", is_spare)
        for name, save in self._read(SaveFile, self._documents.folders("displaced")):
            self._add_save(name, save, "earlier", is_spare=False)
        for name, hints in self._read(HintsFile, self._documents.folders("hints")):
            self._add_hints(name, hints)
        move_folders = self._documents.folders("moves"), self._documents.folders("spares/moves")
        for name, made, _ in self._read_with_spares(MovesFile, *move_folders):
            player, level = _owner_and_subject(name)
            self._journal.add(MoveCount(player_hash=player, level_hash=level, moves=made.moves, began_on=made.began_on))
        for _, descent, is_spare in self._read_with_spares(DescentFile, {"descents"}, {"spares/descents"}):
            fields = {**descent.model_dump(exclude={"legs"}), "depths": dict(enumerate(descent.legs, 1))}
            self._journal.add(Descent.model_validate({**fields, "at": 0 if is_spare else 1}))
        self._journal.write_soon()
        for name, kind in self._done:
            self._queue.delete(name, kind, is_cleanup=True)  # This sets a damaged file aside, and tells the player.
        if self._done:
            self._queue.remove_empty_folders("saves", "displaced", "spares", "hints", "moves", "descents")

    def _read(self, kind: type[D], folders: set[str]) -> Iterator[tuple[str, D]]:
        for name in sorted(name for folder in folders for name in self._documents.names(folder)):
            try:
                document, _ = self._documents.read(name, kind)
            except OSError:
                continue  # The player has been told, and the next launch tries again.
            if self._documents.is_newer(name):
                continue
            self._done.append((name, kind))
            if document:
                yield name, document

    def _read_with_spares(
        self, kind: type[D], folders: set[str], spare_folders: set[str]
    ) -> Iterator[tuple[str, D, bool]]:
        """Format 2 kept a spare copy of each file. One without its original is of something finished or deleted."""
        originals = {_owner_and_subject(name) for folder in folders for name in self._documents.names(folder)}
        for name, document in self._read(kind, folders):
            yield name, document, False
        for name, document in self._read(kind, spare_folders):
            if _owner_and_subject(name) in originals:
                yield name, document, True

    def _add_save(self, name: str, save: SaveFile, status: Status, is_spare: bool) -> None:
        id = subject_hash(save.model_dump_json(include={"player", "table", "log"}))
        if self._journal.get(AttemptProgress, id):
            return
        if is_stray(name):  # Format 1 counted hints only in the save itself.
            self._hints.owe(save.player, save.table.fingerprint, save.state.hints)
        # Saves are listed by when they were last played. A spare is dated earliest, so that its original wins a tie.
        at, length = 0 if is_spare else max(0, self._documents.modified(name) // 10**6), len(save.log.actions)
        words, origin = words_in(save), save.log.origin
        self._saves.add_level(StoredLevel(fingerprint=save.table.fingerprint, level=save.level))
        self._journal.add(
            AttemptHeader(id=id, began=0, player=save.player, table=save.table, words=words, origin=origin),
            LogPiece(id=id, actions=save.log.actions, delays=_delays(save)),
            Checkpoint(id=id, length=length, state=save.state),
            AttemptProgress(
                id=id,
                at=at,
                status=status,
                length=length,
                steps=save.state.steps,
                millis=save.state.millis,
                flags=save.flags,
                hint_showing=save.hint_showing,
                hint_moves=save.hint_moves,
            ),
        )

    def _add_hints(self, name: str, file: HintsFile) -> None:
        player, _ = _owner_and_subject(name)
        here = (result for result in self._results.all if result.table.fingerprint == file.fingerprint)
        theirs = (result for result in here if player_hash(result.player) == player)
        # An older copy of the data folder could bring a file back after a result had paid for its hints.
        if not any(result.finished > file.taken and result.hints >= file.hints for result in theirs):
            taken = {file.hints: max(1, int(file.taken.timestamp() * 1000))}
            self._journal.add(HintRecord(player_hash=player, level_hash=subject_hash(file.fingerprint), taken=taken))
