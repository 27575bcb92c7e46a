"""Circular walls that rotate, and take their gaps with them. Everything else stays where it is.

They rotate a notch when a crank is stepped on, or in every turn if there is no crank. The state counts the notches.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from itertools import count
from typing import Any, ClassVar, Self

from game.language import tr
from game.maze import NONE, Maze
from game.maze.shapes.base import Shape
from game.maze.shapes.polar import INWARD, Polar
from game.rules.mechanic import Layer, Marker, Mechanic, Promise, Role
from game.rules.placed import Form, Kind, PlacedPiece, cells_of
from game.rules.sketch import Gap, MisdrawnError, Sketch
from game.rules.turn import Mover, Turn

CLOCKWISE, ANTICLOCKWISE = 1, -1
_DIRECTIONS = CLOCKWISE, ANTICLOCKWISE  # by variant
_LETTERS = {")": CLOCKWISE, "(": ANTICLOCKWISE}


class RingEvent(Enum):
    TURNED = auto()


@cache
def _ring_cells(ring: int) -> range:
    """The cells of one ring. Cells are numbered from the centre, so its first is the count of cells inside it."""
    first = 1 if ring == 1 else Polar(ring - 1, ring - 1).slots
    return range(first, Polar(ring, ring).slots)


def _ring_of(cell: int) -> int:
    return 0 if cell == 0 else next(ring for ring in count(1) if cell < _ring_cells(ring).stop)


def _is_whole_disc(maze: Maze) -> bool:
    return maze.grid.shape.in_rings and maze.grid.floors == 1 and maze.grid.keep is None


def _inner(maze: Maze, cell: int) -> int:
    return int(maze.grid.neighbours[cell, INWARD])


@dataclass(frozen=True)
class Rings(Mechanic):
    walls: tuple[tuple[int, int], ...]  # the ring of cells just outside it, and the direction in which it rotates
    cranks: tuple[int, ...] = ()

    name = "rings"
    role = Role.PUZZLE
    code_number, placing_order, acting_order = 14, 50, 160  # enemies move through the gaps that the player saw
    letters: ClassVar = {"crank": "@"}
    gap_letters: ClassVar = {"ring": "".join(_LETTERS)}

    @classmethod
    def from_sketch(cls, sketch: Sketch, opening: Turn) -> Self:
        walls = {}
        for letter, direction in _LETTERS.items():
            for inner, outer in sketch.gaps(letter):
                if not _is_whole_disc(sketch.maze) or _ring_of(inner) == _ring_of(outer):
                    raise MisdrawnError(
                        outer, tr("'{letter}' goes in a gap in a circular wall of a round maze.", letter=letter)
                    )
                walls[_ring_of(outer)] = direction
        if not walls:
            raise MisdrawnError(sketch.cells("@")[0], tr("a crank needs a wall to turn. Put ')' in one of its gaps."))
        return cls(tuple(sorted(walls.items())), tuple(sketch.cells("@")))

    @classmethod
    def kinds(cls) -> Mapping[str, Kind]:
        return {"ring": Kind(Layer.FLOOR, Form.BAND, range(len(_DIRECTIONS))), "crank": Kind(Layer.FLOOR)}

    def pieces(self, opening: Turn) -> list[PlacedPiece]:
        pieces = [PlacedPiece(self.name, "crank", (cell,)) for cell in self.cranks]
        for ring, direction in self.walls:
            outer = _ring_cells(ring).start
            pieces.append(
                PlacedPiece(self.name, "ring", (_inner(opening.world.maze, outer), outer), _DIRECTIONS.index(direction))
            )
        return pieces

    @classmethod
    def from_pieces(cls, pieces: Sequence[PlacedPiece], opening: Turn) -> Self:
        walls = {_ring_of(max(piece.cells)): _DIRECTIONS[piece.variant] for piece in pieces if piece.kind == "ring"}
        return cls(tuple(sorted(walls.items())), cells_of(pieces, "crank"))

    @classmethod
    def unfinished(cls, pieces: Sequence[PlacedPiece], maze: Maze) -> Mapping[PlacedPiece, str]:
        if not _is_whole_disc(maze):
            return dict.fromkeys(pieces, tr("Walls can turn only in a round maze with one floor and no cells cut out."))
        if not cells_of(pieces, "ring"):
            return dict.fromkeys(pieces, tr("This crank needs a turning wall."))
        return {}

    @classmethod
    def band(cls, gap: Gap, maze: Maze) -> list[Gap]:
        if not _is_whole_disc(maze):
            return []
        inner, outer = map(_ring_of, gap)
        return [] if inner == outer else [(_inner(maze, cell), cell) for cell in _ring_cells(outer)]

    @classmethod
    def kit(cls, cells: int) -> str:
        return "@@)("

    @classmethod
    def suits(cls, shape: Shape) -> bool:
        return shape.in_rings

    @cached_property
    def _outside(self) -> dict[int, tuple[range, int]]:
        """For each cell just outside a rotating wall, the cells of its ring and the wall's direction."""
        return {cell: (_ring_cells(ring), direction) for ring, direction in self.walls for cell in _ring_cells(ring)}

    @cached_property
    def _period(self) -> int:
        return math.lcm(*(len(_ring_cells(ring)) for ring, _ in self.walls))

    @property
    def is_timed(self) -> bool:
        return not self.cranks

    def amount(self) -> int:
        return len(self.cranks)

    def cells(self) -> Iterable[int]:
        return self.cranks

    def promise(self, maze: Maze) -> Promise:
        return Promise.KEEPS_THREAD

    def is_sound(self, maze: Maze) -> bool:
        rings = {ring for ring, _ in self.walls}
        return (
            _is_whole_disc(maze)
            and 0 < len(rings) == len(self.walls)
            and all(
                1 <= ring <= maze.grid.shape.width and direction in _LETTERS.values() for ring, direction in self.walls
            )
            and super().is_sound(maze)
        )

    def admits(self, own: Any, maze: Maze) -> bool:
        return own in range(self._period)

    def movable_walls(self, maze: Maze) -> Iterable[Gap]:
        return [(_inner(maze, cell), cell) for cell in self._outside]

    def _is_open(self, own: int, maze: Maze, outer: int) -> bool:
        """A gap is here if there was one, as the level opened, that many notches back."""
        cells, direction = self._outside[outer]
        return maze.cross(cells[(outer - cells.start - direction * own) % len(cells)], INWARD) != NONE

    def markers(self, own: int, turn: Turn) -> list[Marker]:
        """One for each notch of each wall, which is on where there is a gap. Its variant is 1 to go anticlockwise."""
        maze = turn.world.maze
        markers = [Marker("crank", cell, Layer.FLOOR) for cell in self.cranks]
        for cell, (_, direction) in self._outside.items():
            is_gap = self._is_open(own, maze, cell)
            markers.append(
                Marker("ring", cell, Layer.DOORWAY, int(direction == ANTICLOCKWISE), _inner(maze, cell), is_gap)
            )
        return markers

    def letter_for(self, marker: Marker, maze: Maze) -> str:
        is_solid_wall = marker.kind == "ring" and not marker.is_on
        return "" if is_solid_wall else super().letter_for(marker, maze)

    def allows(self, own: int, turn: Turn, mover: Mover, cell: int, beyond: int) -> bool:
        if mover is Mover.THING and beyond in self.cranks:
            return False
        inner, outer = (cell, beyond) if cell < beyond else (beyond, cell)
        if outer not in self._outside or turn.world.links[outer][INWARD] != inner:
            return True
        return self._is_open(own, turn.world.maze, outer)

    def _turned(self, own: int, turn: Turn) -> int:
        turn.tell(RingEvent.TURNED, turn.cell)
        return (own + 1) % self._period

    def on_enter(self, own: int, turn: Turn) -> int:
        return self._turned(own, turn) if turn.cell in self.cranks else own

    def on_turn(self, own: int, turn: Turn) -> int:
        return own if self.cranks else self._turned(own, turn)
