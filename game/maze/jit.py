"""How kernels are compiled and cached."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic
from numpy.typing import NDArray
from platformdirs import user_cache_path

Bytes = NDArray[np.uint8]
Cells = NDArray[np.int32]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float64]

S = TypeVar("S", bound=np.generic)
F = TypeVar("F", bound=Callable[..., Any])


def _cache_folder() -> str:
    # Numba's cache misses a change to a helper in another file, so the folder is keyed by all of them.
    sources = hashlib.sha256()
    for path in sorted(Path(__file__).parent.rglob("*.py")):
        sources.update(path.read_bytes())
    base = Path(numba.config.CACHE_DIR or user_cache_path("clew", appauthor=False))
    return str(base / f"kernels-{sources.hexdigest()[:12]}")


_CACHE_FOLDER = _cache_folder()


def kernel(function: F) -> F:
    """Compile on first call. Kernels release the GIL, so a worker thread leaves the window alive."""
    # The setting is global and read at decoration; a program that imports us keeps its own.
    theirs, numba.config.CACHE_DIR = numba.config.CACHE_DIR, _CACHE_FOLDER
    try:
        return cast(F, numba.njit(cache=True, nogil=True, error_model="numpy")(function))
    finally:
        numba.config.CACHE_DIR = theirs


def helper(function: F) -> F:
    """A small function for kernels to call. It can't allocate, so it needs no reference counting."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "forceinline": True, "_nrt": False}
    return cast(F, numba.njit(error_model="numpy", **options)(function))


def frozen(array: NDArray[S]) -> NDArray[S]:
    """A read-only view. Numba compiles apart for writable arrays, so shared ones always go in this way."""
    view = array.view()
    view.flags.writeable = False
    return view


def _prefetch(_typing: Any, array: Any, index: Any) -> Any:
    def generate_code(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        view = context.make_array(signature.args[0])(context, builder, arguments[0])
        offset = builder.mul(arguments[1], builder.extract_value(view.strides, 0))
        address = cgutils.pointer_add(builder, view.data, offset, cgutils.voidptr_t)
        hints = [cgutils.int32_t(hint) for hint in (0, 3, 1)]  # read, keep close, data
        shape = cgutils.ir.FunctionType(cgutils.ir.VoidType(), [address.type] + [cgutils.int32_t] * 3)
        builder.call(cgutils.get_or_insert_function(builder.module, shape, "llvm.prefetch.p0"), [address, *hints])

    return numba.void(array, numba.intp), generate_code


# Asks the processor to fetch array[index] now, because it is needed soon. It never changes a result.
prefetch: Callable[[NDArray[Any], int], None] = intrinsic(_prefetch)
