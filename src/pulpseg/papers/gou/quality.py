"""How far a tooth's level-set label can be trusted, judged without any reference."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.blur import blurred
from pulpseg.core.masks import gradient_at, indices_of
from pulpseg.core.tooth import Flag, Located, Tooth
from pulpseg.core.volume import signed_distance
from pulpseg.papers.gou.teeth import VOXEL_MM

TRUSTED = 0.8
CLEAR_EDGE_PER_MM = 0.15  # of dentine
POOR_DICE = 0.8
PULP_SHARES = (0.005, 0.12)
FILLING, LEAST_FILLING_MM3 = 1.5, 1.0
SPOILING = (Flag.CUT_BY_FIELD, Flag.METAL, Flag.LENGTH_DOUBTFUL)


@dataclass(frozen=True)
class Quality:
    score: float  # from 0 to 1
    doubts: tuple[str, ...]  # any of these keeps the tooth out of training


def judge(tooth: Tooth, located: Located) -> Quality:
    """The score is the mean of two: the share of the outline that lies on an edge, and agreement with the locator."""
    assert tooth.refined.grey is not None
    grid, grey = tooth.refined.tooth.grid, tooth.refined.grey.voxels
    solid, pulp = tooth.refined.tooth.voxels > 0.5, tooth.refined.pulp.voxels > 0.5
    depth = signed_distance(solid, 8) * VOXEL_MM
    edge = indices_of(solid & (depth < VOXEL_MM))
    inward, slope = (gradient_at(blurred(values, 0.8), edge) / VOXEL_MM for values in (depth, np.minimum(grey, 1.5)))
    on_edge = ((inward * slope).sum(axis=0) > CLEAR_EDGE_PER_MM).mean()
    start = located.mask.padded(1).resample(grid) > 0.5
    agreement = np.interp(2 * (solid & start).sum() / (solid.sum() + start.sum()), (POOR_DICE, 1), (0, 1))
    score = round(float(on_edge + agreement) / 2, 2)
    root = slice(int(indices_of(solid)[:, 0].mean()) - round(2 / VOXEL_MM))
    found = {
        "weak_outline": score < TRUSTED,
        "odd_pulp": not PULP_SHARES[0] <= pulp.sum() / solid.sum() <= PULP_SHARES[1],
        # The level set looks for a dark pulp, so it takes a filled canal for dentine.
        "root_filled": ((grey > FILLING) & (depth > 0.5))[root].sum() * grid.voxel_mm3 >= LEAST_FILLING_MM3,
        **{str(flag): flag in tooth.flags for flag in SPOILING},
    }
    return Quality(score, tuple(doubt for doubt, raised in found.items() if raised))
