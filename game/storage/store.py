"""All that the game keeps for its players. Changes show at once, and reach the disk in the background."""

import hashlib
import threading
from collections import deque
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from game.errors import ClewError
from game.formats.stage import Board, Stage
from game.play.tables import Tables
from game.rules.run import Run
from game.storage.documents import Document
from game.storage.folders import config_folder, data_folder
from game.storage.games import Log, MazeFile, ReplayFile, Result, SaveFile, tidy_name
from game.storage.results import Results
from game.storage.settings import NEWCOMER, Preferences, Settings
from game.storage.vault import Vault
from game.storage.writer import Writer

D = TypeVar("D", bound=Document)


def _file_name(*parts: str) -> str:
    # A name is only ever hashed, so `../x` or `CON` can't mean anything to a file system.
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:20]


def _saves_of(player: str) -> str:
    return f"saves/{_file_name(player)}"


def _save_name(player: str, board: Board) -> str:
    return f"{_saves_of(player)}/{_file_name(*board.key)}.json"


def _replay_name(result: Result) -> str:
    return f"replays/{result.id}.json"


def _kept_name(board: Board) -> str:
    return f"mazes/{_file_name(*board.key)}.json"


class Store:
    def __init__(self, folder: Path | None = None) -> None:
        self.notices: deque[str] = deque()  # for the player
        self._told: set[str] = set()
        self.folder = folder or data_folder()
        self._writer = Writer(self.notices.append)
        self._vault = Vault(self.folder, self._tell_once, self._writer.submit)
        config = Vault(folder or config_folder(), self._tell_once, self._writer.submit)
        self._preferences = Preferences(config, self._writer)
        self._results = Results(self._vault, self._writer)
        # What is not on the disk yet. None stands for a document that is to be deleted.
        self._unwritten: dict[str, Callable[[], Document | None]] = {}
        self._unwritten_lock = threading.Lock()
        self._new_name: tuple[str, str] | None = None  # a result's id, and the name that was made up for it

    def _tell_once(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)

    def flush(self) -> bool:
        return self._writer.flush()

    def close(self) -> bool:
        return self._writer.close()

    def _put(self, name: str, kind: type[D], make: Callable[[], D] | None, is_cleanup: bool = False) -> None:
        """Write a document, or with nothing to make one from, delete it."""
        promise: Callable[[], D | None] = cache(make) if make else lambda: None

        def work() -> None:
            if document := promise():
                self._vault.write(name, document)
            else:
                self._vault.delete(name, kind)
            with self._unwritten_lock:
                if self._unwritten.get(name) is promise:
                    del self._unwritten[name]

        with self._unwritten_lock:
            self._unwritten[name] = promise
        self._writer.submit(name, work, is_cleanup)

    def _get(self, name: str, kind: type[D]) -> D | None:
        if promise := self._unwritten.get(name):
            return document if isinstance(document := promise(), kind) else None
        return self._vault.read(name, kind)

    def _names(self, subfolder: str) -> list[str]:
        waiting = {name: promise for name, promise in self._unwritten.copy().items() if name.startswith(subfolder)}
        written = [name for name in self._vault.names(subfolder) if name not in waiting]
        return [name for name, promise in reversed(waiting.items()) if promise()] + written

    # Settings and players

    @property
    def settings(self) -> Settings:
        return self._preferences.settings

    @property
    def player(self) -> str:
        return self.settings.player

    @property
    def players(self) -> list[str]:
        return sorted({self.player, *self.settings.players, *self.tables.players}, key=str.casefold)

    def configure(self, **changes: Any) -> None:
        self._preferences.configure(changes)

    def known_name(self, text: str, but: str = "") -> str:
        """A typed name. One that differs from a player's only in letter case means that player."""
        if not (name := tidy_name(text)):
            raise ClewError("A name needs at least one character.")
        return next((other for other in self.players if other != but and other.casefold() == name.casefold()), name)

    def switch_player(self, name: str) -> None:
        self._preferences.change_players(new={name, *([self.player] if self.saves() else [])})
        self.configure(player=name)

    def delete_player(self, name: str) -> None:
        theirs = [result for result in self.tables.results if result.player == name]
        self._results.change(lambda results: [result for result in results if result.player != name])
        for result in theirs:
            self._put(_replay_name(result), ReplayFile, None, is_cleanup=True)
        for save in self._names(_saves_of(name)):
            self._put(save, SaveFile, None)
        if self.player == name:
            self.configure(player=next((player for player in self.players if player != name), NEWCOMER))
        self._preferences.change_players(gone={name})

    def claim(self, result: Result, text: str) -> Result:
        """Put another name to a result, and play on as them.

        A newcomer's first name takes all they have done, and so does correcting a name just given.
        """
        old, is_correction = result.player, self._new_name == (result.id, result.player)
        if (name := self.known_name(text, but=old if is_correction else "")) == old:
            return result
        is_new = name not in self.players and not self._names(_saves_of(name))  # another copy may have added them
        takes_all = is_new and (old == NEWCOMER or is_correction)
        self._new_name = (result.id, name) if is_new else None

        def renamed(one: Result) -> Result:
            is_theirs = one.id == result.id or (takes_all and one.player == old)
            return one.model_copy(update={"player": name}) if is_theirs else one

        self._results.change(lambda results: list(map(renamed, results)))
        if replay := self.replay(renamed(result)):
            self._put(_replay_name(result), ReplayFile, lambda: replay)
        if takes_all:
            for save_name in reversed(self.saves()):
                if save := self.read_save(save_name):
                    moved = partial(save.model_copy, update={"player": name})
                    self._put(_save_name(name, save.card.board), SaveFile, moved)
                    self._put(save_name, SaveFile, None, is_cleanup=True)
            self._preferences.change_players(gone={old})
        self.switch_player(name)
        return renamed(result)

    # Results

    @property
    def tables(self) -> Tables:
        return self._results.tables

    @property
    def is_storing_result(self) -> bool:
        """A result is on its way to a disk that works."""
        return self._results.is_unwritten and not self._writer.is_failing

    def finish(self, stage: Stage, run: Run) -> Result:
        """Keep a won run's result and replay. Its save goes only once those are safe."""
        result, actions, times = Result.of(self.player, stage, run), run.actions[:], run.times[:]
        self._results.change(lambda results: results if any(r.id == result.id for r in results) else [*results, result])
        self._put(
            _replay_name(result),
            ReplayFile,
            lambda: ReplayFile(card=stage.card, level=stage.data, result=result, log=Log.of(actions, times)),
        )
        self._put(_save_name(self.player, stage.card.board), SaveFile, None, is_cleanup=True)
        return result

    def replay(self, result: Result) -> ReplayFile | None:
        replay = self._get(_replay_name(result), ReplayFile)
        return replay and replay.model_copy(update={"result": result})

    # Games in progress

    def save(self, stage: Stage, run: Run) -> None:
        self._put(_save_name(self.player, stage.card.board), SaveFile, SaveFile.capture(self.player, stage, run))

    def saves(self) -> list[str]:
        """The player's saves, the latest first, as names for `read_save`. None is opened."""
        return self._names(_saves_of(self.player))

    def read_save(self, name: str) -> SaveFile | None:
        return self._get(name, SaveFile)

    def has_saves_for(self, boards: list[Board]) -> list[bool]:
        names = set(self.saves())
        return [_save_name(self.player, board) in names for board in boards]

    def resume(self, board: Board) -> tuple[Stage, Run] | None:
        name = _save_name(self.player, board)
        if not (save := self.read_save(name)):
            return None
        try:
            stage = save.stage()
            return stage, save.run(stage.level)
        except ClewError as error:
            return self.resume(board) if self._vault.reject(name, SaveFile, str(error)) else None

    def delete_save(self, board: Board) -> None:
        self._put(_save_name(self.player, board), SaveFile, None)

    # Mazes kept to play again

    def keep(self, stage: Stage) -> None:
        self._put(_kept_name(stage.card.board), MazeFile, lambda: MazeFile(card=stage.card, level=stage.data))

    def kept(self) -> list[str]:
        return self._names("mazes")

    def read_kept(self, name: str) -> MazeFile | None:
        return self._get(name, MazeFile)

    def delete_kept(self, board: Board) -> None:
        self._put(_kept_name(board), MazeFile, None)
