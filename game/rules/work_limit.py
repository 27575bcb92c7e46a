"""A way to limit or abandon every search that a piece of work makes, however deep in it they are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

STRIDE = 64  # situations between one reading and the next

Meter = Callable[[int], None]  # it is told of the situations weighed, and raises to stop the search

_meters: ContextVar[tuple[Meter, ...]] = ContextVar("meters", default=())


@contextmanager
def metered(meter: Meter) -> Iterator[None]:
    """It holds for this thread alone, along with any meters that are already running."""
    token = _meters.set((*_meters.get(), meter))
    try:
        yield
    finally:
        _meters.reset(token)


def count_work(situations: int) -> None:
    for meter in _meters.get():
        meter(situations)
