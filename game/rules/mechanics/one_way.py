"""Gates that let you through in one direction. They are placed so that there is always a way round."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, Self

from game.maze import Maze
from game.rules.mechanic import Drawing, Layer, Marker, Mechanic, MisdrawnError, Site

_ARROWS = {">": (1, 0), "<": (-1, 0), "^": (0, -1), "v": (0, 1)}


def _way_round(maze: Maze, gates: list[tuple[int, int]]) -> bool:
    """Whether someone who has come through the last gate can get back to where they were."""
    behind, through = gates[-1]
    reached, met = [through], {through, *maze.exits}
    for cell in reached:
        fresh = [beyond for beyond in maze.beyond(cell) if beyond not in met and (beyond, cell) not in gates]
        if behind in fresh:
            return True
        met.update(fresh)
        reached += fresh
    return False


@dataclass(frozen=True)
class OneWay(Mechanic):
    gates: tuple[tuple[int, int], ...]  # from, to

    name = "one-way"
    title = "One-way gates"
    rule = "A gate lets you through only the way that it points."
    letters = "".join(_ARROWS)
    legend: ClassVar = {"gate": "One way only"}
    braid = 45

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze, count = site.maze, amount or 2 + site.maze.cells // 45
        against_route = site.rng.shuffled((to, cell) for cell, to in pairwise(site.route_cells))
        cells = filter(maze.open_sides, site.rng.shuffled(range(maze.cells)))
        anywhere = [(cell, site.rng.choice(maze.beyond(cell))) for cell in cells]
        gates: list[tuple[int, int]] = []
        for options, enough in ((against_route, 1 + count // 4), (anywhere, count)):
            for cell, to in options[: 20 * count]:
                is_level = to in maze.beyond(cell) and maze.grid.floor_of(cell) == maze.grid.floor_of(to)
                is_free = not site.taken.union(*gates) & {cell, to}
                if len(gates) < enough and is_level and is_free and _way_round(maze, [*gates, (cell, to)]):
                    gates.append((cell, to))
        return cls(tuple(gates)) if gates else None

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        gates = []
        for arrow, (right, down) in _ARROWS.items():
            for cell in drawing.get(arrow, ()):
                x, y = maze.grid.centre(cell)
                gates.append((cell, maze.grid.cell_at(x + right, y + down)))
                if gates[-1][1] not in maze.beyond(cell):
                    raise MisdrawnError(cell, f"the gate '{arrow}' points at a wall. Turn it toward an opening.")
        return cls(tuple(gates))

    @cached_property
    def _barred(self) -> frozenset[tuple[int, int]]:
        return frozenset((to, cell) for cell, to in self.gates)

    def is_sound(self, maze: Maze) -> bool:
        return super().is_sound(maze) and all(to in maze.beyond(cell) for cell, to in self.gates)

    def markers(self, own: int) -> list[Marker]:
        return [Marker("gate", cell, Layer.FLOOR, toward=to) for cell, to in self.gates]

    def allows(self, own: int, cell: int, beyond: int) -> bool:
        return (cell, beyond) not in self._barred
