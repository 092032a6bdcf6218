"""FDI numbers, by the best fit of both jaws' teeth to a usual arch.

Each jaw has sixteen places, from the right third molar to the left. A numbering is scored by each tooth's shape,
by the step from each tooth to the next, and by whether the two jaws agree on where the midline lies. Sides follow
from the steps' directions in the patient: going back, an arch runs away from the midline.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from pulpseg.core.notation import fdi_number
from pulpseg.core.tooth import Flag, Located, Numbered

# From the midline back: the distance between neighbours' centres (ToothSeg's, from ToothFairy2), and each step's
# heading in degrees from sideways.
STEPS_MM = {True: (8.3, 7.1, 7.0, 7.2, 6.7, 8.6, 9.4, 8.6), False: (4.7, 4.7, 6.2, 6.7, 7.2, 9.2, 11.1, 10.7)}
HEADINGS = {True: (0, 22, 42, 64, 71, 73, 78, 84), False: (0, 15, 32, 52, 64, 68, 70, 72)}
POSITIONS = np.array([*range(8, 0, -1), *range(1, 9)])
GROUPS = np.array([0, 0, 1, 2, 2, 3, 3, 3])  # incisors, canine, premolars, molars

# Scores are log-likelihoods.
PLACED = 9.0  # for each tooth that gets a place, as supernumerary teeth are rare
MISSING = -2.0  # for each empty place between two teeth
CLOSED = np.array([-4, -3, -3.5, -1.5, -2, -2.5, -2.5, -2.5])  # further, if its neighbours have closed the space
YAWS = range(-40, 41, 8)
YAW_SD = 8.0
HOPELESS = 12.0
KEPT = 8  # numberings kept for each tooth in each place
SURE = 0.9
SURE_OF_SIDE = 0.8
PRIMARY_MM = 15.0
FAINT_HINT, CLEAR_HINT = 0.02, 0.15
MOST_TEETH = 40  # in one jaw, largest first; this bounds the search


def number_teeth(teeth: Sequence[Located]) -> list[Numbered]:
    # The network only hints at primary teeth. What marks a child's mouth is short teeth with successors beneath.
    hints = np.array([tooth.positions[8] for tooth in teeth])
    succeeded = np.array([_has_successor(tooth, teeth) for tooth in teeth], bool) & (hints > FAINT_HINT)
    short = np.array([np.ptp(tooth.points_mm @ tooth.crownward) < PRIMARY_MM for tooth in teeth], bool)
    mixed = (succeeded & short).sum() >= 2
    primary = succeeded | (hints > CLEAR_HINT)
    by_size = sorted(range(len(teeth)), key=lambda i: -len(teeth[i].points_mm))
    permanent = [i for i in by_size if not (mixed and primary[i])]
    jaws = [[i for i in permanent if (teeth[i].upper > 0.5) == upper][:MOST_TEETH] for upper in (True, False)]
    numbers, weights = _numberings(teeth, jaws)
    best = numbers[weights.argmax()]
    results = []
    for i, tooth in enumerate(teeth):
        flags = [Flag.MIXED_DENTITION] if mixed else []
        if i not in permanent:
            results.append(Numbered(None, None, (*flags, Flag.PRIMARY)))
            continue
        jaw = max(tooth.upper, 1 - tooth.upper)
        confidence = float(weights[numbers[:, i] == best[i]].sum())
        if confidence < SURE or jaw < 0.75 or mixed:
            flags.append(Flag.NUMBER_DOUBTFUL)
        if not best[i]:
            results.append(Numbered(None, None, tuple(flags) or (Flag.SUPERNUMERARY,)))
        elif weights[(numbers[:, i] // 10 == best[i] // 10) | (numbers[:, i] == 0)].sum() < SURE_OF_SIDE:
            results.append(Numbered(None, None, tuple(flags)))  # no number is better than the wrong side's
        else:
            results.append(Numbered(int(best[i]), confidence, tuple(flags)))
    return results


def arch_fit(teeth: Sequence[Located], yaw: int) -> float:
    """The score of each jaw's best numbering, for one turn of the head."""
    jaws = {upper: [tooth for tooth in teeth if (tooth.upper > 0.5) == upper][:MOST_TEETH] for upper in (True, False)}
    return float(sum(_fit_jaw(jaw, upper, yaw).scores[0] for upper, jaw in jaws.items()) + _likely(yaw, YAW_SD, 12))


def _has_successor(tooth: Located, teeth: Sequence[Located]) -> bool:
    offsets = np.array([tooth.centre_mm - o.centre_mm for o in teeth if (o.upper > 0.5) == (tooth.upper > 0.5)])
    below = offsets @ tooth.crownward
    return bool(((below > 5) & (below < 22) & (np.linalg.norm(offsets, axis=1) ** 2 - below**2 < 6**2)).any())


@dataclass(frozen=True)
class _Fits:
    """Numberings of one jaw."""

    places: np.ndarray  # (numbering, tooth); -1 for a tooth left out
    scores: np.ndarray
    fronts_mm: np.ndarray  # (numbering, 2): where each puts the front of the arch


def _numberings(teeth: Sequence[Located], jaws: list[list[int]]) -> tuple[np.ndarray, np.ndarray]:
    """The likely numberings of the whole mouth, as rows with 0 for no number, and each one's probability."""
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
        joint += _likely(yaw, YAW_SD, 12)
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
    arch = _arch(upper)
    shapes = np.array([_shape_scores(tooth.positions[:8]) for tooth in teeth])[:, POSITIONS - 1] + PLACED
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


def _arch(upper: bool) -> np.ndarray:
    """Each place's usual centre, as left + i * posterior, with the front of the arch at 0."""
    left = np.cumsum(STEPS_MM[upper] * np.exp(1j * np.radians(HEADINGS[upper]))) - STEPS_MM[upper][0] / 2
    return np.concatenate([-left[::-1].conj(), left])


def _shape_scores(probabilities: np.ndarray) -> np.ndarray:
    """The network learnt from simulation, so trust it more on the group than on the tooth within it."""
    own = probabilities / max(probabilities.sum(), 1e-9)
    group = (np.bincount(GROUPS, own) / np.bincount(GROUPS))[GROUPS]
    return np.log(0.6 * own + 0.36 * group + 0.005)


def _step_scores(centres: np.ndarray, tips_mm: np.ndarray, arch: np.ndarray) -> np.ndarray:
    """The score of (place, later place, tooth, next tooth)."""
    step = centres - centres[:, None]
    scores = np.full((16, 16, *step.shape), -np.inf)
    for a in range(16):
        for b in range(a + 1, 16):
            usual, between = arch[b] - arch[a], POSITIONS[a + 1 : b]
            loose = 2.0 if 8 in (POSITIONS[a], POSITIONS[b]) else 1.0  # third molars lie anyhow
            length = _likely(np.abs(step) - abs(usual), loose * (0.5 + 0.08 * abs(usual)))
            if len(between):
                touching = (abs(arch[a + 1] - arch[a]) + abs(arch[b] - arch[b - 1])) / 2
                drifted = np.abs(step) - np.clip(np.abs(step), min(touching, abs(usual)), abs(usual))
                length = np.maximum(length, _likely(drifted, 1.1) + CLOSED[between - 1].sum())
            turn = np.abs(np.angle(step * usual.conj(), deg=True))
            # A row never doubles back. Rows that did would use up teeth and crowd the right one out of the search.
            heading = np.where(turn < (60 if len(between) > 1 else 115), _likely(turn, loose * 13), -np.inf)
            level = _likely(tips_mm - tips_mm[:, None], loose**2 * (1.5 + 0.12 * abs(usual)), 2)
            scores[a, b] = length + heading + level + MISSING * np.sqrt(len(between)) - (loose - 1)
    return scores


def _likely(miss: np.ndarray | float, spread: float, freedom: float = 4) -> np.ndarray:
    """Student's t, less its peak: real mouths have outliers."""
    return -(freedom + 1) / 2 * np.log1p((miss / spread) ** 2 / freedom)
