"""A recorded run that walks a level beside the player."""

from collections.abc import Iterator
from typing import Self

from game.errors import ClewError
from game.play.playhead import Playhead
from game.rules.level import Level
from game.storage.replays import ReplayFile


class Rival:
    def __init__(self, replay: ReplayFile, level: Level) -> None:
        self.run, self._playhead = replay.log.beginning(level), Playhead(replay.log.entries())

    @classmethod
    def of(cls, replay: ReplayFile | None, level: Level) -> Self | None:
        try:
            return cls(replay, level) if replay else None
        except ClewError:
            return None  # a ghost that can't walk is no reason not to play

    def catch_up(self, millis: int) -> Iterator[tuple[int, float]]:
        """Each cell that it has stepped to by this time, with the seconds that the step may take."""
        for action, duration in self._playhead.until(millis):
            self.run.act(action)
            yield self.run.state.cell, duration
