"""How deep simulated players of several skills get on one ball of thread: python -m benchmarks.descent

Every player meets the same levels, on the game's own terms and scoring. None has been compared with people's play.
"""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from statistics import median, quantiles

from benchmarks.measure import table
from game.arcade.descent.mode import StairOption, build_stair_option
from game.arcade.descent.stairs import BALL, HINT_PRICE, STAIRS, Stair, stairs_to
from game.making.difficulty.simulated_player import simulate
from game.making.proof import Proof
from game.maze.rng import Rng
from game.rules.prizes import Trip
from game.rules.scoring import Standard, Tally, rate

SEEDS, TRIES = 8, 25  # descents, and how often each player tries each
HINTS_TO_SOLVE = 2


@dataclass(frozen=True)
class Skill:
    name: str
    foresight: int  # percent of the simulated walker's wrong turns that it avoids by looking; a third as many in fog
    insight: int  # percent chance of seeing through each of a puzzle's setbacks with no hint
    weighs_gems: bool  # it fetches those that are worth the walk


SKILLS = (
    Skill("Careless", 0, 40, False),
    Skill("Casual", 40, 65, False),
    Skill("Careful", 70, 85, True),
    Skill("Expert", 95, 97, True),
)


@dataclass(frozen=True)
class Survey:
    offer: StairOption
    walks: list[int]  # the simulated walker's costs
    detours: list[int]  # for each gem alone


def _detours(proof: Proof) -> list[int]:
    """There and back from the best route, at that route's cost for a move."""
    steps = dict.fromkeys(proof.best.cells, 0)
    queue = list(steps)
    for cell in queue:
        for beyond in proof.level.ways.beyond(cell):
            if beyond not in steps:
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return [2 * steps[gem] * proof.par // len(proof.best.moves) for gem in proof.level.prizes if gem in steps]


@cache
def survey(seed: str, depth: int, stair: Stair) -> Survey:
    offer = build_stair_option(seed, depth, stair)
    proof = offer.stage.proof
    walks = [proof.par] if proof.is_puzzle else [max(proof.par, cost) for _, cost in simulate(proof.search, 1)]
    return Survey(offer, walks, _detours(proof))


def play(skill: Skill, level: Survey, rng: Rng) -> tuple[int, int]:
    """The thread that one level takes, and what it gives back."""
    _, stage, terms = level.offer
    proof, is_dark = stage.proof, stage.level.limits_sight
    foresight = skill.foresight // 3 if is_dark else skill.foresight
    waste = (rng.choice(level.walks) - proof.par) * (100 - foresight) // 100
    is_stuck = proof.is_puzzle and any(rng.below(100) >= skill.insight for _ in range(proof.setbacks))
    hints = HINTS_TO_SOLVE if is_stuck else 0
    worth_walking = terms.for_gem if skill.weighs_gems and not is_dark else 4  # anyone takes one that is at hand
    detours = [detour for detour in level.detours if detour <= worth_walking]
    par, trip = Trip(proof.par, proof.par), Trip(proof.par + sum(detours), proof.par)
    stars = rate(Standard(par, trip, proof.yardstick, False), Tally(cost=trip.cost + waste, hints=hints)).stars
    return trip.cost + waste + HINT_PRICE * hints, terms.for_stars(stars) + terms.for_gem * len(detours)


def descend(skill: Skill, seed: str, rng: Rng) -> list[Stair]:
    """The stairs that were cleared. Each is chosen by one imagined play, which is a rough guess at the real one."""
    thread, cleared = BALL, list[Stair]()

    def promise(level: Survey) -> tuple[bool, int]:
        used, won = play(skill, level, rng)
        return used <= thread, won - used

    while True:
        depth = len(cleared) + 1
        level = max((survey(seed, depth, stair) for stair in stairs_to(depth)), key=promise)
        used, won = play(skill, level, rng)
        if used > thread:
            return cleared
        thread += won - used
        cleared.append(level.offer.stair)


def descents(skill: Skill, seeds: int = SEEDS, tries: int = TRIES) -> list[list[Stair]]:
    return [descend(skill, str(seed), Rng(attempt, str(seed))) for seed in range(seeds) for attempt in range(tries)]


def report(seeds: int = SEEDS) -> None:
    rows = []
    for skill in SKILLS:
        runs = descents(skill, seeds)
        depths, taken = [len(run) for run in runs], Counter(stair for run in runs for stair in run[1:])
        deciles = quantiles(depths, n=10)
        shares = [f"{taken[stair] / taken.total():.0%}" for stair in STAIRS.values()]
        rows.append([skill.name, round(deciles[0]), round(median(depths)), round(deciles[-1]), *shares])
    table(["Simulated player", "10th percentile", "Median depth", "90th", *(name.title() for name in STAIRS)], rows)


if __name__ == "__main__":
    report()
