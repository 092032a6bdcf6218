"""What an earlier result doubted of a tooth stays in doubt, unless an edit answers it."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from scipy.spatial import KDTree

from pulpseg.core.notation import FDI_NUMBERS
from pulpseg.core.tooth import Findings, Flag, Numbered, Refined, Tooth

OF_THE_NUMBER = (Flag.NUMBER_DOUBTFUL, Flag.SUPERNUMERARY, Flag.PRIMARY)
OF_THE_LABEL = (Flag.NO_PULP_SEEN, Flag.IN_PIECES)  # the edited label itself shows these
APEX_MOVED_MM = 1.0  # an edit that moves the apex this far says where the root ends
STILL_CUT_MM = 2.0  # an outline this near the field's edge may go on past it


def with_label(earlier: Tooth, label: int, confirmed: Container[int]) -> tuple[Numbered, Findings]:
    """The earlier tooth's number and findings under its label now. `confirmed` are the numbers of `--renumber`."""
    number = label if label in FDI_NUMBERS else None
    if number == earlier.number and (number is None or number not in confirmed):
        return Numbered(number, earlier.number_confidence), earlier.findings
    return Numbered(number), _without(earlier.findings, OF_THE_NUMBER)


def unanswered(findings: Findings, earlier: Tooth, edited: Refined, has_scan: bool) -> Findings:
    """Those of the earlier tooth's findings that its new outline does not settle. Any other flag stays."""
    answered = [*OF_THE_LABEL]
    if has_scan:
        answered.append(Flag.ROOT_FILLED)
    before, after = ((points @ earlier.axis).min() for points in (earlier.refined.points_mm, edited.points_mm))
    if abs(after - before) >= APEX_MOVED_MM:
        answered.append(Flag.LENGTH_DOUBTFUL)
    cut_mm = findings.cut_mm
    if len(cut_mm):
        cut_mm = cut_mm[KDTree(edited.points_mm).query(cut_mm)[0] < STILL_CUT_MM]
    if not len(cut_mm):
        answered.append(Flag.CUT_BY_FIELD)
    return replace(_without(findings, answered), cut_mm=cut_mm)


def joined(first: Findings, second: Findings) -> Findings:
    """Of two looks at one tooth. Both may hold the same points, which are counted, so the fuller set is taken."""
    flags = tuple(dict.fromkeys((*first.flags, *second.flags)))
    return Findings(flags, max(first.cut_mm, second.cut_mm, key=len), max(first.metal_mm, second.metal_mm, key=len))


def _without(findings: Findings, flags: Container[Flag]) -> Findings:
    return replace(findings, flags=tuple(flag for flag in findings.flags if flag not in flags))
