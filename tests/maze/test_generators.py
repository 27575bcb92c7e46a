import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.maze import SHAPES, generate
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


@pytest.mark.slow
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
