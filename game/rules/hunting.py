"""How a Minotaur chooses his steps: only ever toward his prey, and left or right first."""

from collections.abc import Callable, Collection
from enum import Enum
from functools import lru_cache

from game.maze import NONE, Grid
from game.rules.turn import Mover, Turn

STRIDE = 2  # his steps to the player's one
_ROUNDING = 5000  # in squared thousandths: a step that gains less than this gains nothing


@lru_cache(maxsize=2)
def _points(grid: Grid) -> list[tuple[int, int]]:
    # Whole thousandths of a cell, so that no float decides a chase.
    return [(round(x * 1000), round(y * 1000)) for x, y in grid.centres(range(grid.cells)).tolist()]


@lru_cache(maxsize=65536)
def _sides_nearer(grid: Grid, cell: int, prey: int) -> tuple[int, ...]:
    """The sides that would bring him nearer to his prey, ignoring walls. The most horizontal comes first."""
    if grid.floor_of(cell) != grid.floor_of(prey):
        return ()
    points = _points(grid)
    (x, y), (prey_x, prey_y) = points[cell], points[prey]
    gap = (prey_x - x) ** 2 + (prey_y - y) ** 2
    steps = []
    for side, beyond in enumerate(grid.neighbours[cell].tolist()):
        if beyond != NONE:
            to_x, to_y = points[beyond]
            gain = gap - (prey_x - to_x) ** 2 - (prey_y - to_y) ** 2
            if gain > _ROUNDING:
                steps.append((abs(to_x - x), gain, beyond, side))
    return tuple(side for *_, side in sorted(steps, reverse=True))


def hunting_step(
    turn: Turn,
    cell: int,
    hunters: Collection[int],
    barred: Enum,
    allows: Callable[[Turn, Mover, int, int], bool] = Turn.allows,
) -> int:
    """The cell that he steps to next, which is none of those where `hunters` stand. It is NONE if he is stuck.

    If he is stuck, it tells `barred` for each cell that a mechanic kept him out of.
    """
    world, refused = turn.world, []
    for side in _sides_nearer(world.maze.grid, cell, turn.cell):
        beyond = world.links[cell][side]
        if beyond == NONE or beyond in hunters:
            continue
        if beyond not in world.barrable or allows(turn, Mover.ENEMY, cell, beyond):
            return beyond
        refused.append(beyond)
    for beyond in refused:
        turn.tell(barred, beyond, 0, cell)
    return NONE
