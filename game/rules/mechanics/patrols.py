"""Guards that pace a fixed beat, and beetles that follow a wall. The state is how far round its loop each is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from game.language import tr
from game.maze import Maze
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Form, Kind, PlacedPiece, cells_of
from game.rules.site import Site
from game.rules.sketch import MisdrawnError, Sketch, gap_between
from game.rules.turn import Mover, Turn

Loop = tuple[int, ...]
Places = tuple[int, ...]  # for each patrol, its place in its loop

_PERIOD = 120  # every placed loop divides this, which keeps the search small
_BEATS = (3, 4, 5)  # cells; there and back they take 4, 6 and 8 turns
_LONGEST_WALL = 40
_TRIES = 4
_MOST = 50


class PatrolEvent(Enum):
    GUARD_STEP = auto()
    BEETLE_STEP = auto()


class _Legs(NamedTuple):
    here: list[int]  # where each patrol stands
    there: list[int]  # where it goes next
    onward: Places


def _there_and_back(cells: list[int]) -> Loop:
    return (*cells, *cells[-2:0:-1])


def _round_the_wall(maze: Maze, sides_of: Callable[[int], Sequence[int]], cell: int, side: int, limit: int) -> Loop:
    """Where a hand on the wall leads from this passage, or nothing if that takes too long."""
    loop, first = list[int](), (cell, side)
    while len(loop) < limit:
        loop.append(cell)
        cell, came_by = maze.cross(cell, side), maze.grid.back(cell, side)
        sides = sides_of(cell)
        side = next((way for way in sides if way > came_by), sides[0])
        if (cell, side) == first:
            return tuple(loop)
    return ()


def _beat_through(site: Site, cell: int) -> Loop:
    """A short beat that leaves the route, so that there is a moment to slip past."""
    cells, route = [cell], site.route_cells
    for _ in range(site.rng.choice(_BEATS) - 1):
        options = [beyond for beyond in site.free(site.maze.beyond(cells[-1])) if beyond not in cells]
        if not options:
            break
        cells.append(site.rng.choice([beyond for beyond in options if beyond not in route] or options))
        if len(cells) == 2 and site.rng.below(2):
            cells.reverse()
    return _there_and_back(cells) if len(cells) > 2 else ()


def _shortest_wall(maze: Maze, cell: int) -> Loop:
    walls = [_round_the_wall(maze, maze.open_sides, cell, side, _LONGEST_WALL) for side in maze.open_sides(cell)]
    return min((wall for wall in walls if len(wall) > 4 and _PERIOD % len(wall) == 0), key=len, default=())


def _drawn_beats(maze: Maze, cells: list[int]) -> tuple[Loop, ...]:
    left, beats = set(cells), []
    while left:
        ends = [cell for cell in sorted(left) if len(left.intersection(maze.beyond(cell))) == 1]
        if not ends:
            raise MisdrawnError(min(left), tr("draw a guard's beat as a line of two or more 'P' cells, with two ends."))
        beat = ends[:1]
        for cell in beat:
            left.remove(cell)
            beat += sorted(left.intersection(maze.beyond(cell)))[:1]
        beats.append(_there_and_back(beat))
    return tuple(beats)


def _is_walkable(maze: Maze, loop: Loop) -> bool:
    return all(loop[at - 1] in maze.beyond(cell) for at, cell in enumerate(loop))


def _beetle_loop(steps: Loop, opening: Turn) -> Loop:
    """From its cell, its first step if that is given, or its whole way round and back. Nothing if it is shut in."""
    maze = opening.world.maze

    def sides_of(cell: int) -> list[int]:
        """To a beetle, whatever is shut when the level opens, from either side, is wall."""
        ways = {side: maze.cross(cell, side) for side in maze.open_sides(cell)}
        return [
            side
            for side, beyond in ways.items()
            if opening.allows(Mover.ENEMY, cell, beyond) and opening.allows(Mover.ENEMY, beyond, cell)
        ]

    if len(steps) > 2 and _is_walkable(maze, steps[:-1]):
        return steps[:-1]
    cell, sides = steps[0], sides_of(steps[0])
    if not sides:
        return ()
    first = next((side for side in sides if maze.cross(cell, side) in steps[1:2]), sides[0])
    return _round_the_wall(maze, sides_of, cell, first, 8 * maze.cells)


@dataclass(frozen=True)
class Patrols(Mechanic):
    guards: tuple[Loop, ...]
    beetles: tuple[Loop, ...]
    is_unstoppable: bool = False  # otherwise one that finds its way barred waits

    name = "patrols"
    role = Role.HAZARD
    code_number, placing_order, acting_order = 5, 130, 120
    letters: ClassVar = {"guard": "P", "beetle": "W"}
    braid = 50
    endless_depth = 36
    routine_events = tuple(PatrolEvent)

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze, placed, par = site.maze, cls((), ()), site.par
        for stretch in site.spread(amount or min(6, 2 + len(site.route) // 20)):
            # Only a junction gives the player somewhere to let a guard by.
            junctions = [(cell, turn) for cell, turn in stretch if len(maze.open_sides(cell)) > 2]
            for cell, turn in junctions[:_TRIES]:
                beat = _beat_through(site, cell)
                wall = _shortest_wall(maze, cell) if placed.guards and not placed.beetles else ()
                loop = wall or beat
                floors = {maze.grid.floor_of(stop) for stop in loop}
                if len(floors) != 1 or site.taken.union(placed.cells()).intersection(loop):
                    continue
                # Timed to meet a walker who has lost only what the earlier patrols cost.
                lead = (loop.index(cell) - turn - (par - site.par)) % len(loop)
                timed = loop[lead:] + loop[:lead]
                trial = replace(placed, beetles=(timed,)) if wall else replace(placed, guards=(*placed.guards, timed))
                if (trial_par := site.par_with(trial)) is not None:
                    placed, par = trial, trial_par
                    break
        return placed if placed.loops else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        beetles = [_beetle_loop((cell,), opening) for cell in sketch.cells("W")]
        return cls(_drawn_beats(sketch.maze, sketch.cells("P")), tuple(loop for loop in beetles if loop))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"guard": Kind(Layer.ACTOR, Form.ROUTE), "beetle": Kind(Layer.ACTOR, faces=True)}

    def pieces(self, opening: Turn) -> list[PlacedPiece]:
        """A beetle that follows the wall keeps only its first step, so that it goes on doing so as walls change."""
        pieces = [PlacedPiece(self.name, "guard", loop) for loop in self.guards]
        for loop in self.beetles:
            follows_wall = _beetle_loop(loop[:2], opening) == loop
            pieces.append(PlacedPiece(self.name, "beetle", loop[:2] if follows_wall else (*loop, loop[0])))
        return pieces

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        guards = [piece.cells for piece in pieces if piece.kind == "guard"]
        beetles = [_beetle_loop(piece.cells, opening) for piece in pieces if piece.kind == "beetle"]
        if () in beetles:
            raise MisdrawnError(
                cells_of(pieces, "beetle")[beetles.index(())], tr("This beetle is shut in. Open a way for it.")
            )
        return cls(tuple(guards), tuple(beetles))

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        causes = {}
        for guard in (piece for piece in pieces if piece.kind == "guard"):
            if len(guard.cells) == 1:
                causes[guard] = tr("This guard needs a route. Drag from it along the way that it should walk.")
            elif not _is_walkable(maze, guard.cells):
                causes[guard] = tr("A wall crosses this guard's route. Rub out the wall, or draw the route again.")
        return causes

    @classmethod
    def kit(cls, cells: int) -> str:
        return "WW"

    @cached_property
    def loops(self) -> tuple[Loop, ...]:
        return self.guards + self.beetles

    def _kind(self, patrol: int) -> str:
        return "guard" if patrol < len(self.guards) else "beetle"

    def amount(self) -> int:
        return len(self.loops)

    def cells(self) -> Iterable[int]:
        return [cell for loop in self.loops for cell in loop]

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        return (
            len(self.loops) <= _MOST
            and all(self.loops)
            and super().is_sound(maze)
            and all(_is_walkable(maze, loop) for loop in self.loops)
        )

    def begin(self, maze: Maze) -> Places:
        return (0,) * len(self.loops)

    def admits(self, own: Any, maze: Maze) -> bool:
        if not isinstance(own, tuple) or len(own) != len(self.loops):
            return False
        return all(at in range(len(loop)) for loop, at in zip(self.loops, own, strict=True))

    def markers(self, own: Places, turn: Turn) -> list[Marker]:
        legs = sorted({gap_between(loop[at - 1], cell) for loop in self.loops for at, cell in enumerate(loop)})
        walkers = []
        for patrol, (loop, at) in enumerate(zip(self.loops, own, strict=True)):
            walkers.append(Marker(self._kind(patrol), loop[at], Layer.ACTOR, toward=loop[(at + 1) % len(loop)]))
        return [Marker("beat", cell, Layer.FLOOR, toward=to) for cell, to in legs] + walkers

    @cached_property
    def _legs(self) -> Callable[[Places], _Legs]:
        """The results are cached, because the search asks about the same few states again and again."""

        @lru_cache(maxsize=4 * _PERIOD)
        def legs(own: Places) -> _Legs:
            onward = tuple((at + 1) % len(loop) for loop, at in zip(self.loops, own, strict=True))
            here, there = ([loop[at] for loop, at in zip(self.loops, places, strict=True)] for places in (own, onward))
            return _Legs(here, there, onward)

        return legs

    def occupies(self, own: Places) -> list[int]:
        return self._legs(own).here

    def on_enter(self, own: Places, turn: Turn) -> Places:
        cells = self._legs(own).here
        if turn.cell in cells:
            turn.catch(self._kind(cells.index(turn.cell)))
        return own

    def on_turn(self, own: Places, turn: Turn) -> Places:
        here, there, onward = self._legs(own)
        if not self.is_unstoppable and not turn.world.barrable.isdisjoint(there):
            can_go = [turn.allows(Mover.ENEMY, cell, beyond) for cell, beyond in zip(here, there, strict=True)]
            onward = tuple(onward[patrol] if goes else own[patrol] for patrol, goes in enumerate(can_go))
            there = self.occupies(onward)
        if turn.events is not None:
            for patrol, (cell, beyond) in enumerate(zip(here, there, strict=True)):
                kind = PatrolEvent.GUARD_STEP if patrol < len(self.guards) else PatrolEvent.BEETLE_STEP
                turn.tell(kind, beyond, source=cell)
        if turn.cell in there:
            turn.catch(self._kind(there.index(turn.cell)))
        return onward
