"""What every generator declares."""

from collections.abc import Callable
from dataclasses import dataclass

from game.language import tr
from game.maze.algorithm import Algorithm
from game.maze.graph import Graph
from game.maze.grid import MAX_CELLS
from game.maze.jit import Bytes
from game.maze.rng import Dice
from game.maze.shapes.base import MAX_SIDE, Shape
from game.maze.trace import Trace


@dataclass(frozen=True, kw_only=True, eq=False)
class Generator(Algorithm):
    # Carves a perfect maze into `passages`. Bias is the chance in 1,000 of carrying straight on.
    run: Callable[[Graph, Bytes, int, Dice, Trace], None]
    # The same for a woven grid, whose crossings are open already. It is None if the generator can't weave.
    run_woven: Callable[[Graph, Bytes, int, Dice, Trace], None] | None = None
    needs_rows: bool = False
    max_cells: int = MAX_CELLS
    max_side: int = MAX_SIDE

    def objection(self, shape: Shape, floors: int = 1, masked: bool = False, woven: bool = False) -> str:
        """Why this generator doesn't fit such a grid, or nothing if it does."""
        if woven and self.run_woven is None:
            return tr("{name} can't weave passages over and under.", name=self.name)
        if self.needs_rows and (masked or floors > 1 or not shape.has_rows):
            return tr("{name} needs plain rows: a square maze with one floor and no mask.", name=self.name)
        if shape.slots * floors > self.max_cells:
            return tr("{name} is too slow past {most:,} cells.", name=self.name, most=self.max_cells)
        if max(shape.width, shape.height) > self.max_side:
            return tr("{name} is too slow past {most:,} cells a side.", name=self.name, most=self.max_side)
        return ""
