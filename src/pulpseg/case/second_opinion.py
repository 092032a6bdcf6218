"""Check another method's teeth against the 3D locator's. A panorama shows two teeth that overlap as one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from pulpseg.core.notation import called
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Findings, Flag, Located, Numbered, Refined, Tooth

SAME = 0.5  # the share of the locator's tooth that must lie in an outline, for the two to be one tooth
TAKEN_IN = 0.25  # and that of a second tooth, from which the outline holds part of it too
ENDS_MM = 1.5  # by which the two may differ at the apex or at the crown


def checked(
    numbered: Numbered, found: Findings, refined: Refined, others: Mapping[Located, Numbered]
) -> tuple[Numbered, Findings]:
    """With a doubt wherever the locator, whose teeth the `others` are, sees it otherwise."""
    shares = {other: _share_in(other, refined) for other in others}
    same = max((other for other in others if shares[other] > SAME), key=shares.__getitem__, default=None)
    merged = sum(share > TAKEN_IN for other, share in shares.items() if other.volume_mm3 >= WHOLE_TOOTH_MM3) > 1
    agreed = same is not None and others[same].number == numbered.number
    if not agreed or (same and Flag.NUMBER_DOUBTFUL in others[same].flags):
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
    ours, theirs = (np.percentile(tooth.points_mm @ other.crownward, (0, 100)) for tooth in (refined, other))
    return bool(np.abs(ours - theirs).max() > ENDS_MM)
