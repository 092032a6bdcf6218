"""How well located teeth fit a patient who stands as the header says, or who is turned or scaled from that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pulpseg.core.grid import affine_from, unit
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.numbering import arch_fit

SAME = np.eye(3)
UPSIDE_DOWN = np.diag([-1.0, 1, -1])
QUARTER_TURN = np.array([[0.0, -1, 0], [1, 0, 0], [0, 0, 1]])
# Every way to stand with the teeth upright. None mirrors: teeth cannot show left from right.
UPRIGHT = tuple(flip @ np.linalg.matrix_power(QUARTER_TURN, n) for n in range(4) for flip in (SAME, UPSIDE_DOWN))
YAWS = (-24, -8, 8, 24)
WHOLE_MM = 15.0
ROOT_WEIGHT, MOST_A_MOLAR = 4.0, 1.5


def moved(teeth: Sequence[Located], matrix: np.ndarray) -> list[Located]:
    """The locator tells the jaws by which way their crowns point, so turning over swaps them."""
    return [
        replace(
            tooth,
            mask=Volume(tooth.mask.voxels, tooth.mask.grid.moved(affine_from(matrix, 0))),
            crownward=unit(matrix @ tooth.crownward),
            upper=tooth.upper if matrix[2, 2] > 0 else 1 - tooth.upper,
        )
        for tooth in teeth
    ]


def fit(teeth: Sequence[Located], yaws: Sequence[int] = YAWS) -> tuple[float, int]:
    """A log-likelihood, about 7 a tooth in a real mouth, and the turn of the head that gives it."""
    score, yaw = max((arch_fit(teeth, yaw), yaw) for yaw in yaws)
    return score + sum(_molar_roots(tooth, teeth) for tooth in teeth), yaw


def usual_length_mm(teeth: Sequence[Located]) -> float:
    """Of the longer ones, as the field cuts some. It is 18 to 26 mm in real mouths."""
    return float(np.percentile([np.ptp(tooth.points_mm @ tooth.crownward) for tooth in teeth], 80))


def _molar_roots(tooth: Located, teeth: Sequence[Located]) -> float:
    """An upper molar's roots spread across the arch, and a lower one's along it."""
    row = [
        other.centre_mm - tooth.centre_mm
        for other in teeth
        if other is not tooth and (other.upper > 0.5) == (tooth.upper > 0.5)
    ]
    if tooth.positions[5:7].sum() < 0.5 or not row:
        return 0.0
    heights = tooth.points_mm @ tooth.crownward
    if np.ptp(heights) < WHOLE_MM:
        return 0.0
    across = unit(np.cross(min(row, key=lambda step: step @ step), tooth.crownward))
    roots = tooth.points_mm[heights < heights.min() + 0.45 * np.ptp(heights)]
    spread = np.log((roots @ across).std() / (roots @ np.cross(across, tooth.crownward)).std())
    return float(np.clip(ROOT_WEIGHT * spread, -MOST_A_MOLAR, MOST_A_MOLAR)) * (1 if tooth.upper > 0.5 else -1)
