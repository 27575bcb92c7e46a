"""Gates that let you through in one direction. They are placed so that there is always a way round."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar, Self

from game.language import tr
from game.maze import NONE, Maze
from game.maze.flood import distances_from
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Form, Kind, PlacedPiece
from game.rules.site import Site
from game.rules.sketch import MisdrawnError, Sketch
from game.rules.turn import Mover, Turn

_ARROWS = {">": (1, 0), "<": (-1, 0), "^": (0, -1), "v": (0, 1)}


def _pointed_at(maze: Maze, cell: int, arrow: str) -> int:
    (x, y), (right, down) = maze.grid.centre(cell), _ARROWS[arrow]
    return maze.grid.cell_at(x + right, y + down, maze.grid.floor_of(cell), near=cell)


def _way_round(maze: Maze, gates: list[tuple[int, int]]) -> bool:
    """Whether someone who has come through the last gate can get back to where they were."""
    behind, through = gates[-1]
    passages = maze.passages.copy()
    passages[list(maze.exits)] = 0
    for cell, to in gates:
        passages[to] &= 255 - (1 << maze.grid.side_towards(to, cell))
    return bool(distances_from(maze.grid.graph, passages, through)[behind] != NONE)


@dataclass(frozen=True)
class OneWay(Mechanic):
    gates: tuple[tuple[int, int], ...]  # from, to

    name = "one-way"
    role = Role.ERRAND
    code_number, placing_order, acting_order = 2, 30, 40
    letters: ClassVar = {"arrow": "".join(_ARROWS)}
    braid = 45
    endless_depth = 27

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        maze, count = site.maze, amount or 2 + site.maze.cells // 45
        against_route = site.rng.shuffled((to, cell) for cell, to in pairwise(site.route_cells))
        cells = filter(maze.open_sides, site.rng.shuffled(range(maze.cells)))
        anywhere = [(cell, site.rng.choice(maze.beyond(cell))) for cell in cells]
        gates: list[tuple[int, int]] = []
        taken = set(site.taken)
        for options, enough in ((against_route, 1 + count // 4), (anywhere, count)):
            for cell, to in options[: 20 * count]:
                if len(gates) >= enough:
                    break
                is_level = to in maze.beyond(cell) and maze.grid.floor_of(cell) == maze.grid.floor_of(to)
                if is_level and taken.isdisjoint((cell, to)) and _way_round(maze, [*gates, (cell, to)]):
                    gates.append((cell, to))
                    taken.update((cell, to))
        return cls(tuple(gates)) if gates else None

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        gates = []
        for arrow in _ARROWS:
            for cell in sketch.cells(arrow):
                if (to := _pointed_at(sketch.maze, cell, arrow)) not in sketch.maze.beyond(cell):
                    raise MisdrawnError(
                        cell, tr("the gate '{arrow}' points at a wall. Turn it toward an opening.", arrow=arrow)
                    )
                gates.append((cell, to))
        return cls(tuple(gates))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"arrow": Kind(Layer.DOORWAY, Form.ARROW)}

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        return cls(tuple((piece.cells[0], piece.cells[1]) for piece in pieces))

    @classmethod
    def kit(cls, cells: int) -> str:
        return "".join(_ARROWS)

    @cached_property
    def _barred(self) -> frozenset[tuple[int, int]]:
        return frozenset((to, cell) for cell, to in self.gates)

    def amount(self) -> int:
        return len(self.gates)

    def cells(self) -> Iterable[int]:
        return [cell for cell, _ in self.gates]

    def promise(self, maze: Maze) -> Promise:
        return Promise.FIXED

    def is_sound(self, maze: Maze) -> bool:
        return super().is_sound(maze) and all(to in maze.beyond(cell) for cell, to in self.gates)

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        return [Marker("arrow", cell, Layer.FLOOR, toward=to) for cell, to in self.gates]

    def letter_for(self, marker: Marker, maze: Maze) -> str:
        return next((arrow for arrow in _ARROWS if _pointed_at(maze, marker.cell, arrow) == marker.toward), "")

    def barrable(self, maze: Maze) -> Iterable[int]:
        return self.cells()

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        return (cell, beyond) not in self._barred
