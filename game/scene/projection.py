"""Where a maze that is seen from above lies on the screen, for pointing at cells and for marks drawn over them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.rect import Rect
from game.scene.floor_layout import FloorLayout


class FloorLink(NamedTuple):
    """Stairs or a drop between two floors that are both in view."""

    start: int
    end: int
    tag: str  # shown at both ends
    is_drop: bool


@dataclass(frozen=True)
class Projection:
    """It holds for one frame. The maze is measured in cells, the canvas in UI units, and the mouse in pixels."""

    lens: Lens
    scale: float  # pixels for each UI unit
    explorer_point: Point
    layout: FloorLayout
    floor: int  # the explorer's. A point of the maze is on this floor unless another is named
    links: Sequence[FloorLink]

    @property
    def cell_size(self) -> float:
        """The width of a cell on the canvas."""
        return self.lens.zoom / self.scale

    @property
    def explorer_box(self) -> Rect:
        """The part of the canvas that the explorer covers."""
        return Rect.around(*self.to_canvas(self.explorer_point), self.cell_size, self.cell_size)

    def shows(self, cell: int) -> bool:
        """Whether this cell's floor is in the picture."""
        return self.layout.grid.floor_of(cell) in self.layout.floors_shown(self.floor)

    def to_canvas(self, point: Point, floor: int | None = None) -> Point:
        x, y = self.lens.to_screen(*self.layout.place(point, self.floor if floor is None else floor))
        return x / self.scale, y / self.scale

    def cell_to_canvas(self, cell: int) -> Point:
        grid = self.layout.grid
        return self.to_canvas(grid.centre(cell), grid.floor_of(cell))

    def to_maze(self, pixel: Point) -> Point:
        (x, y), (left, top) = self.lens.to_world(*pixel), self.layout.origin(self.floor)
        return x - left, y - top

    def cell_at(self, pixel: Point) -> int:
        """Return the cell under a pixel, on whichever floor is shown there, or NONE."""
        return self.layout.cell_at(self.lens.to_world(*pixel), self.floor)
