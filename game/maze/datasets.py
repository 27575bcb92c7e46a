"""Many square mazes with their solutions, as arrays.

They come from the same generators, choice of ends and search as `generate` and `solve`. The time that those spend
in Python is saved by building the grid once, and by handling the mazes in chunks.
"""

from collections.abc import Callable, Iterator
from itertools import count as counting
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError, look_up
from game.language import tr
from game.maze.arguments import instance, whole
from game.maze.arrays import spots, wall_table
from game.maze.distinct import DistinctMazes, check_enough_perfect_mazes
from game.maze.ends import choose_ends_of_many, ends_called
from game.maze.generating import carve_passages, generate, percent
from game.maze.generators import GENERATORS
from game.maze.graph import Graph
from game.maze.grid import Grid, check_size
from game.maze.jit import Bytes, Cells, Flags, frozen, kernel
from game.maze.own.stepping import OwnFunction
from game.maze.rng import derive
from game.maze.shapes import make_shape
from game.maze.shapes.base import Shape, Size
from game.maze.solvers.base import Task
from game.maze.solvers.bfs import bfs
from game.maze.solvers.task import NO_COSTS
from game.maze.trace import UNTRACED, Trace

MAX_MAZES = 1_000_000
MAX_ENTRIES = 1_200_000_000  # in `walls`, at a byte each. A million mazes of 16×16 fit.
_CELLS_PER_CHUNK = 100_000  # A chunk this small stays in the processor's cache, and keeps a progress bar moving.


def _check_request(count: int, lattice: Shape, floors: int, weave: float) -> None:
    if not lattice.has_rows:
        raise ClewError(tr("A data set's arrays can hold only square mazes."))
    if floors != 1:
        raise ClewError(tr("A data set's arrays can hold only mazes with one floor."))
    if percent(weave, "weave"):
        raise ClewError(tr("A data set's arrays can't hold crossings. Leave out the weave."))
    check_size(lattice, floors)
    most = min(MAX_MAZES, MAX_ENTRIES // ((2 * lattice.width + 1) * (2 * lattice.height + 1)))
    if not 1 <= count <= most:
        raise ClewError(tr("A data set holds from 1 to {most:,} mazes of {size}.", most=most, size=lattice.label))


def _distinct_mazes(count: int, seed: int, grid: Grid, carve: Callable[[int], Bytes]) -> Iterator[tuple[int, Bytes]]:
    """Each maze's own seed, and its passages. With seed + 1 and so on, nearby seeds would give nearly the same set."""
    distinct = DistinctMazes(count)
    seeds = (derive(seed, f"data set {number}") for number in counting())
    for place in range(count):
        for own_seed in seeds:
            passages = carve(own_seed)
            if distinct.claim(place, grid, passages):
                yield own_seed, passages
                break


@kernel
def _draw_routes(
    graph: Graph, passages: Bytes, ends: Cells, no_costs: Cells, trace: Trace, places: Cells, tables: Bytes
) -> None:
    """Mark each maze's shortest route in its flattened table, where `places` has the place of each cell."""
    is_exit, no_bounds = np.zeros(len(places), np.bool_), np.empty(0)
    for maze in range(len(passages)):
        start, end = ends[maze]
        is_exit[end] = True
        path, _ = bfs(graph, Task(passages[maze], np.int64(start), is_exit, no_costs, no_bounds), trace)  # type: ignore[arg-type]
        is_exit[end] = False
        previous = places[start]
        for cell in path:
            doorway = (previous + places[cell]) // 2
            tables[maze, doorway] = tables[maze, places[cell]] = 1
            previous = places[cell]


def dataset(
    count: int,
    *,
    shape: str = "square",
    size: Size | int = (20, 20),
    algorithm: str | OwnFunction = "backtracker",
    seed: int = 0,
    bias: float = 0.0,
    braid: float = 0.0,
    floors: int = 1,
    mask: Flags | str | None = None,
    ends: str = "rim",
    weave: float = 0.0,
    with_seeds: bool = False,
    progress: Callable[[int, int], object] | None = None,
) -> dict[str, NDArray[Any]]:
    """Make `count` distinct mazes, each with a shortest route. The options are those of `generate`.

    `walls` and `solutions` have the shape (N, 2H+1, 2W+1), with 1 for wall and 1 along the route. `starts` and `exits`
    have the shape (N, 2): a row and a column in those two arrays.
    `with_seeds` adds `seeds`, from which `generate` makes each maze. `progress` is told how many are done, of how many.
    """
    count, seed, lattice = whole(count, "count"), whole(seed, "seed"), make_shape(shape, size)
    _check_request(count, lattice, whole(floors, "number of floors"), weave)
    instance(with_seeds, bool)
    if progress is not None and (isinstance(progress, type) or not callable(progress)):
        raise ClewError("progress is a function that takes the number done and the total.")
    # One maze made in the usual way checks all the other options, and gives the grid that the rest share.
    grid = generate(shape, size, algorithm, seed, bias, braid, mask=mask, ends=ends).grid
    straightness, loops, chosen_ends = percent(bias, "bias"), percent(braid, "braid"), ends_called(ends)
    generator = None if callable(algorithm) else look_up(GENERATORS, algorithm, "generator")
    if generator and not loops:
        check_enough_perfect_mazes(grid, count)

    def carve(own_seed: int) -> Bytes:
        if generator:
            return carve_passages(generator, grid, own_seed, straightness, loops)
        return generate(shape, size, algorithm, own_seed, braid=braid, mask=grid.keep).passages

    height, width = 2 * lattice.height + 1, 2 * lattice.width + 1
    walls, solutions = np.empty((count, height, width), np.uint8), np.zeros((count, height, width), np.uint8)
    end_cells, seeds = np.empty((count, 2), np.int32), np.empty(count, np.int64)
    rows, columns = spots(grid, grid.cells_on(0))
    places, flat_solutions = rows * width + columns, solutions.reshape(count, -1)
    mazes, per_chunk = _distinct_mazes(count, seed, grid, carve), max(1, _CELLS_PER_CHUNK // grid.cells)
    for first in range(0, count, per_chunk):
        chunk = slice(first, min(count, first + per_chunk))
        seeds[chunk], carved = zip(*islice(mazes, per_chunk), strict=True)
        passages = frozen(np.array(carved))
        walls[chunk] = wall_table(grid, passages)
        end_cells[chunk] = np.column_stack(choose_ends_of_many(grid, passages, chosen_ends))
        _draw_routes(grid.graph, passages, end_cells[chunk], NO_COSTS, UNTRACED, places, flat_solutions[chunk])
        if progress:
            progress(chunk.stop, count)

    row_and_column = np.column_stack([rows, columns])
    arrays = {
        "walls": walls,
        "solutions": solutions,
        "starts": row_and_column[end_cells[:, 0]],
        "exits": row_and_column[end_cells[:, 1]],
    }
    return arrays | {"seeds": seeds} if with_seeds else arrays
