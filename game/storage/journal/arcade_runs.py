"""Arcade runs, both those under way and those that are finished."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import AwareDatetime, Field

from game.formats.records import Count, Line, StoredRecord
from game.formats.stage import ViewName
from game.storage.journal.journal import Journal
from game.storage.journal.records import PlayerRecord, Timestamp
from game.storage.run_log import ActionText


class ArcadeChoices(StoredRecord):
    """What a player chose for a run. Each set of choices has a top ten of its own."""

    algorithm: Line = ""  # This and the next two are left empty for the run to vary them.
    shape: Line = ""
    straightness: Annotated[int, Field(ge=0, le=100)] | None = None  # percent
    is_chase: bool = False
    view: ViewName = "above"


DEFAULT_CHOICES = ArcadeChoices()


class MazeProgress(StoredRecord):
    """How far the player has come in the maze that a run has reached."""

    fingerprint: Line = ""
    actions: ActionText = ""
    facing: Count | None = None
    gems: tuple[Count, ...] = ()  # the cells of those that have been paid for
    is_clean: bool = True


class RunProgress(StoredRecord):
    """Where a run stands. Once it is finished, none of this changes, even if the scoring rules do."""

    millis_left: Count
    millis_played: Count = 0
    score: Count = 0
    cleared: Count = 0  # mazes
    clean: Count = 0  # mazes that were cleared cleanly
    streak: Count = 0  # of clean mazes, up to the latest
    best_streak: Count = 0
    gems: Count = 0
    maze: MazeProgress = Field(default_factory=MazeProgress)
    saved_at: Timestamp = 0
    finished: AwareDatetime | None = None


def _how_far(progress: RunProgress) -> tuple[bool, int, int, int]:
    return progress.finished is not None, progress.millis_played, progress.saved_at, progress.score


class ArcadeRun(PlayerRecord):
    kind: Literal["arcade"] = "arcade"
    id: Line
    seed: Count
    choices: ArcadeChoices = DEFAULT_CHOICES
    progress: RunProgress

    @property
    def key(self) -> str:
        return self.id

    @classmethod
    def combine(cls, records: Sequence[Self]) -> Self:
        """The latest record says whose the run is, and the one that got furthest says how it went."""
        furthest = max((record.progress for record in records), key=_how_far)
        return super().combine(records).model_copy(update={"progress": furthest})


class ArcadeRuns:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal

    def read(self, id: str) -> ArcadeRun | None:
        run = self._journal.get(ArcadeRun, id)
        return run if run and not run.is_deleted else None

    def all(self) -> list[ArcadeRun]:
        """Everyone's runs, with the one that was played most recently last."""
        runs = (run for run in self._journal.all(ArcadeRun) if not run.is_deleted)
        return sorted(runs, key=lambda run: run.progress.saved_at)

    def of(self, player: str) -> list[ArcadeRun]:
        return [run for run in self.all() if run.player == player]

    def players(self) -> set[str]:
        return {run.player for run in self.all()}

    def save(self, run: ArcadeRun, progress: RunProgress) -> None:
        # The record's own timestamp stays, so that this can't undo a rename made in another window.
        stamped = progress.model_copy(update={"saved_at": self._journal.now()})
        self._journal.add(run.model_copy(update={"progress": stamped}))

    def give(self, id: str, heir: str) -> None:
        if run := self.read(id):
            self._journal.add(run.model_copy(update={"player": heir, "at": self._journal.now()}))
