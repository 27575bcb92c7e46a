from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from scipy.stats import chisquare

from game.maze import SHAPES, analyse, generate
from game.maze.generators import generators_for

FITS = [(name, algorithm) for name, shape in SHAPES.items() for algorithm in generators_for(shape(9, 9))]


@pytest.mark.parametrize(
    ("algorithm", "percent"),
    {
        "backtracker": 10.0, "hunt-and-kill": 9.4, "division": 23.3, "binary-tree": 25.0, "sidewinder": 27.7,
        "eller": 29, "wilson": 29.4, "aldous-broder": 29.4, "kruskal": 30.5, "prim-walls": 32.3, "prim": 35.6,
    }.items(),
)  # fmt: skip
def test_dead_ends_match_the_known_shares(algorithm, percent):
    counts = [analyse(generate(size=100, algorithm=algorithm, seed=seed)).dead_ends for seed in range(20)]
    assert np.mean(counts) / 100 == pytest.approx(percent, abs=1)


@pytest.mark.slow
@pytest.mark.parametrize(("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)])
def test_random_walks_make_all_192_mazes_equally_often(algorithm, is_uniform):
    counts = Counter(generate(size=3, algorithm=algorithm, seed=seed).passages.tobytes() for seed in range(192 * 80))
    assert len(counts) == 192
    assert (chisquare(list(counts.values())).pvalue > 0.001) == is_uniform


@pytest.mark.slow
@pytest.mark.parametrize(("shape", "algorithm"), FITS)
def test_bias_straightens_steadily_and_leaves_variety(shape, algorithm):
    size = SHAPES[shape].size_for(3600, 1)
    mazes = [[generate(shape, size, algorithm, seed, bias) for seed in range(6)] for bias in (0, 0.25, 0.5, 0.75, 1)]
    shares = [np.mean([analyse(maze).straight_share for maze in row]) for row in mazes]
    assert all(before < after for before, after in pairwise(shares))
    assert shares[-1] >= 1.6 * shares[0]
    assert len({maze.passages.tobytes() for maze in mazes[-1]}) == 6


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("braid", [0.25, 0.5, 1])
def test_braid_removes_that_share_of_dead_ends(shape, braid):
    before, after = (analyse(generate(shape, 30, "kruskal", braid=share)).dead_ends for share in (0, braid))
    corners = 4 * (shape == "triangle")  # a corner triangle has one neighbour
    assert after == pytest.approx(before * (1 - braid), abs=1 + corners)
