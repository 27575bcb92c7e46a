"""Limiting and cancelling searches.

Work is counted in states examined, and not in seconds, so a limit gives the same result on every machine. A `WorkLimit`
can be charged directly with `spend`, which is how one search or one recipe limits itself. It can also be `applied` to a
block of code, and is then charged by every search in that block, however deeply the search is nested.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar

from game.errors import ClewError
from game.language import tr

REPORT_INTERVAL = 64  # A search calls `count_work` once for this many states, to keep its inner loop quick.


class TooHardError(ClewError):
    """The work went past its limit, so the answer is unknown."""

    def __init__(self, max_states: int) -> None:
        super().__init__(
            tr("The search gave up after {bound:,} situations. Use a smaller maze or fewer pieces.", bound=max_states)
        )


class SearchCancelledError(Exception):
    """Nobody wants the answer any more."""


class _LeaveBlockError(Exception):
    """Unwinds to the block whose limit ran out. It is no ClewError, so that handlers inside the block let it pass."""

    def __init__(self, limit: "WorkLimit") -> None:
        self.limit = limit


class WorkLimit:
    """Counts work, and stops it past `max_states`. With no maximum it only counts."""

    def __init__(
        self,
        max_states: int | None = None,
        *,
        can_be_lifted: bool = False,
        is_cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        self.spent = 0
        self.is_cancelled = is_cancelled
        self._max_states, self._can_be_lifted = max_states, can_be_lifted

    @property
    def is_exceeded(self) -> bool:
        return self._max_states is not None and self.spent > self._max_states

    def spend(self, states: int) -> None:
        """Count this work, and raise TooHardError if the total is past the limit."""
        self.spent += states
        if self._max_states is not None and self.spent > self._max_states:
            raise TooHardError(self._max_states)

    def lift_limit(self) -> None:
        """Call this once there is a usable answer. If the limit `can_be_lifted`, the rest of the work is unlimited."""
        if self._can_be_lifted:
            self._max_states = None

    @contextmanager
    def applied(self) -> Iterator[None]:
        """Charge this limit for every search that this thread makes in the block. Enclosing limits are charged too.

        If the limit runs out, the whole block is abandoned and raises TooHardError.
        """
        token = _applied.set((*_applied.get(), self))
        try:
            yield
        except _LeaveBlockError as error:
            if error.limit is not self:
                raise
            raise TooHardError(self._max_states or 0) from None
        finally:
            _applied.reset(token)


_applied: ContextVar[tuple[WorkLimit, ...]] = ContextVar("applied_work_limits", default=())


def count_work(states: int) -> None:
    """Charge every limit that is applied on this thread."""
    for limit in _applied.get():
        if limit.is_cancelled():
            raise SearchCancelledError
        limit.spent += states
        if limit.is_exceeded:
            raise _LeaveBlockError(limit)


def check_cancelled() -> None:
    """Stop here if the work has been cancelled. Slow work that is not a search calls this between its steps."""
    count_work(0)


@contextmanager
def giving_up_after(max_states: int) -> Iterator[None]:
    """Leave the block quietly once its searches have examined this many states in all, or one of them gives up."""
    with suppress(TooHardError), WorkLimit(max_states).applied():
        yield
