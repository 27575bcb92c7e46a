import numpy as np
import pytest
from scipy.stats import spearmanr

from game.making.proof import Proof
from game.making.recipes.progression import FixedChoices, choose, difficulty_of, effort_for, endless, missed
from game.maze import SHAPES
from game.rules.mechanics import MECHANICS

FRESH_SEED = 77  # played no part in choosing any level


def effort_at(depth, seed):
    return Proof(endless(depth, seed).level).effort(FRESH_SEED)


@pytest.mark.slow
def test_endless_gets_harder_and_brings_in_shapes_and_rules():
    levels = [endless(depth, 1).level for depth in range(1, 51)]
    assert spearmanr(range(50), [Proof(level).effort(FRESH_SEED) for level in levels]).statistic >= 0.95
    arrivals = {name for name, kind in MECHANICS.items() if kind.endless_depth}
    assert {mechanic.name for level in levels for mechanic in level.mechanics} == arrivals
    assert {level.maze.grid.shape.name for level in levels} == set(SHAPES)
    assert any(level.maze.grid.floors > 1 for level in levels)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2])
def test_endless_goes_on_getting_harder_far_down(seed):
    efforts = [effort_at(depth, seed) for depth in (50, 80, 130, 200, 300, 500)]
    assert efforts == sorted(efforts) and difficulty_of(efforts[-1]) > 400


@pytest.mark.slow
@pytest.mark.parametrize("depth", [4, 17, 31])
def test_one_depth_is_about_as_hard_for_everyone(depth):
    easy, hard = np.percentile([effort_at(depth, seed) for seed in range(20)], (10, 90))
    assert hard <= 1.5 * easy


def test_progression_keeps_what_is_pinned():
    recipe, level = choose(12, 5, FixedChoices("hex", algorithm="wilson", bias=70))
    assert (recipe.shape, recipe.algorithm, recipe.bias) == ("hex", "wilson", 70)
    assert Proof(level).effort() == pytest.approx(effort_for(12), rel=0.15)
    assert difficulty_of(effort_for(12)) == 12 and not missed(12, level)
    assert "40 was asked for" in missed(40, level)[0]
