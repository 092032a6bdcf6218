"""What is unusual in a tooth that has been measured."""

from __future__ import annotations

from dataclasses import replace
from typing import TypeVar

from pulpseg.anatomy.sections import Sections
from pulpseg.core.measures import Canal, Chamber, Filling, Hint, Root
from pulpseg.core.notation import is_anterior, is_molar, is_primary, is_upper
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.measure.curve import Line
from pulpseg.measure.systems import System, shared

F = TypeVar("F", Chamber, Root, Canal)

RARE_ODDS = 0.1  # of a canal beyond those that its kind of root usually has, against a usual one
FAR_FORAMEN_MM = 3.0
LATERAL_MM = 4.0  # a branch that ends this far above the apex is a lateral canal
WORKING_LENGTH_MM = (14.0, 30.0)  # for a tooth with no number
SHORTER_MM = 6.5  # than the usual tooth of its type
LONGER_MM = 4.0
MOLAR_ROOF_MM = (3.5, 9.2)  # three standard deviations about the mean
MOLAR_FLOOR_MM = (5.3, 10.8)


def with_prior(system: System, root: str, number: int | None, sections: Sections) -> System:
    """A canal that its kind of root seldom has needs stronger evidence. The tracer knows no tooth's number."""
    lines = sorted(system.lines, key=lambda line: (not line.course.vouched, -(line.course.confidence or 1)))
    for rank, line in enumerate(lines):
        course = line.course
        rare = rank >= _most_canals(root, number) or _is_lateral(line, system, sections)
        if rare and course.confidence is not None and not course.accepted:
            chance = RARE_ODDS * course.confidence / (RARE_ODDS * course.confidence + 1 - course.confidence)
            lines[rank] = replace(line, course=replace(course, confidence=round(chance, 2)))
    doubtful = [line for line in lines if not line.course.counts]
    return replace(system, lines=[line for line in lines if line.course.counts], possible=system.possible + doubtful)


def _is_lateral(line: Line, system: System, sections: Sections) -> bool:
    """A short branch to the root's flank, far above its apex, is no main canal."""
    if line.places[-1, 0] - system.apex(sections)[0] < LATERAL_MM:
        return False
    return any(shared(line, other).mean() > 0.5 for other in system.lines if other.places[-1, 0] < line.places[-1, 0])


def point_out(tooth: Tooth) -> Tooth:
    treated = Flag.ROOT_FILLED in tooth.flags or any(c.filling not in (None, Filling.UNFILLED) for c in tooth.canals)
    low, high = _usual_working_lengths(tooth)

    def flagged(record: F, hints: dict[Hint, bool]) -> F:
        return replace(record, flags=(*record.flags, *(hint for hint, raised in hints.items() if raised)))

    canals = [
        flagged(
            canal,
            {
                Hint.UNFILLED_IN_TREATED_TOOTH: treated and canal.filling is Filling.UNFILLED,
                Hint.FORAMEN_FAR_FROM_APEX: _from_apex(canal, tooth) > FAR_FORAMEN_MM,
                Hint.UNUSUAL_LENGTH: not low <= (canal.working_length_mm or low) <= high,
            },
        )
        for canal in tooth.canals
    ]
    roots = [
        flagged(
            root,
            {
                Hint.UNFILLED_IN_TREATED_TOOTH: treated and not root.canals_seen,
                Hint.UNUSUAL_CANAL_COUNT: root.canals_seen > _most_canals(root.name, tooth.number),
            },
        )
        for root in tooth.roots
    ]
    chamber = tooth.chamber
    if chamber and tooth.number and is_molar(tooth.number) and not is_primary(tooth.number):
        depths = ((chamber.cusp_to_roof_mm, MOLAR_ROOF_MM), (chamber.cusp_to_floor_mm, MOLAR_FLOOR_MM))
        chamber = flagged(chamber, {Hint.UNUSUAL_DEPTH: any(not a <= depth <= b for depth, (a, b) in depths)})
    flags = (*tooth.flags, Flag.ROOT_FILLED) if treated and Flag.ROOT_FILLED not in tooth.flags else tooth.flags
    return replace(tooth, canals=tuple(canals), roots=tuple(roots), chamber=chamber, flags=flags)


def _usual_working_lengths(tooth: Tooth) -> tuple[float, float]:
    low, high = WORKING_LENGTH_MM
    if tooth.number:
        usual = usual_size(tooth.number).length
        low, high = usual - SHORTER_MM, usual + LONGER_MM
    if Flag.PRIMARY in tooth.flags:
        low = 0.0  # its roots resorb to nothing
    return low, high


def _from_apex(canal: Canal, tooth: Tooth) -> float:
    apex = next(root.apex_lps_mm for root in tooth.roots if root.name == canal.root)
    return 0.0 if apex is None or canal.foramen_lps_mm is None else float((canal.foramen_lps_mm - apex) @ tooth.axis)


def _most_canals(root: str, number: int | None) -> int:
    if number is None or (is_molar(number) and root in ("single", "M")):
        return 3
    return 1 if (is_upper(number) and is_anterior(number)) or root in ("P", "DB", "DL") else 2
