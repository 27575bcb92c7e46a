"""Guards that pace a fixed beat, and a beetle that follows a wall. Each walks a loop; the state is the turn."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, MisdrawnError, Site, Turn

Loop = tuple[int, ...]

_PERIOD = 120  # every placed loop divides this, which keeps the search small
_BEATS = (3, 4, 5)  # cells; there and back they take 4, 6 and 8 turns
_LONGEST_WALL = 40
_TRIES = 4


def _there_and_back(cells: list[int]) -> Loop:
    return (*cells, *cells[-2:0:-1])


def _round_the_wall(maze: Maze, cell: int, side: int, limit: int) -> Loop:
    """Where a hand on the wall leads from this passage, or nothing if that takes too long."""
    loop, first = list[int](), (cell, side)
    while len(loop) < limit:
        loop.append(cell)
        cell, came_by = maze.cross(cell, side), maze.grid.back(cell, side)
        side = next((way for way in maze.open_sides(cell) if way > came_by), maze.open_sides(cell)[0])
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


@dataclass(frozen=True)
class Patrols(Mechanic):
    guards: tuple[Loop, ...]
    beetles: tuple[Loop, ...]

    name = "patrols"
    title = "Patrols"
    rule = "Guards pace their beat and beetles follow a wall, one step for each of yours. Wait for a gap."
    letters = "PW"
    legend: ClassVar = {"guard": "Guard", "beetle": "Wall follower", "beat": "Patrol route"}
    is_timed = True
    braid = 50

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze, placed, par = site.maze, cls((), ()), site.par
        count = amount or min(6, 2 + len(site.route) // 20)
        for stretch in site.spread(count):
            # Only a junction gives the player somewhere to let a guard by.
            for cell, turn in [stop for stop in stretch if len(maze.open_sides(stop[0])) > 2][:_TRIES]:
                kind, loop = "guards", _beat_through(site, cell)
                walls = [_round_the_wall(maze, cell, side, _LONGEST_WALL) for side in maze.open_sides(cell)]
                walls = [wall for wall in walls if len(wall) > 4 and _PERIOD % len(wall) == 0]
                if walls and placed.guards and not placed.beetles:
                    kind, loop = "beetles", min(walls, key=len)
                floors = {maze.grid.floor_of(stop) for stop in loop}
                if len(floors) != 1 or site.taken.union(placed.cells()).intersection(loop):
                    continue
                # Timed to meet a walker who has lost only what the earlier patrols cost.
                lead = (loop.index(cell) - turn - (par - site.par)) % len(loop)
                trial = replace(placed, **{kind: (*getattr(placed, kind), loop[lead:] + loop[:lead])})
                if (trial_par := site.par_with(trial)) is not None:
                    placed, par = trial, trial_par
                    break
        return placed if placed.loops else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        left, guards = set(drawing.get("P", ())), []
        while left:
            ends = [cell for cell in sorted(left) if len(left.intersection(maze.beyond(cell))) == 1]
            if not ends:
                raise MisdrawnError(min(left), "draw a guard's beat as a line of two or more 'P' cells, with two ends.")
            beat = ends[:1]
            for cell in beat:
                left.remove(cell)
                beat += sorted(left.intersection(maze.beyond(cell)))[:1]
            guards.append(_there_and_back(beat))
        beetles = [
            _round_the_wall(maze, cell, side, 8 * maze.cells)
            for cell in drawing.get("W", ())
            for side in maze.open_sides(cell)[:1]
        ]
        return cls(tuple(guards), tuple(beetles))

    @cached_property
    def loops(self) -> list[tuple[str, Loop]]:
        return [("guard", loop) for loop in self.guards] + [("beetle", loop) for loop in self.beetles]

    @cached_property
    def _period(self) -> int:
        return math.lcm(*(len(loop) for _, loop in self.loops))

    def is_sound(self, maze: Maze) -> bool:
        return (
            len(self.loops) <= 50
            and all(loop for _, loop in self.loops)
            and super().is_sound(maze)
            and all(loop[at - 1] in maze.beyond(cell) for _, loop in self.loops for at, cell in enumerate(loop))
        )

    def cells(self) -> Iterable[int]:
        return [cell for _, loop in self.loops for cell in loop]

    def markers(self, own: int) -> list[Marker]:
        legs = {
            (min(leg), max(leg)): None for _, loop in self.loops for leg in zip(loop, loop[1:] + loop[:1], strict=True)
        }
        return [Marker("beat", cell, Layer.FLOOR, toward=to) for cell, to in legs] + [
            Marker(kind, loop[own % len(loop)], Layer.ACTOR, place, loop[(own + 1) % len(loop)])
            for place, (kind, loop) in enumerate(self.loops)
        ]

    def on_enter(self, own: int, turn: Turn) -> int:
        for kind, loop in self.loops:
            if loop[own % len(loop)] == turn.cell and not turn.caught:
                turn.catch(f"a {kind}")
        return own

    def on_turn(self, own: int, turn: Turn) -> int:
        own = (own + 1) % self._period
        turn.events += [Event(kind, loop[own % len(loop)], place) for place, (kind, loop) in enumerate(self.loops)]
        return self.on_enter(own, turn)
