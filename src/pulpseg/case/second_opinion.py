"""Check another method's teeth against the default's. A panorama shows two teeth that overlap as one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pulpseg.anatomy.canals import traced
from pulpseg.anatomy.canals.maps import SECOND_OUTLINE
from pulpseg.anatomy.ends import DISPUTED_MM
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine import Refiner
from pulpseg.core.grid import long_frame
from pulpseg.core.notation import called
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Findings, Flag, Located, Numbered, Refined, Tooth, points_in
from pulpseg.core.volume import Volume

SAME = 0.5  # the share of the locator's tooth that must lie in an outline, for the two to be one tooth
TAKEN_IN = 0.25  # and that of a second tooth, from which the outline holds part of it too


@dataclass(frozen=True)
class CheckedRefiner:
    """Its outlines keep out of the locator's other teeth. Its canals are traced in the default refiner's maps."""

    own: Refiner
    default: Refiner
    judged: Sequence[Located]  # the 3D locator's teeth

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        shares = {tooth: float(tooth.mask.at(located.points_mm).mean()) for tooth in self.judged}
        same = max((tooth for tooth in shares if shares[tooth]), key=shares.__getitem__, default=None)
        rest = [tooth for tooth in self.judged if tooth is not same]
        refined = self.own(scan, levels, located, rest)
        second = refined and same and self.default(scan, levels, same, rest)
        if not (refined and second):
            return refined
        return traced(replace(refined, canal_maps={**second.canal_maps, SECOND_OUTLINE: second.tooth}))


def checked(
    numbered: Numbered, found: Findings, refined: Refined, others: Mapping[Located, Numbered]
) -> tuple[Numbered, Findings]:
    """With a doubt wherever the locator, whose teeth the `others` are, sees it otherwise."""
    shares = {other: _share_in(other, refined) for other in others}
    same = max((other for other in others if shares[other] > SAME), key=shares.__getitem__, default=None)
    merged = sum(share > TAKEN_IN for other, share in shares.items() if other.volume_mm3 >= WHOLE_TOOTH_MM3) > 1
    if same and others[same].number == numbered.number:
        numbered = others[same]  # as sure as the locator is, which sees more than a panorama
    else:
        numbered = replace(numbered, flags=tuple(dict.fromkeys((*numbered.flags, Flag.NUMBER_DOUBTFUL))))
    doubts = {
        Flag.MAY_BE_TWO: merged,
        Flag.OUTLINE_DOUBTFUL: merged or same is None,
        Flag.LENGTH_DOUBTFUL: Flag.CUT_BY_FIELD not in found.flags and (same is None or _ends_differ(same, refined)),
    }
    flags = (*found.flags, *(flag for flag, due in doubts.items() if due))
    return numbered, replace(found, flags=tuple(dict.fromkeys(flags)))


def missed_notices(
    teeth: Sequence[Tooth], others: Mapping[Located, Numbered], wanted: frozenset[int] | None
) -> list[str]:
    notices = []
    for other, numbered in others.items():
        due = other.volume_mm3 >= WHOLE_TOOTH_MM3 and (wanted is None or numbered.number in wanted)
        if due and all(_share_in(other, tooth.refined) <= TAKEN_IN for tooth in teeth):
            which = called(numbered.number) if numbered.number else "A tooth with no number"
            notices.append(f"{which} seems to be in the scan, but this method missed it. Try --method volume.")
    return notices


def _share_in(other: Located, refined: Refined) -> float:
    if not refined.tooth.grid.box_of(other.mask.grid.corners_mm):
        return 0.0
    return float((refined.tooth.at(other.points_mm[::5]) > 0.5).mean())


def _ends_differ(other: Located, refined: Refined) -> bool:
    """Along the other's axis, or each along its own, as its length is measured."""
    ours, theirs = refined.points_mm, points_in(refined.canal_maps.get(SECOND_OUTLINE, other.mask))
    our_axis, axis = (long_frame(points, other.crownward)[:, 2] for points in (ours, theirs))
    our_ends, their_ends = (np.percentile(points @ axis, (0, 100)) for points in (ours, theirs))
    longer_mm = np.ptp(ours @ our_axis) - np.ptp(their_ends)
    return bool(np.abs([*(our_ends - their_ends), longer_mm]).max() > DISPUTED_MM)
