"""A recorded run that walks a level beside the player."""

from collections.abc import Iterator
from typing import Self

from game.errors import ClewError
from game.language import tr, tr_count
from game.play.playhead import Playhead
from game.rules.actions import TICK
from game.rules.level import Level
from game.storage.results.records import Result
from game.storage.results.replays import ReplayFile


class Rival:
    def __init__(self, replay: ReplayFile, level: Level) -> None:
        self.run, self._playhead = replay.beginning(level), Playhead(replay.log.entries())
        self.result = replay.result

    @classmethod
    def of(cls, replay: ReplayFile | None, level: Level) -> Self | None:
        try:
            return cls(replay, level) if replay else None
        except ClewError:
            return None  # A ghost whose replay is damaged shouldn't stop the level from opening.

    def verdict(self, ours: Result) -> str:
        """Say who won, ranking the two as a table would: by score, and then by time."""
        points, millis = ours.score - self.result.score, self.result.millis - ours.millis
        if not points and (not millis or ours.is_relaxed or self.result.is_relaxed):
            return tr("A dead heat")
        if points > 0:
            return tr_count("Won by {count:,} point", "Won by {count:,} points", points)
        if points < 0:
            return tr_count("Lost by {count:,} point", "Lost by {count:,} points", -points)
        seconds = max(0.1, abs(millis) / 1000)
        return (
            tr("Won by {seconds:.1f} s", seconds=seconds)
            if millis > 0
            else tr("Lost by {seconds:.1f} s", seconds=seconds)
        )

    def catch_up(self, millis: int) -> Iterator[tuple[int, float]]:
        """Each cell that it has stepped to by this time, with the seconds that the step may take."""
        for action, duration in self._playhead.until(millis):
            self.run.act(action)
            if action != TICK:
                yield self.run.state.cell, duration
