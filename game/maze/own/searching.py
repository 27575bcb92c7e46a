"""Follows a user's solver: marks each cell that it yields, and checks the path that it returns."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice

from game.language import tr
from game.maze.maze import Maze
from game.maze.own.mistakes import MistakeKind
from game.maze.own.stepping import Stepper, shown
from game.maze.solvers import SOLVERS
from game.maze.solvers.task import task_for
from game.maze.trace import UNTRACED, Mark, Op


class PathChecker:
    def __init__(self, stepper: Stepper, maze: Maze, max_path: int) -> None:
        self._stepper, self._maze, self._max_path = stepper, maze, max_path
        self.visited: set[int] = set()
        self.path: list[int] = []  # as much of it as has been found sound

    def follow(self) -> None:
        stepper = self._stepper
        for value in stepper.yields(maze=self._maze):
            cell = stepper.cell(value)
            if cell not in self.visited:
                self.visited.add(cell)
                stepper.emit(Op.MARK, cell, Mark.VISITED)
            stepper.step(cell)
        if path := self._returned_path():
            self._check_start(path)
            self._walk(path)
            self._check_exit()
            self._check_length()
        elif shortest := self._built_in_path("bfs"):
            message = tr(
                "It returned no path, but there is one, of length {steps}. End with `return path`.",
                steps=len(shortest) - 1,
            )
            stepper.stop(MistakeKind.MISSED_ROUTE, message, shortest)

    def _returned_path(self) -> list[int]:
        stepper, returned = self._stepper, self._stepper.returned
        if returned is None:
            return []
        if not isinstance(returned, Iterable) or isinstance(returned, str | Set | Mapping):
            message = tr("It returned {value}. Return the path as a list of cells, or None.", value=shown(returned))
            stepper.stop(MistakeKind.NOT_A_CELL, message)
        path: list[int] = []
        for value in islice(returned, self._max_path + 1):
            path.append(stepper.cell(value, near=tuple(path[-1:])))
        if len(path) > self._max_path:
            stepper.stop(MistakeKind.ENDLESS, tr("The path has more than {limit:,} cells.", limit=self._max_path))
        return path

    def _check_start(self, path: list[int]) -> None:
        maze = self._maze
        if path[0] == maze.start:
            return
        if path[0] in maze.exits:
            message = tr("The path runs backwards, from the exit. Reverse it, with path[::-1].")
        else:
            message = tr("The path begins at cell {cell}, but the start is {start}.", cell=path[0], start=maze.start)
        self._stepper.stop(MistakeKind.WRONG_ENDS, message, (path[0], maze.start))

    def _walk(self, path: list[int]) -> None:
        for cell in path:
            if self.path and cell not in self._maze.beyond(self.path[-1]):
                self._refuse_step(self.path[-1], cell)
            self.path.append(cell)
            self._stepper.emit(Op.MARK, cell, Mark.PATH)
            self._stepper.step(cell)

    def _refuse_step(self, cell: int, other: int) -> None:
        if other in self._maze.neighbours(cell):
            message = tr(
                "The path goes through the wall between cells {cell} and {other}. maze.beyond(cell) lists the cells "
                "that are open to it.",
                cell=cell,
                other=other,
            )
            self._stepper.stop(MistakeKind.THROUGH_WALL, message, (cell, other))
        if other == cell:
            message = tr("The path has cell {cell} twice in a row.", cell=cell)
        else:
            message = tr("The path jumps from cell {cell} to {other}, which is not next to it.", cell=cell, other=other)
        self._stepper.stop(MistakeKind.NOT_NEIGHBOURS, message, (cell, other))

    def _check_exit(self) -> None:
        if (last := self.path[-1]) not in self._maze.exits:
            message = tr("The path ends at cell {cell}, which is not one of maze.exits.", cell=last)
            self._stepper.stop(MistakeKind.WRONG_ENDS, message, (last, *self._maze.exits))

    def _check_length(self) -> None:
        """Where cells have costs, the cheapest path is as good an answer as the one with the fewest steps."""
        shortest, costs = self._built_in_path("bfs"), self._maze.costs
        if len(self.path) == len(shortest):
            return
        if costs is not None and costs[self.path].sum() == costs[list(self._built_in_path("dijkstra"))].sum():
            return
        message = tr(
            "The path has length {steps}, but the shortest has length {fewest}.",
            steps=len(self.path) - 1,
            fewest=len(shortest) - 1,
        )
        self._stepper.note(MistakeKind.NOT_SHORTEST, message, shortest)

    def _built_in_path(self, name: str) -> tuple[int, ...]:
        solver = SOLVERS[name]
        path, _ = solver.run(self._maze.grid.graph, task_for(self._maze, solver), UNTRACED)
        return tuple(path.tolist())
