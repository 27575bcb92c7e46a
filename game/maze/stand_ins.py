"""Kernels run as plain Python, so that a first launch needn't wait seconds for Numba to build a maze of 35 cells.

It is the same source either way. But Numba widens every integer to 64 bits and NumPy doesn't, so a kernel may stand
in for itself only if tests/maze/test_stand_ins.py shows that the two agree.
"""

import threading
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import is_jitted

from game.maze.jit import kernel, prefetch

F = TypeVar("F", bound=Callable[..., Any])

MOST_CELLS = 1000  # which plain Python carves in a few hundredths of a second
_HEAD_START = 2  # seconds before compiling begins, since it would slow whatever the player is waiting for

_is_allowed = False


def allow_stand_ins() -> None:
    """Let early kernels run uncompiled. Only the window does: a command or a script gains by compiling at once."""
    global _is_allowed
    _is_allowed = True


def _plain(thing: Any) -> Any:
    if thing is prefetch:
        return lambda array, index: None
    if isinstance(thing, EarlyKernel):
        return _uncompiled(thing.compiled.py_func)
    return _uncompiled(thing.py_func) if is_jitted(thing) else thing


@cache
def _uncompiled(function: FunctionType) -> FunctionType:
    """A copy that calls plain copies of its helpers."""
    known = function.__globals__
    # An attribute can share the function's own name, as `graph.back` does in `back`.
    used = [name for name in function.__code__.co_names if name in known and name != function.__name__]
    return FunctionType(function.__code__, known | {name: _plain(known[name]) for name in used})


class EarlyKernel:
    def __init__(self, function: Callable[..., Any]) -> None:
        self.compiled: Any = kernel(function)
        self._numba_type_ = numba.typeof(self.compiled)  # so that other kernels can call it
        self._is_ordered = False

    def __call__(self, graph: Any, *others: Any) -> Any:
        if not _is_allowed or self.compiled.signatures or len(graph.neighbours) > MOST_CELLS:
            return self.compiled(graph, *others)
        if not self._is_ordered:
            self._compile_soon(graph, *others)
        return self.in_python(graph, *others)

    def in_python(self, *arguments: Any) -> Any:
        with np.errstate(over="ignore"):  # the dice are meant to wrap round
            return _plain(self)(*arguments)

    def _compile_soon(self, *arguments: Any) -> None:
        self._is_ordered = True
        types = tuple(map(numba.typeof, arguments))
        timer = threading.Timer(_HEAD_START, self.compiled.compile, [types])
        timer.daemon = True
        timer.start()


def early_kernel(function: F) -> F:
    """A kernel that the menu or the first level needs. Its first argument is a Graph."""
    return cast(F, EarlyKernel(function))
