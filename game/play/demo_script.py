"""Turns a rule's demonstration into a level and timed actions, which need no window."""

from functools import cache
from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

from game.formats.levels.level_files import LevelFile
from game.formats.move_letters import as_moves
from game.looks.demo import Demo
from game.rules.actions import TICK, TICK_SECONDS
from game.rules.level import Level
from game.rules.run import Run

_STEP_SECONDS, _SECONDS_PER_COST = 0.26, 0.16
_PAUSE, _PAUSE_FOR_EFFECT = 0.2, 0.6  # seconds after a plain step, and after one at which something else happens
_TICKS_PER_MOVE = 2  # in real time


class TimedAction(NamedTuple):
    action: int
    duration: float  # seconds that its animation takes
    until_next: float  # seconds from its start to the next action's


class Take(NamedTuple):
    """One try at the level, from its start."""

    actions: tuple[TimedAction, ...]
    works: bool


class DemoScript(NamedTuple):
    level: Level
    takes: tuple[Take, ...]  # the one that works is last


def _timed(level: Level, letters: str) -> tuple[TimedAction, ...]:
    run, timed = Run(level), []
    for move in as_moves(level, letters):
        if level.is_real_time:
            timed.append(TimedAction(move, _TICKS_PER_MOVE * TICK_SECONDS, 0))
            timed += [TimedAction(TICK, TICK_SECONDS, TICK_SECONDS)] * _TICKS_PER_MOVE
            continue
        cost_before, events = run.cost, run.act(move)
        duration = _SECONDS_PER_COST * (run.cost - cost_before) if level.has_costs else _STEP_SECONDS
        has_effect = len(events) > 1 and not level.has_costs
        timed.append(TimedAction(move, duration, duration + (_PAUSE_FOR_EFFECT if has_effect else _PAUSE)))
    return tuple(timed)


@cache
def script_of(demo: Demo) -> DemoScript:
    drawing = f"map = '''{dedent(demo.map)}'''" if demo.map else ""
    _, level = LevelFile.of(Path("demo.toml"), f"name = 'Demo'\n{drawing}\n{demo.fields}").build()
    tries = (demo.fails, False), (demo.works, True)
    return DemoScript(level, tuple(Take(_timed(level, letters), works) for letters, works in tries if letters))
