"""Paste the teeth onto the scan's grid, and cut them out of it again."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from pulpseg.core.grid import Box, Grid, common_parts
from pulpseg.core.notation import label_dtype
from pulpseg.core.runs import Runs
from pulpseg.core.sparse import SparseLabels, whole_teeth_of
from pulpseg.core.structures import PULPS
from pulpseg.core.threads import each
from pulpseg.core.tooth import CAVITY, HARD_TISSUE, Tooth, points_in
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.segments import segments_of

HALF = 127  # of a claim on a voxel
WHOLE = 255


class _Claim(NamedTuple):
    label: int
    box: Box
    shares: np.ndarray  # from 0 to WHOLE
    pulp: Runs
    rank: int  # 0 for a tooth that has no voxels yet; a higher one wins whatever the shares


def paste(teeth: Sequence[Tooth], grid: Grid) -> SparseLabels:
    """Where two teeth claim a voxel, the surer one takes it. A tooth that already has its voxels keeps them."""
    dtype = label_dtype(tooth.label for tooth in teeth)
    ranked = sorted(teeth, key=lambda tooth: bool(tooth.review.changes))  # a person's outline last
    claims = [claim for claim in each(lambda tooth: _claim(tooth, grid, 1 + ranked.index(tooth)), teeth) if claim]

    def pasted(place: int) -> SparseLabels:
        own = claims[place]
        values = np.where(own.pulp.painted(), dtype(PULPS[own.label].value), dtype(own.label))
        values *= _won(own, claims[:place], claims[place + 1 :])
        return SparseLabels.of(LabelMap(values, grid.crop(own.box))).on(grid)

    nothing = SparseLabels(Runs(grid.shape, np.empty((0, 4), np.int32), np.empty(0, dtype)), grid)
    return SparseLabels.joined([nothing, *each(pasted, range(len(claims)))])


def _won(own: _Claim, earlier: Sequence[_Claim], later: Sequence[_Claim]) -> np.ndarray:
    """The earlier of two equal claims wins."""
    won = own.shares > HALF
    for others, beats in ((earlier, np.greater), (later, np.greater_equal)):
        for other in others:
            if other.rank >= own.rank and (both := common_parts(own.box, other.box)):
                ours, theirs = own.shares[both[0]], other.shares[both[1]]
                won[both[0]] &= beats(ours, theirs) if other.rank == own.rank else theirs <= HALF
    return won


def _claim(tooth: Tooth, grid: Grid, rank: int) -> _Claim | None:
    box = grid.box_of((tooth.drawn or tooth.refined.tooth).grid.corners_mm)
    if box and tooth.drawn:
        own = tooth.drawn.resample(grid.crop(box), nearest=True)
        return _Claim(tooth.label, box, np.uint8(WHOLE) * (own > 0), Runs.of(own == CAVITY), rank)
    if not box or not (box := grid.box_of(tooth.refined.points_mm, margin=3)):
        return None
    part = grid.crop(box)
    pulp = np.zeros(part.shape, bool)
    if len(points := points_in(tooth.refined.pulp)) and (near := part.box_of(points, margin=3)):
        pulp[near] = tooth.refined.pulp.resample(part.crop(near)) > 0.5
    # A canal thinner than the scan's voxels would fall between their centres.
    for lumen in tooth.refined.lumens_mm:
        points = np.linspace(lumen[:-1], lumen[1:], 4).reshape(-1, 3)
        pulp[tuple(np.rint(part.to_index(points[part.contains(points)])).astype(int).T)] = True
    shares = tooth.refined.tooth.resample(part)
    shares *= WHOLE
    return _Claim(tooth.label, box, shares.astype(np.uint8), Runs.of(pulp), 0)


def cut_out(labels: SparseLabels) -> dict[int, Volume]:
    """Each tooth's voxels and its pulp's, as in `Tooth.drawn`, by its label."""
    teeth = {}
    for label, box in whole_teeth_of(labels.runs).boxes().items():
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
