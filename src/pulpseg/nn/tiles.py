"""Run a network over a volume in overlapping tiles."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from threading import Lock

import numpy as np

from pulpseg.core.grid import Box
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.nn.runner import Run


def tiles(shape: tuple[int, ...], most: int, overlap: int, multiple: int) -> list[Box]:
    """As few equal boxes as cover the shape, whose sides are multiples too. Each starts at an even index."""
    spans = []
    for n in shape:
        count = max(-((overlap - n) // (most - overlap)), 1)
        size = -(-(n + (count - 1) * overlap) // (count * multiple)) * multiple
        spans.append([slice(s, s + size) for s in np.linspace(0, (n - size) // 2, count).astype(int) * 2])
    return [*product(*spans)]


def blend(
    run: Run, image: np.ndarray, boxes: Sequence[Box], rim: int, stage: str = "", progress: Progress = silent
) -> list[np.ndarray]:
    """Each output's mean over the tiles, whose rims count least. It is NaN where no tile lies."""
    totals: list[np.ndarray] = []
    weights: list[np.ndarray] = []
    adding = Lock()

    def add(box: Box) -> None:
        tile = image[:, *box]
        for i, output in enumerate(run(tile)):
            shrink = tile.shape[1] // output.shape[1]
            slices, rows, columns = (_ramp(n, rim / shrink) for n in output.shape[1:])
            weight = slices[:, None, None] * rows[:, None] * columns
            part = tuple(slice(s.start // shrink, s.stop // shrink) for s in box)
            weighted = output * weight
            with adding:
                if i == len(totals):
                    weights.append(np.zeros([n // shrink for n in image.shape[1:]], np.float32))
                    totals.append(np.zeros((len(output), *weights[i].shape), np.float32))
                totals[i][:, *part] += weighted
                weights[i][part] += weight

    each(add, boxes, stage, progress)
    with np.errstate(invalid="ignore"):
        return [np.divide(total, weight, out=total) for total, weight in zip(totals, weights, strict=True)]


def _ramp(size: int, rim: float) -> np.ndarray:
    inward = np.minimum(np.arange(1, size + 1), np.arange(size, 0, -1))
    return np.minimum(inward / rim, 1).astype(np.float32) ** 2
