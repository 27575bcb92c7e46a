import numpy as np
import pytest

from game.api import dataset
from game.errors import ClewError
from game.maze import GENERATORS, generate, solve


def carve(maze, random):
    for cell in range(1, maze.cells):
        yield cell, random.choice([other for other in maze.neighbours(cell) if other < cell])


OPTIONS = [{"algorithm": name} for name in (*GENERATORS, carve)]
OPTIONS += [{"ends": ends, "mask": "ring", "size": 15} for ends in ("outside", "across", "centre")]
OPTIONS += [{"bias": 0.5, "braid": 0.6}, {"size": (2, 9), "ends": "down"}]


@pytest.mark.parametrize("options", OPTIONS)
def test_each_maze_is_what_generate_and_solve_give_for_its_seed(options):
    options = {"size": (7, 5)} | options
    arrays = dataset(6, seed=3, with_seeds=True, **options)
    for walls, route, start, end, seed in zip(*arrays.values(), strict=True):
        maze = generate(seed=seed, **options)
        assert (walls == maze.to_array()).all()
        assert (maze.cell(*start // 2), maze.cell(*end // 2)) == (maze.start, *maze.exits)
        assert route[tuple(start)] == route[tuple(end)] == 1
        path = solve(maze).path
        assert sorted(map(maze.row_and_column, path)) == list(map(tuple, np.argwhere(route[1::2, 1::2])))
        assert route.sum() == 2 * len(path) - 1
        assert not (route & walls).any()


def test_a_smaller_set_is_the_start_of_a_larger_and_the_next_seed_shares_nothing():
    small, large, other = dataset(300, seed=1), dataset(600, seed=1), dataset(300, seed=2)
    assert list(small) == ["walls", "solutions", "starts", "exits"]
    assert all((small[name] == large[name][:300]).all() for name in small)
    assert not set(map(bytes, large["walls"])) & set(map(bytes, other["walls"]))


def test_every_perfect_maze_of_a_small_grid_can_be_had_once():
    assert len(set(map(bytes, dataset(192, size=3, algorithm="wilson")["walls"]))) == 192


@pytest.mark.parametrize(
    ("count", "options", "words"),
    [
        (193, {"size": 3}, "only 192"),
        (17, {"size": 3, "algorithm": "binary-tree"}, "gave only 16"),
        (1, {"shape": "hex"}, "only square"),
        (1, {"floors": 2}, "one floor"),
        (1, {"weave": 0.5}, "crossings"),
        (1, {"seed": -1}, "seed"),
        (0, {}, "from 1 to"),
        (1000, {"size": 1000}, "from 1 to 299 "),
    ],
)
def test_refusals(count, options, words):
    with pytest.raises(ClewError, match=words):
        dataset(count, **options)
