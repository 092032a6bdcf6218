"""Match teeth by overlap, and score each pair."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, whole_teeth
from pulpseg.core.runs import Runs
from pulpseg.core.sparse import whole_teeth_of

MATCH_DICE = 0.5
ALL_LABELS = 400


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
    return score_runs(Runs.of(predicted), Runs.of(truth))


def score_runs(predicted: Runs, truth: Runs) -> Scores:
    ours, theirs = whole_teeth_of(predicted), whole_teeth_of(truth)
    our_sizes, true_sizes = (np.pad(labels.sizes, (0, ALL_LABELS)) for labels in (predicted, truth))
    matches, missed = [], []
    for true_label, box in theirs.boxes().items():
        shared = np.bincount(ours.painted(box)[theirs.painted(box) == true_label], minlength=2)
        label = 1 + int(shared[1:].argmax())
        pulps = our_sizes[label + PULP_OFFSET] + true_sizes[true_label + PULP_OFFSET]
        dice = 2 * shared[label] / (our_sizes[label] + true_sizes[true_label] + pulps)
        if dice <= MATCH_DICE:
            missed.append(true_label)
            continue
        in_both = (
            (predicted.painted(box) == label + PULP_OFFSET) & (truth.painted(box) == true_label + PULP_OFFSET)
        ).sum()
        matches.append(Match(true_label, label, float(dice), float(2 * in_both / pulps) if pulps else 1.0))
    extra = set(whole_teeth(np.flatnonzero(our_sizes)).tolist()) - {match.label for match in matches}
    return Scores(tuple(matches), tuple(missed), tuple(sorted(extra)))
