"""Repeating an action while its key or button is held."""

from game.shell.input.actions import Action

_DELAY = 0.4  # seconds before the first repeat


class KeyRepeat:
    def __init__(self, gap: float) -> None:
        """`gap` is the number of seconds between repeats."""
        self._gap = gap
        self._held: Action | None = None
        self._seconds_left = 0.0

    def hold(self, action: Action) -> None:
        """Holding the action that is already held changes nothing, so a repeat can be handled as any other press."""
        if action != self._held:
            self._held, self._seconds_left = action, _DELAY

    def release(self, action: Action) -> None:
        if action == self._held:
            self.stop()

    def stop(self) -> None:
        self._held = None

    def update(self, seconds: float) -> Action | None:
        """Returns the held action if it is time to repeat it."""
        self._seconds_left -= seconds
        if self._held is None or self._seconds_left >= 0:
            return None
        self._seconds_left = self._gap
        return self._held
