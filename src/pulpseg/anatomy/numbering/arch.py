"""The best fits of both jaws' teeth to a usual arch.

Each jaw has sixteen places, from the right third molar to the left. A numbering is scored by each tooth's shape and
the way it faces, by the step from each tooth to the next, and by whether the two jaws agree on where the midline lies.
Sides follow from these directions in the patient: going back, an arch runs away from the midline.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import expit, softmax

from pulpseg.core.arch import usual_places
from pulpseg.core.notation import fdi_number
from pulpseg.core.tooth import Located

POSITIONS = np.array([*range(8, 0, -1), *range(1, 9)])
GROUPS = np.array([0, 0, 1, 2, 2, 3, 3, 3])  # incisors, canine, premolars, molars

# Scores are log-likelihoods.
PLACED = 9.0  # for each tooth that gets a place, as supernumerary teeth are rare
MISSING = -2.0  # for each empty place between two teeth
CLOSED = np.array([-4, -3, -3.5, -1.5, -2, -2.5, -2.5, -2.5])  # further, if its neighbours have closed the space
YAWS = range(-72, 73, 8)  # degrees
ANY_YAW = 30.0  # degrees; no turn of the head up to this is likelier than another
HOPELESS = 14.0
KEPT = 8  # numberings kept for each tooth in each place
MOST_TEETH = 40  # in one jaw, largest first; this bounds the search
IDENTIFIER_SHARE = 0.75  # of the say on a tooth's type; the locator has the rest
MISTAKEN = 0.04  # how often the identifier is taken to be wrong, however sure it is


def arch_fit(teeth: Sequence[Located], yaw: int) -> float:
    """The score of each jaw's best numbering, for one turn of the head."""
    jaws = {upper: [tooth for tooth in teeth if (tooth.upper > 0.5) == upper][:MOST_TEETH] for upper in (True, False)}
    return float(sum(_fit_jaw(jaw, upper, yaw).scores[0] for upper, jaw in jaws.items()) + _yaw_score(yaw))


def agreement(log_odds: np.ndarray | float) -> np.ndarray:
    """The score of an answer to which the identifier gives these odds. Its own answer scores 0."""
    chance = MISTAKEN + (1 - 2 * MISTAKEN) * expit(log_odds)
    return np.log(chance / np.maximum(chance, 1 - chance))


def _yaw_score(yaw: float) -> np.ndarray:
    return _likely(max(abs(yaw) - ANY_YAW, 0), 12)


@dataclass(frozen=True)
class _Fits:
    """Numberings of one jaw."""

    places: np.ndarray  # (numbering, tooth); -1 for a tooth left out
    scores: np.ndarray
    fronts_mm: np.ndarray  # (numbering, 2): where each puts the front of the arch


def numberings(teeth: Sequence[Located]) -> tuple[np.ndarray, np.ndarray]:
    """The likely numberings of the whole mouth, as rows with 0 for no number, and each one's probability."""
    by_size = sorted(range(len(teeth)), key=lambda i: -len(teeth[i].points_mm))
    jaws = [[i for i in by_size if (teeth[i].upper > 0.5) == upper][:MOST_TEETH] for upper in (True, False)]
    rows, scores = [], []
    best: dict[int, float] = {}
    for yaw in sorted(YAWS, key=abs):
        # Past a turn that fits far worse than another, it gets no better.
        if yaw and best.get(yaw - np.sign(yaw) * YAWS.step, -np.inf) < max(best.values()) - HOPELESS:
            continue
        above, below = (
            _fit_jaw([teeth[i] for i in jaw], upper, yaw) for jaw, upper in zip(jaws, (True, False), strict=True)
        )
        apart = np.nan_to_num(above.fronts_mm[:, None] - below.fronts_mm)
        joint = above.scores[:, None] + below.scores + _likely(apart[..., 0], 3.0) + _likely(apart[..., 1], 5.0)
        joint += _yaw_score(yaw)
        best[yaw] = joint.max()
        for pair in zip(*np.nonzero(joint > joint.max() - 10), strict=True):
            row = np.zeros(len(teeth), int)
            for jaw, upper, fits, k in zip(jaws, (True, False), (above, below), pair, strict=True):
                row[jaw] = [fdi_number(upper, p >= 8, POSITIONS[p]) if p >= 0 else 0 for p in fits.places[k]]
            rows.append(row)
            scores.append(joint[pair])
    return np.array(rows), softmax(scores)


def _fit_jaw(teeth: list[Located], upper: bool, yaw: float) -> _Fits:
    """The best numberings for one turn of the head, by dynamic programming over the places."""
    count = len(teeth)
    if not count:
        return _Fits(np.empty((1, 0), int), np.zeros(1), np.full((1, 2), np.nan))
    turn = np.exp(-1j * np.radians(yaw))
    centres = np.array([complex(*tooth.centre_mm[:2]) for tooth in teeth]) * turn
    arch = usual_places(upper)
    shapes = np.array([_shape_scores(tooth) for tooth in teeth])[:, POSITIONS - 1] + PLACED
    shapes += np.array([_facing_scores(tooth, arch / turn) for tooth in teeth])
    tips = np.array([tooth.points_mm[:, 2].min() if upper else tooth.points_mm[:, 2].max() for tooth in teeth])
    steps = _step_scores(centres, tips, arch)

    places = np.empty((0, count), int)
    scores, last_tooth, last_place = np.empty(0), np.empty(0, int), np.empty(0, int)
    for place in range(16):
        # A column for each tooth, whose last option is to start the row.
        options = np.where(places < 0, scores[:, None] + steps[last_place, place, last_tooth], -np.inf)
        options, earlier = np.vstack([options, np.zeros(count)]), np.vstack([places, np.full(count, -1)])
        # Keep the tidiest rows as well as the best: a long, poor row only leads until its teeth are missed.
        tidiness = options - PLACED * (earlier >= 0).sum(axis=1, keepdims=True)
        kept = np.zeros(options.shape, bool)
        for ranking in (options, tidiness):
            np.put_along_axis(kept, np.argpartition(-ranking, min(KEPT, len(ranking) - 1), axis=0)[:KEPT], True, 0)
        option, tooth = np.nonzero(kept & np.isfinite(options))
        rows = earlier[option]
        rows[range(len(rows)), tooth] = place
        places, scores = np.vstack([places, rows]), np.r_[scores, options[option, tooth] + shapes[tooth, place]]
        last_tooth, last_place = np.r_[last_tooth, tooth], np.r_[last_place, np.full(len(tooth), place)]
    best = np.argsort(-scores)[:100]
    places = places[best]
    fronts = np.where(places >= 0, centres - arch[places], 0).sum(axis=1) / (places >= 0).sum(axis=1)
    return _Fits(places, scores[best], np.column_stack([fronts.real, fronts.imag]))


def _facing_scores(tooth: Located, arch: np.ndarray) -> np.ndarray:
    """For each place, whether the tooth's mesial and buccal sides lie as they would there."""
    if tooth.identity is None:
        return np.zeros(len(arch))
    leftwards = np.gradient(arch) / np.abs(np.gradient(arch))
    mesial, buccal = leftwards * np.repeat([1, -1], len(arch) // 2), leftwards * -1j
    pairs = ((tooth.identity.mesial, mesial), (tooth.identity.buccal, buccal))
    return np.sum([agreement(seen[0] * usual.real + seen[1] * usual.imag) for seen, usual in pairs], axis=0)


def _shape_scores(tooth: Located) -> np.ndarray:
    """The networks learnt from simulation, so trust them more on the group than on the tooth within it."""
    own = tooth.positions[:8] / max(tooth.positions[:8].sum(), 1e-9)
    if tooth.identity is not None:
        # The locator does not tell one primary tooth from another.
        share = max(IDENTIFIER_SHARE, tooth.identity.primary)
        own = share * tooth.identity.positions + (1 - share) * own
    group = (np.bincount(GROUPS, own) / np.bincount(GROUPS))[GROUPS]
    return np.log(0.6 * own + 0.36 * group + 0.005)


def _step_scores(centres: np.ndarray, tips_mm: np.ndarray, arch: np.ndarray) -> np.ndarray:
    """The score of (place, later place, tooth, next tooth)."""
    step = centres - centres[:, None]
    # Each pair of places lies along the first axis, and each pair of teeth along the others.
    a, b = (places[:, None, None] for places in np.triu_indices(16, 1))
    usual, skipped = arch[b] - arch[a], b - a - 1
    loose = np.where((POSITIONS[a] == 8) | (POSITIONS[b] == 8), 2.0, 1.0)  # third molars lie anyhow
    length = _likely(np.abs(step) - abs(usual), loose * (0.5 + 0.08 * abs(usual)))
    touching = (abs(arch[a + 1] - arch[a]) + abs(arch[b] - arch[b - 1])) / 2
    drifted = np.abs(step) - np.clip(np.abs(step), np.minimum(touching, abs(usual)), abs(usual))
    closing = CLOSED[POSITIONS - 1].cumsum()
    closed = np.where(skipped > 0, _likely(drifted, 1.1) + closing[b - 1] - closing[a], -np.inf)
    turn = np.abs(np.angle(step * usual.conj(), deg=True))
    # A row never doubles back. Rows that did would use up teeth and crowd the right one out of the search.
    heading = np.where(turn < np.where(skipped > 1, 60, 115), _likely(turn, loose * 13), -np.inf)
    level = _likely(tips_mm - tips_mm[:, None], loose**2 * (1.5 + 0.12 * abs(usual)), 2)
    scores = np.full((16, 16, *step.shape), -np.inf)
    scores[a.ravel(), b.ravel()] = (
        np.maximum(length, closed) + heading + level + MISSING * np.sqrt(skipped) - (loose - 1)
    )
    return scores


def _likely(miss: np.ndarray | float, spread: np.ndarray | float, freedom: float = 4) -> np.ndarray:
    """Student's t, less its peak: real mouths have outliers."""
    return -(freedom + 1) / 2 * np.log1p((miss / spread) ** 2 / freedom)
