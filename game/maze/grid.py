"""An immutable graph of cells: a shape, less what a mask removes, stacked into floors."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.errors import ClewError
from game.language import tr
from game.maze.arguments import cell_among, numbers, row_of, several, whole, whole_numbers
from game.maze.crossings import Crossing, with_crossings
from game.maze.graph import NONE, Graph, part_of
from game.maze.jit import Cells, Flags, Floats
from game.maze.rng import Rng
from game.maze.shapes.base import Shape, has_length

MAX_CELLS = 25_000_000
MAX_FLOORS = 20
_MOST_STAIRS = 8


SizeCheck = Callable[[Shape, int], None]  # given a shape and a number of floors, it raises if they are too much
_stricter_check: ContextVar[SizeCheck | None] = ContextVar("size check", default=None)


@contextmanager
def sizes_checked_by(check: SizeCheck) -> Iterator[None]:
    """Inside this block, this thread builds or unpacks no maze that fails the check, whatever it is read from."""
    token = _stricter_check.set(check)
    try:
        yield
    finally:
        _stricter_check.reset(token)


def check_size(shape: Shape, floors: int) -> None:
    """Whatever builds or reads a maze calls this first."""
    if not 1 <= floors <= MAX_FLOORS:
        raise ClewError(
            tr("A maze has from 1 to {max_floors} floors, not {floors}.", max_floors=MAX_FLOORS, floors=floors)
        )
    if stricter_check := _stricter_check.get():
        stricter_check(shape, floors)
    if shape.slots * floors > MAX_CELLS:
        raise ClewError(
            tr(
                "That is {number:,} cells, and the limit is {max_cells:,}.",
                number=shape.slots * floors,
                max_cells=MAX_CELLS,
            )
        )


def flat_graph(shape: Shape) -> Graph:
    tables = np.array(shape.back, np.int8), np.array(shape.opposite, np.int8)
    return Graph(shape.neighbours(), shape.kinds(), *tables, shape.width if shape.has_rows else 0)


def scatter_stairs(per_floor: int, floors: int, rng: Rng) -> list[int]:
    """A few cells on each floor but the top, from which stairs go up."""
    count = max(1, min(_MOST_STAIRS, (math.isqrt(per_floor) + 1) // 3))
    stairs: list[int] = []
    for floor in range(floors - 1):
        while len(stairs) < (floor + 1) * count:
            cell = floor * per_floor + rng.below(per_floor)
            is_head_of_another = cell - per_floor in stairs
            if cell not in stairs and (not is_head_of_another or per_floor == 1):
                stairs.append(cell)
    return stairs


def _crossing(pair: object) -> Crossing:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise ClewError("A crossing is a cell and one of its sides.")
    return whole(pair[0], "cell of a crossing"), whole(pair[1], "side of a crossing")


class Grid:
    """Cells are numbered floor by floor, in the order of the shape's slots.

    The cells that lie under crossings come last on their floor. Like the mask, crossings are the same on every floor.
    """

    def __init__(
        self,
        shape: Shape,
        floors: int = 1,
        keep: Flags | None = None,
        stairs: Sequence[int] = (),
        crossings: Sequence[Crossing] = (),
    ) -> None:
        if not isinstance(shape, Shape):
            raise ClewError(f"A grid is built on a Shape, not on a {type(shape).__name__}.")
        floors = whole(floors, "number of floors")
        check_size(shape, floors)
        if keep is not None:
            keep = row_of(shape.slots, keep, np.bool_, 1, "slots to keep")
        self.shape, self.floors, self.keep = shape, floors, keep
        self.stairs = tuple(whole(foot, "foot of a stair") for foot in several(stairs, "stairs"))
        self.up, self.down = shape.sides, shape.sides + 1
        self._slots = None if keep is None else np.flatnonzero(keep).astype(np.int32)
        graph = flat_graph(shape) if self._slots is None else part_of(flat_graph(shape), self._slots)
        self.crossings = tuple(sorted(map(_crossing, several(crossings, "crossings"))))
        self._first_underneath = len(graph.kinds)
        self._uppers = np.array([], np.int32)  # for each cell underneath on the lowest floor, the one above it
        if self.crossings:
            self._without_crossings = graph
            graph = with_crossings(graph, self.crossings)
            self._uppers = np.array([upper for upper, _ in self.crossings], np.int32)
        self.per_floor = len(graph.kinds)
        self.cells = self.per_floor * floors
        if self.cells < 2:
            raise ClewError(tr("A maze needs at least two cells, one to start in and one to end in."))
        below_the_top = range(self.cells - self.per_floor)
        if len(set(self.stairs)) < len(self.stairs) or not all(foot in below_the_top for foot in self.stairs):
            raise ClewError(tr("Each stair must go up from a cell of its own, on any floor but the top one."))
        self.graph = graph if floors == 1 else self._stack(graph)
        self.neighbours = self.graph.neighbours
        self.sides: int = self.neighbours.shape[1]
        self.neighbours.flags.writeable = False

    def _stack(self, flat: Graph) -> Graph:
        neighbours = np.full((self.cells, self.down + 1), NONE, np.int32)
        for first in range(0, self.cells, self.per_floor):
            floor = neighbours[first : first + self.per_floor, : self.up]
            np.add(flat.neighbours, first, out=floor, where=flat.neighbours != NONE)
        for foot in self.stairs:
            head = foot + self.per_floor
            neighbours[foot, self.up], neighbours[head, self.down] = head, foot
        back = np.array([(*row, self.down, self.up) for row in flat.back], np.int8)
        opposite = np.array([(*row, NONE, NONE) for row in flat.opposite], np.int8)
        return Graph(neighbours, np.tile(flat.kinds, self.floors), back, opposite, 0)

    def _floor(self, value: int) -> int:
        if not 0 <= (floor := whole(value, "floor")) < self.floors:
            raise ClewError(f"The floor must be from 0 to {self.floors - 1}.")
        return floor

    def _cells(self, values: ArrayLike) -> Cells:
        cells = whole_numbers(values, self.cells - 1, "cells")
        if cells.ndim != 1:
            raise ClewError("The cells must be a flat list of numbers.")
        return cells.astype(np.int32, copy=False)

    def _upper_places(self, cells: ArrayLike) -> Cells:
        """For each cell, the one in the same place on the lowest floor. At a crossing, that is the upper one."""
        places = self._cells(cells) % np.int32(self.per_floor)
        if self.crossings:
            is_underneath = places >= self._first_underneath
            places[is_underneath] = self._uppers[places[is_underneath] - self._first_underneath]
        return places

    def _look_up(self, table: NDArray[np.int8], cell: int, side: int) -> int:
        try:
            return table.item(self.graph.kinds.item(cell), side)
        except (TypeError, IndexError, ValueError, OverflowError):
            raise ClewError("This needs the numbers of a cell and of one of its sides.") from None

    def floor_of(self, cell: int) -> int:
        return whole(cell, "cell") // self.per_floor

    def cells_on(self, floor: int) -> Cells:
        floor = self._floor(floor)
        return np.arange(floor * self.per_floor, (floor + 1) * self.per_floor, dtype=np.int32)

    def slots(self, cells: ArrayLike) -> Cells:
        """Where each cell lies in the shape. The two cells of a crossing have the same slot."""
        places = self._upper_places(cells)
        return places if self._slots is None else self._slots[places]

    def is_underneath(self, cell: int) -> bool:
        """Whether this is the lower cell of a crossing."""
        return cell_among(self.cells, cell, "cell") % self.per_floor >= self._first_underneath

    def are_underneath(self, cells: ArrayLike) -> Flags:
        """`is_underneath` for many cells at once."""
        return self._cells(cells) % self.per_floor >= self._first_underneath

    def cell_under(self, cell: int) -> int:
        """The lower cell of the crossing that this is the upper cell of, or NONE."""
        floor, place = divmod(cell_among(self.cells, cell, "cell"), self.per_floor)
        number = int(np.searchsorted(self._uppers, place))
        if number == len(self._uppers) or self._uppers[number] != place:
            return NONE
        return floor * self.per_floor + self._first_underneath + number

    def crossing_cells(self) -> Cells:
        """[crossing, (upper, lower)]: the two cells of each crossing, on every floor."""
        lowest = np.column_stack([self._uppers, np.arange(self._first_underneath, self.per_floor)])
        firsts = np.arange(0, self.cells, self.per_floor)
        return (lowest + firsts[:, None, None]).reshape(-1, 2).astype(np.int32)  # type: ignore[no-any-return]

    def centres(self, cells: ArrayLike) -> Floats:
        return self.shape.centres(self.slots(cells))

    def centre(self, cell: int) -> tuple[float, float]:
        x, y = self.centres([cell])[0].tolist()
        return x, y

    def walls(self, cells: ArrayLike) -> Floats:
        return self.shape.walls(self.slots(cells))

    def doorways(self, cells: ArrayLike) -> Floats:
        """[cell, side, (x, y)]: the middle of each wall."""
        walls, middle = self.walls(cells), np.array(self.shape.extent) / 2
        chords = (walls[..., :2] + walls[..., 2:4]) / 2 - middle
        radii = np.abs(walls[..., 4:])
        reach = np.maximum(np.linalg.norm(chords, axis=-1, keepdims=True), 1e-9)
        return middle + chords * np.where(radii > 0, radii / reach, 1)  # type: ignore[no-any-return]

    def offsets(self, cells: ArrayLike, sides: ArrayLike) -> Floats:
        """[cell, (x, y)]: how far a step from each cell by its side moves across the drawing.

        It is (0, 0) for stairs, for a side with no cell beyond it, and for any number that is not a side.
        """
        origins, chosen = self._cells(cells), numbers(sides, "sides")
        if chosen.shape != origins.shape:
            raise ClewError("This needs one side for each cell.")
        is_flat = (chosen >= 0) & (chosen < self.up)
        beyond = self.neighbours[origins, np.where(is_flat, chosen, 0).astype(np.int32)]
        return self.centres(np.where(is_flat & (beyond != NONE), beyond, origins)) - self.centres(origins)

    def directions(self, cells: ArrayLike, sides: ArrayLike) -> Floats:
        """`offsets`, each with a length of 1 unless it is (0, 0)."""
        offsets = self.offsets(cells, sides)
        return offsets / np.maximum(np.hypot(*offsets.T), 1e-9)[:, None]  # type: ignore[no-any-return]

    def offset(self, cell: int, side: int) -> tuple[float, float]:
        x, y = self.offsets([cell], [side])[0].tolist()
        return x, y

    def bearing(self, cell: int, side: int) -> float:
        """The direction of a step by this side, in degrees clockwise from east, from -180 to 180."""
        x, y = self.offset(cell, side)
        return math.degrees(math.atan2(y, x))

    def flat_sides_towards(self, cells: ArrayLike, others: ArrayLike) -> Cells:
        """For each cell, the side that leads to its other cell on the same floor, or NONE if no side does."""
        origins, goals = self._cells(cells), self._cells(others)
        if origins.shape != goals.shape:
            raise ClewError("This needs one other cell for each cell.")
        matches = self.neighbours[origins, : self.up] == goals[:, None]
        return np.where(matches.any(axis=1), matches.argmax(axis=1), NONE).astype(np.int32)

    def cell_at(self, x: float, y: float, floor: int = 0, near: int | None = None) -> int:
        """The cell at a point, or NONE. At a crossing it is the upper one, unless `near` is in or beside the lower."""
        try:
            place = self.shape.slot_at(float(x), float(y))
        except (TypeError, ValueError, OverflowError):
            raise ClewError("A point is two finite numbers.") from None
        if place != NONE and self.keep is not None and self._slots is not None:
            place = int(np.searchsorted(self._slots, place)) if self.keep[place] else NONE
        if place == NONE:
            return NONE
        cell = self._floor(floor) * self.per_floor + place
        if near is not None and self.crossings and (lower := self.cell_under(cell)) != NONE:
            is_lower_near = lower == near or self.side_towards(near, lower) != NONE
            return lower if is_lower_near else cell
        return cell

    def back(self, cell: int, side: int) -> int:
        return self._look_up(self.graph.back, cell, side)

    def opposite(self, cell: int, side: int) -> int:
        return self._look_up(self.graph.opposite, cell, side)

    def side_towards(self, cell: int, other: int) -> int:
        beyond: list[int] = self.neighbours[cell_among(self.cells, cell, "cell")].tolist()
        other = whole(other, "cell")
        return beyond.index(other) if other in beyond else NONE

    def axes(self) -> Floats:
        """Shape.axes for every cell, with one more for the floor."""
        cells = np.arange(self.cells, dtype=np.int32)
        return np.column_stack([self.shape.axes(self.slots(cells)), cells // self.per_floor])

    def outer_sides(self, cells: ArrayLike) -> Flags:
        """[cell, side]: whether there is a wall here with nothing beyond it."""
        walls = self.walls(cells)
        neighbours = self.neighbours[self._cells(cells), : self.up]
        if self.crossings:  # the walls of a bridge or a tunnel have no neighbour either, but are inside the maze
            neighbours = self._without_crossings.neighbours[self._upper_places(cells)]
        return (neighbours == NONE) & has_length(walls)  # type: ignore[no-any-return]
