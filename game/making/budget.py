"""A limit on the work of building a level. It counts situations, not seconds, so it is the same on every machine."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from game.errors import ClewError
from game.language import tr
from game.rules.chart import TooHardError
from game.rules.work_limit import metered

REQUEST = 220_000  # about three seconds


class OverBudgetError(ClewError):
    def __init__(self) -> None:
        super().__init__(tr("No room was found for all those mechanics. Try a smaller maze, or fewer of them."))


class Budget:
    def __init__(self, situations: int | None = None) -> None:
        """With none given, there is no limit."""
        self._left = situations

    def spend(self, situations: int) -> None:
        if self._left is not None:
            self._left -= situations
            if self._left < 0:
                raise OverBudgetError

    def reassure(self) -> None:
        """A level has been found, and the rest of the work is only to look for a better one."""


class Patience(Budget):
    """For someone who is waiting for an answer: it runs out only while the answer may still be no."""

    def __init__(self) -> None:
        super().__init__(REQUEST)

    def reassure(self) -> None:
        self._left = None


class _SpentError(Exception):
    """Not a ClewError, so that nothing on the way out takes it for the failure of one search."""


@contextmanager
def giving_up_after(situations: int) -> Iterator[None]:
    """Leave the block, quietly, once its searches have weighed this many between them, or one is too hard."""
    left, spent = situations, _SpentError()

    def spend(count: int) -> None:
        nonlocal left
        left -= count
        if left < 0:
            raise spent

    try:
        with suppress(TooHardError), metered(spend):
            yield
    except _SpentError as error:
        if error is not spent:  # it belongs to a block round this one
            raise
