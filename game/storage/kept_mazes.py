"""Mazes kept to play again. All players share them."""

from contextlib import suppress

from game.errors import ClewError
from game.formats.stage import Stage
from game.rules.size_limits import only_playable
from game.storage.disk.write_queue import WriteQueue
from game.storage.names import is_stray, subject_hash
from game.storage.stage_documents import MazeFile


class KeptMazes:
    def __init__(self, queue: WriteQueue) -> None:
        self._queue = queue

    @staticmethod
    def name_of(stage: Stage) -> str:
        return f"mazes/{subject_hash(stage.fingerprint)}.json"

    def add(self, stage: Stage) -> None:
        self._queue.put(self.name_of(stage), MazeFile, lambda: MazeFile.of(stage))

    @only_playable()
    def names(self) -> list[str]:
        """The names to pass to `read`, the latest first. A misnamed file is renamed, so no maze is listed twice."""
        for name in reversed(self._queue.names("mazes")):
            if is_stray(name) and (maze := self.read(name)):
                with suppress(ClewError):  # one that can't be played stays as it is, and says why when it is chosen
                    self.add(maze.stage())
                    self._queue.delete(name, MazeFile, is_cleanup=True)
        return self._queue.names("mazes")

    def read(self, name: str) -> MazeFile | None:
        return self._queue.read(name, MazeFile)

    def delete(self, name: str) -> None:
        self._queue.delete(name, MazeFile)
