"""A level, its state, and the one function that moves the world."""

from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import NamedTuple, TypeVar

import numpy as np

from game.errors import ClewError
from game.maze import NONE, Maze
from game.maze.shapes.base import Shape
from game.rules.mechanic import Event, Marker, Mechanic, Turn

M = TypeVar("M", bound=Mechanic)

WAIT = 8  # every other move is the number of a side
MAX_PLAY_CELLS = 4_000_000


def check_playable(shape: Shape, floors: int) -> None:
    if shape.slots * floors > MAX_PLAY_CELLS:
        raise ClewError(f"A maze to play can have up to {MAX_PLAY_CELLS:,} cells, counting every floor.")


class State(NamedTuple):
    cell: int
    own: tuple[int, ...]  # each mechanic's state, in the level's order
    caught: str = ""  # by what


class Step(NamedTuple):
    state: State
    events: list[Event]
    cost: int  # in turns; 0 where the move was refused


@dataclass(frozen=True, eq=False)
class Level:
    maze: Maze
    mechanics: tuple[Mechanic, ...] = ()  # in hook order

    @cached_property
    def exits(self) -> frozenset[int]:
        return frozenset(self.maze.exits)

    @cached_property
    def is_timed(self) -> bool:
        return any(mechanic.is_timed for mechanic in self.mechanics)

    def begin(self) -> State:
        return State(self.maze.start, tuple(mechanic.begin() for mechanic in self.mechanics))

    def is_won(self, state: State) -> bool:
        return state.cell in self.exits and not state.caught

    def find(self, kind: type[M]) -> M | None:
        return next((mechanic for mechanic in self.mechanics if isinstance(mechanic, kind)), None)

    def without(self, unwanted: Mechanic) -> "Level":
        return replace(self, mechanics=tuple(m for m in self.mechanics if m is not unwanted))

    def costed_maze(self) -> Maze:
        """The maze with what each cell costs to enter, for solvers that know no other rule."""
        if not any(mechanic.bears_on_route for mechanic in self.mechanics):
            return self.maze
        costs = [max(mechanic.cost(cell) for mechanic in self.mechanics) for cell in range(self.maze.cells)]
        return replace(self.maze, costs=np.array(costs, np.uint8))

    def markers(self, state: State) -> list[Marker]:
        return [marker for m, own in zip(self.mechanics, state.own, strict=True) for marker in m.markers(own)]

    def allows(self, state: State, cell: int, beyond: int) -> bool:
        """May anyone, player or enemy, take this open passage now?"""
        return all(m.allows(own, cell, beyond) for m, own in zip(self.mechanics, state.own, strict=True))


def advance(level: Level, state: State, move: int) -> Step:
    """Make one move. The player steps, then each mechanic acts once for each turn that the step cost."""
    if state.caught or state.cell in level.exits:
        return Step(state, [], 0)
    own, cost = list(state.own), 1
    turn = Turn(level.maze, state.cell, partial(level.allows, state), [])
    if move != WAIT:
        beyond = level.maze.cross(state.cell, move)
        if beyond == NONE:
            return Step(state, [Event("bump", state.cell)], 0)
        if not level.allows(state, state.cell, beyond):
            return Step(state, [Event("barred", beyond)], 0)
        turn.cell = beyond
        turn.events.append(Event("step", beyond))
        for place, mechanic in enumerate(level.mechanics):
            cost = max(cost, mechanic.cost(beyond))
            own[place] = mechanic.on_enter(own[place], turn)
    if level.is_timed and turn.cell not in level.exits:
        for _ in range(cost):
            for place, mechanic in enumerate(level.mechanics):
                if not turn.caught:
                    own[place] = mechanic.on_turn(own[place], turn)
    return Step(State(turn.cell, tuple(own), turn.caught), turn.events, cost)
