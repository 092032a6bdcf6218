"""Compile the few loops that NumPy cannot express. They run without the interpreter's lock."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from functools import cache, wraps
from pathlib import Path
from types import FunctionType
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

Loop = TypeVar("Loop", bound=Callable[..., Any])

FIRST = "FIRST"  # in a signature, the type of the values of the loop's first argument


def given(dtype: str, dimensions: int, layout: str = "C") -> str:
    """Numba's name for an array that a loop only reads: in unbroken memory or, for "A", of any strides."""
    return f"Array({dtype}, {dimensions}, '{layout}', readonly=True)"


def compiled(*arguments: str) -> Callable[[Loop], Loop]:
    """Compiled for arguments of these types at its first call, and kept on disk for later runs."""

    def decorate(loop: Loop) -> Loop:
        @cache
        def ready(dtype: np.dtype) -> Any:
            # Each type gets files of its own: processes that add to one at the same time can mix the types up.
            own = FunctionType(loop.__code__, loop.__globals__)
            own.__qualname__ = f"{loop.__qualname__}_{dtype}"
            signature = f"({', '.join(arguments)},)".replace(FIRST, str(dtype))
            on_disk = Path(inspect.getfile(loop)).is_file()  # a training bundle runs from a zip file
            return numba.njit(signature, cache=on_disk, nogil=True, error_model="numpy")(own)

        @wraps(loop)
        def run(first: np.ndarray, *rest: object) -> Any:
            first = first.view(np.uint8) if first.dtype == bool else first
            return ready(first.dtype)(first, *rest)

        return cast(Loop, run)

    return decorate


def step(function: Loop) -> Loop:
    """A part of a compiled loop, which Python may call too. Numba sees it change only if it is in the loop's file."""
    return cast(Loop, register_jitable(error_model="numpy", forceinline=True)(function))
