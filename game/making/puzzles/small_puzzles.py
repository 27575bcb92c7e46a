"""Puzzles that are found while a player waits. The work is counted, so one is the same on every machine."""

from dataclasses import replace
from functools import partial
from itertools import count

from game.making.proof import Proof
from game.making.puzzles.generator import PuzzleGenerator, PuzzleRequest
from game.making.puzzles.objectives import compact
from game.maze import SHAPES
from game.maze.rng import derive
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.search import is_idle

_LAST_CODE_NUMBER = 15  # a rule that is added later mustn't change what a date or a seed builds
_TRIES, _MAX_SITUATIONS = 600, 400
_WORK_FOR_ONE, _WORK_IN_ALL = 50_000, 60_000  # situations; no search begins once the second has been passed
_MIN_MOVES = 8

PUZZLE_RULES = tuple(
    kind.name
    for kind in sorted(MECHANICS.values(), key=lambda kind: kind.code_number)
    if (kind.role is Role.PUZZLE or kind.is_hunter) and kind.code_number <= _LAST_CODE_NUMBER
)
_SUREST = next(name for name in PUZZLE_RULES if MECHANICS[name].is_hunter)  # its boards are the quickest to find


def small_puzzle(rule: str, setbacks: int, seed: int, is_strict: bool = True) -> Level | None:
    """With up to so many setbacks, and at least one. If the work runs out it has another rule, or else is None."""
    return _search(rule, setbacks, seed, is_strict) or _search(_SUREST, setbacks, derive(seed, "again"), is_strict)


def _has_idle(level: Level) -> bool:
    """By the test that `clew check` makes. The puzzle search makes a quicker one, which can miss."""
    best = Proof(level).best
    return any(is_idle(level, mechanic, best) for mechanic in level.mechanics)


def _search(rule: str, setbacks: int, seed: int, is_strict: bool) -> Level | None:
    request = replace(PuzzleRequest.suiting([rule], None, None, 1, seed), is_strict=is_strict)
    if not SHAPES[request.shape].in_rings:
        request = replace(request, size=(6, 5) if setbacks <= 3 else (7, 6))
    request = replace(request, score=partial(compact, 10 + 4 * setbacks, setbacks), max_states=_MAX_SITUATIONS)
    work = 0
    for attempt in count():
        max_work = min(_WORK_FOR_ONE, _WORK_IN_ALL - work)
        if max_work <= 0:
            break
        search = PuzzleGenerator(replace(request, seed=derive(seed, f"puzzle {attempt}"), max_work=max_work), _TRIES)
        for _ in search.run():
            pass
        best = search.best
        if best and best.setbacks and len(best.route.moves) >= _MIN_MOVES and not search.has_idle():
            level = search.finish()
            if not (is_strict and _has_idle(level)):
                return level
        work += search.work
    return None
