"""The measure of a puzzle's difficulty. How well it agrees with people is for benchmarks/puzzle_difficulty.py."""

import pytest

from game.making.difficulty.puzzle_measure import features_of, puzzle_difficulty
from game.making.proof import Proof
from game.rules.mechanic import Role
from game.rules.mechanics import MECHANICS
from tests.rules.levels import level_with
from tests.support import drawn, stage_of

CORRIDOR = """
    #######
    #T    #
    ##### #
    #E    #
    #######
"""
YARD = """
    #######
    #T    #
    # # # #
    #     #
    # # # #
    #    E#
    #######
"""


def features(level):
    proof = Proof(level)
    return features_of(proof.search, proof.best)


def test_a_corridor_has_its_bends_and_no_leeway():
    assert features(drawn(CORRIDOR)) == (2, 0, 1, 6, 0)


def test_other_ways_to_win_make_a_puzzle_easier():
    yard = features(drawn(YARD))
    assert yard.leeway == 9 / 5 and yard.difficulty < yard._replace(leeway=1).difficulty


def test_each_move_that_the_minotaur_answers_makes_it_harder():
    hunted = features(stage_of("1-22").level)
    assert 0 < hunted.replies < 8 and hunted.difficulty > hunted._replace(replies=0).difficulty


def test_the_first_lesson_is_easier_than_a_hard_puzzle_with_the_same_rules():
    first, hard = (stage_of(label).proof for label in ("1-3", "1-10"))
    assert 2 * puzzle_difficulty(first.search, first.best) < puzzle_difficulty(hard.search, hard.best)


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name, kind in MECHANICS.items() if kind.role is Role.PUZZLE])
def test_it_applies_to_every_puzzle_mechanic(name):
    measured = features(level_with("polar" if name == "rings" else "square", name))
    assert measured.leeway >= 1 and 0 < measured.difficulty < 100
