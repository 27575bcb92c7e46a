"""How often simulated players escape a chase with its default numbers: python -m benchmarks.chase"""

import random
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from benchmarks.measure import table
from game.making.proof import Proof
from game.making.recipes.recipe import Recipe, build
from game.maze import Maze
from game.rules.actions import TICK, TICK_SECONDS, verb_move
from game.rules.level import Level
from game.rules.mechanics.chase import Chase
from game.rules.pursuit import Pose
from game.rules.run import Run

MAZES = 60
DEAD_END = 12  # cells
HESITATION = 1.0  # seconds spent at the end of a dead end
MOST_MISTAKES = 3
DROP_GATE = verb_move(Chase.verb)


def wrong_turn(maze: Maze, path: list[int], route: set[int]) -> list[int] | None:
    """Extend a path away from the route until it is DEAD_END steps long, if that can be done."""
    if len(path) > DEAD_END:
        return path
    onward = (cell for cell in maze.beyond(path[-1]) if cell not in route and cell not in path)
    return next(filter(None, (wrong_turn(maze, [*path, cell], route) for cell in onward)), None)


@cache
def courses(numbers: tuple[int, ...]) -> list[tuple[Level, list[int], list[list[int]]]]:
    """Chases that have room for every mistake, each with its best route and its long wrong turns."""
    found, seed = [], 0
    while len(found) < MAZES:
        seed += 1
        wanted, tuned = (("chase", 0),), (("chase", numbers),)
        level = build(Recipe(size=(26, 16), seed=seed, braid=Chase.braid, mechanics=wanted, numbers=tuned))
        route = Proof(level).best.cells
        turns = list(filter(None, (wrong_turn(level.maze, [cell], set(route)) for cell in route[:-1])))
        if len(turns) >= MOST_MISTAKES:
            found.append((level, route, turns))
    return found


class SimulatedPlayer:
    def __init__(self, level: Level, speed: float, uses_gates: bool) -> None:
        self.run, self._speed, self._uses_gates = Run(level), speed, uses_gates
        self._since_tick = 0.0

    def wait(self, seconds: float) -> None:
        ticks, self._since_tick = divmod(self._since_tick + seconds, TICK_SECONDS)
        for _ in range(int(ticks)):
            self.run.act(TICK)

    def _stop_him_if_near(self, cell: int) -> None:
        """Drop a gate when he is close. If he is in the way, wait until he is stuck in it."""
        run = self.run
        pursuit = run.level.pursuit(run.state)
        assert pursuit
        if pursuit.pose is not Pose.RUNNING or len(pursuit.thread) > 4 or pursuit.gates_down:
            return
        if run.act(DROP_GATE) and cell == pursuit.thread[-2]:
            self.wait(len(pursuit.thread) / 2)

    def walk(self, cells: list[int]) -> None:
        for cell in cells:
            if self._uses_gates:
                self._stop_him_if_near(cell)
            if self.run.state.caught:
                return
            self.run.act(self.run.level.maze.grid.side_towards(self.run.state.cell, cell))
            self.wait(1 / self._speed)


def escapes(numbers: tuple[int, ...], speed: float, mistakes: int, uses_gates: bool) -> Iterator[bool]:
    for seed, (level, route, turns) in enumerate(courses(numbers)):
        player = SimulatedPlayer(level, speed, uses_gates)
        taken = {turn[0]: turn for turn in random.Random(seed).sample(turns, mistakes)}
        for cell, onward in pairwise(route):
            if turn := taken.get(cell):
                player.walk(turn[1:])
                player.wait(HESITATION)
                player.walk(turn[-2::-1])
            player.walk([onward])
        yield player.run.is_won


def main(numbers: tuple[int, ...] = Chase.numbers()) -> None:
    counts = range(MOST_MISTAKES + 1)
    rows = (
        [f"{speed}, {'with' if uses_gates else 'without'} gates"]
        + [f"{sum(escapes(numbers, speed, mistakes, uses_gates)) / MAZES:.0%}" for mistakes in counts]
        for speed in (3, 4, 6)
        for uses_gates in (False, True)
    )
    table(["Cells a second", *(f"Dead ends: {mistakes}" for mistakes in counts)], rows)


if __name__ == "__main__":
    main()
