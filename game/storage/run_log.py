"""A run as it is stored: the log of its actions, and a snapshot of where they led."""

from collections.abc import Callable, Iterable
from typing import Annotated, Self

import numpy as np
from pydantic import Field, JsonValue

from game.errors import ClewError
from game.formats.level_data import read_state
from game.formats.records import Count, Line, StoredRecord, pack, unpack, unpack_up_to
from game.language import tr
from game.rules.actions import HINT, LETTER_OF_VERB, TICK, UNDO, WAIT
from game.rules.level import Level
from game.rules.run import Run
from game.rules.scoring import Tally
from game.storage.garbage_collection import collector_paused

MAX_ACTIONS = 2_000_000
_LONGEST_THREAD = 4 * MAX_ACTIONS  # cells; one move can cross several

# Each action is stored as one character: a side as its digit, and a verb as its capital letter.
_SIGN_OF = {side: str(side) for side in range(WAIT)} | {WAIT: "w", UNDO: "u", HINT: "h", TICK: "t"} | LETTER_OF_VERB
_ACTION_OF = {sign: action for action, sign in _SIGN_OF.items()}
ActionText = Annotated[str, Field(pattern=f"^[{''.join(_ACTION_OF)}]*$", max_length=MAX_ACTIONS)]


def encode_actions(actions: Iterable[int]) -> str:
    """For example, [0, 1, WAIT, UNDO] gives "01wu"."""
    return bytes(actions).decode("ascii").translate(_SIGN_OF)


def decode_actions(text: str) -> list[int]:
    """The reverse of `encode_actions`, for text that has been validated as `ActionText`."""
    return [_ACTION_OF[sign] for sign in text]


def _as_json(own: object) -> JsonValue:
    if isinstance(own, tuple):
        return [_as_json(part) for part in own]
    assert isinstance(own, int)
    return own


class Snapshot(StoredRecord):
    """Where a run stands, so that it can go on even if its log can no longer be played."""

    position: Count
    own: list[JsonValue]  # each mechanic's state
    caught: Line
    thread: str  # packed: the change in cell number at each step, in four bytes
    steps: Count
    cost: Count
    hints: Count
    millis: Count

    @classmethod
    def capture(cls, run: Run) -> Callable[[], Self]:
        """Copy the run now, which is quick, and leave the slow packing to whoever calls the result."""
        tally, state, thread = run.tally, run.state, run.thread[:]
        return lambda: cls(
            position=state.cell,
            own=[_as_json(part) for part in state.own],
            caught=state.caught,
            thread=pack(np.diff(thread, prepend=0).astype("<i4").tobytes()),
            steps=tally.steps,
            cost=tally.cost,
            hints=tally.hints,
            millis=tally.millis,
        )

    def _cells_of_thread(self, level: Level) -> list[int]:
        changes = unpack_up_to(self.thread, 4 * _LONGEST_THREAD)
        cells = np.frombuffer(changes, "<i4", len(changes) // 4).cumsum(dtype=np.int64)
        if not len(cells) or cells[-1] != self.position or cells.min() < 0 or cells.max() >= level.maze.cells:
            raise ClewError(tr("The file is damaged: its thread doesn't lead through the maze to its position."))
        thread: list[int] = cells.tolist()
        return thread

    def describes(self, run: Run) -> bool:
        """Whether the run stands where this says. Time is not compared, as it goes on after the last action."""
        reached = (
            run.state.cell,
            [_as_json(part) for part in run.state.own],
            run.state.caught,
            run.steps,
            run.cost,
            run.hints,
        )
        stored = self.position, self.own, self.caught, self.steps, self.cost, self.hints
        return reached == stored and run.thread == self._cells_of_thread(run.level)

    def run(self, level: Level) -> Run:
        """A run that stands here, with nothing to undo."""
        state = read_state(level, self.position, self.own, self.caught)
        tally = Tally(self.steps, self.cost, self.millis, self.hints)
        return Run.restored(level, state, self._cells_of_thread(level), tally)


class Log(StoredRecord):
    """Every action of a run with its time, which is enough to play it again exactly."""

    actions: ActionText
    delays: str  # packed: milliseconds before each action, in four bytes, the low one first
    origin: Snapshot | None = None  # where the actions begin, if that is not the level's start

    @classmethod
    def capture(cls, run: Run, origin: Snapshot | None = None) -> Callable[[], Self]:
        actions, times = run.actions[:], run.times[:]
        return lambda: cls(
            actions=encode_actions(actions),
            delays=pack(np.diff(times, prepend=0).astype("<u4").tobytes()),
            origin=origin,
        )

    @property
    def undos(self) -> int:
        return self.actions.count("u")

    def entries(self) -> list[tuple[int, int]]:
        """Each action with its time."""
        times = np.frombuffer(unpack(self.delays, 4 * len(self.actions)), "<u4").cumsum(dtype=np.int64)
        return list(zip(decode_actions(self.actions), times.tolist(), strict=True))

    def beginning(self, level: Level) -> Run:
        return self.origin.run(level) if self.origin else Run(level)

    def played(self, level: Level) -> Run:
        return played(self.beginning(level), self.entries())


def played(run: Run, entries: list[tuple[int, int]]) -> Run:
    """The same run, after taking each action at its time."""
    with collector_paused():  # Each move leaves a few objects for undo.
        return run.repeat(entries)
