"""The documents that hold a level: a maze, a game in progress, and a replay."""

import unicodedata
import uuid
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Annotated, Any, Literal, Self

import numpy as np
from pydantic import AfterValidator, AwareDatetime, Field

from game.errors import ClewError, plain
from game.formats.level_data import LevelData, read_state
from game.formats.records import Count, Line, Record, pack, unpack
from game.formats.stage import Board, Card, Stage
from game.rules.level import Level
from game.rules.run import Run
from game.storage.documents import Document

MAX_NAME = 24
MAX_ACTIONS = 2_000_000
_SIGNS = b"01234567wuh"  # each action's sign: the sides, then wait, undo and hint


def tidy_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", plain(name)).split())[:MAX_NAME].strip()


Name = Annotated[str, AfterValidator(tidy_name), Field(min_length=1)]


class Log(Record):
    actions: Annotated[str, Field(pattern=r"^[0-7wuh]*$", max_length=MAX_ACTIONS)]
    delays: str  # packed: milliseconds before each action, in four bytes, the low one first

    @classmethod
    def of(cls, actions: list[int], times: list[int]) -> Self:
        signs = bytes(actions).translate(bytes.maketrans(bytes(range(len(_SIGNS))), _SIGNS))
        return cls(actions=signs.decode(), delays=pack(np.diff(times, prepend=0).astype("<u4").tobytes()))

    def entries(self) -> list[tuple[int, int]]:
        """Each action with its time."""
        times = np.frombuffer(unpack(self.delays, 4 * len(self.actions)), "<u4").cumsum(dtype=np.int64)
        return list(zip(map(_SIGNS.index, self.actions.encode()), times.tolist(), strict=True))


class Result(Record):
    id: Annotated[str, Field(pattern=r"^[0-9a-f]{32}$")]  # also the name of its replay
    player: Name
    board: Board
    score: Count
    stars: Annotated[int, Field(ge=1, le=3)]
    steps: Count
    cost: Count
    millis: Count
    hints: Count
    treasure: Count
    finished: AwareDatetime

    @classmethod
    def of(cls, player: str, stage: Stage, run: Run) -> Self:
        return cls(
            id=uuid.uuid4().hex,
            player=player,
            board=stage.card.board,
            score=stage.proof.rate(run).score,
            stars=stage.proof.rate(run).stars,
            finished=datetime.now(UTC),
            **vars(run.tally),
        )


class _Staged(Document):
    card: Card
    level: LevelData

    def stage(self) -> Stage:
        return Stage(self.card, self.level.level())


class MazeFile(_Staged):
    kind: Literal["maze"] = "maze"


class Snapshot(Record):
    position: Count
    own: tuple[Any, ...]
    caught: Line
    thread: str  # packed: the change in cell number at each step, in four bytes
    steps: Count
    cost: Count
    hints: Count


class SaveFile(_Staged):
    kind: Literal["save"] = "save"
    player: Name
    millis: Count
    flags: tuple[Count, ...]
    state: Snapshot
    log: Log

    @classmethod
    def capture(cls, player: str, stage: Stage, run: Run) -> Callable[[], Self]:
        """Copy the run now, which is quick, and leave the slow packing to whoever calls the result."""
        tally, state, flags = run.tally, run.state, tuple(sorted(run.flags))
        thread, actions, times = run.thread[:], run.actions[:], run.times[:]
        return lambda: cls(
            card=stage.card,
            level=stage.data,
            player=player,
            millis=tally.millis,
            flags=flags,
            state=Snapshot(
                position=state.cell,
                own=state.own,
                caught=state.caught,
                thread=pack(np.diff(thread, prepend=0).astype("<i4").tobytes()),
                steps=tally.steps,
                cost=tally.cost,
                hints=tally.hints,
            ),
            log=Log.of(actions, times),
        )

    def run(self, level: Level) -> Run:
        """Play the log again, which also brings back undo and the fog, and check it against the snapshot."""
        run, saved = Run.replayed(level, self.log.entries()), self.state
        thread = np.frombuffer(unpack(saved.thread, 4 * len(run.thread)), "<i4").cumsum().tolist()
        reached = run.state, run.thread, run.steps, run.cost, run.hints
        if reached != (
            read_state(level, saved.position, saved.own, saved.caught),
            thread,
            saved.steps,
            saved.cost,
            saved.hints,
        ):
            raise ClewError("The save is damaged: its moves don't lead to its position.")
        if run.is_won or self.millis < run.millis or any(cell >= level.maze.cells for cell in self.flags):
            raise ClewError("The save is damaged: its time, flags or position can't be right.")
        run.millis, run.flags = self.millis, set(self.flags)
        return run


class ReplayFile(_Staged):
    kind: Literal["replay"] = "replay"
    result: Result
    log: Log

    def verified(self) -> Stage:
        """Recompute the result from the level and the moves, par included."""
        stage = self.stage()
        if self.result.board != self.card.board:
            raise ClewError("The replay doesn't add up: its result is for another level.")
        try:
            run = Run.replayed(stage.level, self.log.entries())
        except ClewError as error:
            raise ClewError(f"The replay doesn't add up. {error}") from None
        if not run.is_won:
            raise ClewError("The replay doesn't add up: its moves don't reach an exit.")
        actual = Result.of(self.result.player, stage, run)
        for field in ("steps", "cost", "millis", "hints", "treasure", "score", "stars"):
            if (claimed := getattr(self.result, field)) != (real := getattr(actual, field)):
                raise ClewError(f"The replay doesn't add up: it claims {field} {claimed}, but its moves give {real}.")
        return stage
