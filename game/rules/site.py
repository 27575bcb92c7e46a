"""A level being built, as a mechanic sees it when it looks for its places."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from game.maze import Maze
from game.maze.rng import Rng

Stop = tuple[int, int]  # a cell of a route, and the turns spent on reaching it


@dataclass
class Site:
    maze: Maze
    rng: Rng
    taken: set[int]
    route: list[Stop]  # the best so far
    par_with: Callable[[Any], int | None]  # the par with this mechanic added, if it can be won
    numbers: tuple[int, ...] = ()  # for the mechanic that is being placed, as `Mechanic.numbers` gives them
    is_hunted: bool = False  # the level has, or will have, an enemy who chooses his own way

    @property
    def par(self) -> int:
        return self.route[-1][1]

    @property
    def route_cells(self) -> list[int]:
        return [cell for cell, _ in self.route]

    def free(self, cells: Iterable[int]) -> list[int]:
        return [cell for cell in cells if cell not in self.taken]

    def dead_ends(self) -> list[int]:
        is_dead_end = np.bitwise_count(self.maze.passages) == 1
        return self.free(np.flatnonzero(is_dead_end & self.maze.reachable()).tolist())

    def spread(self, count: int) -> Iterator[list[Stop]]:
        """The free cells of the route, in `count` stretches, each shuffled."""
        inner = self.route[2:-1]
        for part in range(count):
            stretch = inner[part * len(inner) // count : (part + 1) * len(inner) // count]
            yield self.rng.shuffled(stop for stop in stretch if stop[0] not in self.taken)
