"""Match teeth by overlap, and score each pair."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, whole_teeth

MATCH_DICE = 0.5


@dataclass(frozen=True)
class Match:
    true_label: int
    label: int
    tooth_dice: float
    pulp_dice: float

    @property
    def numbered(self) -> bool:
        return self.label == self.true_label or not {self.label, self.true_label} & set(FDI_NUMBERS)


@dataclass(frozen=True)
class Scores:
    matches: tuple[Match, ...]
    missed: tuple[int, ...]
    extra: tuple[int, ...]


def score(predicted: np.ndarray, truth: np.ndarray) -> Scores:
    """Both are label maps on one grid."""
    ours, theirs = whole_teeth(predicted), whole_teeth(truth)
    our_sizes, true_sizes = (np.bincount(labels[labels > 0], minlength=400) for labels in (predicted, truth))
    matches, missed = [], []
    for true_label, box in enumerate(ndimage.find_objects(theirs), 1):
        if box is None:
            continue
        shared = np.bincount(ours[box][theirs[box] == true_label], minlength=2)
        label = 1 + int(shared[1:].argmax())
        pulps = our_sizes[label + PULP_OFFSET] + true_sizes[true_label + PULP_OFFSET]
        dice = 2 * shared[label] / (our_sizes[label] + true_sizes[true_label] + pulps)
        if dice <= MATCH_DICE:
            missed.append(true_label)
            continue
        in_both = ((predicted[box] == label + PULP_OFFSET) & (truth[box] == true_label + PULP_OFFSET)).sum()
        matches.append(Match(true_label, label, float(dice), float(2 * in_both / pulps) if pulps else 1.0))
    extra = set(whole_teeth(np.flatnonzero(our_sizes)).tolist()) - {match.label for match in matches}
    return Scores(tuple(matches), tuple(missed), tuple(sorted(extra)))
