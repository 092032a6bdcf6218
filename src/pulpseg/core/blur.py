"""SciPy's Gaussian and box filters in single precision, which take many voxels at a step and so are far quicker."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.compiled import compiled, given

CHUNK = 2048  # voxels, which stay in the processor's cache
Beyond = Literal["symmetric", "edge", "constant"]  # what lies past the array, as `np.pad` names it


def blurred(values: np.ndarray, sigma: ArrayLike, beyond: Beyond = "symmetric", truncate: float = 4.0) -> np.ndarray:
    """`sigma` is in voxels, for all axes or for each."""
    weights = []
    for own in np.broadcast_to(sigma, values.ndim).tolist():
        reach = int(truncate * own + 0.5)
        weights.append(np.exp(-0.5 * (np.arange(-reach, reach + 1) / (own or 1)) ** 2))
    return _filtered(values, weights, beyond)


def box_means(values: np.ndarray, side: int) -> np.ndarray:
    """The mean in a box of odd `side` round each voxel."""
    return _filtered(values, [np.ones(side)] * values.ndim, "symmetric")


def _filtered(values: np.ndarray, weights: Sequence[np.ndarray], beyond: Beyond) -> np.ndarray:
    result = np.array(values, np.float32, order="C")
    for axis, (size, own) in enumerate(zip(values.shape, weights, strict=True)):
        if len(own) > 1 and result.size:
            sources = np.pad(np.arange(1, size + 1), len(own) // 2, beyond) - 1
            blocks = result.reshape(-1, size * math.prod(values.shape[axis + 1 :]))
            _correlate(blocks, size, sources, (own / own.sum()).astype(np.float32))
    return result


@compiled("float32[:, ::1]", "intp", given("intp", 1), given("float32", 1))
def _correlate(blocks: np.ndarray, size: int, sources: np.ndarray, weights: np.ndarray) -> None:
    """In place. Each block holds `size` layers. `sources` name the layers of a padded block, with -1 for zeros."""
    length, reach = blocks.shape[1], len(weights) // 2
    layer = length // size
    span = len(sources) * layer
    group = max(CHUNK // span, 1)  # short blocks are taken several at a time
    padded, sums = np.zeros(group * span, np.float32), np.empty(group * span, np.float32)
    for first in range(0, len(blocks), group):
        count = min(group, len(blocks) - first)
        for b in range(count):
            for i in range(length):
                padded[np.uintp(b * span + reach * layer + i)] = blocks[np.uintp(first + b), i]
            for edge in range(2 * reach):
                n = edge if edge < reach else edge + size
                for i in range(layer if sources[n] >= 0 else 0):
                    value = blocks[np.uintp(first + b), np.uintp(sources[n] * layer + i)]
                    padded[np.uintp(b * span + n * layer + i)] = value
        end = (count - 1) * span + length
        for start in range(0, end, CHUNK):
            part = sums[start : min(start + CHUNK, end)]
            for i in range(len(part)):
                part[i] = 0
            for tap in range(len(weights)):
                weight, shifted = weights[tap], padded[start + tap * layer :]
                for i in range(len(part)):
                    part[i] += weight * shifted[i]
        for b in range(count):
            for i in range(length):
                blocks[np.uintp(first + b), i] = sums[np.uintp(b * span + i)]
