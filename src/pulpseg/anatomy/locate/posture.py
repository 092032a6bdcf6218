"""How well located teeth fit a patient who stands as the header says, or who is turned or scaled from that."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pulpseg.anatomy.numbering.arch import agreement, arch_fit
from pulpseg.core.grid import affine_from, unit
from pulpseg.core.tooth import Identity, Located
from pulpseg.core.volume import Volume

SAME = np.eye(3)
UPSIDE_DOWN = np.diag([-1.0, 1, -1])
QUARTER_TURN = np.array([[0.0, -1, 0], [1, 0, 0], [0, 0, 1]])
# Every way to stand with the teeth upright. None mirrors: teeth cannot show left from right.
UPRIGHT = tuple(flip @ np.linalg.matrix_power(QUARTER_TURN, n) for n in range(4) for flip in (SAME, UPSIDE_DOWN))
YAWS = (-40, -24, -8, 8, 24, 40)


def moved(teeth: Sequence[Located], matrix: np.ndarray) -> list[Located]:
    """The locator tells the jaws by which way their crowns point, so turning over swaps them."""
    return [
        replace(
            tooth,
            mask=Volume(tooth.mask.voxels, tooth.mask.grid.moved(affine_from(matrix, 0))),
            crownward=unit(matrix @ tooth.crownward),
            upper=tooth.upper if matrix[2, 2] > 0 else 1 - tooth.upper,
            identity=tooth.identity and _turned(tooth.identity, matrix / abs(np.linalg.det(matrix)) ** (1 / 3)),
        )
        for tooth in teeth
    ]


def _turned(identity: Identity, turn: np.ndarray) -> Identity:
    return replace(identity, mesial=turn @ identity.mesial, buccal=turn @ identity.buccal)


def fit(teeth: Sequence[Located], yaws: Sequence[int] = YAWS) -> tuple[float, int]:
    """A log-likelihood, about 7 a tooth in a real mouth, and the turn of the head that gives it."""
    score, yaw = max((arch_fit(teeth, yaw), yaw) for yaw in yaws)
    return score + upright_score(teeth), yaw


def usual_length_mm(teeth: Sequence[Located]) -> float:
    """Of the longer ones, as the field cuts some. It is 18 to 26 mm in real mouths."""
    return float(np.percentile([np.ptp(tooth.points_mm @ tooth.crownward) for tooth in teeth], 80))


def upright_score(teeth: Sequence[Located]) -> float:
    """How far the teeth look like those of the jaws that they point from. 0 if all do."""
    odds = [tooth.identity.upper * (1 if tooth.upper > 0.5 else -1) for tooth in teeth if tooth.identity]
    return float(agreement(np.array(odds)).sum())
