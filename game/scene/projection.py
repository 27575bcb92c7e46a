"""Where a maze that is seen from above lies on the screen, for pointing at cells and for marks drawn over them."""

from collections.abc import Callable
from dataclasses import dataclass

from game.geometry import Point
from game.graphics.camera import Lens
from game.graphics.rect import Rect


@dataclass(frozen=True)
class Projection:
    """It holds for one frame. The maze is measured in cells, the canvas in UI units, and the mouse in pixels."""

    lens: Lens
    scale: float  # pixels for each UI unit
    explorer_point: Point
    centre_of: Callable[[int], Point]

    @property
    def cell_size(self) -> float:
        """The width of a cell on the canvas."""
        return self.lens.zoom / self.scale

    @property
    def explorer_box(self) -> Rect:
        """The part of the canvas that the explorer covers."""
        return Rect.around(*self.to_canvas(self.explorer_point), self.cell_size, self.cell_size)

    def to_canvas(self, point: Point) -> Point:
        x, y = self.lens.to_screen(*point)
        return x / self.scale, y / self.scale

    def cell_to_canvas(self, cell: int) -> Point:
        return self.to_canvas(self.centre_of(cell))

    def to_maze(self, pixel: Point) -> Point:
        return self.lens.to_world(*pixel)
