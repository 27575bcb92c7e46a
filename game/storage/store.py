"""All that the game keeps for its players. Changes show at once, and reach the disk in the background."""

from collections import deque
from pathlib import Path
from typing import Any

from game.storage.disk.document_folder import DAMAGED, DocumentFolder
from game.storage.disk.folders import config_folder, data_folder
from game.storage.disk.write_queue import WriteQueue
from game.storage.disk.writer import Writer
from game.storage.drafts import Drafts
from game.storage.journal.arcade_runs import ArcadeRuns
from game.storage.journal.daily_moves import MovesMade
from game.storage.journal.descents import Descents
from game.storage.journal.hints import HintsOwed
from game.storage.journal.journal import Journal
from game.storage.journal.old_files import OldFiles
from game.storage.journal.saves import Saves
from game.storage.kept_mazes import KeptMazes
from game.storage.print_settings import PrintSettings
from game.storage.results.result_store import ResultStore
from game.storage.settings import Preferences, Settings


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.notices: deque[str] = deque()  # for the player
        self._told: set[str] = set()
        self.folder = folder or data_folder()
        self._writer = Writer(self.notices.append)
        data = WriteQueue(DocumentFolder(self.folder, self._tell_once), self._writer)
        self._config_folder = folder or config_folder()
        config = WriteQueue(DocumentFolder(self._config_folder, self._tell_once), self._writer)
        self.preferences = Preferences(config)
        self.printing = PrintSettings(config)
        self.results = ResultStore(data)
        self.kept = KeptMazes(data)
        self.drafts = Drafts(data)
        self.journal = Journal(self.folder, self._writer, self._tell_once)
        self.saves = Saves(self.journal, self._tell_once)
        self.hints = HintsOwed(self.journal)
        self.descents = Descents(self.journal)
        self.arcade = ArcadeRuns(self.journal)
        self.moves = MovesMade(self.journal)
        OldFiles(data, self.saves, self.hints, self.results).migrate()

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def folder_named_in(self, notice: str) -> Path | None:
        """Where a damaged file went, if that is what the notice is about."""
        folders = self.folder / DAMAGED, self._config_folder / DAMAGED
        return next((folder for folder in folders if str(folder) in notice), None)

    def flush(self) -> bool:
        """Write everything that waits, now. True if it was all written."""
        self.journal.write_soon()
        return self._writer.flush()

    def close(self) -> bool:
        return self.journal.close()

    @property
    def settings(self) -> Settings:
        return self.preferences.settings

    @property
    def player(self) -> str:
        return self.settings.player

    @property
    def rules_met(self) -> tuple[str, ...]:
        """The rules that have been explained to the current player."""
        return self.settings.rules_met.get(self.player, ())

    def configure(self, **changes: Any) -> None:
        self.preferences.configure(changes)

    @property
    def is_storing_result(self) -> bool:
        """Whether a result is waiting to be written, and writing isn't failing."""
        return self.results.is_unwritten and not self._writer.is_failing
