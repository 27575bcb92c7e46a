"""The scores file, kept as changes to apply, so that other copies of the game can add to it too."""

from collections.abc import Callable
from typing import ClassVar, Literal

from game.play.tables import Tables
from game.storage.changes import Changes
from game.storage.documents import Document, NewerError
from game.storage.games import Result
from game.storage.vault import Vault
from game.storage.writer import Writer

_NAME = "scores.json"


class ScoresFile(Document):
    max_bytes: ClassVar[int] = 500_000_000

    kind: Literal["scores"] = "scores"
    results: tuple[Result, ...] = ()  # in the order finished


class Results:
    def __init__(self, vault: Vault, writer: Writer) -> None:
        self._vault, self._writer = vault, writer
        self._changes = Changes[list[Result]]()
        self._stamp: object = object()  # of the file that the tables agree with
        self._tables = Tables([])

    @property
    def is_unwritten(self) -> bool:
        return bool(self._changes)

    @property
    def tables(self) -> Tables:
        if not self._changes and self._stamp != (stamp := self._vault.stamp(_NAME)):
            self._tables = Tables((self._vault.read(_NAME, ScoresFile) or ScoresFile()).results)
            self._stamp = stamp
        return self._tables

    def change(self, change: Callable[[list[Result]], list[Result]]) -> None:
        self._tables = Tables(change(self.tables.results))
        self._changes.add(change)
        self._writer.submit(_NAME, self._write)

    def _write(self) -> None:
        was_ours = False

        def apply(stored: ScoresFile | None) -> ScoresFile:
            nonlocal was_ours
            was_ours = self._stamp == self._vault.stamp(_NAME)
            return ScoresFile(results=tuple(change(list(stored.results) if stored else [])))

        with self._changes.writing() as change:
            if not self._vault.update(_NAME, ScoresFile, apply):
                raise NewerError("the scores belong to a newer Clew")
            if was_ours:  # then the tables already say what was written, and needn't be read again
                self._stamp = self._vault.stamp(_NAME)
