from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import spearmanr

from game.cli.checking import check_stage
from game.formats.packs import campaign
from game.making.progression import Pins, choose, difficulty_of, effort_for, endless
from game.making.proof import Proof
from game.maze import SHAPES
from game.rules.mechanics import MECHANICS
from tests.support import stage_of

CHAPTERS = [campaign().in_chapter(chapter) for chapter in range(8)]
FRESH_SEED = 77  # played no part in choosing any level


def test_the_campaign_is_whole():
    assert not campaign().broken and [len(chapter) for chapter in CHAPTERS] == [6] * 8
    assert {file.spec.algorithm for file in CHAPTERS[0]} >= {"backtracker", "prim", "kruskal", "division"}
    assert all(chapter[0].file.spec.prompt and len(chapter[5].file.spec.mechanics) >= 1 for chapter in CHAPTERS)
    assert {name for file in campaign().files for name in file.spec.mechanics} == set(MECHANICS)
    assert not stage_of("1-1").level.mechanics


@pytest.mark.parametrize("chapter", range(8))
def test_each_level_is_won_its_rules_matter_and_difficulty_rises(chapter):
    reports = [check_stage(file.label, stage_of(file.label)) for file in CHAPTERS[chapter]]
    rule = campaign().spec.chapters[chapter].rule
    for file, report in zip(CHAPTERS[chapter], reports, strict=True):
        assert report.winnable and not report.problems and not report.notes
        assert rule in report.mechanics or report.id in ("1-1", "4-1") or file.spec.floors > 1
        assert report.difficulty == pytest.approx(file.spec.difficulty, abs=0.06)
    assert all(easier.difficulty < harder.difficulty for easier, harder in pairwise(reports))
    assert len(stage_of(reports[0].id).proof.best.moves) <= 35


def test_endless_gets_harder_and_brings_in_everything():
    levels = [endless(depth, 1)[1] for depth in range(1, 51)]
    assert spearmanr(range(50), [Proof(level).effort(FRESH_SEED) for level in levels]).statistic >= 0.95
    assert {mechanic.name for level in levels for mechanic in level.mechanics} == set(MECHANICS)
    assert {level.maze.grid.shape.name for level in levels} == set(SHAPES)
    assert any(level.maze.grid.floors > 1 for level in levels)


@pytest.mark.parametrize("depth", [4, 17, 31])
def test_one_depth_is_about_as_hard_for_everyone(depth):
    easy, hard = np.percentile([Proof(endless(depth, seed)[1]).effort(FRESH_SEED) for seed in range(20)], (10, 90))
    assert hard <= 1.5 * easy


def test_progression_keeps_what_is_pinned():
    recipe, level = choose(12, 5, Pins("hex", algorithm="wilson", bias=70))
    assert (recipe.shape, recipe.algorithm, recipe.bias) == ("hex", "wilson", 70)
    assert Proof(level).effort() == pytest.approx(effort_for(12), rel=0.15)
    assert difficulty_of(effort_for(12)) == 12
