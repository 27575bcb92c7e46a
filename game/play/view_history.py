"""Which views a playthrough has been seen in. That decides how it is judged, and which table its result joins."""

from collections.abc import Callable

from game.formats.stage import Stage, ViewName
from game.language import phrase, tr
from game.storage.attempt import Attempt

_SEEN_FROM_ABOVE = phrase("This run has been seen from above, so it won't join the first-person table.")


class ViewHistory:
    """It outlasts a restart, since a maze that has been seen from above stays known."""

    def __init__(self, stage: Stage, resumed: Attempt | None, tell: Callable[[str], None]) -> None:
        self._stage, self._is_resumed, self._tell = stage, resumed is not None, tell
        self.can_change = stage.view == "above"
        self.was_seen_above = self.can_change and (resumed is None or resumed.was_seen_above)

    @property
    def judged_stage(self) -> Stage:
        """The stage in first person, for as long as it hasn't been seen from above."""
        return self._stage if self.was_seen_above else self._stage.inside

    def view_for(self, attempt: Attempt) -> ViewName:
        return attempt.view if self.was_seen_above else "first-person"

    def begin_inside(self) -> None:
        """First person was chosen before the level was shown. A resumed game may have been seen already."""
        if not self._is_resumed:
            self.was_seen_above = False
        elif self.was_seen_above:
            self._tell(tr(_SEEN_FROM_ABOVE))

    def change(self) -> bool:
        """Note a change of view. Returns False if the level allows only one."""
        if not self.can_change:
            self._tell(tr("This maze can be walked only from inside."))
            return False
        if not self.was_seen_above:
            self._tell(tr(_SEEN_FROM_ABOVE))
        self.was_seen_above = True
        return True
