"""A save as formats 1 and 2 stored it. One is read to move it into the journal, or when it is named as a target."""

from typing import Literal, Self

from pydantic import PositiveInt

from game.formats.records import Count
from game.storage.attempt import FEW_MOVES, HintShowing
from game.storage.names import Name
from game.storage.results.records import Table
from game.storage.run_log import Log, Snapshot
from game.storage.stage_documents import StageDocument


class SaveFile(StageDocument):
    kind: Literal["save"] = "save"
    player: Name
    table: Table
    flags: tuple[Count, ...]
    hint_showing: HintShowing = ""
    hint_moves: PositiveInt = FEW_MOVES
    state: Snapshot
    log: Log

    def merged(self, other: Self) -> Self:
        """A sync tool may have put back an earlier save of the same attempt, and then the backup is further on."""
        ours, theirs = self.log.actions, other.log.actions
        return other if theirs != ours and theirs.startswith(ours) else self
