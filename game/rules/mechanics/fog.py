"""Fog: you see along lines of sight. What has been seen is kept by the Run, beside the rule state."""

from dataclasses import dataclass
from typing import Self

from game.maze import NONE, Maze
from game.rules.mechanic import Drawing, Mechanic, Site

_FARTHEST = 15


@dataclass(frozen=True)
class Fog(Mechanic):
    sight: int = 5

    name = "fog"
    title = "Fog"
    rule = "You see only along the passages, and remember what you saw."
    bears_on_route = False

    @classmethod
    def place(cls, site: Site, amount: int) -> Self | None:
        return cls(min(amount, _FARTHEST)) if amount else cls()

    @classmethod
    def from_drawing(cls, maze: Maze, drawing: Drawing) -> Self:
        return cls()

    def is_sound(self, maze: Maze) -> bool:
        return 1 <= self.sight <= _FARTHEST

    def visible(self, maze: Maze, origin: int) -> list[int]:
        """Straight down each passage, and one cell into each opening off it. Not up or down stairs."""
        grid, cells = maze.grid, {origin: None}
        for first in maze.open_sides(origin):
            cell, side = origin, first
            for _ in range(self.sight):
                if side == NONE or side >= grid.up or (beyond := maze.cross(cell, side)) == NONE:
                    break
                cell, side = beyond, grid.opposite(beyond, grid.back(cell, side))
                cells[cell] = None
                cells.update((maze.cross(cell, way), None) for way in maze.open_sides(cell) if way < grid.up)
        return list(cells)
