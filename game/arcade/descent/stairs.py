"""The stairs of a descent: what lies down each, and how much thread it gives back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from game.language import phrase
from game.making.proof import Proof
from game.making.puzzles.small_puzzles import PUZZLE_RULES, small_puzzle
from game.making.recipes.progression import GEMS, SIGHT_LIMITS, FixedChoices, choose_within_limits, endless_choices
from game.making.recipes.reseeding import first_winnable
from game.maze.rng import Rng, derive
from game.rules.level import Level

BALL, HINT_PRICE = 150, 15
_HALVING_DEPTH = 24  # At this depth, a stair gives back half as much of its length as it would at the top.
_STAR_PERCENTS = {1: 50, 2: 80, 3: 100}
_FIRST_GEM, _DEPTHS_PER_GEM_RISE = 10, 2
_MAX_DIFFICULTY = 60
_ARRIVAL_SPEED = 3  # New rules and shapes arrive this many times as fast as on the endless walk.
_WORK_LIMITS = 30_000, 10_000  # These count states. They are low because three levels are built for each depth.


def _maze(difficulty: int, seed: int, fixed: FixedChoices) -> Level:
    return first_winnable(
        lambda tried: choose_within_limits(min(difficulty, _MAX_DIFFICULTY), tried, fixed, _WORK_LIMITS), seed
    ).level


def _gentle(depth: int, seed: int) -> Level:
    return _maze(depth + 1, seed, FixedChoices())


def _steep(depth: int, seed: int) -> Level:
    fixed = endless_choices(_ARRIVAL_SPEED * depth, seed)
    rules = tuple(wanted for wanted in fixed.mechanics if wanted not in GEMS + SIGHT_LIMITS)
    return _maze(3 + depth * 3 // 2, seed, replace(fixed, mechanics=rules + GEMS))


def _dark(depth: int, seed: int) -> Level:
    return _maze(depth + 2, seed, FixedChoices(mechanics=SIGHT_LIMITS + GEMS))


def _riddle(depth: int, seed: int) -> Level:
    """Make a small puzzle. Every rule is used once before any is used again."""
    rules = Rng(seed, "riddles").shuffled(PUZZLE_RULES)
    rule, seed = rules[depth // 2 % len(rules)], derive(seed, f"riddle {depth}")
    return small_puzzle(rule, min(5, 1 + depth // 4), seed) or _gentle(depth, seed)


@dataclass(frozen=True)
class Stair:
    """One kind of level that a player may choose for the next depth."""

    name: str  # Saved descents store this name.
    title: str
    risk: int  # from 1 to 3
    percent: int  # the share of its length that three stars win back at the top
    build: Callable[[int, int], Level]  # from a depth and a seed
    has_own_seed: bool = True  # Whether it derives a new seed for each depth, or is given the descent's own.

    def level(self, depth: int, seed: int) -> Level:
        return self.build(depth, derive(seed, f"{self.name} {depth}") if self.has_own_seed else seed)


_GENTLE = Stair("gentle", phrase("Gentle stair"), 1, 115, _gentle)
_STEEP = Stair("steep", phrase("Steep stair"), 2, 140, _steep)
_DARK = Stair("dark", phrase("Dark stair"), 3, 145, _dark)
_RIDDLE = Stair("riddle", phrase("Riddle stair"), 2, 190, _riddle, has_own_seed=False)
STAIRS = {stair.name: stair for stair in (_GENTLE, _STEEP, _DARK, _RIDDLE)}


def stairs_to(depth: int) -> tuple[Stair, ...]:
    if depth == 1:
        return (_GENTLE,)
    return _GENTLE, _STEEP, _DARK if depth % 2 else _RIDDLE


class StairTerms(NamedTuple):
    """What one stair costs and what it can win, in lengths of thread."""

    length: int  # par, or under fog, what the simulated player needs
    prize: int  # for three stars
    for_gem: int

    @classmethod
    def of(cls, stair: Stair, depth: int, proof: Proof) -> Self:
        prize = proof.yardstick * stair.percent * _HALVING_DEPTH // (100 * (_HALVING_DEPTH + depth))
        return cls(proof.yardstick, prize, _FIRST_GEM + depth // _DEPTHS_PER_GEM_RISE)

    def for_stars(self, stars: int) -> int:
        return self.prize * _STAR_PERCENTS[stars] // 100
