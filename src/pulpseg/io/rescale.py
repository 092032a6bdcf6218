"""Apply a slope and an intercept without turning a whole scan into doubles."""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np


def rescaled_dtype(stored_range: Iterable[float], rescales: Iterable[tuple[float, float]]) -> type[np.number]:
    """The smallest usual type that holds the stored values under every (slope, intercept)."""
    pairs = set(rescales)
    if not all(float(number).is_integer() for pair in pairs for number in pair):
        return np.float32
    ends = [float(end) * slope + intercept for end in stored_range for slope, intercept in pairs]
    for dtype in (np.int16, np.uint16, np.int32):
        if np.iinfo(dtype).min <= min(ends) and max(ends) <= np.iinfo(dtype).max:
            return dtype
    return np.float32
