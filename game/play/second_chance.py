"""Where a player who was caught in a chase is put back, if they take a second chance."""

from collections.abc import Container

from game.rules.pursuit import PARTS_PER_CELL, Pose
from game.rules.run import Run

_SAFE_GAP = 12  # cells


def is_fair_restart(run: Run, best_route: Container[int]) -> bool:
    """Whether the player is on the way out, with the Minotaur asleep or well behind."""
    pursuit = run.level.pursuit(run.state)
    if run.state.caught or run.state.cell not in best_route:
        return False
    return pursuit is None or pursuit.pose is Pose.ASLEEP or pursuit.gap >= _SAFE_GAP * PARTS_PER_CELL
