"""When an attempt is saved: at once after a move, and now and then while only its clock runs."""

from game.play.persistence import Persistence
from game.storage.attempt import Attempt

# Seconds between saves while only the clock runs: at first, and once the player has been idle for a while.
_SAVE_CLOCK, _SAVE_IDLE = 0.5, 15
_IDLE_AFTER = 60

_Progress = tuple[int, frozenset[int], int, int | None]  # the number of actions, the flags, the time and the facing


def _progress_of(attempt: Attempt) -> _Progress:
    run = attempt.run
    return len(run.actions), frozenset(run.flags), run.millis, attempt.facing


class Autosave:
    def __init__(self, persistence: Persistence, saved: Attempt | None) -> None:
        """`saved` is the attempt as it stands, if that needs no saving until it changes."""
        self._persistence = persistence
        self._saved = _progress_of(saved) if saved else None
        self._is_checkpoint_due = False
        self._idle = self._since_save = 0.0

    def note_move(self) -> None:
        self._idle = 0

    def tick(self, seconds: float) -> None:
        self._idle += seconds
        self._since_save += seconds

    def is_due(self, actions: int) -> bool:
        """A move is handed over at once, since that costs little. The journal decides when to write it."""
        if self._saved is None or self._saved[0] != actions:
            return True
        return self._since_save > (_SAVE_CLOCK if self._idle < _IDLE_AFTER else _SAVE_IDLE)

    def save(self, attempt: Attempt, is_leaving: bool) -> None:
        if self._saved != _progress_of(attempt) or (is_leaving and self._is_checkpoint_due):
            self._persistence.save(attempt, is_leaving)
            self._is_checkpoint_due = not is_leaving
        self.skip(attempt)

    def skip(self, attempt: Attempt) -> None:
        """Treat the attempt as saved, without writing it."""
        self._saved, self._since_save = _progress_of(attempt), 0
