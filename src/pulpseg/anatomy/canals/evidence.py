"""Where the scan shows a traced canal, and how sure we are that it is one."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.anatomy.canals.fitting import ONE_LUMEN_MM
from pulpseg.anatomy.canals.maps import FILLING, LUMEN
from pulpseg.core.polyline import SPACING_MM, distances_to, nearest_on, runs, spokes
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume

SPOKES = 12
WALLS_MM = np.array([0.4, 0.7, 1.1, 1.7])  # from a canal's axis, where its wall is looked for
STRETCH_MM = 0.6  # the standard deviation over which grey values are averaged along a canal
LEAST_CONTRAST = 0.025  # of dentine
LEAST_SEPTUM = 0.2  # about Rayleigh's dip, at which two spots can just be told apart
DARKEST = 0.5  # a rise of this much is a whole septum, however dark the canal
FILLED = 1.2  # of dentine
SHORTEST_MM = 1.0  # of a seen stretch, and of a gap in one
WINDOW_MM = 2.0  # over which a canal's best support is taken
NEIGHBOUR_MM = 2.0
DRAWN_BLUR_MM = 0.22
DRAWN_PULP = 0.3  # a canal one voxel wide reaches about this, between the voxels of a turned grid


class Evidence(NamedTuple):
    """Of the stretch that a canal shares with none found before it."""

    best_support: float
    supported_length: float  # the logarithm of one more than its millimetres
    apart_mm: float  # from the nearest
    seen_share: float
    septum: float  # 0 in a ribbon, and 1 where solid dentine parts it from the nearest canal

    @property
    def is_parted(self) -> bool:
        return self.septum > LEAST_SEPTUM


# A logistic regression on simulated teeth, by `benchmarks/canal_confidence.py`.
WEIGHTS = Evidence(4.69, 0.4, 1.67, 2.05, 1.54)
BIAS = -8.67
SUREST = 0.99
SUREST_UNSEEN = 0.45  # a canal never counts if the scan shows it nowhere, or nowhere parted from its neighbour


def confidence(evidence: Evidence) -> float:
    chance = float(expit(np.dot(WEIGHTS, evidence) + BIAS))
    return min(chance, SUREST if evidence.seen_share > 0 and evidence.is_parted else SUREST_UNSEEN)


def evidence_for(curves: Sequence[np.ndarray], support: np.ndarray, refined: Refined) -> Evidence | None:
    """Of the last curve, whose `support` this is. None if it never leaves the others."""
    *others, curve = curves
    apart = np.min([np.full(len(curve), NEIGHBOUR_MM), *(distances_to(other, curve) for other in others)], axis=0)
    own = apart > ONE_LUMEN_MM[1] + 0.1
    support = np.minimum(support, 1.1) * own
    if own.sum() * SPACING_MM < SHORTEST_MM or not support.any():
        return None
    contrast = contrast_along(curve, refined)
    return Evidence(
        best_support=_best_stretch(support),
        supported_length=float(np.log1p(support.sum() * SPACING_MM)),
        apart_mm=float(np.average(apart, weights=support)),
        seen_share=float(np.average(seen_along(curve, refined, contrast), weights=support)),
        septum=_septum(curve, own, contrast, others, refined),
    )


def _septum(
    curve: np.ndarray, own: np.ndarray, contrast: np.ndarray, others: Sequence[np.ndarray], refined: Refined
) -> float:
    """How far the grey values rise between two canals, at best, as a share of how dark this one is."""
    if not others:
        return 1.0
    nearest = np.array([nearest_on(other, curve) for other in others])
    across = nearest[np.linalg.norm(nearest - curve, axis=2).argmin(axis=0), np.arange(len(curve))]
    places = np.linspace(curve, across, 9, axis=1)
    scan = _scan_of(refined)
    if scan is None:
        # A drawn pulp is blurred as a scan would be, so that the steps of its voxels part nothing.
        around = places[:, :, None] + DRAWN_BLUR_MM * np.array([*product((-1, 0, 1), repeat=3)])
        grey = 1 - refined.pulp.at(around.reshape(-1, 3)).reshape(around.shape[:-1]).mean(axis=2)
        darkness = np.clip(1 - grey[:, 0], 0.1, DARKEST)
    else:
        grey = scan.at(places.reshape(-1, 3)).reshape(len(curve), -1)
        darkness = np.clip(contrast, 0.1, DARKEST)
    # A filling is brighter than any septum, so it stands for an empty lumen.
    ends = np.where(grey[:, [0, -1]] > FILLED, 0, grey[:, [0, -1]])
    rise = np.minimum((grey[:, 2:-2].max(axis=1) - ends.max(axis=1)) / darkness, 1)
    septum = max(_best_stretch(rise * own), 0.0)
    # Noise can feign a low septum, and a drawing has none.
    return 1.0 if scan is None and septum > 2 * LEAST_SEPTUM else septum


def _scan_of(refined: Refined) -> Volume | None:
    """The grey values that its canals are judged by. A drawn pulp is judged by itself."""
    return refined.grey if LUMEN in refined.canal_maps else None


def _best_stretch(values: np.ndarray) -> float:
    return float(ndimage.uniform_filter1d(values, round(WINDOW_MM / SPACING_MM), mode="constant").max())


def contrast_along(curve: np.ndarray, refined: Refined) -> np.ndarray:
    """How much darker a curve is than the dentine on both sides of it. A drawn or filled lumen counts as 1."""
    scan = _scan_of(refined)
    if scan is None:
        ring = curve[:, None] + 0.5 * refined.pulp.grid.spacing_mm[0] * spokes(curve, 4)
        return 1.0 * (refined.pulp.at(ring.reshape(-1, 3)).reshape(-1, 4).max(axis=1) > DRAWN_PULP)
    places = curve[:, None, None] + spokes(curve, SPOKES)[:, :, None] * WALLS_MM[:, None]
    core = scan.at(curve)
    walls, within = (v.at(places.reshape(-1, 3)).reshape(places.shape[:-1]) for v in (scan, refined.tooth))
    # Bone beyond the root is no wall of the canal.
    steps = (walls - core[:, None, None]) * (np.minimum.accumulate(within, axis=2) > 0.5)
    steps = ndimage.gaussian_filter1d(steps, STRETCH_MM / SPACING_MM, axis=0, mode="nearest").max(axis=2)
    valleys = steps.reshape(len(curve), 2, -1).min(axis=1)
    # A ribbon is a valley one way only, but noise alone would give that, so the best two count.
    contrast = np.sort(valleys, axis=1)[:, -2:].mean(axis=1)
    if FILLING in refined.canal_maps:
        contrast[refined.canal_maps[FILLING].at(curve) > 0.5] = 1
    contrast[(core > FILLED) & (refined.pulp.at(curve) > 0.5)] = 1
    return contrast


def seen_along(curve: np.ndarray, refined: Refined, contrast: np.ndarray | None = None) -> np.ndarray:
    seen = (contrast_along(curve, refined) if contrast is None else contrast) > LEAST_CONTRAST
    if LUMEN in refined.canal_maps:
        seen &= refined.canal_maps[LUMEN].at(curve) > DRAWN_PULP
    for value in (False, True):
        for run in runs(seen == value):
            seen[run] ^= (run.stop - run.start) * SPACING_MM < SHORTEST_MM
    return seen
