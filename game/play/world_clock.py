"""The clock that moves the world of a real-time level."""

from game.rules.actions import TICK, TICK_SECONDS
from game.rules.run import Run

SLOW_FRAME = 0.1  # seconds


class WorldClock:
    """Says when a run is due a TICK. It starts out stopped, so a resumed game stands still until the player moves."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._is_stopped = True
        self._since_tick = 0.0
        self._has_player_moved = False  # since the last tick

    @property
    def is_running(self) -> bool:
        run = self._run
        return run.level.is_real_time and not (self._is_stopped or run.state.caught or run.is_won)

    def start(self) -> None:
        self._is_stopped, self._has_player_moved = False, True

    def stop(self) -> None:
        self._is_stopped = True

    def is_due(self, seconds: float, is_relaxed: bool = False) -> bool:
        """Let one frame pass, and say whether the world should take a turn.

        The player can't steer during a slow frame, so it counts as a short one, and its tick waits if it is fatal.
        In relaxed play, the clock stops whenever the player does.
        """
        if not self.is_running:
            return False
        self._since_tick += min(seconds, SLOW_FRAME)
        if self._since_tick < TICK_SECONDS:
            return False
        if is_relaxed and not self._has_player_moved:
            self._since_tick = 0
            self.stop()
            return False
        if seconds > SLOW_FRAME and self._run.level.act(self._run.state, TICK).state.caught:
            self._since_tick = 0
            return False
        self._since_tick -= TICK_SECONDS
        self._has_player_moved = False
        return True
