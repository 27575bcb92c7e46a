"""Turning what a caller passes into what a kernel can take. Kernels check nothing, and a bad index ends the process."""

import reprlib
from collections.abc import Iterable
from numbers import Number
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.errors import ClewError

T = TypeVar("T")


def instance(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind):
        raise ClewError(f"This needs a {kind.__name__}, not a {type(value).__name__}.")
    return value


def whole(value: Any, name: str) -> int:
    """A plain int, from any kind of number that equals one."""
    if type(value) is int:
        return value
    try:
        if isinstance(value, Number | np.ndarray) and value == (number := int(value)):  # type: ignore[arg-type]
            return number
    except (TypeError, ValueError, OverflowError):
        pass
    raise ClewError(f"The {name} must be a whole number, not {reprlib.repr(value)}.")


def cell_among(cells: int, value: Any, name: str) -> int:
    cell = value if type(value) is int else whole(value, name)  # sparing the call, since every move comes here
    if not 0 <= cell < cells:
        raise ClewError(f"The {name} must be from 0 to {cells - 1:,}, the last cell of this maze.")
    return cell


def several(values: Any, name: str) -> list[Any]:
    if isinstance(values, np.ndarray):
        values = values.tolist()
    if not isinstance(values, Iterable):
        raise ClewError(f"The {name} must be a list of cells, not {reprlib.repr(values)}.")
    return list(values)


def numbers(values: Any, name: str) -> NDArray[Any]:
    """An array of any shape, of booleans, integers or finite floats."""
    try:
        array = np.asarray(values)
        if array.dtype == object:  # fractions, decimals, or integers too long for NumPy
            array = array.astype(np.float64)
    except (TypeError, ValueError, OverflowError):
        raise ClewError(f"The {name} must be an array of numbers, with rows of equal length.") from None
    if array.dtype.kind not in "biuf" or (array.dtype.kind == "f" and not np.isfinite(array).all()):
        raise ClewError(f"The {name} must be an array of numbers, all of them finite.")
    return array


def whole_numbers(values: Any, most: int, name: str) -> NDArray[Any]:
    """An array of any shape, each of whose numbers is one of 0 to `most`."""
    array = numbers(values, name)
    if array.dtype == np.uint8 and most >= 255:
        return array
    has_fractions = array.dtype.kind == "f" and (array != np.floor(array)).any()
    if has_fractions or (array.size and (array.min().item() < 0 or array.max().item() > most)):
        raise ClewError(f"The {name} must be whole numbers from 0 to {most:,}.")
    return array


def row_of(count: int, values: Any, dtype: type[np.generic], most: int, name: str) -> NDArray[Any]:
    """`count` whole numbers, in an array that nobody can change after it has been checked."""
    array = whole_numbers(values, most, name)
    if array.shape != (count,):
        raise ClewError(f"The {name} must be a flat array of {count:,} numbers, not one of shape {array.shape}.")
    is_immutable = isinstance(array.base, bytes) and array.flags.c_contiguous and array.flags.aligned
    if is_immutable and array.dtype == dtype:
        return array
    return np.frombuffer(array.astype(dtype, copy=False).tobytes(), dtype)
