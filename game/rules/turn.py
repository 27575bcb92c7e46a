"""One move being made: how the player travels, and what mechanics may ask of one another on the way."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple, TypeAlias

from game.maze import NONE, Grid, Maze
from game.rules.actions import WAIT
from game.rules.events import Event, PlayerEvent
from game.rules.sketch import Gap, gap_between

# A mechanic's state: any small value made of whole numbers and tuples, so that it can be hashed, ordered and saved.
Own: TypeAlias = "int | tuple[Own, ...]"

Laid = tuple[int, ...]  # The cells that a length of solid thread lies in, in the order in which it was laid.


class State(NamedTuple):
    cell: int
    own: tuple[Any, ...]  # each mechanic's state, in acting order
    caught: str = ""  # the kind of marker that caught the player


class Mover(Enum):
    PLAYER = auto()
    ENEMY = auto()
    THING = auto()  # something that is pushed


class Links(dict[int, tuple[int, ...]]):
    """[cell][side]: the cell beyond, or NONE. Each is looked up when first wanted, so a huge maze costs nothing."""

    def __init__(self, maze: Maze) -> None:
        self._maze = maze

    def __missing__(self, cell: int) -> tuple[int, ...]:
        neighbours, links = self._maze.grid.neighbours, [NONE] * WAIT
        for side in self._maze.open_sides(cell):
            links[side] = neighbours.item(cell, side)
        self[cell] = found = tuple(links)
        return found


@dataclass(frozen=True, slots=True)
class Hooks:
    """For each hook of `Mechanic`, the mechanics that have it, each with its place in the state."""

    allows: list[tuple[int, Callable[[Any, "Turn", Mover, int, int], bool]]]
    cost: list[tuple[int, Callable[[int], int]]]
    diverts: list[tuple[int, Callable[[Any, "Turn", int], int]]]
    carries: list[tuple[int, Callable[[Any, int, int], int]]]
    occupies: list[tuple[int, Callable[[Any], Collection[int]]]]
    swallows: list[tuple[int, Callable[[Any, "Turn", int], Any]]]
    on_bump: list[tuple[int, Callable[[Any, "Turn", int], Any]]]
    on_enter: list[tuple[int, Callable[[Any, "Turn"], Any]]]
    on_turn: list[tuple[int, Callable[[Any, "Turn"], Any]]]


@dataclass(frozen=True, slots=True)
class World:
    """All that stays the same from move to move, in the form that is quickest to ask."""

    maze: Maze  # as the level opens
    links: Links  # with every passage that a mechanic can open
    exits: frozenset[int]
    barrable: frozenset[int]  # the only cells that any `allows` hook needs asking about
    names: tuple[str, ...]  # of the mechanics
    hooks: Hooks
    verbs: Mapping[int, tuple[int, Callable[[Any, "Turn"], Any]]]  # by move: a mechanic's place, and its `on_verb`
    enemies: tuple[tuple[int, Callable[[Any], Collection[int]]], ...]  # the `occupies` hooks of those that have enemies
    hunters: int  # how many of the mechanics follow the player
    # For each passage with a gate that opens and shuts: its mechanic's place, and its `allows`.
    gates: Mapping[Gap, tuple[int, Callable[[Any, "Turn", Mover, int, int], bool]]]
    thread_place: int | None  # where the state holds the solid thread, if the level has one
    has_format_2_rules: bool  # as `Level` explains


@lru_cache(maxsize=4096)
def straight_on(grid: Grid, cell: int, side: int) -> int:
    """After leaving by this side, the side of the next cell that goes straight on, or NONE."""
    return grid.opposite(int(grid.neighbours[cell, side]), grid.back(cell, side))


class Turn:
    """The changing state of one move. Before any move is played, it also answers questions about a state."""

    __slots__ = "before", "came_from", "caught", "cell", "events", "heading", "mouth", "own", "world"

    def __init__(self, world: World, state: State, events: list[Event] | None = None) -> None:
        self.world, self.before = world, state
        self.events = events  # None in a search, where nobody is watching
        self.own = list(state.own)
        self.caught = ""
        self.cell = state.cell  # the player's
        self.came_from = NONE  # the cell that their last step left
        self.mouth = NONE  # the cell that it led into, which is not `cell` if they were diverted
        self.heading = NONE  # the side of `came_from` that it took

    # What mechanics may ask and do

    def allows(self, mover: Mover, cell: int, beyond: int) -> bool:
        """May this mover take that passage now?"""
        for place, allows in self.world.hooks.allows:  # noqa: SIM110  a generator is much slower here
            if not allows(self.own[place], self, mover, cell, beyond):
                return False
        return True

    def has_shut_gate(self, cell: int, beyond: int) -> bool:
        """Whether a gate is shut between these cells, whatever else may be in the way."""
        gate = self.world.gates.get(gap_between(cell, beyond))
        if gate is None:
            return False
        place, allows = gate
        return not allows(self.own[place], self, Mover.PLAYER, cell, beyond)

    def allows_along_thread(self, mover: Mover, cell: int, beyond: int) -> bool:
        """Like `allows`, for someone who holds the solid thread, and so isn't stopped by it."""
        others = (hook for hook in self.world.hooks.allows if hook[0] != self.world.thread_place)
        return all(allows(self.own[place], self, mover, cell, beyond) for place, allows in others)

    def is_occupied(self, cell: int) -> bool:
        """Whether anyone stands here, or anything lies here."""
        for place, occupies in self.world.hooks.occupies:
            if cell in occupies(self.own[place]):
                return True
        return cell == self.cell

    def has_enemy(self, cell: int) -> bool:
        return any(cell in occupies(self.own[place]) for place, occupies in self.world.enemies)

    def enemy_cells(self) -> list[int]:
        return [cell for place, occupies in self.world.enemies for cell in occupies(self.own[place])]

    def carried(self, cell: int, side: int) -> int:
        """The side by which something that has just left this cell is carried on out of the next, or NONE."""
        for place, carries in self.world.hooks.carries:
            beyond, ahead = self.world.links[cell][side], straight_on(self.world.maze.grid, cell, side)
            if (onward := carries(self.own[place], beyond, ahead)) != NONE:
                return onward
        return NONE

    def is_swallowed(self, cell: int) -> bool:
        """A thing has been moved here. True if that is the end of it."""
        for place, swallows in self.world.hooks.swallows:
            if (own := swallows(self.own[place], self, cell)) is not None:
                self.own[place] = own
                return True
        return False

    @property
    def thread(self) -> Laid:
        """The solid thread, from where it is tied to the player's cell. It is empty if the thread is slack."""
        place = self.world.thread_place
        return () if place is None else self.own[place]

    def set_thread(self, cells: Laid) -> None:
        """Change how the solid thread lies, as cutting it does. It must still end in the player's cell."""
        if self.world.thread_place is not None:
            self.own[self.world.thread_place] = cells

    def own_before(self, name: str) -> Any:
        """A mechanic's state as it was when this move began."""
        return self.before.own[self.world.names.index(name)]

    def tell(self, kind: Enum, cell: int, variant: int = 0, source: int = NONE) -> None:
        if self.events is not None:
            self.events.append(Event(kind, cell, variant, source))

    def catch(self, by: str) -> None:
        if not self.caught:
            self.caught = by
            self.tell(PlayerEvent.CAUGHT, self.cell)

    # The move itself

    def play(self, move: int, moves_world: bool = True) -> int:
        """Make the player's move and return its cost in turns, which is 0 if it is refused.

        Then, if `moves_world`, each mechanic acts once for each of those turns.
        """
        world, own = self.world, self.own
        if move < WAIT:
            cost = self._step(move)
            if world.hooks.carries and self.came_from != NONE:
                cost = max(cost, self._carry_on(move))
        elif move == WAIT:
            cost = 1
        else:
            cost = self._use_verb(move)
        if moves_world and self.cell not in world.exits:
            for place, act in world.hooks.on_turn * cost:
                if self.caught:
                    break
                own[place] = act(own[place], self)
        return cost

    def _use_verb(self, move: int) -> int:
        place, on_verb = self.world.verbs[move]
        own = on_verb(self.own[place], self)
        if own is None:
            return 0
        self.own[place] = own
        return 1

    def _carry_on(self, side: int) -> int:
        """Carry the player on after their own step, as ice does. Returns the highest cost of any cell entered."""
        cost = 0
        passed = {self.before.cell}  # a round maze could carry them for ever
        while self.cell == self.mouth and not (self.caught or self.cell in self.world.exits or self.cell in passed):
            passed.add(self.cell)
            side = self.carried(self.came_from, side)
            if side == NONE or not (price := self._step(side)):
                break
            cost = max(cost, price)
        return cost

    def _step(self, side: int) -> int:
        """Enter the next cell if the player may, and return its cost."""
        world, own, cell = self.world, self.own, self.cell
        hooks = world.hooks
        mouth = landing = world.links[cell][side]
        if mouth == NONE:
            return self._refuse(cell, mouth)
        self.heading = side
        if mouth in world.barrable and not self.allows(Mover.PLAYER, cell, mouth):
            return self._bump(mouth) or self._refuse(cell, mouth)
        for place, diverts in hooks.diverts:
            if landing == mouth:
                landing = diverts(own[place], self, mouth)
        if landing != mouth and not world.has_format_2_rules and self.has_enemy(mouth):
            landing = mouth  # the player meets the enemy before a portal or a hole can take them away
        if landing != mouth and not self.allows(Mover.PLAYER, mouth, landing):
            return self._refuse(mouth, landing)

        self.came_from, self.mouth, self.cell = cell, mouth, landing
        if self.events is not None:
            self.tell(PlayerEvent.STEP, mouth, source=cell)
            if landing != mouth:
                self.tell(PlayerEvent.JUMP, landing, source=mouth)
        for place, on_enter in hooks.on_enter:
            own[place] = on_enter(own[place], self)
        cost = 1
        for _, cost_of in hooks.cost:
            cost = max(cost, cost_of(mouth))
        return cost

    def _bump(self, beyond: int) -> int:
        """Let a mechanic make a move of the player's own barred step. Returns its cost, which is 0 if none does."""
        if self.came_from == NONE:
            for place, on_bump in self.world.hooks.on_bump:
                if (own := on_bump(self.own[place], self, beyond)) is not None:
                    self.own[place] = own
                    return 1
        return 0

    def _refuse(self, cell: int, beyond: int) -> int:
        """Say what is in the way, unless it is only the end of being carried."""
        if self.events is None or self.came_from != NONE:
            return 0
        if beyond == NONE:
            self.tell(PlayerEvent.BUMP, cell)
            return 0
        for place, allows in self.world.hooks.allows:
            if not allows(self.own[place], self, Mover.PLAYER, cell, beyond):
                self.tell(PlayerEvent.BARRED, self.world.links[self.cell][self.heading], place)
                break
        return 0
