"""Canal by canal. The chamber holds most of the pulp, so a good Dice can hide a lost canal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree

from pulpseg.core.measures import Canal

ON_MM = 0.5  # points of two centrelines this near are on one canal
SHARED_MM = 0.2
LEAST_FOUND = 0.5
LEAST_OWN_POINTS = 4


@dataclass(frozen=True, eq=False)
class Traced:
    """A centreline from orifice to foramen, evenly spaced."""

    name: str
    points_mm: np.ndarray
    seen: np.ndarray  # of bool: a lumen is here

    @classmethod
    def of(cls, canal: Canal) -> Traced:
        return cls(canal.name, canal.centreline.points_lps_mm, ~canal.centreline.inferred)

    @property
    def lumen_mm(self) -> np.ndarray:
        return self.points_mm[self.seen]


@dataclass(frozen=True)
class CanalScores:
    centreline_dice: float | None
    to_foramen_mm: tuple[float | None, ...]  # for each true canal, from the traced end; None if it was not found
    matches: tuple[int | None, ...]  # for each of our canals, the true one that bears it out

    @property
    def invented(self) -> int:
        return self.matches.count(None)


def score_canals(ours: Sequence[Traced], truth: Sequence[Traced]) -> CanalScores:
    """Of one tooth. Inferred stretches count for nothing."""
    if not ours or not truth:
        return CanalScores(0.0 if ours or truth else None, (None,) * len(truth), (None,) * len(ours))
    # Canals that join are told apart by the stretches that each has to itself.
    covered = np.array([[_share_on(_own(true, truth), our.lumen_mm) for our in ours] for true in truth])
    borne_out = np.array([[_share_on(_own(our, ours), true.lumen_mm) for our in ours] for true in truth])
    pairs = dict(zip(*linear_sum_assignment(covered + borne_out, maximize=True), strict=True))
    ends = tuple(
        float(np.linalg.norm(ours[pairs[i]].lumen_mm[-1] - true.points_mm[-1]))
        if i in pairs and covered[i, pairs[i]] >= LEAST_FOUND
        else None
        for i, true in enumerate(truth)
    )
    real = {int(j): int(i) for i, j in pairs.items() if max(covered[i, j], borne_out[i, j]) >= LEAST_FOUND}
    all_ours, all_true = (np.vstack([canal.lumen_mm for canal in canals]) for canals in (ours, truth))
    precision, recall = _share_on(all_ours, all_true), _share_on(all_true, all_ours)
    dice = 2 * precision * recall / max(precision + recall, 1e-9)
    return CanalScores(dice, ends, tuple(real.get(j) for j in range(len(ours))))


def _own(canal: Traced, canals: Sequence[Traced]) -> np.ndarray:
    others = np.vstack([np.empty((0, 3)), *(other.points_mm for other in canals if other is not canal)])
    own = canal.lumen_mm[KDTree(others).query(canal.lumen_mm)[0] > SHARED_MM]
    return own if len(own) >= LEAST_OWN_POINTS else canal.lumen_mm


def _share_on(points_mm: np.ndarray, line_mm: np.ndarray) -> float:
    return float((KDTree(line_mm).query(points_mm)[0] < ON_MM).mean()) if len(points_mm) else 0.0
