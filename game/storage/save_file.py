"""An unfinished attempt, as it is stored."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple, Self

from pydantic import PositiveInt

from game.errors import ClewError
from game.formats.records import Count
from game.formats.stage import Stage
from game.language import tr
from game.rules.level import Level
from game.rules.run import Run
from game.storage.names import Name
from game.storage.results.records import Table
from game.storage.run_log import Log, Snapshot
from game.storage.stage_documents import StageDocument

HintShowing = Literal["", "few", "whole"]
FEW_MOVES = 6


class Attempt(NamedTuple):
    """A run, with what it takes to store it."""

    run: Run
    origin: Snapshot | None = None  # where its log begins, if that is not the level's start
    hint_showing: HintShowing = ""
    hint_moves: int = FEW_MOVES  # that are left of the few


class SaveFile(StageDocument):
    kind: Literal["save"] = "save"
    player: Name
    table: Table
    flags: tuple[Count, ...]
    hint_showing: HintShowing = ""
    hint_moves: PositiveInt = FEW_MOVES
    state: Snapshot
    log: Log

    @classmethod
    def capture(cls, player: str, stage: Stage, table: Table, attempt: Attempt) -> Callable[[], Self]:
        """Copy the attempt now, which is quick, and leave the slow packing to whoever calls the result."""
        run = attempt.run
        state, log, flags = Snapshot.capture(run), Log.capture(run, attempt.origin), tuple(sorted(run.flags))
        hint = {"hint_showing": attempt.hint_showing, "hint_moves": attempt.hint_moves}
        return lambda: cls.of(stage, player=player, table=table, flags=flags, state=state(), log=log(), **hint)

    def continues(self, earlier: "SaveFile") -> bool:
        """Whether this attempt has been through all that the other has, so that replacing that loses nothing."""
        return not earlier.state.steps or self.log.origin == earlier.state or self.log.continues(earlier.log)

    def merged(self, other: Self) -> Self:
        # A sync tool may have put back an earlier save of the same attempt.
        return other if other.continues(self) and not self.continues(other) else self

    def attempt(self, level: Level) -> Attempt:
        """Play the log again, which brings back undo and the fog. If today's rules can't, go on from the snapshot."""
        run, origin = self._replayed(level), self.log.origin
        if run is None:
            run, origin = self.state.run(level), self.state
        if run.is_won or any(cell >= level.maze.cells for cell in self.flags):
            raise ClewError(tr("The save is damaged: its flags or position can't be right."))
        run.millis, run.flags = max(run.millis, self.state.millis), set(self.flags)
        return Attempt(run, origin, self.hint_showing, self.hint_moves)

    def _replayed(self, level: Level) -> Run | None:
        with suppress(ClewError):
            run = self.log.played(level)
            if self.state.describes(run):
                return run
        return None
