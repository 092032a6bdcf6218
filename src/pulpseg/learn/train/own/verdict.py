"""Score a model on held-out cases through the whole pipeline, and say whether another is worse."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np

from pulpseg.case.pipeline import segment
from pulpseg.core.errors import NoTeethError
from pulpseg.core.notation import whole_teeth
from pulpseg.core.tooth import WHOLE_TOOTH_MM3
from pulpseg.io.label_names import PROSTHESIS
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.overlap import score
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.train.own.sources import LabelledScan

SIMULATED_SEED = 9500


@dataclass(frozen=True)
class Performance:
    """A tooth that is missed scores 0."""

    teeth: int
    found: int
    extra: int | None  # None if the labels may lack teeth
    tooth_dice: float
    pulp_dice: float | None

    def lost_since(self, before: Performance, slack: float) -> list[str]:
        falls = {
            "it finds fewer teeth": self.found < before.found,
            "it finds more that are not there": (self.extra or 0) > (before.extra or 0),
            "tooth Dice fell": self.tooth_dice < before.tooth_dice - slack,
            "pulp Dice fell": (self.pulp_dice or 0) < (before.pulp_dice or 0) - 2 * slack,
        }
        return [fall for fall, true in falls.items() if true]


def performance_of(cases: Iterable[LabelledScan], model: Path | None, device: str) -> Performance:
    teeth: list[float] = []
    pulps: list[float] = []
    extras = []
    for case in cases:
        try:
            ours = segment(Scan(case.scan, "held out"), model=model, device=device, trust_geometry=True).labels.voxels
        except NoTeethError:
            ours = 0 * case.labels.voxels
        judged = case.labels.voxels != PROSTHESIS
        scores = score(ours * judged, case.labels.voxels * judged)
        matches = {match.true_label: match for match in scores.matches}
        # Whether a sliver at the field's edge is found is chance, and would outweigh all else.
        sizes = np.bincount(whole_teeth(case.labels.voxels[case.labels.voxels > 0])) * case.scan.grid.voxel_mm3
        least = min(WHOLE_TOOTH_MM3, sizes[[*case.trusted]].max())
        found = [matches.get(label) for label in sorted(case.trusted) if sizes[label] >= least]
        teeth += [match.tooth_dice if match else 0 for match in found]
        pulps += [match.pulp_dice if match else 0 for match in found] if case.has_pulp else []
        extras += [len(scores.extra)] if case.complete else []
    pulp_dice = round(fmean(pulps), 4) if pulps else None
    return Performance(
        len(teeth), sum(map(bool, teeth)), sum(extras) if extras else None, round(fmean(teeth), 4), pulp_dice
    )


def simulated_scan() -> LabelledScan:
    """A field that no training saw, by which to tell whether the old skill is kept."""
    drawn = simulate(SIMULATED_SEED, 0.3, (), field_mm=45, around=34)
    return LabelledScan(drawn.scan, drawn.labels, frozenset(tooth["label"] for tooth in drawn.record["teeth"]))
