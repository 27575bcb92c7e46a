"""Changes to a shared document. Each is applied to whatever is stored by then, so another copy's changes survive."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, reduce
from typing import Generic, TypeVar

T = TypeVar("T")


class Changes(Generic[T]):
    """Those that are not on the disk yet. A write can fail halfway, so each must be harmless to apply twice."""

    def __init__(self) -> None:
        self._waiting: deque[Callable[[T], T]] = deque()

    def __bool__(self) -> bool:
        return bool(self._waiting)

    def add(self, change: Callable[[T], T]) -> None:
        self._waiting.append(change)

    @contextmanager
    def writing(self) -> Iterator[Callable[[T], T]]:
        """All that wait now, as one change. They are forgotten only if the block raises nothing."""
        changes = list(self._waiting)
        yield partial(reduce, lambda so_far, change: change(so_far), changes)
        for _ in changes:
            self._waiting.popleft()
