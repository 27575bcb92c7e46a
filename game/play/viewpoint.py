"""How a run is being seen: from above, or in first person and facing one side of the cell."""

from game.formats.stage import ViewName
from game.rules.facing import Facing
from game.rules.run import Run


class Viewpoint:
    def __init__(self, run: Run, view: ViewName, side: int | None = None) -> None:
        self._run, self.view = run, view
        self.facing = Facing(run, side)
        self._left_at = len(run.trail)  # the length of the trail when the view last changed

    @property
    def is_inside(self) -> bool:
        return self.view == "first-person"

    def change(self) -> None:
        """Go to the other view. A player who has walked on from above comes back facing the way that they went."""
        self.view = "above" if self.is_inside else "first-person"
        if self.is_inside and self._left_at != len(self._run.trail):
            self.facing = Facing(self._run)
        self._left_at = len(self._run.trail)

    def follow(self, action: int) -> None:
        """Call this after each action on the run."""
        if self.is_inside:
            self.facing.follow(action)
