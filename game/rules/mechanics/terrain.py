"""Roads are quick, and mud and water slow, so the cheapest route is not the shortest."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from game.maze import NONE, Maze, solve
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Dial, Kind
from game.rules.site import Site
from game.rules.sketch import Sketch
from game.rules.turn import Turn

COSTS = {"road": 1, "mud": 4, "water": 6}
PLAIN = 2
_DEAREST = 99
_DIALS = (*COSTS, "plain")


class TerrainEvent(Enum):
    SPLASH = auto()


def _patch(site: Site, centre: int, size: int) -> list[int]:
    """A blob of ground, which pays no heed to walls."""
    cells = [centre]
    for _ in range(size * 3):
        beyond = site.rng.choice(site.maze.grid.neighbours[site.rng.choice(cells), : site.maze.grid.up].tolist())
        if beyond != NONE and beyond not in cells and beyond not in site.taken and len(cells) < size:
            cells.append(beyond)
    return cells


@dataclass(frozen=True)
class Terrain(Mechanic):
    road: tuple[int, ...]
    mud: tuple[int, ...]
    water: tuple[int, ...]
    costs: tuple[int, int, int]  # of those three
    plain_cost: int

    name = "terrain"
    role = Role.ERRAND
    code_number, placing_order, acting_order = 0, 10, 20
    letters: ClassVar = {"road": "=", "mud": "%", "water": "~"}
    braid = 60
    endless_depth = 12
    routine_events = (TerrainEvent.SPLASH,)

    @classmethod
    def numbers(cls) -> tuple[int, ...]:
        return *COSTS.values(), PLAIN

    @classmethod
    def _of(cls, ground: dict[int, str], numbers: tuple[int, ...] = ()) -> Self:
        road_cost, mud_cost, water_cost, plain_cost = numbers or cls.numbers()
        road, mud, water = (tuple(cell for cell in sorted(ground) if ground[cell] == kind) for kind in COSTS)
        return cls(road, mud, water, (road_cost, mud_cost, water_cost), plain_cost)

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze = site.maze
        count = amount or 2 + maze.cells // 50
        centres = [stretch[0][0] for stretch in site.spread((count + 1) // 2) if stretch]
        centres += site.free(site.rng.below(maze.cells) for _ in range(count // 2))
        ground: dict[int, str] = {}
        for place, centre in enumerate(centres):
            kind = "mud" if place % 2 else "water"
            ground |= dict.fromkeys(_patch(site, centre, 4 + site.rng.below(5)), kind)
        # Roads follow parts of the cheapest way, and as much again leads nowhere, so they give nothing away.
        boggy = cls._of(ground, site.numbers)
        costs = np.array([boggy.cost(cell) for cell in range(maze.cells)])
        ends = [maze.exits[0], *(site.rng.below(maze.cells) for _ in range(1 + count // 4))]
        for end in ends:
            path = solve(replace(maze, costs=costs, exits=(end,)), "dijkstra").path.tolist()
            for cell in site.free(path[len(path) // 4 : len(path) * 3 // 4]):
                ground.setdefault(cell, "road")
        return cls._of(ground, site.numbers)

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        return cls._of({cell: kind for kind, letter in cls.letters.items() for cell in sketch.cells(letter)})

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return dict.fromkeys(COSTS, Kind(Layer.GROUND))

    @classmethod
    def dials(cls) -> Mapping[str, Dial]:
        return {kind: Dial(1, _DEAREST, cost) for kind, cost in zip(_DIALS, cls.numbers(), strict=True)}

    def settings(self) -> dict[str, int]:
        return dict(zip(_DIALS, (*self.costs, self.plain_cost), strict=True))

    def with_settings(self, settings: Mapping[str, int]) -> Self:
        road, mud, water, plain = ({**self.settings(), **settings}[kind] for kind in _DIALS)
        return replace(self, costs=(road, mud, water), plain_cost=plain)

    @classmethod
    def from_costs(cls, costs: NDArray[Any]) -> Self:
        """Where no cell has the plain cost, the cheapest cells are plain ground, and not road."""
        plain = PLAIN if PLAIN in costs else int(costs.min())

        def nearest(cost: int) -> str:
            return min(COSTS, key=lambda kind: abs(COSTS[kind] - cost))

        return cls._of({cell: nearest(cost) for cell, cost in enumerate(costs.tolist()) if cost != plain})

    @classmethod
    def kit(cls, cells: int) -> str:
        return "=" * (cells // 6) + "%" * (cells // 12)

    @cached_property
    def _ground(self) -> dict[int, tuple[str, int]]:
        """For each cell that isn't plain, its kind and its cost."""
        kinds = zip(self.letters, (self.road, self.mud, self.water), self.costs, strict=True)
        return {cell: (kind, cost) for kind, cells, cost in kinds for cell in cells}

    def core_facts(self) -> list[Any]:
        return [sorted(self._ground.items()), self.plain_cost]

    def promise(self, maze: Maze) -> Promise:
        return Promise.FIXED

    def is_sound(self, maze: Maze) -> bool:
        are_costs_sound = all(1 <= cost <= _DEAREST for cost in (*self.costs, self.plain_cost))
        return are_costs_sound and all(0 <= cell < maze.cells for cell in self._ground)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return [Marker(kind, cell, Layer.GROUND, cost) for cell, (kind, cost) in self._ground.items()]

    def cost(self, cell: int) -> int:
        ground = self._ground.get(cell)
        return ground[1] if ground else self.plain_cost

    def on_enter(self, own: int, turn: Turn) -> int:
        if turn.events is not None and self.cost(turn.mouth) > self.plain_cost:
            turn.tell(TerrainEvent.SPLASH, turn.mouth)
        return own
