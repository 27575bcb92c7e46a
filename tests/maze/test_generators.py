from collections import Counter
from itertools import pairwise

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from game.errors import ClewError
from game.maze import SHAPES, analyse, generate
from game.maze.generators import generators_for

FITS = [(name, algorithm) for name, shape in SHAPES.items() for algorithm in generators_for(shape(9, 9))]
ANYWHERE = generators_for(SHAPES["hex"](9, 9), floors=2, masked=True)
SEEDS = st.integers(0, 2**63 - 1)


def assert_perfect(maze):
    graph = nx.Graph(maze.edges().tolist())
    assert graph.number_of_nodes() == maze.cells and nx.is_tree(graph)
    assert np.bitwise_count(maze.passages).sum() == 2 * (maze.cells - 1), "a passage is open from one side only"
    assert maze.start not in maze.exits


@pytest.mark.parametrize(("shape", "algorithm"), FITS)
def test_every_maze_is_perfect(shape, algorithm):
    sizes = [(1, 2), (2, 1), (2, 2), (2, 3), (17, 1), (2, 17), (13, 9), *[(1, 17)] * (shape != "triangle")]
    for size in (1, 2, 3, 7, 13) if SHAPES[shape].in_rings else sizes:
        for seed, bias in enumerate((0, 0, 0.5, 1, 1)):
            assert_perfect(generate(shape, size, algorithm, seed, bias))


@pytest.mark.parametrize("algorithm", ANYWHERE)
@given(
    st.sampled_from(list(SHAPES)), st.integers(1, 4), st.sampled_from([None, "heart", "ring"]), SEEDS, st.floats(0, 1)
)
def test_floors_and_masks_are_perfect_too(algorithm, shape, floors, mask, seed, bias):
    assert_perfect(generate(shape, SHAPES[shape].size_for(300, 1), algorithm, seed, bias, floors=floors, mask=mask))


def test_the_required_generators_fit_everything():
    assert {"backtracker", "prim", "prim-walls", "kruskal", "division", "wilson"} <= set(ANYWHERE)


def test_floors_are_joined_by_a_few_stairs():
    maze = generate(size=30, floors=3, algorithm="kruskal")
    floors = maze.edges() // 900
    assert 2 <= (floors[:, 0] != floors[:, 1]).sum() <= 16
    assert (maze.start // 900, maze.exits[0] // 900) == (0, 2)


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


@pytest.mark.parametrize(("algorithm", "is_uniform"), [("wilson", True), ("aldous-broder", True), ("kruskal", False)])
def test_random_walks_make_all_192_mazes_equally_often(algorithm, is_uniform):
    counts = Counter(generate(size=3, algorithm=algorithm, seed=seed).passages.tobytes() for seed in range(192 * 80))
    assert len(counts) == 192
    assert (chisquare(list(counts.values())).pvalue > 0.001) == is_uniform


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


@given(st.sampled_from(FITS), SEEDS)
def test_the_ends_are_far_apart(fit, seed):
    maze = generate(fit[0], 12, fit[1], seed)
    width = maze.grid.shape.extent[0]
    assert np.hypot(*np.subtract(*maze.grid.centres([maze.start, *maze.exits]))) > 0.35 * width
    assert analyse(maze).solution_length >= 0.5 * maze.distances().max()


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"shape": "hex", "algorithm": "eller"}, "needs plain rows.*These fit: backtracker"),
        ({"size": 2000, "algorithm": "aldous-broder"}, "too slow.*wilson"),
        ({"size": 90_000}, "limit is 25,000,000"),
        ({"shape": "polar", "size": 90_000}, "limit is"),
        ({"size": 1}, "two cells"),
        ({"size": (0, 5)}, "from 1 to"),
        ({"shape": "triangle", "size": (1, 5)}, "at least 2 wide"),
        ({"shape": "polar", "size": (4, 5)}, "one number"),
        ({"bias": float("nan")}, "from 0 to 1"),
        ({"seed": -1}, "seed"),
        ({"floors": 0}, "floors"),
        ({"algorithm": "kruskel"}, "Did you mean 'kruskal'"),
    ],
)
def test_refusals_name_the_cause(arguments, words):
    with pytest.raises(ClewError, match=words):
        generate(**arguments)


def test_neither_end_shares_its_cell_with_stairs():
    for seed in range(100):
        maze = generate(size=5, floors=2, seed=seed)
        assert not {maze.start, *maze.exits} & {cell for stair in maze.stairs() for cell in stair}
