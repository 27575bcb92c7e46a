"""Showing one action's steps in turn. A slide on ice is one action, but the explorer crosses its cells one by one."""

from collections import deque
from collections.abc import Callable

from game.rules.events import Event, PlayerEvent

SLIDE_STEP = 0.065  # seconds for each cell that the player is carried
_TRAVEL = (PlayerEvent.STEP, PlayerEvent.JUMP, PlayerEvent.UNDO)


class StepQueue:
    """The steps that are still to be shown. `show_step` is given each one, with the seconds that it should take."""

    def __init__(self, show_step: Callable[[Event, float], None]) -> None:
        self._show_step = show_step
        self._waiting: deque[Event] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    def begin(self, events: list[Event], duration: float) -> None:
        """Queue the steps among these events, and show the first. It is hurried if a slide follows it."""
        self._waiting.extend(event for event in events if event.kind in _TRAVEL)
        if self._waiting:
            first = self._waiting.popleft()
            self._show_step(first, min(duration, 1.5 * SLIDE_STEP) if self._waiting else duration)

    def show_next(self) -> None:
        self._show_step(self._waiting.popleft(), SLIDE_STEP)

    def show_all(self) -> None:
        """Catch up at once, before another action is shown."""
        while self._waiting:
            self.show_next()
