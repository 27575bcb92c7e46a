"""The search on open boards with a solid thread and plates: python -m benchmarks.open_boards [COUNT]"""

import random
import sys
import time
from contextlib import suppress
from dataclasses import replace
from statistics import median

from benchmarks.measure import table
from game.making.boards.board import Board
from game.making.sketch_edits import gaps_of
from game.maze.shapes import make_shape
from game.rules.level import Level
from game.rules.mechanics.minotaur import STRIDE, Minotaur
from game.rules.mechanics.plates import Plates
from game.rules.mechanics.thread import Thread
from game.rules.search import Search
from game.rules.work_limit import TooHardError

MAX_STATES = 100_000


def open_board(seed: int) -> Level:
    """7 to 9 cells a side, up to a tenth of the walls, and two to four plates for the gate that shuts the exit in."""
    rng = random.Random(seed)
    board = Board.blank(make_shape("square", (rng.randint(7, 9), rng.randint(7, 9))))
    start, goal, *plates = rng.sample(range(board.grid.cells), 2 + rng.randint(2, 4))
    gaps = gaps_of(board.grid)
    round_exit = [gap for gap in gaps if goal in gap]
    gate = rng.choice(round_exit)
    walls = {*rng.sample(gaps, rng.randint(0, len(gaps) // 10)), *round_exit} - {gate}
    maze = board.with_walls(walls, is_wall=True).maze.with_ends(start, [goal])
    return Level(maze).plus(Thread()).plus(Plates(tuple((cell, 0) for cell in plates), ((*gate, 0),)))


def with_minotaur(level: Level, seed: int) -> Level:
    taken = {level.maze.start, *level.exits}
    lair = random.Random(seed).choice([cell for cell in range(level.maze.cells) if cell not in taken])
    return level.plus(Minotaur((lair,), STRIDE))


def unguided(levels: list[Level]) -> list[Level]:
    """Format 2's rules turn the guide off, and make no other difference to these boards."""
    return [replace(level, has_format_2_rules=True) for level in levels]


def timed(level: Level, question: str) -> float:
    """Processor seconds, or infinity if the search gives up."""
    start = time.process_time()
    with suppress(TooHardError):
        getattr(Search(level), question)(max_states=MAX_STATES)
        return time.process_time() - start
    return float("inf")


def main(count: int) -> None:
    boards = [open_board(seed) for seed in range(count)]
    few = boards[: count // 10]
    hunted = [with_minotaur(level, seed) for seed, level in enumerate(few)]
    rows = []
    for name, levels, question in (
        ("Par, or no way", boards, "best"),
        ("Every best route", boards, "best_routes"),
        ("Par, unguided", unguided(few), "best"),
        ("Par with a Minotaur", hunted, "best"),
        ("Par with a Minotaur, unguided", unguided(hunted), "best"),
    ):
        times = [timed(level, question) for level in levels]
        rows.append([name, f"{sum(taken < 1 for taken in times)} of {len(times)}", 1000 * median(times)])
    table(["Question", "Within a second", "Median, ms"], rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
