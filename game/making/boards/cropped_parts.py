"""What a board has lost by shrinking, kept so that growing gives it back."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.maze import Grid
from game.maze.shapes.base import Shape
from game.rules.placed import PlacedPiece

Position = tuple[int, int, int]  # floor, row and column, which stay the same as a board changes size
Positions = tuple[Position, ...]
Slot = tuple[int, int]  # row and column


@dataclass(frozen=True)
class CroppedParts:
    """Drafts store these fields by name."""

    origin: Slot = (0, 0)  # the row and column of the board's first slot
    walls: tuple[Positions, ...] = ()
    drawn: tuple[Positions, ...] = ()
    pins: tuple[Positions, ...] = ()
    stairs: tuple[Positions, ...] = ()
    gone: tuple[Slot, ...] = ()  # the slots that the outline left out
    pieces: tuple[
        tuple[int, PlacedPiece, Positions], ...
    ] = ()  # each with its place in the order of pieces, and its cells
    # Each displaced end's own position, and where it stands meanwhile.
    ends: tuple[tuple[Position, Position | None], ...] = ()


def slots_of(shape: Shape, origin: Slot, numbers: Iterable[int]) -> list[Slot]:
    """Convert slot numbers to rows and columns. Rings are numbered outward, so they count as one growing row."""
    width = shape.slots if shape.in_rings else shape.width
    return [(origin[0] + number // width, origin[1] + number % width) for number in numbers]


def positions_of(grid: Grid, origin: Slot, cells: Iterable[int]) -> list[Position]:
    listed = list(cells)
    slots = slots_of(grid.shape, origin, grid.slots(listed).tolist())
    return [(grid.floor_of(cell), row, column) for cell, (row, column) in zip(listed, slots, strict=True)]
