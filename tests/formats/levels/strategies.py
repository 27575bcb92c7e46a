"""Levels as an editor leaves them: any walls at all, and pieces that need not make sense."""

from contextlib import suppress
from dataclasses import fields, replace

import numpy as np
from hypothesis import assume
from hypothesis import strategies as st

from game.errors import ClewError
from game.making.sketching import level_of, scatter
from game.maze import SHAPES, Grid, Maze
from game.maze.rng import Rng
from game.rules.level import Level
from game.rules.mechanics import MECHANICS
from game.rules.sketch import Sketch


@st.composite
def any_mazes(draw):
    kind, width, height = draw(st.sampled_from(list(SHAPES.values()))), draw(st.integers(1, 6)), draw(st.integers(1, 6))
    dice, floors = np.random.default_rng(draw(st.integers(0, 999))), draw(st.sampled_from([1, 1, 2, 3]))
    try:
        shape = kind(1 + width % 3, 1 + width % 3) if kind.in_rings else kind(width, height)
        keep = dice.random(shape.slots) < draw(st.sampled_from([1, 0.7]))
        stairs = np.flatnonzero(dice.random(keep.sum() * (floors - 1)) < 0.2).tolist()
        grid = Grid(shape, floors, None if keep.all() else keep, stairs)
    except ClewError:
        assume(False)
    passages, openness = np.zeros(grid.cells, np.uint8), draw(st.sampled_from([0.7, 1, 0.3, 0]))
    for cell, side in np.argwhere(grid.neighbours > np.arange(grid.cells)[:, None]).tolist():
        if dice.random() < openness:
            other = grid.neighbours.item(cell, side)
            passages[cell] |= 1 << side
            passages[other] |= 1 << grid.side_towards(other, cell)
    start, *exits = dice.permutation(grid.cells)[: draw(st.integers(2, 4))].tolist()
    return Maze(grid, passages, start, tuple(exits))


def _mechanics(kind, maze, rng):
    """Each is scattered by itself, so two may share a cell."""
    letters = "".join([*kind.letters.values(), *kind.gap_letters.values()])
    if not letters:
        return [kind(*[3] * len(kind.dials()))]
    for chosen in (letters * 2, letters, letters[0] * 2, letters[-1]):
        with suppress(ClewError):
            return level_of(scatter(Sketch(maze), chosen, rng)).mechanics
    return []


@st.composite
def any_levels(draw):
    level, rng = Level(draw(any_mazes())), Rng(draw(st.integers(0, 999)), "pieces")
    rare = [name for name, kind in MECHANICS.items() if not kind.suits(SHAPES["square"](3, 3))]  # so always tried
    for name in dict.fromkeys(draw(st.lists(st.sampled_from(list(MECHANICS)), max_size=5)) + rare):
        for mechanic in _mechanics(MECHANICS[name], level.maze, rng):
            numbers = {field.name: draw(st.integers(2, 4)) for field in fields(mechanic) if field.type is int}
            retuned = replace(mechanic, **numbers)
            level = level.plus(retuned if retuned.is_sound(level.maze) else mechanic)
    return level
