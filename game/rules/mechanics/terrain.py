"""Roads are quick, and mud and water slow, so the cheapest route is not the shortest."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar, Self

import numpy as np

from game.maze import NONE, Maze, solve
from game.rules.mechanic import Drawing, Event, Layer, Marker, Mechanic, Site, Turn

COSTS = {"road": 1, "mud": 4, "water": 6}
PLAIN = 2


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

    name = "terrain"
    title = "Terrain"
    rule = "A step costs 1 on a road, 2 on plain ground, 4 in mud and 6 in water. Take the cheapest way."
    letters = "=%~"
    legend: ClassVar = {kind: f"{kind.title()}, cost {cost}" for kind, cost in COSTS.items()}
    braid = 60

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze = site.maze
        count = amount or 2 + maze.cells // 50
        centres = [stretch[0][0] for stretch in site.spread((count + 1) // 2) if stretch]
        centres += site.free(site.rng.below(maze.cells) for _ in range(count // 2))
        ground = {
            cell: ("water", "mud")[place % 2]
            for place, centre in enumerate(centres)
            for cell in _patch(site, centre, 4 + site.rng.below(5))
        }
        # Roads follow parts of the cheapest way, and as much again leads nowhere, so they give nothing away.
        costs = np.full(maze.cells, PLAIN, np.uint8)
        costs[list(ground)] = [COSTS[kind] for kind in ground.values()]
        ends = [maze.exits[0], *(site.rng.below(maze.cells) for _ in range(1 + count // 4))]
        for end in ends:
            path = solve(replace(maze, costs=costs, exits=(end,)), "dijkstra").path.tolist()
            for cell in site.free(path[len(path) // 4 : len(path) * 3 // 4]):
                ground.setdefault(cell, "road")
        return cls(*(tuple(cell for cell in sorted(ground) if ground[cell] == kind) for kind in COSTS))

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        return cls(*(tuple(drawing.get(letter, ())) for letter in cls.letters))

    @cached_property
    def ground(self) -> dict[int, str]:
        return {cell: kind for kind in COSTS for cell in getattr(self, kind)}

    def is_sound(self, maze: Maze) -> bool:
        return all(0 <= cell < maze.cells for cell in self.ground)

    def cells(self) -> Iterable[int]:
        return ()  # anything may stand on it

    def markers(self, own: int) -> list[Marker]:
        return [Marker(kind, cell, Layer.GROUND) for cell, kind in self.ground.items()]

    def cost(self, cell: int) -> int:
        return COSTS.get(self.ground.get(cell, ""), PLAIN)

    def on_enter(self, own: int, turn: Turn) -> int:
        if self.cost(turn.cell) > PLAIN:
            turn.events.append(Event("splash", turn.cell))
        return own
