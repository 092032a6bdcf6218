"""The teeth that an edit works on, and how a changed tooth is measured again."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from pulpseg.anatomy.flags import find_flags
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.outline import own_levels
from pulpseg.case import doubts
from pulpseg.case.failures import with_interior, with_outside
from pulpseg.case.packing import as_stored, pack_refined
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, unit
from pulpseg.core.notation import FDI_NUMBERS, UNNUMBERED_LABELS, called
from pulpseg.core.threads import each
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined, Tooth
from pulpseg.core.volume import Volume
from pulpseg.measure.size import measure_tooth

Point = tuple[float, float, float]  # in LPS millimetres


@dataclass(frozen=True, eq=False)
class Mouth:
    teeth: tuple[Tooth, ...]
    grid: Grid  # of the labels, and of the scan
    scan: tuple[Volume, Levels] | None
    bur_mm: float
    in_patient: bool  # or its teeth have no mesial or buccal side, whatever numbers they are given
    extracted: bool
    anatomy: Anatomy | None = None

    @property
    def voxel_mm(self) -> float:
        return float(self.grid.spacing_mm.max())

    def find(self, point: Point) -> Tooth | None:
        shares = {tooth: tooth.refined.tooth.at([point])[0] for tooth in self.near(np.array([point]))}
        inside = [tooth for tooth, share in shares.items() if share > 0.5]
        return max(inside, key=shares.__getitem__, default=None)

    def at(self, point: Point) -> Tooth:
        tooth = self.find(point)
        if tooth is None:
            raise InputError("There is no tooth at that place.")
        return tooth

    def near(self, points_mm: np.ndarray) -> list[Tooth]:
        """Those whose fine grids the points' box meets. No voxels are unpacked to tell."""
        return [tooth for tooth in self.teeth if tooth.refined.tooth.grid.box_of(points_mm)]

    def free_ids(self) -> Iterator[int]:
        return count(1 + max((tooth.id for tooth in self.teeth), default=0))

    def free_labels(self) -> Iterator[int]:
        """For teeth with no number."""
        taken = {tooth.label for tooth in self.teeth}
        return (label for label in UNNUMBERED_LABELS if label not in taken)

    def outlines(self, labels: Iterable[int]) -> dict[int, Located]:
        return {tooth.label: outline_of(tooth) for tooth in self.teeth if tooth.label in labels}

    def with_grey(self, refined: Refined) -> Refined:
        """With the scan on its fine grid, if that is lacking and can be had."""
        if self.scan is None or refined.grey is not None:
            return refined
        (scan, levels), grid = self.scan, refined.tooth.grid
        rough = refined.tooth.crop((slice(None, None, 2),) * 3)
        mine = own_levels(scan, levels, Volume(rough.voxels > 0.5, rough.grid), unit(grid.affine[:3, 0]))
        return replace(refined, grey=Volume(mine.scaled(scan.resample(grid, mine.soft)), grid))

    def look(self, refined: Refined) -> Findings:
        """What the scan shows of a tooth, if there is a scan."""
        findings = Findings()
        if self.scan:
            findings = find_flags(*self.scan, self.scan[0].highest, refined, self.extracted)
        return doubts.raising(findings, {Flag.EXTRACTED: self.extracted})

    def revised(self, drafts: Sequence[Tooth], gone: Iterable[Tooth] = ()) -> tuple[Tooth, ...]:
        """All teeth, with each draft measured and in the place of the tooth of its id. The rest stay as they are."""
        leaving = {tooth.id for tooth in (*drafts, *gone)}
        staying = [tooth for tooth in self.teeth if tooth.id not in leaving]
        teeth = [*staying, *drafts]
        if not teeth:
            raise InputError("A case needs at least one tooth.")
        label, times = Counter(tooth.label for tooth in teeth).most_common(1)[0]
        if times > 1:
            raise InputError(f"Two teeth would be {called(label)}. Renumber the other one first.")
        fresh = replace(self, teeth=tuple(teeth)).measured(each(self._sized, drafts))
        return tuple(sorted((*staying, *fresh), key=lambda tooth: tooth.label))

    def measured(self, sized: Sequence[Tooth]) -> list[Tooth]:
        """Those of its teeth, each with its chamber, roots and canals, and what lies round them."""
        centres = {tooth.number: tooth.centre_mm for tooth in self.teeth if tooth.number and self.in_patient}
        inside = each(lambda tooth: with_interior(tooth, centres, self.voxel_mm, self.bur_mm), sized)
        return [with_outside(tooth, self.anatomy, self.voxel_mm) for tooth in inside]

    def _sized(self, draft: Tooth) -> Tooth:
        """Of a draft's measures, only its volumes and sides are kept: labels give those better than its fine grid."""
        refined = pack_refined(self.with_grey(as_stored(draft).refined))
        volumes = None
        if draft.volume_mm3 is not None:
            pulp_mm3 = volume_of(refined.pulp) if draft.pulp_volume_mm3 is None else draft.pulp_volume_mm3
            volumes = (draft.volume_mm3, pulp_mm3)
        numbered = Numbered(draft.number, draft.number_confidence)
        tooth = measure_tooth(draft.label, numbered, refined, doubts.findings_of(draft), volumes)
        kept = ("id", "review", "drawn", "looked_at_scan", "mesial_lps", "buccal_lps")
        return replace(tooth, **{name: getattr(draft, name) for name in kept})


def changed(tooth: Tooth, change: str) -> Tooth:
    """With the change on record. Whoever checked the tooth has not seen it."""
    changes = tuple(dict.fromkeys((*tooth.review.changes, change)))
    return replace(tooth, review=replace(tooth.review, changes=changes, checked_by=None, checked_at=None))


def numbered_by_hand(tooth: Tooth, label: int) -> Tooth:
    """A draft whose number is no longer in doubt."""
    number = label if label in FDI_NUMBERS else None
    flags = doubts.without(tooth.flags, doubts.OF_THE_NUMBER)
    draft = replace(tooth, label=label, number=number, number_confidence=None, flags=flags)
    if label == tooth.label:
        return changed(draft, "number confirmed")
    before = called(tooth.label) if tooth.number else "no number"
    return changed(replace(draft, mesial_lps=None, buccal_lps=None), f"renumbered from {before}")


def outline_of(tooth: Tooth) -> Located:
    return Located.of(tooth.refined.tooth, tooth.axis)


def volume_of(probability: Volume) -> float:
    return int((probability.voxels > 0.5).sum()) * probability.grid.voxel_mm3
