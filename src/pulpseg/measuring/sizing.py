"""Each tooth's size and flags, from its label, the scan and what an earlier result knew of it."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from pulpseg.anatomy import labelled
from pulpseg.anatomy.flags import LEAST_PULP_MM3, find_flags, is_too_long
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.outline import own_levels
from pulpseg.core.grid import unit
from pulpseg.core.notation import FDI_NUMBERS
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.measure.size import measure_tooth
from pulpseg.measuring import doubts, edited
from pulpseg.measuring.drawn import Drawn


@dataclass(frozen=True, eq=False)
class Sizer:
    scan: tuple[Volume, Levels] | None
    outlines: Mapping[int, Located]  # of every tooth of the map, by label
    extracted: bool
    confirmed: Container[int]  # the numbers that `--renumber` gave

    def kept(self, label: int, earlier: Tooth, look_in_scan: bool) -> Tooth:
        """A tooth whose voxels are unchanged, and whose canals must be named or planned again on its fine grid."""
        numbered, findings = doubts.with_label(earlier, label, self.confirmed)
        refined = self._with_grey(earlier.refined)
        if look_in_scan:
            findings = doubts.joined(findings, self._look(refined))
        volumes = (earlier.volume_mm3, earlier.pulp_volume_mm3 or 0.0) if earlier.volume_mm3 else None
        return _facing_as(earlier, measure_tooth(label, numbered, refined, findings, volumes))

    def drawn(self, drawn: Drawn, origins: Sequence[Tooth], earlier_labels: LabelMap | None) -> Tooth:
        """A new or an edited tooth. `origins` are the earlier teeth that it was edited from."""
        solid, number = drawn.located.mask, drawn.label if drawn.label in FDI_NUMBERS else None
        label_mm3 = [int(mask.voxels.sum()) * mask.grid.voxel_mm3 for mask in (solid, drawn.pulp)]
        patch = edited.patched(origins[0], earlier_labels, drawn) if origins and earlier_labels else None
        refined = self._with_grey(patch or labelled.refined_from(solid, drawn.pulp, drawn.frame))
        volumes = edited.patched_volumes(origins[0], patch) if patch else (label_mm3[0], label_mm3[1])
        raised = {
            Flag.CUT_BY_FIELD: not self.scan and len(drawn.cut_mm),
            Flag.NO_PULP_SEEN: not self.scan and label_mm3[1] < LEAST_PULP_MM3,
            Flag.LENGTH_DOUBTFUL: number and is_too_long(number, drawn.located.points_mm, self.outlines),
            Flag.IN_PIECES: drawn.in_pieces,
        }
        findings = doubts.joined(self._look(refined), Findings(tuple(flag for flag, due in raised.items() if due)))
        if not self.scan:
            findings = replace(findings, cut_mm=drawn.cut_mm)
        numbered = Numbered(number)
        for origin in reversed(origins):  # the most alike has the last word on the number
            numbered, before = doubts.with_label(origin, drawn.label, self.confirmed)
            findings = doubts.joined(doubts.unanswered(before, origin, refined, bool(self.scan)), findings)
        tooth = measure_tooth(drawn.label, numbered, refined, findings, volumes)
        return _facing_as(origins[0], tooth) if patch else tooth

    @cached_property
    def _ceiling(self) -> float:
        assert self.scan is not None
        return float(self.scan[0].voxels.max())

    def _look(self, refined: Refined) -> Findings:
        """What the scan shows of a tooth, if there is a scan."""
        findings = find_flags(*self.scan, self._ceiling, refined, self.extracted) if self.scan else Findings()
        return doubts.joined(findings, Findings((Flag.EXTRACTED,) * self.extracted))

    def _with_grey(self, refined: Refined) -> Refined:
        if self.scan is None:
            return refined
        (scan, levels), grid = self.scan, refined.tooth.grid
        rough = refined.tooth.crop((slice(None, None, 2),) * 3)
        mine = own_levels(scan, levels, Volume(rough.voxels > 0.5, rough.grid), unit(grid.affine[:3, 0]))
        return replace(refined, grey=Volume(mine.scaled(scan.resample(grid, mine.soft)), grid))


def outline_of(tooth: Tooth) -> Located:
    field = tooth.refined.tooth
    return Located(Volume(field.voxels > 0.5, field.grid), tooth.axis, 0.0, np.zeros(9), False)


def _facing_as(earlier: Tooth, tooth: Tooth) -> Tooth:
    """The neighbours that gave mesial and buccal may not be in the label map, as after `--teeth`."""
    if tooth.number != earlier.number:
        return tooth
    return replace(tooth, mesial_lps=earlier.mesial_lps, buccal_lps=earlier.buccal_lps)
