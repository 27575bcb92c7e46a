"""A day's puzzle: the solid thread meets one other rule, on the board whose difficulty best suits the weekday."""

from datetime import date
from functools import partial
from typing import NamedTuple

from game.making.difficulty.puzzle_measure import puzzle_difficulty
from game.making.proof import Proof
from game.making.puzzles.objectives import compact
from game.making.puzzles.request import PuzzleRequest
from game.making.puzzles.small_puzzles import quick_puzzles
from game.maze.shapes.base import Size
from game.rules.level import Level


class _Aim(NamedTuple):
    difficulty: int
    size: Size
    moves: int  # The search favours routes up to this long.
    setbacks: int


# By weekday, where Monday is 0.
AIMS = {1: _Aim(7, (5, 4), 14, 2), 3: _Aim(10, (5, 4), 18, 3), 5: _Aim(14, (5, 5), 24, 4), 6: _Aim(18, (5, 5), 30, 5)}
# Their number shares no factor with seven, so each comes on each weekday in turn. A change here changes every day.
_RULES = ("minotaur", "levers", "pegs", "ice", "minotaur", "crates", "plates", "barrels")
_SUREST_RULE = "plates"
_WORK_PER_SEARCH, _TOTAL_WORK = 90_000, 360_000  # in states, so that every machine finds the same board
_CLOSE_ENOUGH = 0.12  # as a share of the difficulty that is aimed at


def _nearest(rule: str, aim: _Aim, seed: int) -> Level | None:
    request = PuzzleRequest(("thread", rule), size=aim.size, seed=seed, score=partial(compact, aim.moves, aim.setbacks))
    nearest, least_miss = None, 0.0
    for level in quick_puzzles(request, _WORK_PER_SEARCH, _TOTAL_WORK):
        proof = Proof(level)
        miss = abs(puzzle_difficulty(proof.search, proof.best) / aim.difficulty - 1)
        if nearest is None or miss < least_miss:
            nearest, least_miss = level, miss
        if miss <= _CLOSE_ENOUGH:
            break
    return nearest


def thread_puzzle(day: date, seed: int) -> Level | None:
    """The day's puzzle, or None in the rare case that the work runs out twice."""
    aim, rule = AIMS[day.weekday()], _RULES[day.toordinal() % len(_RULES)]
    return _nearest(rule, aim, seed) or _nearest(_SUREST_RULE, aim, seed + 1)
