"""Making a maze."""

import reprlib
from numbers import Real

import numpy as np

from game.errors import ClewError, look_up
from game.language import sentences, tr
from game.maze.arguments import whole
from game.maze.braid import open_loops
from game.maze.ends import choose_ends, ends_called
from game.maze.generators import GENERATORS, generators_for
from game.maze.generators.base import Generator
from game.maze.grid import Grid, check_size, scatter_stairs
from game.maze.jit import Bytes, Flags
from game.maze.masks import fit_mask
from game.maze.maze import Maze
from game.maze.own.driver import checked_run, run_carve
from game.maze.own.stepping import OwnFunction
from game.maze.rng import MAX_SEED, Rng, dice_for
from game.maze.shapes import make_shape
from game.maze.shapes.base import Shape, Size
from game.maze.trace import UNTRACED, Trace, check_blank
from game.maze.weaving import open_crossings, woven_grid

_FULL_BIAS = 9  # in 1,000 for each percent. Always going straight would make every seed alike.


def percent(share: float, name: str) -> int:
    """Shares count to the nearest hundredth, so that no float decides a maze."""
    if not isinstance(share, Real) or not 0 <= share <= 1:
        raise ClewError(tr("The {name} must be from 0 to 1, not {share}.", name=name, share=reprlib.repr(share)))
    return round(share * 100)


def _grid(lattice: Shape, floors: int, mask: Flags | str | None, seed: int) -> Grid:
    keep = None if mask is None else fit_mask(lattice, mask)
    per_floor = lattice.slots if keep is None else int(keep.sum())
    return Grid(lattice, floors, keep, scatter_stairs(per_floor, floors, Rng(seed, "stairs")))


def carve_passages(
    generator: Generator, grid: Grid, seed: int, bias: int, braid: int, trace: Trace = UNTRACED
) -> Bytes:
    """The passages of a seed's maze. Bias and braid are percentages, and nothing is checked."""
    passages, run = np.zeros(grid.cells, np.uint8), generator.run
    if grid.crossings and generator.run_woven:
        open_crossings(grid, passages, trace)
        run = generator.run_woven
    run(grid.graph, passages, bias * _FULL_BIAS, dice_for(seed, "walls"), trace)
    if braid:
        open_loops(grid.graph, passages, braid, dice_for(seed, "braid"), trace)
    return passages


def generate(
    shape: str = "square",
    size: Size | int = (20, 20),
    algorithm: str | OwnFunction = "backtracker",
    seed: int = 0,
    bias: float = 0.0,
    braid: float = 0.0,
    floors: int = 1,
    mask: Flags | str | None = None,
    trace: Trace = UNTRACED,
    ends: str = "rim",
    weave: float = 0.0,
) -> Maze:
    """Make a maze. The same arguments give the same maze on every machine.

    `algorithm` is a built-in generator's name, or a generator function of your own.
    """
    lattice = make_shape(shape, size)
    straightness, loops = percent(bias, "bias"), percent(braid, "braid")
    crossings = percent(weave, "weave")
    seed, floors = whole(seed, "seed"), whole(floors, "number of floors")
    chosen_ends = ends_called(ends)
    check_size(lattice, floors)
    check_blank(trace)
    if not 0 <= seed <= MAX_SEED:
        raise ClewError(tr("The seed must be from 0 to {max_seed}.", max_seed=MAX_SEED))
    if crossings and not lattice.has_rows:
        raise ClewError(tr("Only a square maze can be woven. Choose the square shape, or no weave."))
    if callable(algorithm):
        if straightness or crossings:
            raise ClewError(
                tr("Bias and weave are for the built-in generators. Your own chooses every passage itself.")
            )
        grid = _grid(lattice, floors, mask, seed)
        return checked_run(lambda: run_carve(algorithm, grid, seed, loops, chosen_ends), trace).maze

    generator = look_up(GENERATORS, algorithm, "generator")
    if objection := generator.objection(lattice, floors, mask is not None, crossings > 0):
        fitting = ", ".join(generators_for(lattice, floors, mask is not None, crossings > 0))
        raise ClewError(sentences(objection, tr("These fit: {names}.", names=fitting)))
    grid = _grid(lattice, floors, mask, seed)
    if crossings:
        grid = woven_grid(grid, crossings, dice_for(seed, "weave"))
    passages = carve_passages(generator, grid, seed, straightness, loops, trace)
    start, end = choose_ends(grid, passages, chosen_ends)
    return Maze(grid, passages, start, (end,))
