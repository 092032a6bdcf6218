"""Sort a label map's teeth into those that an earlier result has just so, and the rest."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.case.labels.drawn import Drawn, teeth_of
from pulpseg.case.labels.patching import origins_of
from pulpseg.case.mouth import outline_of
from pulpseg.case.result import Result
from pulpseg.core.notation import whole_teeth
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.tooth import Located, Tooth
from pulpseg.core.volume import LabelMap
from pulpseg.export.labels import digests_of, paste


@dataclass(frozen=True, eq=False)
class Comparison:
    kept: dict[int, Tooth]  # the earlier teeth whose voxels are unchanged, by their labels now
    drawn: dict[Drawn, list[Tooth]]  # the rest, each with the earlier teeth that it was edited from
    labels: LabelMap  # of the drawn teeth alone
    removed: list[Tooth]

    @property
    def origins(self) -> dict[int, Tooth]:
        """By each label now, the earlier tooth that it is."""
        return {drawn.label: origins[0] for drawn, origins in self.drawn.items() if origins} | self.kept

    @property
    def related(self) -> bool:
        return bool(self.origins)

    @property
    def outlines(self) -> dict[int, Located]:
        kept = {label: outline_of(tooth) for label, tooth in self.kept.items()}
        return kept | {drawn.label: drawn.located for drawn in self.drawn}


def compare(labels: SparseLabels, earlier: Result | None, notices: list[str]) -> Comparison:
    """Pasting a tooth onto the scan's voxels loses detail, so measuring its labels would move every figure a little."""
    kept, teeth = {}, earlier.teeth if earlier else ()
    if earlier:
        before = digests_of(paste(teeth, labels.grid))
        by_digest = {before.get(tooth.label): tooth for tooth in teeth}
        kept = {label: by_digest[digest] for label, digest in digests_of(labels).items() if digest in by_digest}
    drawn = teeth_of(_only(labels, [*kept], keep=False), labels.grid, notices)
    origins = {one: origins_of(one, earlier.mouth) if earlier else [] for one in drawn}
    staying = {*kept.values(), *(tooth for own in origins.values() for tooth in own)}
    removed = [tooth for tooth in teeth if tooth not in staying]
    changed = _only(labels, [one.label for one in drawn], keep=True)
    return Comparison(kept, origins, changed.dense(changed.drawn_box()), removed)


def _only(labels: SparseLabels, teeth: list[int], keep: bool) -> SparseLabels:
    """With those teeth alone, or without them."""
    values = labels.runs.values
    return labels.relabelled(values * (np.isin(whole_teeth(values), teeth) == keep))
