"""The search, the puzzle search and the campaign's waits: python -m benchmarks.puzzles [PART ...]

The parts are search, puzzle, campaign, building and editor.
"""

import sys
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from statistics import median

from benchmarks.measure import table
from game.arcade.descent.mode import build_stair_option
from game.arcade.descent.stairs import stairs_to
from game.daily.mode import daily_stage
from game.errors import ClewError
from game.formats.packs.pack import campaign
from game.making.boards.board import Board
from game.making.checks.verdict import verdict_on, verdicts
from game.making.proof import Proof
from game.making.puzzles.generator import PuzzleGenerator
from game.making.puzzles.request import PuzzleRequest
from game.making.recipes.progression import endless
from game.making.recipes.recipe import Recipe, braid_for, build, interactive_limit
from game.rules.search import Search, walk

SEARCHED = {
    "Minotaur": Recipe("square", (13, 11), "wilson", 29, 0, 50, mask="cross", mechanics=(("minotaur", 0),)),
    "Minotaur, keys, traps": Recipe(
        "square", (15, 9), "kruskal", 1, 0, 40, mechanics=(("keys", 2), ("traps", 3), ("minotaur", 0))
    ),
    "Patrols, traps": Recipe("polar", (9, 9), "kruskal", 14, 30, 45, mechanics=(("traps", 4), ("patrols", 4))),
    "Patrols, keys, traps": Recipe(
        "polar", (10, 10), "wilson", 24, 30, 30, mechanics=(("keys", 2), ("traps", 3), ("patrols", 4))
    ),
}


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def search() -> None:
    rows = []
    for name, recipe in SEARCHED.items():
        solver = Search(build(recipe))
        searched = solver.best().searched
        rows.append([name, searched / median(seconds(solver.best) for _ in range(41))])
    table(["Level", "Situations a second"], rows)


def puzzle() -> None:
    rows = []
    for seed in range(1, 8):
        request = PuzzleRequest(("minotaur",), seed=seed)
        finder = PuzzleGenerator(request, request.usual_tries, budget=request.usual_budget)
        taken = seconds(list, finder.run())
        proof = Proof(finder.finish())
        rows.append([seed, len(proof.best.moves), proof.setbacks, taken])
    medians = [median(row[column] for row in rows) for column in (1, 2, 3)]
    table(["Seed", "Moves", "Setbacks", "Seconds"], [*rows, ["Median", *medians]])


def campaign_waits() -> None:
    """A hint is timed from each step of the best route, and from each first move off it, where there may be no way."""
    campaign().files[0].stage().proven()
    opening, hinting = {}, {}
    for file in campaign().files:
        start = time.process_time()
        stage = file.stage().proven()
        opening[file.label] = time.process_time() - start
        level = stage.level
        on_route = [step.state for step in walk(level, stage.proof.best.moves)]
        states = {after for state in on_route[:6] for _, after, _ in level.following(state)} | set(on_route[::4])
        finder = Search(level)
        hinting[file.label] = max(seconds(finder.best, state) for state in states)
    rows = [
        [name, 1000 * median(waits.values()), 1000 * max(waits.values()), max(waits, key=waits.get)]
        for name, waits in (("Building and proving a level", opening), ("Its slowest hint", hinting))
    ]
    table(["Campaign", "Median, ms", "Worst, ms", "In"], rows)


def _refused(names: str) -> None:
    wanted = tuple((name, 0) for name in names.split())
    try:
        build(Recipe(size=(100, 100), seed=1, braid=braid_for(wanted), mechanics=wanted), limit=interactive_limit())
    except ClewError:
        return
    raise AssertionError("It was meant to be refused.")


def _daily(day: date) -> None:
    daily_stage(day).proven()


def building() -> None:
    endless(15, 0)
    depths = [*range(1, 61), 70, 85, 100, 130, 160, 200, 300, 500, 1000]
    waits = {
        "A level of a descent": [
            seconds(build_stair_option, str(run), depth, stair)
            for run in range(3)
            for depth in [*range(1, 41), 60, 100]
            for stair in stairs_to(depth)
        ],
        "A level of the endless walk": [seconds(endless, depth, run) for run in range(6) for depth in depths],
        "A daily level": [seconds(_daily, date(2027, 1, 1) + timedelta(day)) for day in range(182)],
        "Refusing 100×100 with seven rules": [
            seconds(_refused, f"terrain portals one-way keys traps {last}")
            for last in ("patrols minotaur", "treasure fog")
        ],
    }
    table(
        ["Seconds", "Tried", "Median", "Worst"],
        ([name, len(taken), median(taken), max(taken)] for name, taken in waits.items()),
    )


def editor() -> None:
    """The verdict is timed from a board that has just been edited, and set against the proof that opens a level."""
    verdict_on(campaign().files[0].stage().level)
    waits: dict[str, dict[str, float]] = {"Proof": {}, "Par and setbacks": {}, "Every problem": {}}
    for file in campaign().files:
        if file.spec.weave:  # A woven maze can't be edited.
            continue
        board = Board.of(file.stage().level)
        waits["Proof"][file.label] = seconds(lambda board: Proof(board.level()).setbacks, replace(board))
        stages = verdicts(replace(board).level)
        waits["Par and setbacks"][file.label] = first = seconds(next, stages)
        waits["Every problem"][file.label] = first + seconds(list, stages)
    proof = median(waits["Proof"].values())
    rows = []
    for name, taken in waits.items():
        middle, worst = median(taken.values()), max(taken, key=taken.get)
        rows.append([name, 1000 * middle, middle / proof, 1000 * taken[worst], worst])
    table(["Every campaign board", "Median, ms", "To the proof", "Worst, ms", "In"], rows)


PARTS = {"search": search, "puzzle": puzzle, "campaign": campaign_waits, "building": building, "editor": editor}

if __name__ == "__main__":
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
