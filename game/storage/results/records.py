"""Results, and the file that lists them. Entries are only ever added, so any two copies of the file can merge."""

import math
import uuid
from datetime import date, datetime
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AwareDatetime, Field

from game.formats.records import Count, Line, StoredRecord
from game.formats.stage import Stage, ViewName
from game.formats.titles import Title
from game.rules import scoring
from game.rules.run import Run
from game.storage.disk.documents import Document
from game.storage.migrations.version_1 import is_stand_in
from game.storage.names import Name

Id = Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]


class Table(StoredRecord):
    """Identifies a score table: one level, known by its fingerprint, in one mode."""

    mode: Literal["campaign", "endless", "descent", "daily", "custom", "pack", "arcade"]
    fingerprint: Line
    day: date | None = None  # that a daily maze is for
    seed: Line = ""  # of a relaxed walk or a descent
    depth: Count = 0  # in that run
    # A run that was never seen from above joins a first-person table.
    view: ViewName = Field(default="above", exclude_if=lambda view: view == "above")

    def in_view(self, view: ViewName) -> Self:
        return self.model_copy(update={"view": view})


class Result(StoredRecord):
    """A finished run. Its score and stars never change, even if the scoring rules do."""

    id: Id  # also the name of its replay
    player: Name
    table: Table
    label: Line  # the level's label at the time
    name: Line  # the level's name at the time
    title: Title | None = Field(default=None, exclude_if=lambda title: title is None)
    edition: Line  # of the rules that scored it
    score: Count
    stars: Annotated[int, Field(ge=1, le=3)]
    steps: Count
    cost: Count
    millis: Count
    hints: Count
    treasure: Count
    finished: AwareDatetime  # in the player's own time zone
    attempt: Literal["any", "first", "practice"] = "any"  # in a table that ranks only first attempts, which it was
    is_relaxed: bool = Field(default=False, exclude_if=lambda is_relaxed: not is_relaxed)  # If so, time didn't count.
    # The names of a custom level's mechanics. Formats 1 and 2 have them only in the replay.
    rules: tuple[Line, ...] | None = Field(default=None, exclude_if=lambda rules: rules is None)
    # For a daily level that was finished on a later day than it was begun.
    began_on: date | None = Field(default=None, exclude_if=lambda day: day is None)
    # The labels of campaign levels that earlier unlock rules had opened to the player, and that therefore stay open.
    # A migration writes them. They are kept on results so that they follow a player who is renamed or merged.
    unlocked: tuple[Line, ...] = Field(default=(), exclude_if=lambda labels: not labels)

    @classmethod
    def of(cls, player: str, stage: Stage, table: Table, run: Run, is_relaxed: bool = False) -> Self:
        rating = stage.proof.rate(run, is_relaxed)
        return cls(
            id=uuid.uuid4().hex,
            player=player,
            table=table.in_view(stage.view),
            label=stage.label,
            name=stage.name,
            title=stage.title,
            edition=scoring.EDITION,
            score=rating.score,
            stars=rating.stars,
            is_relaxed=is_relaxed,
            rules=stage.rules if table.mode == "custom" else None,
            finished=datetime.now().astimezone(),
            **vars(run.tally),
        )

    @property
    def ranking_key(self) -> tuple[int, float]:
        """The best sorts first. Time breaks a tie, but a relaxed result has no time to compare."""
        return -self.score, math.inf if self.is_relaxed else self.millis

    def corrects(self, copy: "Result") -> bool:
        """Whether this knows its level, where the other copy was upgraded without its replay and doesn't."""
        return is_stand_in(copy.table.fingerprint) and not is_stand_in(self.table.fingerprint)

    def merged(self, copy: "Result") -> "Result":
        """Combine two copies of one result, which can differ only in what a migration was able to work out."""
        better = copy if copy.corrects(self) else self
        if copy.unlocked == self.unlocked:
            return better
        return better.model_copy(update={"unlocked": tuple(sorted({*self.unlocked, *copy.unlocked}))})


class Amendment(Document):
    """Gives some results to another player, or deletes them. It is kept for good, so an older copy can't undo it."""

    max_bytes: ClassVar[int] = 500_000_000

    kind: Literal["amendment"] = "amendment"
    id: Id
    turn: Count  # higher than that of any amendment that was known when it was made
    results: tuple[Id, ...]
    player: Name | None  # whose they now are, or None if they are deleted


class ScoresFile(Document):
    max_bytes: ClassVar[int] = 500_000_000
    is_cached: ClassVar[bool] = True

    kind: Literal["scores"] = "scores"
    results: tuple[Result, ...] = ()  # in the order finished
    amendments: tuple[Amendment, ...] = ()

    @property
    def deleted(self) -> set[str]:
        return {id for amendment in self.amendments if amendment.player is None for id in amendment.results}

    def merged(self, other: "ScoresFile") -> "ScoresFile":
        by_id = {amendment.id: amendment for amendment in (*other.amendments, *self.amendments)}
        amendments = sorted(by_id.values(), key=lambda amendment: (amendment.turn, amendment.id))
        owners = {id: amendment.player for amendment in amendments for id in amendment.results}
        deleted = self.deleted | other.deleted
        results: dict[str, Result] = {}
        for result in (*self.results, *other.results):
            known = results.get(result.id)
            if result.id in deleted:
                continue
            if known:
                result = known.merged(result)
            owner = owners.get(result.id, result.player)
            results[result.id] = result if owner == result.player else result.model_copy(update={"player": owner})
        in_order = sorted(results.values(), key=lambda result: result.finished)
        unknown = {**(other.model_extra or {}), **(self.model_extra or {})}
        return self.model_copy(update=unknown | {"results": tuple(in_order), "amendments": tuple(amendments)})
