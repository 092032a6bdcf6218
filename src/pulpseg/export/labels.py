"""Paste the teeth back onto the scan's grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.core.grid import Box, Grid
from pulpseg.core.notation import PULP_OFFSET, label_dtype
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import LabelMap


def paste(teeth: Sequence[Tooth], grid: Grid) -> LabelMap:
    """Where two teeth claim a voxel, the surer one takes it."""
    labels = np.zeros(grid.shape, label_dtype(tooth.label for tooth in teeth))
    claims = np.zeros(grid.shape, np.uint8)
    for tooth, (box, claim, pulp) in zip(teeth, each(lambda tooth: _claim(tooth, grid), teeth), strict=True):
        mine = claim > np.maximum(claims[box], 127)
        labels[box][mine] = tooth.label + PULP_OFFSET * pulp[mine]
        claims[box][mine] = claim[mine]
    return LabelMap(labels, grid)


def _claim(tooth: Tooth, grid: Grid) -> tuple[Box, np.ndarray, np.ndarray]:
    box = grid.box_of(tooth.refined.points_mm, margin=3)
    assert box is not None
    part = grid.crop(box)
    pulp = tooth.refined.pulp.resample(part) > 0.5
    # A canal thinner than the scan's voxels would fall between their centres.
    for lumen in tooth.refined.lumens_mm:
        points = np.linspace(lumen[:-1], lumen[1:], 4).reshape(-1, 3)
        pulp[tuple(np.rint(part.to_index(points[part.contains(points)])).astype(int).T)] = True
    return box, (255 * tooth.refined.tooth.resample(part)).astype(np.uint8), pulp
