"""Draws a generator at work, for an animation: walls fall or rise in the order of its trace."""

from collections import defaultdict
from dataclasses import dataclass, replace

import numpy as np

from game.looks.figures import Figure, Path
from game.maze import Maze
from game.maze.trace import Op, Trace
from game.printing.pages.visits import MOST_BATCHES, ROUTE_APPEARS

Wall = tuple[int, int]  # the lower-numbered of its two cells, and that cell's side
Lifetime = tuple[float, float]  # when it appears and when it vanishes, as shares of the animation


@dataclass(frozen=True, eq=False)
class WallChanges:
    maze: Maze  # as it ends
    lifetimes: dict[Wall, Lifetime]

    @classmethod
    def of(cls, maze: Maze, trace: Trace) -> "WallChanges":
        grid, lifetimes = maze.grid, dict[Wall, Lifetime]()
        changes = trace[np.isin(trace[:, 0], (Op.CARVE, Op.WALL))].tolist()
        for place, (op, cell, side) in enumerate(changes):
            moment = (place * MOST_BATCHES // len(changes) + 1) / MOST_BATCHES * ROUTE_APPEARS
            wall = min((cell, side), (grid.neighbours.item(cell, side), grid.back(cell, side)))
            appears, _ = lifetimes.get(wall, (0, 1))
            lifetimes[wall] = (moment, 1) if op == Op.WALL else (appears, moment)
        return cls(maze, lifetimes)

    def unchanging(self) -> Maze:
        """The maze with only the walls that stand throughout."""
        grid, passages = self.maze.grid, self.maze.passages.copy()
        for cell, side in self.lifetimes:
            passages[cell] |= 1 << side
            passages[grid.neighbours[cell, side]] |= 1 << grid.back(cell, side)
        return replace(self.maze, passages=passages)

    def figures(self, floor: int, width: float) -> list[Figure]:
        grid, batches = self.maze.grid, defaultdict[Lifetime, list[Wall]](list)
        for (cell, side), lifetime in self.lifetimes.items():
            if side < grid.up and grid.floor_of(cell) == floor:  # A stair has no wall to draw.
                batches[lifetime].append((cell, side))
        figures: list[Figure] = []
        for (appears, vanishes), walls in batches.items():
            cells, sides = np.array(walls).T
            segments = grid.walls(cells)[np.arange(len(cells)), sides]
            figures.append(Path(segments, width, appears=appears, vanishes=vanishes))
        return figures
