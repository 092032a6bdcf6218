"""When a tooth is doubted. A doubt stays through every edit that does not answer it."""

from __future__ import annotations

from collections.abc import Container, Iterable, Mapping
from dataclasses import replace

from scipy.spatial import KDTree

from pulpseg.anatomy.ends import open_ends
from pulpseg.anatomy.flags import LEAST_PULP_MM3, find_flags, is_too_long, is_unsure
from pulpseg.case import second_opinion
from pulpseg.case.numbering import Numbering, Survey
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined, Tooth, is_in_pieces

OF_THE_NUMBER = (Flag.NUMBER_DOUBTFUL, Flag.SUPERNUMERARY, Flag.PRIMARY)
OF_THE_SHAPE = (Flag.NO_PULP_SEEN, Flag.IN_PIECES)  # the edited outline itself shows these
APEX_MOVED_MM = 1.0  # an edit that moves the apex this far says where the root ends
STILL_CUT_MM = 2.0  # an outline this near the field's edge may go on past it


def first_doubts(survey: Survey, numbering: Numbering, rough: Located, refined: Refined) -> tuple[Numbered, Findings]:
    """Of a tooth that the networks have just found."""
    numbered = numbering.numbers[rough]
    found = find_flags(survey.scan, survey.levels, survey.scan.highest, refined, survey.extracted)
    found = raising(found, outline_doubts(refined, numbered.number, found, numbering.by_number))
    if survey.second_opinion:
        numbered, found = second_opinion.checked(numbered, found, refined, survey.second_opinion)
    # What the field leaves of a permanent tooth can pass for a primary one.
    cut_primary = Flag.PRIMARY in numbered.flags and Flag.CUT_BY_FIELD in found.flags
    if (survey.maybe_upside_down or cut_primary) and Flag.NUMBER_DOUBTFUL not in numbered.flags:
        numbered = replace(numbered, flags=(*numbered.flags, Flag.NUMBER_DOUBTFUL))
    return numbered, found


def outline_doubts(
    refined: Refined, number: int | None, found: Findings, by_number: Mapping[int, Located]
) -> dict[Flag, bool]:
    """What a network's outline leaves open. `by_number` has this tooth too."""
    whole = Flag.CUT_BY_FIELD not in found.flags
    too_long = number is not None and is_too_long(number, refined.points_mm, by_number)
    return {
        Flag.LENGTH_DOUBTFUL: too_long or (whole and any(open_ends(refined.tooth))),
        Flag.OUTLINE_DOUBTFUL: whole and is_unsure(refined, number),
        Flag.IN_PIECES: is_in_pieces(refined.tooth),
    }


def shape_doubts(refined: Refined) -> dict[Flag, bool]:
    return {
        Flag.NO_PULP_SEEN: (refined.pulp.voxels > 0.5).sum() * refined.pulp.grid.voxel_mm3 < LEAST_PULP_MM3,
        Flag.IN_PIECES: is_in_pieces(refined.tooth),
    }


def findings_of(tooth: Tooth) -> Findings:
    """With every flag that it has."""
    return replace(tooth.findings, flags=tooth.flags)


def unanswered(earlier: Tooth, edited: Refined, has_scan: bool, answered: Iterable[Flag] = ()) -> Findings:
    """Those of the earlier tooth's findings that its new outline does not settle. Any other flag stays."""
    answered = {*answered, *OF_THE_SHAPE}
    if Flag.OUTLINE_DOUBTFUL in answered:
        answered.add(Flag.MAY_BE_TWO)
    if has_scan:
        answered.add(Flag.ROOT_FILLED)
    before, after = ((points @ earlier.axis).min() for points in (earlier.refined.points_mm, edited.points_mm))
    if abs(after - before) >= APEX_MOVED_MM:
        answered.add(Flag.LENGTH_DOUBTFUL)
    if Flag.LENGTH_DOUBTFUL in answered and Flag.LENGTH_DOUBTFUL in earlier.flags and any(open_ends(edited.tooth)):
        answered.remove(Flag.LENGTH_DOUBTFUL)
    cut_mm = earlier.findings.cut_mm
    if len(cut_mm):
        cut_mm = cut_mm[KDTree(edited.points_mm, balanced_tree=False).query(cut_mm)[0] < STILL_CUT_MM]
    if not len(cut_mm):
        answered.add(Flag.CUT_BY_FIELD)
    return Findings(without(earlier.flags, answered), cut_mm, earlier.findings.metal_mm)


def raising(findings: Findings, doubts: Mapping[Flag, bool]) -> Findings:
    return joined(findings, Findings(tuple(flag for flag, due in doubts.items() if due)))


def joined(first: Findings, second: Findings) -> Findings:
    """Of two looks at one tooth. Both may hold the same points, which are counted, so the fuller set is taken."""
    flags = tuple(dict.fromkeys((*first.flags, *second.flags)))
    return Findings(flags, max(first.cut_mm, second.cut_mm, key=len), max(first.metal_mm, second.metal_mm, key=len))


def without(flags: Iterable[Flag], answered: Container[Flag]) -> tuple[Flag, ...]:
    return tuple(flag for flag in flags if flag not in answered)
