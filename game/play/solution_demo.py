"""A solution, played out on a copy of the run."""

from collections.abc import Sequence

from game.rules.actions import TICK_SECONDS, WAIT
from game.rules.run import UNDO, Run

_SLOWEST, _FASTEST = 0.5, 0.05  # seconds for each move
_USUAL_LENGTH = 20  # seconds; a long route goes faster
_LEAD_IN, _LINGER = 0.8, 1.5


class SolutionDemo:
    def __init__(self, run: Run, moves: Sequence[int]) -> None:
        self.run, self.moves = run.branch(), moves
        self.made = 0
        self.is_playing = True
        # A puzzle has to be followed move by move, however long it is.
        self.pace = _SLOWEST if run.level.is_board else max(_FASTEST, min(_SLOWEST, _USUAL_LENGTH / len(moves)))
        if run.level.is_real_time:
            self.pace = min(self.pace, TICK_SECONDS)
        self._wait = _LEAD_IN

    @property
    def is_over(self) -> bool:
        return self.run.is_won and self._wait <= 0

    def is_due(self, seconds: float) -> bool:
        """Let time pass. True if the next move should be made."""
        if self.is_playing or self.run.is_won:
            self._wait -= seconds
        return self._wait <= 0 and self.is_playing

    def forward(self) -> int | None:
        """The action for the run to take, if there is one."""
        if self.run.is_won:
            return None
        self.made += 1
        self._wait = _LINGER if self.made == len(self.moves) else self.pace
        return self.moves[self.made - 1]

    def ticks_after(self, action: int) -> int:
        """The ticks that must follow this action, as they did in the search. Ask before the run takes it."""
        level = self.run.level
        return level.advance(self.run.state, action).cost if level.is_real_time and action != UNDO else 0

    def backward(self) -> int | None:
        made = self.made
        while self.run.level.is_real_time and made and self.moves[made - 1] == WAIT:
            made -= 1  # These waits were only ticks, which undo takes back with the move before them.
        if self.run.is_won or not made:
            return None
        self.made = made - 1
        return UNDO
