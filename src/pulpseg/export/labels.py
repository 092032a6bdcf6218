"""Paste the teeth onto the scan's grid, and cut them out of it again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Box, Grid
from pulpseg.core.notation import label_dtype, whole_teeth
from pulpseg.core.structures import PULPS
from pulpseg.core.threads import each
from pulpseg.core.tooth import CAVITY, HARD_TISSUE, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.segments import segments_of

HALF = 127  # of a claim on a voxel
WHOLE = 255


def paste(teeth: Sequence[Tooth], grid: Grid) -> LabelMap:
    """Where two teeth claim a voxel, the surer one takes it. A tooth that already has its voxels keeps them."""
    labels = np.zeros(grid.shape, label_dtype(tooth.label for tooth in teeth))
    claims = np.zeros(grid.shape, np.uint8)
    fine = [tooth for tooth in teeth if tooth.drawn is None and grid.box_of(tooth.refined.tooth.grid.corners_mm)]
    for tooth, claimed in zip(fine, each(lambda tooth: _claim(tooth, grid), fine), strict=True):
        if claimed:
            box, claim, pulp = claimed
            mine = claim > np.maximum(claims[box], HALF)
            labels[box][mine] = np.where(pulp[mine], PULPS[tooth.label].value, tooth.label)
            claims[box][mine] = claim[mine]
    for tooth in sorted(teeth, key=lambda tooth: bool(tooth.review.changes)):  # a person's outline last
        if tooth.drawn and (part := grid.box_of(tooth.drawn.grid.corners_mm)):
            own = tooth.drawn.resample(grid.crop(part), nearest=True)
            labels[part][own == HARD_TISSUE] = tooth.label
            labels[part][own == CAVITY] = PULPS[tooth.label].value
    return LabelMap(labels, grid)


def _claim(tooth: Tooth, grid: Grid) -> tuple[Box, np.ndarray, np.ndarray] | None:
    box = grid.box_of(tooth.refined.points_mm, margin=3)
    if box is None:
        return None
    part = grid.crop(box)
    pulp = tooth.refined.pulp.resample(part) > 0.5
    # A canal thinner than the scan's voxels would fall between their centres.
    for lumen in tooth.refined.lumens_mm:
        points = np.linspace(lumen[:-1], lumen[1:], 4).reshape(-1, 3)
        pulp[tuple(np.rint(part.to_index(points[part.contains(points)])).astype(int).T)] = True
    return box, (WHOLE * tooth.refined.tooth.resample(part)).astype(np.uint8), pulp


def cut_out(labels: LabelMap) -> dict[int, Volume]:
    """Each tooth's voxels and its pulp's, as in `Tooth.drawn`, by its label."""
    drawn = labels.crop(labels.drawn_box())
    teeth = {}
    for label, box in enumerate(ndimage.find_objects(whole_teeth(drawn.voxels)), 1):
        if box:
            part = drawn.crop(box)
            own = HARD_TISSUE * (part.voxels == label) + CAVITY * (part.voxels == PULPS[label].value)
            teeth[label] = Volume(own.astype(np.uint8), part.grid)
    return teeth


def digests_of(labels: LabelMap) -> dict[int, str]:
    """Of each tooth's voxels and its pulp's, whatever their values."""
    drawn = labels.drawn_box()
    part = labels.crop(drawn)
    digests: dict[int, Any] = {}
    for segment, box in segments_of(part).items():
        place = [(outer.start + s.start, outer.start + s.stop) for outer, s in zip(drawn, box, strict=True)]
        digest = digests.setdefault(segment.label, hashlib.sha256())
        digest.update(np.array(place, "<i4").tobytes())
        digest.update(np.packbits(part.voxels[box] == segment.value).tobytes())
    return {label: digest.hexdigest() for label, digest in digests.items()}
