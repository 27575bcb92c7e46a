"""A level as its author has it: walls, pieces and numbers, finished or not. Each change gives a new board."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np

from game.errors import ClewError
from game.language import phrase, tr
from game.making.boards.assembly import Assembly, Numbers, assemble, kind_of, pieces_of
from game.making.boards.cropped_parts import CroppedParts, positions_of
from game.making.boards.places import Place
from game.maze import NONE, Grid, Maze
from game.maze.jit import Bytes
from game.maze.masks import fit_mask
from game.maze.shapes.base import Shape
from game.rules.level import Level
from game.rules.mechanic import Marker
from game.rules.mechanics import MECHANICS, with_needed_thread
from game.rules.placed import Form, Layer, PlacedPiece
from game.rules.size_limits import check_ruled_size
from game.rules.sketch import Gap, MisdrawnError, gap_between

MAX_BOARD_CELLS = 62_500


class BoardFault(NamedTuple):
    """Something that keeps a board from being played."""

    cell: int
    cause: str


WOVEN_REFUSAL = phrase("A woven maze can't be edited, because the drawing tools can't reach under its bridges.")


def check_board_size(cells: int) -> None:
    if cells > MAX_BOARD_CELLS:
        raise ClewError(
            tr(
                "The editor takes up to {max_board_cells:,} cells, counting every floor. This has {cells:,}.",
                max_board_cells=MAX_BOARD_CELLS,
                cells=cells,
            )
        )


def all_open(grid: Grid) -> Bytes:
    return np.packbits(grid.neighbours != NONE, axis=1, bitorder="little")[:, 0]


def walls_of(maze: Maze) -> list[Gap]:
    """List the walls between two cells, and any stair that is shut. The outer wall is not included."""
    neighbours = maze.grid.neighbours
    cells, sides = np.nonzero((maze.links() == NONE) & (neighbours > np.arange(maze.cells)[:, None]))
    return list(zip(cells.tolist(), neighbours[cells, sides].tolist(), strict=True))


def set_walls(maze: Maze, gaps: Iterable[Gap], is_wall: bool) -> Maze:
    passages = maze.passages.copy()
    for gap in gaps:
        for cell, other in (gap, gap[::-1]):
            bit = 1 << maze.grid.side_towards(cell, other)
            passages[cell] = passages[cell] & (255 - bit) if is_wall else passages[cell] | bit
    return replace(maze, passages=passages)


def is_gap(grid: Grid, cells: Sequence[int]) -> bool:
    is_inside = len(cells) == 2 and all(cell in range(grid.cells) for cell in cells)
    return is_inside and grid.side_towards(cells[0], cells[1]) != NONE


def fits(grid: Grid, piece: PlacedPiece) -> bool:
    """Whether the piece's cells, or its gap, exist on this grid."""
    if kind_of(piece).form in (Form.CELL, Form.ROUTE):
        return bool(piece.cells) and all(cell in range(grid.cells) for cell in piece.cells)
    return is_gap(grid, piece.cells)


def is_paired(piece: PlacedPiece) -> bool:
    """Whether the piece works together with a twin of its own kind, as a portal does."""
    return kind_of(piece).works == piece.kind


def operates(piece: PlacedPiece, other: PlacedPiece) -> bool:
    """Whether the first piece opens the second, as a key does a door, or leads to it, as a portal does."""
    kind = kind_of(piece)
    is_right_kind = (other.mechanic, other.kind) == (piece.mechanic, kind.works) and other != piece
    return is_right_kind and (len(kind.variants) == 1 or piece.variant == other.variant)


def place_of(piece: PlacedPiece) -> Place:
    return Place(piece.cells[0]) if kind_of(piece).form in (Form.CELL, Form.ROUTE) else Place(*piece.cells)


@dataclass(frozen=True, eq=False)
class Board:
    maze: Maze
    pieces: tuple[PlacedPiece, ...] = ()  # in the order in which they were put down
    rules: frozenset[str] = frozenset()  # the mechanics that are in play with no pieces
    numbers: Numbers = field(default_factory=dict)  # These are kept even after a mechanic's last piece is removed.
    pins: frozenset[Place] = frozenset()  # Searches must leave these places alone. A gap has its lower cell first.
    drawn: frozenset[Gap] = frozenset()  # where the author has chosen a wall, or an opening
    cropped: CroppedParts = field(default_factory=CroppedParts)

    # Starting one

    @classmethod
    def blank(cls, shape: Shape, floors: int = 1, outline: str = "") -> Self:
        """Make an open floor, with its ends far apart and one stair to each floor above."""
        check_board_size(shape.slots * floors)
        keep = fit_mask(shape, outline) if outline else None
        per_floor = shape.slots if keep is None else int(keep.sum())
        stairs = [floor * per_floor + (per_floor // 2 + floor % 2) % per_floor for floor in range(floors - 1)]
        grid = Grid(shape, floors, keep, stairs)
        return cls(Maze(grid, all_open(grid), 0, (grid.cells - 1,)))

    @classmethod
    def of(cls, level: Level, is_drawn: bool = True) -> Self:
        """Make a board from a level. `is_drawn` says that its walls count as the author's own work."""
        check_board_size(level.maze.cells)
        if level.maze.grid.crossings:
            raise ClewError(tr(WOVEN_REFUSAL))
        drawn = frozenset(walls_of(level.maze) if is_drawn else ())
        return cls(level.maze, drawn=drawn).with_level(level)

    def with_level(self, level: Level) -> Self:
        """Replace the contents with another level on the same cells. Pins and unchanged drawn gaps are kept."""
        pieces = tuple(pieces_of(level))
        rules = {mechanic.name for mechanic in level.mechanics} - {piece.mechanic for piece in pieces}
        numbers = {**self.numbers, **{mechanic.name: mechanic.settings() for mechanic in level.mechanics}}
        drawn = self.drawn - (set(walls_of(self.maze)) ^ set(walls_of(level.maze)))
        return replace(self, maze=level.maze, pieces=pieces, rules=frozenset(rules), numbers=numbers, drawn=drawn)

    # The level that it makes

    @cached_property
    def _assembly(self) -> Assembly:
        return assemble(self.maze, self.pieces, self.rules, self.numbers)

    def level(self) -> Level:
        """Return the level, or raise MisdrawnError for the first fault."""
        if self.faults:
            raise MisdrawnError(*self.faults[0])
        return self.partial_level

    @property
    def partial_level(self) -> Level:
        """The level without its unfinished pieces, so that there is always something to draw."""
        return self._assembly.level

    @cached_property
    def faults(self) -> list[BoardFault]:
        faults = [BoardFault(piece.cells[0], cause) for piece, cause in self._assembly.left_out.items()]
        if not self.rules <= {mechanic.name for mechanic in self.partial_level.mechanics}:
            faults.append(
                BoardFault(self.maze.start, tr("A rule that is turned on can't be played on a board of this size."))
            )
        return faults

    @cached_property
    def left_out_markers(self) -> list[Marker]:
        """Markers for the unfinished pieces, which `partial_level` leaves out."""
        markers: list[Marker] = []
        left_out = self._assembly.left_out
        for piece in left_out:
            kind, place, variant = kind_of(piece), place_of(piece), piece.variant
            if is_paired(piece):  # An unpaired piece takes the colour that the next pair will have.
                playing = {one.variant for one in self.pieces if one.kind == piece.kind and one not in left_out}
                variant = kind.variants[len(playing) % len(kind.variants)]
            layer = Layer.DOORWAY if kind.form is Form.BAND else kind.layer
            markers.append(Marker(piece.kind, place.cell, layer, variant, place.toward))
        return markers

    @cached_property
    def markers(self) -> list[Marker]:
        """The markers of every piece, finished or not."""
        return self.partial_level.markers(self.partial_level.begin()) + self.left_out_markers

    # What is where

    @property
    def grid(self) -> Grid:
        return self.maze.grid

    @property
    def ends(self) -> tuple[int, ...]:
        return self.maze.start, *self.maze.exits

    @property
    def mechanics(self) -> list[str]:
        """The names of the mechanics that are in play."""
        named = {*self.rules, *(piece.mechanic for piece in self.pieces)}
        used = with_needed_thread(MECHANICS[name] for name in named)
        return [name for name, kind in MECHANICS.items() if kind in used]

    def is_wall(self, gap: Gap) -> bool:
        return gap[1] not in self.maze.beyond(gap[0])

    def places_of(self, piece: PlacedPiece) -> list[Place]:
        if kind_of(piece).form is Form.BAND:
            band = MECHANICS[piece.mechanic].band(gap_between(*piece.cells), self.maze)
            return [Place(*gap) for gap in band or [gap_between(*piece.cells)]]
        return [place_of(piece).either_way]

    @cached_property
    def _pieces_by_place(self) -> dict[Place, list[PlacedPiece]]:
        by_place: dict[Place, list[PlacedPiece]] = {}
        for piece in sorted(self.pieces, key=lambda piece: -kind_of(piece).layer):
            for place in self.places_of(piece):
                by_place.setdefault(place, []).append(piece)
        return by_place

    def pieces_at(self, place: Place) -> Sequence[PlacedPiece]:
        """List the pieces at a place, with the top one first."""
        return self._pieces_by_place.get(place.either_way, ())

    @cached_property
    def links(self) -> list[tuple[Place, Place]]:
        """Pairs of places, from each piece to each piece that it opens or leads to."""
        links = []
        for piece in (piece for piece in self.pieces if kind_of(piece).works):
            partners = [other for other in self.pieces if operates(piece, other)]
            links += [(place_of(piece), place_of(other)) for other in partners if not is_paired(piece) or piece < other]
        return links

    def setting(self, mechanic: str, dial: str) -> int:
        built = next((one.settings() for one in self.partial_level.mechanics if one.name == mechanic), {})
        return {**built, **self.numbers.get(mechanic, {})}.get(dial, MECHANICS[mechanic].dials()[dial].usual)

    def is_same(self, other: "Board") -> bool:
        return self is other or self._facts == other._facts

    @property
    def _facts(self) -> tuple[object, ...]:
        grid = self.grid
        cells = grid.shape, grid.floors, grid.stairs, None if grid.keep is None else grid.keep.tobytes()
        contents = self.pieces, self.rules, self.numbers, self.pins, self.drawn, self.cropped
        return cells, self.maze.passages.tobytes(), self.ends, contents

    # Changes

    def with_walls(self, gaps: Iterable[Gap], is_wall: bool) -> Self:
        """Add or remove walls. A new wall replaces any gate in its gap."""
        chosen = {gap_between(*gap) for gap in gaps}
        there = [piece for gap in chosen for piece in self.pieces_at(Place(*gap))] if is_wall else []
        gates = [piece for piece in there if kind_of(piece).form is not Form.BAND]
        return replace(self.without(gates), maze=set_walls(self.maze, chosen, is_wall), drawn=self.drawn | chosen)

    def without(self, pieces: Iterable[PlacedPiece]) -> Self:
        unwanted = set(pieces)
        return replace(self, pieces=tuple(piece for piece in self.pieces if piece not in unwanted))

    def with_ends(self, start: int, exits: Iterable[int]) -> Self:
        """Move the start and the exits.

        An end that resizing displaced forgets its old place once the author moves it.
        """
        maze = self.maze.with_ends(start, exits)
        left = set(self.ends) - {maze.start, *maze.exits}
        positions = positions_of(self.grid, self.cropped.origin, left)
        away = tuple((home, stand_in) for home, stand_in in self.cropped.ends if stand_in not in positions)
        return replace(self, maze=maze, cropped=replace(self.cropped, ends=away))

    def with_rule(self, name: str, is_on: bool) -> Self:
        """Turn on or off a mechanic that has no pieces, such as fog."""
        if is_on:
            check_ruled_size(self.maze.cells, [MECHANICS[name]])
        return replace(self, rules=self.rules | {name} if is_on else self.rules - {name})

    def with_setting(self, mechanic: str, dial: str, value: int) -> Self:
        """Set one of a mechanic's numbers, clamped to the dial's range."""
        low, high, _ = MECHANICS[mechanic].dials()[dial]
        settings = {**self.numbers.get(mechanic, {}), dial: max(low, min(high, int(value)))}
        board = replace(self, numbers={**self.numbers, mechanic: settings})
        if len(board.partial_level.mechanics) < len(self.partial_level.mechanics):
            raise ClewError(tr("The level can't be played with that number."))
        return board
