"""Run a network over a volume in overlapping tiles."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import product

import numpy as np

from pulpseg.core.grid import Box
from pulpseg.inference.runner import Run


def tiles(shape: tuple[int, ...], size: int, stride: int) -> list[Box]:
    """Cubes that cover an even shape of at least `size` a side, each starting at an even index."""
    starts = [np.linspace(0, (n - size) // 2, -((size - n) // stride) + 1).astype(int) * 2 for n in shape]
    return [tuple(slice(s, s + size) for s in corner) for corner in product(*starts)]


def blend(run: Run, image: np.ndarray, boxes: Iterable[Box]) -> list[np.ndarray]:
    """Each output's mean over the tiles, whose centres count most. It is NaN where no tile lies."""
    totals: list[np.ndarray] = []
    weights: list[np.ndarray] = []
    for box in boxes:
        tile = image[:, *box]
        for i, output in enumerate(run(tile)):
            shrink = tile.shape[1] // output.shape[1]
            if i == len(totals):
                weights.append(np.zeros([n // shrink for n in image.shape[1:]], np.float32))
                totals.append(np.zeros((len(output), *weights[i].shape), np.float32))
            part = tuple(slice(s.start // shrink, s.stop // shrink) for s in box)
            bell = np.exp(-3 * np.linspace(-1, 1, output.shape[1], dtype=np.float32) ** 2)
            weight = bell[:, None, None] * bell[:, None] * bell
            totals[i][:, *part] += output * weight
            weights[i][part] += weight
    with np.errstate(invalid="ignore"):
        return [np.divide(total, weight, out=total) for total, weight in zip(totals, weights, strict=True)]
