"""Puzzles that are found while a player waits. Work is counted in states, so every machine finds the same one."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count

from game.making.proof import Proof
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.objectives import compact
from game.making.puzzles.request import PuzzleRequest
from game.maze import SHAPES
from game.maze.rng import derive
from game.rules.level import Level
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from game.rules.search import is_idle

_LAST_CODE_NUMBER = 15  # A rule that is added later mustn't change what a descent's seed builds.
_TRIES, _MAX_STATES = 600, 400
# These count states. No new search begins once the total has been passed.
_WORK_PER_SEARCH, _TOTAL_WORK = 50_000, 60_000
_MIN_MOVES = 8

PUZZLE_RULES = tuple(
    kind.name
    for kind in sorted(MECHANICS.values(), key=lambda kind: kind.code_number)
    if (kind.role is Role.PUZZLE or kind.is_hunter) and kind.code_number <= _LAST_CODE_NUMBER
)
# A hunter's boards are the quickest to find.
_FALLBACK_RULE = next(name for name in PUZZLE_RULES if MECHANICS[name].is_hunter)


def small_puzzle(rule: str, setbacks: int, seed: int) -> Level | None:
    """Find a puzzle with at least one setback, aiming for `setbacks`.

    If the work runs out, it tries the fallback rule, and if that fails too it returns None.
    """
    return _search(rule, setbacks, seed) or _search(_FALLBACK_RULE, setbacks, derive(seed, "again"))


def _has_idle(level: Level) -> bool:
    """Look for an idle mechanic as `clew check` does. The puzzle search uses a quicker test, which can miss one."""
    best = Proof(level).best
    return any(is_idle(level, mechanic, best) for mechanic in level.mechanics)


def _search(rule: str, setbacks: int, seed: int) -> Level | None:
    request = PuzzleRequest.suiting([rule], None, None, 1, seed)
    if not SHAPES[request.shape].in_rings:
        request = replace(request, size=(6, 5) if setbacks <= 3 else (7, 6))
    request = replace(request, score=partial(compact, 10 + 4 * setbacks, setbacks))
    return next(quick_puzzles(request, _WORK_PER_SEARCH, _TOTAL_WORK), None)


def quick_puzzles(request: PuzzleRequest, work_per_search: int, total_work: int) -> Iterator[Level]:
    """Run short searches until the work is spent, and yield each puzzle in which every mechanic matters."""
    work = 0
    for attempt in count():
        max_work = min(work_per_search, total_work - work)
        if max_work <= 0:
            return
        seed = derive(request.seed, f"puzzle {attempt}")
        search = PuzzleGenerator(replace(request, seed=seed, max_states=_MAX_STATES, max_work=max_work), _TRIES)
        for _ in search.run():
            pass
        best = search.best
        if best and best.setbacks and len(best.route.moves) >= _MIN_MOVES and not search.has_idle():
            level = search.finish()
            if not _has_idle(level):
                yield level
        work += search.work
