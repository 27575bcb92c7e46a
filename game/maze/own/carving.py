"""Follows a user's `carve`: opens each passage that it yields, and checks the maze that results."""

from random import Random
from typing import Any

import numpy as np

from game.language import tr, tr_count
from game.maze.graph import NONE
from game.maze.grid import Grid
from game.maze.jit import Bytes, frozen
from game.maze.maze import Maze
from game.maze.own.mistakes import MistakeKind
from game.maze.own.stepping import Stepper, shown
from game.maze.rng import derive
from game.maze.trace import Mark, Op
from game.maze.union_find import UnionFind


class GrowingMaze(Maze):
    """The maze that `carve` is given. Its passages change, and its ends are stand-ins until it is finished."""

    def __init__(self, grid: Grid, passages: Bytes) -> None:
        super().__init__(grid, passages, 0, (grid.cells - 1,))
        vars(self)["passages"] = frozen(passages)  # a view, where a Maze keeps a copy

    def with_ends(self, start: int, exits: Any) -> Any:
        return Maze(self.grid, self.passages, start, exits)


class Carving:
    def __init__(self, stepper: Stepper, grid: Grid, passages: Bytes) -> None:
        self._stepper, self._grid, self._passages = stepper, grid, passages
        self._maze = GrowingMaze(grid, passages)
        self._joined = UnionFind()
        self._has_loop = False

    def follow(self, seed: int) -> None:
        for value in self._stepper.yields(maze=self._maze, random=Random(derive(seed, "walls"))):
            self._open(*self._pair(value))
        self._check_all_are_joined()

    def _pair(self, value: Any) -> tuple[int, int]:
        stepper = self._stepper
        if isinstance(value, np.ndarray):
            value = value.tolist()
        if not isinstance(value, tuple | list) or len(value) != 2:
            message = tr("It yielded {value}. To open a passage, `yield cell, neighbour`.", value=shown(value))
            stepper.stop(MistakeKind.NOT_A_CELL, message)
        cell = stepper.cell(value[0])
        return cell, stepper.cell(value[1], near=(cell,))

    def _open(self, cell: int, other: int) -> None:
        stepper, passages = self._stepper, self._passages
        side = self._grid.side_towards(cell, other)
        if side == NONE:
            message = tr(
                "Cells {cell} and {other} are not neighbours. maze.neighbours({cell}) is {neighbours}.",
                cell=cell,
                other=other,
                neighbours=self._maze.neighbours(cell),
            )
            stepper.stop(MistakeKind.NOT_NEIGHBOURS, message, (cell, other))
        if passages.item(cell) >> side & 1:  # It is open already. Playing a second CARVE would close it.
            stepper.step(other)
            return
        were_joined = not self._joined.join(cell, other)
        loop = self._way_between(other, cell) if were_joined and not self._has_loop else ()
        stepper.emit(Op.CARVE, cell, side)
        for end, open_side in ((cell, side), (other, self._grid.back(cell, side))):
            if not passages.item(end):
                stepper.emit(Op.MARK, end, Mark.VISITED)
            passages[end] |= 1 << open_side
        stepper.step(other)
        if loop:
            self._has_loop = True
            message = tr(
                "The passage from {cell} to {other} makes a loop, as they were joined already. A perfect maze has "
                "no loops.",
                cell=cell,
                other=other,
            )
            stepper.note(MistakeKind.LOOP, message, loop)

    def _way_between(self, first: int, last: int) -> tuple[int, ...]:
        distances, way = self._maze.distances(last), [first]
        while way[-1] != last:
            way.append(min(self._maze.beyond(way[-1]), key=distances.item))
        return tuple(way)

    def _check_all_are_joined(self) -> None:
        roots = np.array([self._joined.leader(cell) for cell in range(self._grid.cells)])
        cut_off = tuple(np.flatnonzero(roots != np.bincount(roots).argmax()).tolist())
        if cut_off:
            message = tr_count(
                "It ended with {count:,} cell cut off from the rest: cell {cell}. Every cell must be joined.",
                "It ended with {count:,} cells cut off from the rest, such as cell {cell}. Every cell must be joined.",
                len(cut_off),
                cell=cut_off[0],
            )
            self._stepper.stop(MistakeKind.UNREACHED, message, cut_off)
