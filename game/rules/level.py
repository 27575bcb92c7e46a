"""A level, and the one function that moves its world."""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game import display
from game.errors import ClewError, look_up
from game.maze import Maze
from game.maze.arguments import cell_among, instance, whole_numbers
from game.maze.jit import Cells
from game.rules.actions import TICK, WAIT, verb_move
from game.rules.events import Event, PlayerEvent
from game.rules.mechanic import Marker, Mechanic, Role
from game.rules.mechanics import MECHANICS, SolidThread
from game.rules.pursuit import Pursuit
from game.rules.turn import Hooks, Laid, Links, State, Turn, World

__all__ = ["WAIT", "Level", "State", "Step"]

_HOOK_NAMES = [hook.name for hook in fields(Hooks)]


class Step(NamedTuple):
    state: State
    events: list[Event]
    cost: int  # in turns; 0 where the move was refused


@dataclass(frozen=True, eq=False)
class Level:
    maze: Maze  # as the level opens
    mechanics: tuple[Mechanic, ...] = ()  # in acting order
    # In format 2, a portal took the player straight through an enemy or a crate that stood on it. Recipes still choose
    # their places by that rule, and old replays and saves that depend on it open with it. It is never stored.
    has_format_2_rules: bool = field(default=False, kw_only=True)

    def __post_init__(self) -> None:
        instance(self.maze, Maze)
        for mechanic in instance(self.mechanics, tuple):
            instance(mechanic, Mechanic)  # type: ignore[type-abstract]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Level):
            return NotImplemented
        if self.has_format_2_rules != other.has_format_2_rules:
            return False
        return self is other or (self.maze == other.maze and self._facts() == other._facts())

    def __hash__(self) -> int:
        return hash(self.maze)

    def _facts(self) -> dict[str, list[Any]]:
        return {mechanic.name: mechanic.facts() for mechanic in self.mechanics}

    def __repr__(self) -> str:
        rules = ", ".join(mechanic.name for mechanic in self.mechanics) or "no mechanics"
        return f"<Level: {rules}, in {self.maze!r}>"

    def __str__(self) -> str:
        return f"{self!r}\n{self.maze}"

    def _repr_svg_(self) -> str | None:
        return display.painter(self)

    def _check(self, state: State) -> None:
        if not isinstance(state, State):
            raise ClewError(f"A state comes from begin(), or is a step's .state. This is a {type(state).__name__}.")
        cell_among(self.maze.cells, state.cell, "cell of a state")
        if not isinstance(state.own, tuple) or len(state.own) != len(self.mechanics):
            raise ClewError("That state belongs to a level with other mechanics.")

    # Playing

    def begin(self) -> State:
        return State(self.maze.start, tuple([mechanic.begin(self.maze) for mechanic in self.mechanics]))

    def is_won(self, state: State) -> bool:
        self._check(state)
        return state.cell in self.exits and not state.caught

    def moves(self, state: State) -> tuple[int, ...]:
        """The sides with no fixed wall, waiting where it can matter, and any verbs. A mechanic may refuse one."""
        self._check(state)
        if state.caught or state.cell in self.exits:
            return ()
        if state.cell not in self._moves_from:
            sides = self.ways.open_sides(state.cell)
            waiting = (WAIT,) if self.is_timed else ()
            self._moves_from[state.cell] = (*sides, *waiting, *self.verbs)
        return self._moves_from[state.cell]

    @cached_property
    def _moves_from(self) -> dict[int, tuple[int, ...]]:
        return {}

    def advance(self, state: State, move: int) -> Step:
        """Make one move, and let the world answer. It changes nothing, and depends on nothing but its arguments.

        In a real-time level this models a player who takes one tick for each turn that a move costs. The search
        goes by it, so such a level is proven at that pace.
        """
        return self._play(state, move, moves_world=True)

    def act(self, state: State, action: int) -> Step:
        """One action of live play. It is `advance`, except that in real time only a TICK moves the world."""
        if not self.is_real_time:
            return self._play(state, action, moves_world=True)
        if action == TICK:
            return self._play(state, WAIT, moves_world=True)
        if action == WAIT:  # in real time, the player waits by doing nothing
            return Step(state, [], 0)
        return self._play(state, action, moves_world=False)

    def _play(self, state: State, move: int, moves_world: bool) -> Step:
        self._check(state)
        if not isinstance(move, (int, np.integer)) or not (0 <= move <= WAIT or move in self.verbs):
            raise ClewError(f"A move is the number of a side, or {WAIT} to wait, not {move!r}.")
        if state.caught or state.cell in self.exits:
            return Step(state, [], 0)
        events: list[Event] = []
        try:
            turn = Turn(self._world, state, events)
            cost = turn.play(move, moves_world)
        except (TypeError, ValueError, LookupError, AttributeError):
            # Only now is it worth the time to look inside the state.
            if list(map(type, state.own)) != list(map(type, self.begin().own)):
                raise ClewError("That state was not made by this level's begin() or advance().") from None
            raise
        return Step(State(turn.cell, tuple(turn.own), turn.caught), events, cost)

    def following(self, state: State) -> Iterator[tuple[int, State, int]]:
        """Each move that is neither refused nor fatal, its state and its cost. It is `advance` without the events."""
        world = self._world
        for move in self.moves(state):
            turn = Turn(world, state)
            cost = turn.play(move)
            if cost and not turn.caught:
                # This builds the same tuple as State(...), in two thirds of the time.
                yield move, tuple.__new__(State, (turn.cell, tuple(turn.own), "")), cost

    def at(self, state: State) -> Turn:
        """A turn in which no move has been made, for asking questions about this state."""
        self._check(state)
        return Turn(self._world, state)

    @property
    def links(self) -> Links:
        return self._world.links

    @cached_property
    def _world(self) -> World:
        hooks = Hooks(*map(self._hooks, _HOOK_NAMES))
        barrable = frozenset(cell for mechanic in self.mechanics for cell in mechanic.barrable(self.maze))
        names = tuple(mechanic.name for mechanic in self.mechanics)
        enemies = tuple((place, hook) for place, hook in hooks.occupies if self.mechanics[place].has_enemies())
        verbs = {verb_move(one.verb): (place, one.on_verb) for place, one in enumerate(self.mechanics) if one.verb}
        gates = {gap: (place, one.allows) for place, one in enumerate(self.mechanics) for gap in one.gateways()}
        links, thread, is_old = Links(self.ways), self._thread_place, self.has_format_2_rules
        hunters = sum(mechanic.is_hunter for mechanic in self.mechanics)
        return World(
            self.maze, links, self.exits, barrable, names, hooks, verbs, enemies, hunters, gates, thread, is_old
        )

    @cached_property
    def _thread_place(self) -> int | None:
        return next((place for place, mechanic in enumerate(self.mechanics) if mechanic.is_thread), None)

    def _hooks(self, name: str) -> list[tuple[int, Any]]:
        return [
            (place, getattr(mechanic, name))
            for place, mechanic in enumerate(self.mechanics)
            if getattr(type(mechanic), name) is not getattr(Mechanic, name)
        ]

    # Other levels, made from this one

    def plus(self, mechanic: Mechanic) -> "Level":
        """A mechanic that needs the solid thread brings an endless one. Adding a thread replaces the level's own."""
        instance(mechanic, Mechanic)  # type: ignore[type-abstract]
        mechanics = [one for one in self.mechanics if not (one.is_thread and mechanic.is_thread)] + [mechanic]
        if mechanic.needs_thread and not self.has_solid_thread:
            mechanics.append(SolidThread())
        return replace(self, mechanics=tuple(sorted(mechanics, key=lambda one: one.acting_order)))

    def without(self, *names: str) -> "Level":
        unwanted = {look_up(MECHANICS, name, "mechanic").name for name in names}
        return replace(self, mechanics=tuple(one for one in self.mechanics if one.name not in unwanted))

    def only(self, *roles: Role) -> "Level":
        for role in roles:
            instance(role, Role)
        kept = tuple(mechanic for mechanic in self.mechanics if mechanic.role in roles)
        return self if len(kept) == len(self.mechanics) else replace(self, mechanics=kept)

    # What it has

    def has(self, role: Role) -> bool:
        instance(role, Role)
        return any(mechanic.role is role for mechanic in self.mechanics)

    @cached_property
    def exits(self) -> frozenset[int]:
        return frozenset(self.maze.exits)

    @cached_property
    def is_timed(self) -> bool:
        return any(mechanic.is_timed for mechanic in self.mechanics)

    @cached_property
    def is_real_time(self) -> bool:
        return any(mechanic.is_real_time for mechanic in self.mechanics)

    @property
    def has_solid_thread(self) -> bool:
        return self._thread_place is not None

    def loose_threads(self, state: State) -> list[Laid]:
        """The lengths of solid thread that have been parted from the player's."""
        return [length for mechanic, own in self.owns(state) for length in mechanic.loose_threads(own)]

    @property
    def is_chase(self) -> bool:
        return self.pursuit(self.begin()) is not None

    def pursuit(self, state: State) -> Pursuit | None:
        """How the chase stands, if the level has one."""
        return next(filter(None, (mechanic.pursuit(own) for mechanic, own in self.owns(state))), None)

    @cached_property
    def verbs(self) -> dict[int, Mechanic]:
        """The moves that its mechanics add, each with the mechanic that it belongs to."""
        return {verb_move(mechanic.verb): mechanic for mechanic in self.mechanics if mechanic.verb}

    @property
    def is_hunted(self) -> bool:
        return any(mechanic.is_hunter for mechanic in self.mechanics)

    @property
    def is_board(self) -> bool:
        """Whether it is played cell by cell with everything in view, and not passage by passage."""
        return not self.limits_sight and (self.has(Role.PUZZLE) or self.is_hunted)

    @property
    def differs_in_format_2(self) -> bool:
        """Whether `has_format_2_rules` could make any difference here."""
        return bool(self._hooks("diverts") and self._hooks("occupies"))

    @cached_property
    def ways(self) -> Maze:
        """The maze with only the walls that never move."""
        gaps = [gap for mechanic in self.mechanics for gap in mechanic.movable_walls(self.maze)]
        if not gaps:
            return self.maze
        grid, passages = self.maze.grid, self.maze.passages.copy()
        for cell, other in gaps:
            passages[cell] |= 1 << grid.side_towards(cell, other)
            passages[other] |= 1 << grid.side_towards(other, cell)
        return replace(self.maze, passages=passages)

    @property
    def has_costs(self) -> bool:
        return any(mechanic.sets_costs for mechanic in self.mechanics)

    def costed_maze(self) -> Maze:
        """The maze with what each cell costs to enter, for solvers that know no other rule."""
        if not self.has_costs:
            return self.maze
        costs = [max(mechanic.cost(cell) for mechanic in self.mechanics) for cell in range(self.maze.cells)]
        return replace(self.maze, costs=np.array(costs))

    @cached_property
    def prizes(self) -> frozenset[int]:
        return frozenset(cell for mechanic in self.mechanics for cell in mechanic.prizes())

    def prizes_taken(self, state: State) -> frozenset[int]:
        return frozenset(cell for mechanic, own in self.owns(state) for cell in mechanic.prizes_taken(own))

    @cached_property
    def limits_sight(self) -> bool:
        return any(mechanic.limits_sight for mechanic in self.mechanics)

    def sight(self, origin: int) -> list[int] | None:
        """The cells that can be seen from here, or None for all."""
        found = self.sights([cell_among(self.maze.cells, origin, "cell")])
        return None if found is None else found[0].tolist()

    def sights(self, cells: ArrayLike) -> tuple[Cells, Cells] | None:
        """The same for many at once: the cells that each sees in turn, and how many each has."""
        checked = np.array(whole_numbers(cells, self.maze.cells - 1, "cells"), np.int32).ravel()
        for mechanic in self.mechanics:
            if mechanic.limits_sight:
                return mechanic.sights(self.ways, checked)
        return None

    def owns(self, state: State) -> list[tuple[Mechanic, Any]]:
        """Each mechanic, with its part of the state."""
        self._check(state)
        return list(zip(self.mechanics, state.own, strict=True))

    def markers(self, state: State) -> list[Marker]:
        turn = self.at(state)
        return [marker for mechanic, own in self.owns(state) for marker in mechanic.markers(own, turn)]

    def is_routine(self, event: Event) -> bool:
        """Whether it is no reason to stop running."""
        instance(event, Event)
        return event.kind is PlayerEvent.STEP or any(event.kind in one.routine_events for one in self.mechanics)
