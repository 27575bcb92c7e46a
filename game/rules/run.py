"""One attempt at a level. Live play, saves and replays all come through `Run.act`."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from game.errors import ClewError
from game.rules.level import WAIT, Level, State, advance
from game.rules.mechanic import Event, cells_entered
from game.rules.mechanics.fog import Fog
from game.rules.mechanics.treasure import Treasure
from game.rules.scoring import Tally

UNDO, HINT = WAIT + 1, WAIT + 2  # actions that are not moves


class _Past(NamedTuple):
    """What undo needs to take back one move."""

    state: State
    entered: list[int]
    wound_in: list[int | None]  # for each cell entered: the end of thread that was taken up, if any
    exhausted: bool  # the cell that was left became exhausted


class Run:
    def __init__(self, level: Level) -> None:
        self.level, self.state = level, level.begin()
        self.steps = self.cost = self.hints = self.millis = 0
        self.actions: list[int] = []
        self.times: list[int] = []  # `millis` at each action
        self.thread = [self.state.cell]
        self.trail = [self.state.cell]  # everywhere walked, undone or not
        self.flags: set[int] = set()
        self.exhausted: set[int] = set()  # cells with only explored dead ends beyond them
        self.fog = level.find(Fog)
        # Counts, not flags, so that undo can take back exactly what one move added.
        self.visits = np.zeros(level.maze.cells, np.int32)
        self.sightings = np.zeros(level.maze.cells if self.fog else 0, np.int32)
        self._past: list[_Past] = []
        self._count_visit(self.state.cell, 1)

    @classmethod
    def replayed(cls, level: Level, log: Iterable[tuple[int, int]]) -> "Run":
        run = cls(level)
        for number, (action, millis) in enumerate(log, 1):
            run.millis = millis
            run.act(action)
            if len(run.actions) != number:
                raise ClewError(f"Move {number} is not possible in this level.")
        return run

    @property
    def is_won(self) -> bool:
        return self.level.is_won(self.state)

    @property
    def tally(self) -> Tally:
        owns = zip(self.level.mechanics, self.state.own, strict=True)
        treasure = sum(own.bit_count() for mechanic, own in owns if isinstance(mechanic, Treasure))
        return Tally(self.steps, self.cost, self.millis, self.hints, treasure)

    def has_seen(self, cell: int) -> bool:
        return not self.fog or self.sightings.item(cell) > 0

    def in_sight(self) -> list[int] | None:
        """The cells that the player sees just now, or None where that is all of them."""
        return self.fog.visible(self.level.maze, self.state.cell) if self.fog and not self.is_won else None

    def lift_fog(self) -> None:
        self.sightings += 1

    def act(self, action: int) -> list[Event]:
        """Make a move, undo one, or pay for a hint. A refused action changes nothing and is not logged."""
        if self.is_won or (action == UNDO and not self._past):
            return []
        if action == HINT:
            self.hints += 1
            events = []
        elif action == UNDO:
            events = self._undo()
        else:
            state, events, cost = advance(self.level, self.state, action)
            if not cost:
                return events
            self._move(state, cost, cells_entered(events))
        self.actions.append(action)
        self.times.append(self.millis)
        return events

    def _move(self, state: State, cost: int, entered: list[int]) -> None:
        left, wound_in = self.state.cell, list[int | None]()
        for cell in entered:
            is_retracing = len(self.thread) > 1 and self.thread[-2] == cell
            wound_in.append(self.thread.pop() if is_retracing else None)
            if not is_retracing:
                self.thread.append(cell)
            self._count_visit(cell, 1)
        exhausted = bool(entered) and self._is_newly_exhausted(left, entered[0])
        if exhausted:
            self.exhausted.add(left)
        self._past.append(_Past(self.state, entered, wound_in, exhausted))
        self.trail += entered
        self.state, self.steps, self.cost = state, self.steps + 1, self.cost + cost

    def _is_newly_exhausted(self, cell: int, toward: int) -> bool:
        came_by_portal = bool(self._past) and len(self._past[-1].entered) > 1
        beyond = set(self.level.maze.beyond(cell)) - {toward}
        return cell not in self.exhausted and not came_by_portal and beyond <= self.exhausted

    def _undo(self) -> list[Event]:
        self.state, entered, wound_in, exhausted = self._past.pop()
        for cell, end in reversed(list(zip(entered, wound_in, strict=True))):
            self._count_visit(cell, -1)
            if end is None:
                self.thread.pop()
            else:
                self.thread.append(end)
        if exhausted:
            self.exhausted.remove(self.state.cell)
        self.trail.append(self.state.cell)
        return [Event("undo", self.state.cell)]

    def _count_visit(self, cell: int, change: int) -> None:
        self.visits[cell] += change
        if self.fog:
            self.sightings[self.fog.visible(self.level.maze, cell)] += change
