"""Where the Minotaur of a chase is drawn between one tick and the next."""

import math
from functools import lru_cache

from game.geometry import Point
from game.looks.look import ShownMarker
from game.looks.minotaur_poses import MinotaurPose
from game.looks.painters import between
from game.rules.actions import TICK_SECONDS
from game.rules.pursuit import PARTS_PER_CELL, Pursuit
from game.rules.run import Run


class Pursuer:
    """He is drawn on his way to where the next tick will put him, so he never catches a player who looks clear."""

    def __init__(self, run: Run, pursuit: Pursuit) -> None:
        self._run, self.pursuit = run, pursuit
        self._centre_of = lru_cache(maxsize=4)(run.level.maze.grid.centre)
        self._share_of_tick = 1.0
        self._facing: Point = (0, 1)
        self.update(0)

    @classmethod
    def of(cls, run: Run) -> "Pursuer | None":
        pursuit = run.level.pursuit(run.state)
        return cls(run, pursuit) if pursuit else None

    @property
    def is_moving(self) -> bool:
        return self._share_of_tick < 1 and self.pursuit.speed > 0

    def update(self, seconds: float) -> None:
        level, before = self._run.level, self.pursuit
        now = self.pursuit = level.pursuit(self._run.state) or before
        has_ticked = (now.thread[0], now.progress, now.delay) != (before.thread[0], before.progress, before.delay)
        self._share_of_tick = min(1.0, (0 if has_ticked else self._share_of_tick) + seconds / TICK_SECONDS)

        along = now.reach(self._share_of_tick) / PARTS_PER_CELL
        cell, toward = now.thread[math.floor(along)], now.thread[math.ceil(along)]
        if toward not in level.links[cell]:  # The thread goes through a portal here, and he will jump.
            toward = cell
        start, end = self._centre_of(cell), self._centre_of(toward)
        if end != start:
            self._facing = end[0] - start[0], end[1] - start[1]
        self.point: Point = between(start, end, along % 1)
        self.cells_behind = len(now.thread) - 1 - along
        self.cell = now.thread[round(along)]

    def show_in(self, shown: ShownMarker) -> None:
        """While the chase is on, his look chooses the pose."""
        shown.point, shown.facing, shown.is_moving = self.point, self._facing, self.is_moving
        if self._run.is_won:
            shown.pose = MinotaurPose.SLUMP.name
        elif self._run.state.caught == shown.marker.kind:
            shown.pose = MinotaurPose.SHEEPISH.name
