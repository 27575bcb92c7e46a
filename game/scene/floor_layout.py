"""Where each floor lies in a picture that shows several floors at once."""

import math
from dataclasses import dataclass

from game.geometry import Point
from game.graphics.camera import fit_zoom
from game.graphics.rect import Rect
from game.maze import NONE, Grid

GAP = 1.2  # cells between two floors
HEADROOM = 0.35  # cells above the top row of floors, for their labels


@dataclass(frozen=True)
class FloorLayout:
    """Floors run from the lowest, in reading order. With no `columns`, they share one place and show one at a time."""

    grid: Grid
    columns: int = 0

    @classmethod
    def fitting(cls, grid: Grid, area: Rect) -> "FloorLayout":
        """Return the layout of all floors whose cells are largest in this area."""
        layouts = [cls(grid, columns) for columns in range(grid.floors, 0, -1)]
        return max(layouts, key=lambda layout: fit_zoom(layout.extent, area))

    @property
    def shows_all_floors(self) -> bool:
        return self.columns > 0

    @property
    def extent(self) -> Rect:
        width, height = self.grid.shape.extent
        if not self.shows_all_floors:
            return Rect(0, 0, width, height)
        rows = math.ceil(self.grid.floors / self.columns)
        return Rect(0, 0, self.columns * (width + GAP) - GAP, rows * (height + GAP) - GAP + HEADROOM)

    def origin(self, floor: int) -> Point:
        if not self.shows_all_floors:
            return 0, 0
        (width, height), (row, column) = self.grid.shape.extent, divmod(floor, self.columns)
        return column * (width + GAP), row * (height + GAP) + HEADROOM

    def place(self, point: Point, floor: int) -> Point:
        """Return where a point of this floor is in the picture."""
        x, y = self.origin(floor)
        return point[0] + x, point[1] + y

    def centre(self, cell: int) -> Point:
        return self.place(self.grid.centre(cell), self.grid.floor_of(cell))

    def view_of(self, view: Rect, floor: int) -> Rect:
        """Return a part of the picture in this floor's own coordinates."""
        x, y = self.origin(floor)
        return view.moved(-x, -y)

    def floors_shown(self, current: int) -> range:
        return range(self.grid.floors) if self.shows_all_floors else range(current, current + 1)

    def cell_at(self, point: Point, current: int) -> int:
        for floor in self.floors_shown(current):
            x, y = self.origin(floor)
            if (cell := self.grid.cell_at(point[0] - x, point[1] - y, floor)) != NONE:
                return cell
        return NONE
