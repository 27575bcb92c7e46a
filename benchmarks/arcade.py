"""Simulated players of several skills play whole Arcade runs: how long they last, what they score, and whether the
next maze is ready in time. Run it with `python -m benchmarks.arcade`.
"""

import random
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.measure import table
from game.arcade.timed.game import ArcadeGame
from game.arcade.timed.mode import new_run
from game.maze import NONE
from game.play.arcade_mazes import ArcadeMaze, arcade_maze
from game.rules.run import Run
from game.storage.journal.arcade_runs import DEFAULT_CHOICES, ArcadeChoices, RunProgress
from game.storage.store import Store

SEEDS = 8
_FRAME = 0.1  # seconds
_FASTEST_WALK = 20 * 2.2  # cells a second, when running at the highest walking speed in Settings
_TURN_SECONDS = 0.25  # in first person


class Skill(NamedTuple):
    name: str
    speed: float  # cells a second
    first_look: float  # seconds spent studying a new maze, for each hundred cells
    fork_pause: float  # seconds spent at each fork
    error_rate: float  # the chance of taking a wrong branch that is too long to see the end of
    sight: int  # the length of a dead end that it sees at a glance
    gem_detour: int  # the furthest that it goes for a gem


SKILLS = (
    Skill("Beginner", 4, 2.0, 0.5, 0.35, 3, 0),
    Skill("Casual", 5, 1.6, 0.35, 0.25, 4, 3),
    Skill("Good", 6.5, 1.2, 0.2, 0.14, 6, 5),
    Skill("Expert", 8, 0.8, 0.1, 0.05, 8, 7),
)
_BUILD_SECONDS: dict[tuple[int, int, ArcadeChoices], float] = {}


@cache
def _timed_maze(seed: int, number: int, choices: ArcadeChoices) -> ArcadeMaze:
    began = time.thread_time()
    maze = arcade_maze(seed, number, choices)
    _BUILD_SECONDS[seed, number, choices] = time.thread_time() - began
    return maze


def _branch(run: Run, fork: int, first: int, avoided: set[int]) -> list[list[int]]:
    """The path to each cell of a side branch, the nearest first."""
    paths, queue = {first: [fork, first]}, deque([first])
    while queue:
        cell = queue.popleft()
        for beyond in run.level.links[cell]:
            if beyond != NONE and beyond not in avoided and beyond not in paths:
                paths[beyond] = [*paths[cell], beyond]
                queue.append(beyond)
    return list(paths.values())


def _detours(run: Run, skill: Skill, is_blind: bool, avoided: set[int], chance: random.Random) -> Iterator[list[int]]:
    """The side trips that the player makes from this cell, for a gem or by mistake."""
    fork = run.state.cell
    gems = {cell for mechanic in run.level.mechanics for cell in mechanic.prizes()}
    for first in set(run.level.links[fork]) - avoided - {NONE}:
        paths = _branch(run, fork, first, avoided)
        error_rate, sight = (0.25 + skill.error_rate / 2, 2) if is_blind else (skill.error_rate, skill.sight)
        if len(paths[-1]) > sight + 1 and chance.random() < error_rate:
            yield paths[-1][: chance.randint(3, 16)]
        elif not run.level.is_real_time:
            yield from (path for path in paths if path[-1] in gems - run.prizes and len(path) <= skill.gem_detour + 1)


def _play_maze(game: ArcadeGame, skill: Skill, chance: random.Random, known: set[int]) -> None:
    """Follow the best route, with pauses and detours, until the exit, a capture or the end of the clock.

    `known` holds the cells that the player walked before being caught here. It doesn't hesitate in them again.
    """
    run, stage = game.playthrough.run, game.maze.stage
    is_inside = stage.view == "first-person"
    is_blind = is_inside or run.level.limits_sight

    def wait(seconds: float) -> None:
        while seconds > 0:
            game.playthrough.tick(min(seconds, _FRAME))
            game.tick(min(seconds, _FRAME))
            seconds -= _FRAME

    def step(side: int) -> None:
        turns = is_inside and run.route_moves[-1:] != [side]
        game.act(side)
        wait(1 / skill.speed + _TURN_SECONDS * turns)

    pieces = {cell for mechanic in run.level.mechanics if not mechanic.prizes() for cell in mechanic.cells()}
    avoided = {run.state.cell, *stage.proof.best.cells, *pieces}
    wait(0.5 + skill.first_look * run.level.maze.cells / 100 * (not is_blind and not known))
    for move in stage.proof.best.moves:
        if game.is_over or game.is_between_mazes:
            return
        if len(set(run.level.links[run.state.cell]) - {NONE}) > 2 and run.state.cell not in pieces | known:
            wait(skill.fork_pause)
            for path in _detours(run, skill, is_blind, avoided, chance):
                for cell, beyond in pairwise(path + path[-2::-1]):
                    step(list(run.level.links[cell]).index(beyond))
                wait(skill.fork_pause)
        step(move)


def play_run(store: Store, skill: Skill, seed: int, choices: ArcadeChoices = DEFAULT_CHOICES) -> RunProgress:
    game, chance = ArcadeGame(store, new_run(skill.name, seed, choices), make_maze=_timed_maze), random.Random(seed)
    known = set[int]()
    while True:
        _play_maze(game, skill, chance, known)
        run = game.playthrough.run
        known = known | set(run.trail) if run.state.caught else set()
        if game.is_over:
            return game.progress
        game.go_on()


def _report_skills(store: Store, title: str, choices: ArcadeChoices, seeds: int) -> None:
    rows = []
    for skill in SKILLS:
        runs = [play_run(store, skill, seed, choices) for seed in range(seeds)]
        minutes, scores = [run.millis_played / 60_000 for run in runs], [run.score for run in runs]
        rows.append(
            [
                skill.name,
                f"{median(minutes):.1f} ({min(minutes):.1f} to {max(minutes):.1f})",
                round(median(run.cleared for run in runs)),
                f"{sum(run.clean for run in runs) / sum(run.cleared for run in runs):.0%}",
                f"{median(scores):,.0f} ({min(scores):,} to {max(scores):,})",
            ]
        )
    table([title, "Minutes", "Mazes", "Clean", "Score"], rows)


def _report_readiness() -> None:
    """Compare each maze's build with the least time in which the maze before it can be crossed."""
    shares = [
        seconds / (_timed_maze(seed, number - 1, choices).stage.proof.par / _FASTEST_WALK)
        for (seed, number, choices), seconds in list(_BUILD_SECONDS.items())
        if number > 1
    ]
    slowest = f"{1000 * max(_BUILD_SECONDS.values()):.0f} ms"
    headings = ["Mazes built", "Slowest", "Worst share of the fastest crossing of the maze before", "Target"]
    table(headings, [[len(shares), slowest, f"{max(shares):.0%}", "under 100%"]])


def report(seeds: int = SEEDS) -> None:
    for number in range(1, 15):  # This loads the compiled kernels.
        arcade_maze(seeds, number)
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        try:
            _report_skills(store, "Standard run", DEFAULT_CHOICES, seeds)
            _report_skills(store, "Chase", ArcadeChoices(is_chase=True), max(1, seeds // 3))
            _report_skills(store, "First person", ArcadeChoices(view="first-person"), max(1, seeds // 3))
        finally:
            store.close()
    _report_readiness()


if __name__ == "__main__":
    report()
