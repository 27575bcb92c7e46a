"""One attempt at a level. Live play, saves and replays all come through `Run._act`."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from game.errors import ClewError
from game.language import tr
from game.maze import NONE
from game.rules.actions import HINT, TICK, UNDO
from game.rules.events import Event, PlayerEvent, cells_entered
from game.rules.level import Level, State, Step
from game.rules.scoring import Tally
from game.rules.winding import unwind, wind

__all__ = ["HINT", "UNDO", "Run"]

_MOVES_REMEMBERED = 2**14


class _Past(NamedTuple):
    """What undo needs to take back one move."""

    state: State
    move: int
    cost: int
    entered: tuple[int, ...]
    wound_in: tuple[int | None, ...]  # for each cell entered: the end of thread that was taken up, if any
    exhausted: bool  # the cell that was left became exhausted


class Run:
    """The actions taken in a level so far, with undo, the thread and what has been seen."""

    def __init__(self, level: Level) -> None:
        self.level, self.state = level, level.begin()
        self.steps = self.cost = self.hints = self.millis = 0
        self.route_cost = 0  # of the moves that have not been undone
        self.actions: list[int] = []
        self.times: list[int] = []  # `millis` at each action
        self.thread = [self.state.cell]
        self.trail = [self.state.cell]  # everywhere walked, undone or not
        self.flags: set[int] = set()
        self.exhausted: set[int] = set()  # cells with only explored dead ends beyond them
        # Counts, not flags, so that undo can take back exactly what one move added.
        self.visits = np.zeros(level.maze.cells, np.int32)
        self.sightings = np.zeros(level.maze.cells if level.limits_sight else 0, np.int32)
        self._is_looking = level.limits_sight  # whether each visit adds to the sightings at once
        self._past: list[_Past] = []
        self._undone: list[int] = []  # the latest last
        self._count_visit(self.state.cell, 1)

    @classmethod
    def replayed(cls, level: Level, log: Iterable[tuple[int, int]]) -> Self:
        return cls(level).repeat(log)

    @classmethod
    def restored(cls, level: Level, state: State, thread: list[int], tally: Tally) -> Self:
        """A run that stands where a snapshot says. It has no log, and nothing before that can be undone."""
        run = cls(level)
        run.state, run.thread, run.trail = state, list(thread), list(thread)
        run.steps, run.millis, run.hints = tally.steps, tally.millis, tally.hints
        run.cost = run.route_cost = tally.cost
        # The start has been counted already, but a thread that was cut or tied afresh begins somewhere else.
        uncounted = thread[1:] if thread[0] == level.maze.start else thread
        with run._looking_afterwards():
            for cell in uncounted:
                run._count_visit(cell, 1)
        return run

    def branch(self) -> Self:
        """A run that goes on from here, and leaves this one as it is."""
        run = self.restored(self.level, self.state, self.thread, self.tally)
        run.route_cost, run.flags, run.exhausted = self.route_cost, set(self.flags), set(self.exhausted)
        run.visits, run.sightings = self.visits.copy(), self.sightings.copy()
        return run

    @property
    def move_to_redo(self) -> int | None:
        """Redo is only this move, made again. Making it by hand keeps the rest, and any other move forgets them."""
        return self._undone[-1] if self._undone else None

    @property
    def is_won(self) -> bool:
        return self.level.is_won(self.state)

    @property
    def prizes(self) -> frozenset[int]:
        return self.level.prizes_taken(self.state)

    @property
    def tally(self) -> Tally:
        return Tally(self.steps, self.cost, self.millis, self.hints, len(self.prizes))

    @property
    def route_moves(self) -> list[int]:
        """The moves that have not been undone."""
        return [past.move for past in self._past]

    @property
    def route_cells(self) -> list[int]:
        """The cells that those moves passed through, with the one that they began in."""
        first = self._past[0].state if self._past else self.state
        return [first.cell, *(cell for past in self._past for cell in past.entered)]

    def has_seen(self, cell: int) -> bool:
        return not self.level.limits_sight or self.sightings.item(cell) > 0

    def in_sight(self) -> list[int] | None:
        """The cells that the player sees just now, or None where that is all of them."""
        return None if self.is_won else self.level.sight(self.state.cell)

    def lift_fog(self) -> None:
        self.sightings += 1

    def repeat(self, log: Iterable[tuple[int, int]]) -> Self:
        """Take each logged action at its time. ClewError if one is refused."""
        # A long game makes the same moves again and again, so each is worked out once.
        advance = lru_cache(_MOVES_REMEMBERED, typed=True)(self.level.act)
        with self._looking_afterwards():
            for number, (action, millis) in enumerate(log, len(self.actions) + 1):
                self.millis = millis
                self._act(action, advance)
                if len(self.actions) != number:
                    raise ClewError(tr("Move {number} is not possible in this level.", number=number))
        return self

    def act(self, action: int) -> list[Event]:
        """Take any action in `actions.py`. A refused action changes nothing and is not logged.

        In a real-time level, the world stands still until the first move. A tick is not a step and costs nothing,
        and undo takes back the last move together with the ticks that followed it.
        """
        return self._act(action, self.level.act)

    def _act(self, action: int, advance: Callable[[State, int], Step]) -> list[Event]:
        may_be_won = self.state.cell in self.level.exits
        if (may_be_won and self.is_won) or (action == UNDO and not self._past):
            return []
        if action == HINT:
            self.hints += 1
            events = []
        elif action == UNDO:
            events = self._undo()
        else:
            state, events, cost = advance(self.state, action)
            if not cost:
                return events
            if action != TICK:
                self._move(action, state, cost, tuple(cells_entered(events)))
            elif self.route_cost:
                self.state = state
                self._follow_solid_thread()
            else:
                return []
        self.actions.append(action)
        self.times.append(self.millis)
        return events

    def _move(self, move: int, state: State, cost: int, entered: tuple[int, ...]) -> None:
        if self._undone and move == self._undone[-1]:
            self._undone.pop()
        else:
            self._undone.clear()
        left = self.state.cell
        wound_in: list[int | None] = []
        for cell in entered:
            wound_in.append(wind(self.thread, cell))
            self._count_visit(cell, 1)
        exhausted = bool(entered) and self._is_newly_exhausted(left, entered[0])
        if exhausted:
            self.exhausted.add(left)
        self._past.append(_Past(self.state, move, cost, entered, tuple(wound_in), exhausted))
        self.trail += entered
        self.state = state
        self._follow_solid_thread()
        self.steps += 1
        self.cost += cost
        self.route_cost += cost

    def _follow_solid_thread(self) -> None:
        """Mechanics can cut or move a solid thread, so the state says where it lies, and not the cells walked."""
        if self.level.has_solid_thread:
            self.thread[:] = self.level.at(self.state).thread

    def _is_newly_exhausted(self, cell: int, toward: int) -> bool:
        for beyond in self.level.links[cell]:
            if beyond != NONE and beyond != toward and beyond not in self.exhausted:
                return False
        was_carried_here = bool(self._past) and len(self._past[-1].entered) > 1
        return cell not in self.exhausted and not was_carried_here

    def _undo(self) -> list[Event]:
        left, past = self.state.cell, self._past.pop()
        self.state = past.state
        self._undone.append(past.move)
        self.route_cost -= past.cost
        for cell, end in reversed(list(zip(past.entered, past.wound_in, strict=True))):
            self._count_visit(cell, -1)
            if not self.level.has_solid_thread:
                unwind(self.thread, end)
        self._follow_solid_thread()
        if past.exhausted:
            self.exhausted.remove(self.state.cell)
        self.trail.append(self.state.cell)
        return [Event(PlayerEvent.UNDO, self.state.cell, source=left)]

    def _count_visit(self, cell: int, change: int) -> None:
        self.visits[cell] += change
        if self._is_looking:
            self.sightings[self.level.sight(cell)] += change

    @contextmanager
    def _looking_afterwards(self) -> Iterator[None]:
        """Put off counting sightings, and then look just once from each cell, however often it was visited."""
        if not self._is_looking:
            yield
            return
        before, self._is_looking = self.visits.copy(), False
        try:
            yield
        finally:
            self._is_looking = True
            cells = np.flatnonzero(self.visits != before)
            if found := self.level.sights(cells):
                seen, counts = found
                np.add.at(self.sightings, seen, np.repeat((self.visits - before)[cells], counts))
