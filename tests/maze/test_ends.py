import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from game.maze import SHAPES, analyse, generate
from game.maze.generators import generators_for

FITS = [(name, algorithm) for name, shape in SHAPES.items() for algorithm in generators_for(shape(9, 9))]


SEEDS = st.integers(0, 2**63 - 1)


@given(st.sampled_from(FITS), SEEDS)
def test_the_ends_are_far_apart(fit, seed):
    maze = generate(fit[0], 12, fit[1], seed)
    width = maze.grid.shape.extent[0]
    assert np.hypot(*np.subtract(*maze.grid.centres([maze.start, *maze.exits]))) > 0.35 * width
    assert analyse(maze).solution_length >= 0.5 * maze.distances().max()


def test_neither_end_shares_its_cell_with_stairs():
    for seed in range(100):
        maze = generate(size=5, floors=2, seed=seed)
        assert not {maze.start, *maze.exits} & {cell for stair in maze.stairs() for cell in stair}
