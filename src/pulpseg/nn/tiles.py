"""Run a network over a volume in overlapping tiles."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from threading import Lock

import numpy as np

from pulpseg.core.compiled import compiled, given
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
    totals: list[np.ndarray] = []  # the last channel of each holds the weights
    adding = Lock()

    def add(box: Box) -> None:
        tile = image[:, *box]
        for i, output in enumerate(run(tile)):
            shrink = tile.shape[1] // output.shape[1]
            slices, rows, columns = (_ramp(n, rim / shrink) for n in output.shape[1:])
            corner = tuple(int(side.start) // shrink for side in box)
            with adding:
                if i == len(totals):
                    totals.append(np.zeros((len(output) + 1, *(n // shrink for n in image.shape[1:])), np.float32))
                _add_weighted(np.ascontiguousarray(output, np.float32), slices, rows, columns, corner, totals[i])

    each(add, boxes, stage, progress)
    with np.errstate(invalid="ignore"):
        return [np.divide(total[:-1], total[-1], out=total[:-1]) for total in totals]


@compiled(given("float32", 4), *[given("float32", 1)] * 3, "UniTuple(intp, 3)", "float32[:, :, :, ::1]")
def _add_weighted(
    output: np.ndarray,
    slices: np.ndarray,
    rows: np.ndarray,
    columns: np.ndarray,
    corner: tuple[int, ...],
    total: np.ndarray,
) -> None:
    for channel in range(len(total)):
        for k in range(len(slices)):
            for j in range(len(rows)):
                weight, row = slices[k] * rows[j], total[channel, corner[0] + k, corner[1] + j, corner[2] :]
                for i in range(len(columns)):
                    row[i] += (
                        weight * columns[i] * (output[channel, k, j, i] if channel < len(output) else np.float32(1))
                    )


def _ramp(size: int, rim: float) -> np.ndarray:
    inward = np.minimum(np.arange(1, size + 1), np.arange(size, 0, -1))
    return np.minimum(inward / rim, 1).astype(np.float32) ** 2
