"""Paste the teeth onto the scan's grid, and cut them out of it again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from pulpseg.core.grid import Box, Grid
from pulpseg.core.notation import label_dtype, whole_teeth
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import PULPS
from pulpseg.core.threads import each
from pulpseg.core.tooth import CAVITY, HARD_TISSUE, Tooth, points_in
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.segments import segments_of

HALF = 127  # of a claim on a voxel
WHOLE = 255


def paste(teeth: Sequence[Tooth], grid: Grid) -> SparseLabels:
    """Where two teeth claim a voxel, the surer one takes it. A tooth that already has its voxels keeps them."""
    corners = [(tooth.drawn or tooth.refined.tooth).grid.corners_mm for tooth in teeth]
    around = grid.crop((grid.box_of(np.vstack(corners)) if teeth else None) or (slice(1),) * 3)
    return SparseLabels.of(_pasted(teeth, around)).on(grid)


def _pasted(teeth: Sequence[Tooth], grid: Grid) -> LabelMap:
    labels = np.zeros(grid.shape, label_dtype(tooth.label for tooth in teeth))
    fine = [tooth for tooth in teeth if tooth.drawn is None and grid.box_of(tooth.refined.tooth.grid.corners_mm)]
    claims = np.zeros(grid.shape if fine else 0, np.uint8)
    for tooth, claimed in zip(fine, each(lambda tooth: _claim(tooth, grid), fine), strict=True):
        if claimed:
            box, claim, pulp = claimed
            mine = claim > np.maximum(claims[box], HALF)
            np.copyto(labels[box], tooth.label, where=mine)
            np.copyto(labels[box], PULPS[tooth.label].value, where=mine & pulp)
            np.maximum(claims[box], claim, out=claims[box])
    for tooth in sorted(teeth, key=lambda tooth: bool(tooth.review.changes)):  # a person's outline last
        if tooth.drawn and (part := grid.box_of(tooth.drawn.grid.corners_mm)):
            own = tooth.drawn.resample(grid.crop(part), nearest=True)
            np.copyto(labels[part], tooth.label, where=own == HARD_TISSUE)
            np.copyto(labels[part], PULPS[tooth.label].value, where=own == CAVITY)
    return LabelMap(labels, grid)


def _claim(tooth: Tooth, grid: Grid) -> tuple[Box, np.ndarray, np.ndarray] | None:
    box = grid.box_of(tooth.refined.points_mm, margin=3)
    if box is None:
        return None
    part = grid.crop(box)
    pulp = np.zeros(part.shape, bool)
    if len(points := points_in(tooth.refined.pulp)) and (near := part.box_of(points, margin=3)):
        pulp[near] = tooth.refined.pulp.resample(part.crop(near)) > 0.5
    # A canal thinner than the scan's voxels would fall between their centres.
    for lumen in tooth.refined.lumens_mm:
        points = np.linspace(lumen[:-1], lumen[1:], 4).reshape(-1, 3)
        pulp[tuple(np.rint(part.to_index(points[part.contains(points)])).astype(int).T)] = True
    return box, (WHOLE * tooth.refined.tooth.resample(part)).astype(np.uint8), pulp


def cut_out(labels: SparseLabels) -> dict[int, Volume]:
    """Each tooth's voxels and its pulp's, as in `Tooth.drawn`, by its label."""
    teeth = {}
    for label, box in labels.runs.relabelled(whole_teeth(labels.runs.values)).boxes().items():
        part = labels.dense(box)
        own = np.uint8(HARD_TISSUE) * (part.voxels == label) + np.uint8(CAVITY) * (part.voxels == PULPS[label].value)
        teeth[label] = Volume(own, part.grid)
    return teeth


def digests_of(labels: SparseLabels) -> dict[int, str]:
    """Of each tooth's voxels and its pulp's, whatever their values."""
    digests: dict[int, Any] = {}
    for segment, box in segments_of(labels).items():
        digest = digests.setdefault(segment.label, hashlib.sha256())
        digest.update(np.array([(side.start, side.stop) for side in box], "<i4").tobytes())
        digest.update(np.packbits(labels.runs.painted(box) == segment.value).tobytes())
    return {label: digest.hexdigest() for label, digest in digests.items()}
