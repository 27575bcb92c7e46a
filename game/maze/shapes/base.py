"""What every shape supplies: one floor's full lattice of slots, and its geometry.

Points are (x, y) with y growing downward, in units where neighbouring centres are about 1 apart.
Each cell's sides are numbered in turning order, which is all that a wall follower needs.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from game.errors import ClewError
from game.language import tr, tr_count
from game.maze.arguments import whole
from game.maze.graph import NONE
from game.maze.jit import Bytes, Cells, Flags, Floats

Size = tuple[int, int]
MAX_SIDE = 100_000


@dataclass(frozen=True)
class Shape(ABC):
    width: int
    height: int

    name: ClassVar[str]
    title: ClassVar[str]
    back: ClassVar[tuple[tuple[int, ...], ...]]  # see Graph
    opposite: ClassVar[tuple[tuple[int, ...], ...]]
    has_rows: ClassVar[bool] = False
    in_rings: ClassVar[bool] = False  # one number gives the size, and both fields hold it

    def __post_init__(self) -> None:
        width, height = whole(self.width, "size"), whole(self.height, "size")
        if self.in_rings and width != height:
            raise ClewError(tr("The size of a {name} maze is one number, its rings, such as 10.", name=self.name))
        if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
            raise ClewError(
                tr(
                    "Each side must be from 1 to {max_side:,} cells, not {width}x{height}.",
                    max_side=MAX_SIDE,
                    width=width,
                    height=height,
                )
            )
        vars(self).update(width=width, height=height)  # as plain ints: NumPy's would overflow

    @classmethod
    def size_for(cls, cells: int, aspect: float) -> Size:
        """The size that has about this many cells, and is `aspect` times as wide as it is tall."""
        across, down = cls(100, 100).extent
        height = max(2, round((cells / aspect * across / down) ** 0.5))
        return max(2, round(cells / height)), height

    @property
    def sides(self) -> int:
        return len(self.back[0])

    @property
    def slots(self) -> int:
        return self.width * self.height

    @property
    def label(self) -> str:
        return f"{self.width} rings" if self.in_rings else f"{self.width}x{self.height}"

    @property
    def shown_label(self) -> str:
        """`label` goes into stored names, and so stays in English."""
        return tr_count("{count} ring", "{count} rings", self.width) if self.in_rings else self.label

    def kinds(self) -> Bytes:
        return np.zeros(self.slots, np.uint8)

    @property
    @abstractmethod
    def extent(self) -> tuple[float, float]:
        """The width and height of the drawing, whose top left corner is (0, 0)."""

    @abstractmethod
    def neighbours(self) -> Cells:
        """[slot, side]: the slot beyond, or NONE."""

    @abstractmethod
    def centres(self, slots: Cells) -> Floats:
        """[slot, (x, y)]"""

    @abstractmethod
    def walls(self, slots: Cells) -> Floats:
        """[slot, side, (x0, y0, x1, y1, radius)], end to end, clockwise round the cell.

        A radius other than 0 makes an arc about the middle of the drawing, clockwise if it is positive.
        A side that a cell lacks has no length.
        """

    @abstractmethod
    def slot_at(self, x: float, y: float) -> int:
        """The slot under a point, or NONE."""

    @abstractmethod
    def axes(self, slots: Cells) -> Floats:
        """[slot, axis], such that one step changes the axes by at most 1 in total. This bounds A*."""

    def _slot(self, column: int, row: int) -> int:
        return row * self.width + column if 0 <= column < self.width and 0 <= row < self.height else NONE

    def _beyond(self, column_steps: Cells, row_steps: Cells) -> Cells:
        """Neighbours from steps that broadcast to [row, column, side]."""
        rows = np.arange(self.height, dtype=np.int32)[:, None, None] + row_steps
        columns = np.arange(self.width, dtype=np.int32)[None, :, None] + column_steps
        beyond = rows * np.int32(self.width) + columns
        beyond[(rows < 0) | (rows >= self.height) | (columns < 0) | (columns >= self.width)] = NONE
        return beyond.reshape(self.slots, self.sides)  # type: ignore[no-any-return]


def has_length(walls: Floats) -> Flags:
    """Which of these walls exist. A cell with fewer sides than its shape allows has walls of no length for the rest."""
    exists: Flags = np.abs(walls[..., :2] - walls[..., 2:4]).sum(axis=-1) > 1e-6
    return exists


def straight_walls(corners: Floats) -> Floats:
    """Walls from [slot, side, (x, y)], the corner at which each side begins."""
    return np.concatenate([corners, np.roll(corners, -1, axis=1), np.zeros((*corners.shape[:2], 1))], axis=2)
