"""What a person can do to a tooth's courses."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from pulpseg.anatomy.canals import evidence, fitting, prepared, traced
from pulpseg.anatomy.canals.paths import Paths
from pulpseg.core.canal_graph import Course
from pulpseg.core.errors import InputError
from pulpseg.core.masks import indices_of
from pulpseg.core.polyline import distances_to, evenly, lengths_along
from pulpseg.core.tooth import Refined
from pulpseg.core.volume import Volume

NEAR_COURSE_MM = 0.8  # a place further than this from a course does not mean it
NEAR_TOOTH_MM = 1.0
SHORTEST_MM = 2.0
EASED_MM = 2.5  # an end that is moved takes this much of its canal along, and more if it moves far
UNTOUCHED_MM = 0.4  # a course further than this from a change of the pulp is kept


def nearest_course(courses: Sequence[Course], point_mm: np.ndarray) -> int | None:
    away = [distances_to(course.points_mm, np.array([point_mm], float))[0] for course in courses]
    return int(np.argmin(away)) if min(away, default=np.inf) <= NEAR_COURSE_MM else None


def course_between(refined: Refined, orifice_mm: np.ndarray, foramen_mm: np.ndarray) -> Course:
    """Along the best path between two places, which may come in either order."""
    ends = np.array([orifice_mm, foramen_mm], float)
    _check_in_tooth(refined, ends)
    ends = ends[np.argsort(-refined.tooth.grid.to_index(ends)[:, 0])]
    tooth, path = prepared(refined, None), None
    if tooth is not None and np.linalg.norm(ends[1] - ends[0]) >= SHORTEST_MM:
        refined, sure = tooth.refined, np.ones(1)
        paths = Paths(refined.tooth, refined.pulp, refined.canal_maps, (ends[:1], sure), (ends[1:], sure))
        path = paths.through(ends[1])
    if path is None or len(path) < 2:
        raise InputError(
            f"No canal can run between these places. They must be {SHORTEST_MM:.0f} mm apart, along a root."
        )
    curve = _with_end(_with_end(fitting.smoothed(path)[::-1], ends[0])[::-1], ends[1])
    return Course(curve, evidence.seen_along(curve, refined), None, foramen_placed=True)


def with_orifice(refined: Refined, course: Course, point_mm: np.ndarray) -> Course:
    _check_in_tooth(refined, np.array([point_mm], float))
    return _along(course, _with_end(course.points_mm[::-1], point_mm)[::-1], refined)


def with_foramen(refined: Refined, course: Course, point_mm: np.ndarray) -> Course:
    _check_in_tooth(refined, np.array([point_mm], float))
    return replace(_along(course, _with_end(course.points_mm, point_mm), refined), foramen_placed=True)


def reshaped(refined: Refined, tooth: Volume, pulp: Volume) -> Refined:
    """After an edit of the outline or the pulp. A course stays, but for its end, unless its own pulp was changed."""
    edited = Refined(tooth, pulp, (), refined.grey)
    if refined.courses is None:
        return edited
    before = refined.pulp.resample(pulp.grid) > 0.5
    changed = (before != (pulp.voxels > 0.5)) & (tooth.voxels > 0.5)
    changed_mm = pulp.grid.to_mm(indices_of(changed))
    kept: list[Course] = []
    lost: list[Course] = []
    for course in refined.courses:
        touched = (distances_to(course.points_mm, changed_mm) < UNTOUCHED_MM).any()
        own = course.confidence is None or course.foramen_placed
        (lost if touched and not own else kept).append(course)
    kept = [_within(course, refined, edited) for course in kept if (tooth.at(course.points_mm) > 0.5).sum() > 3]
    if not len(changed_mm):
        return replace(refined, tooth=tooth, pulp=pulp, courses=tuple(kept))
    edited = traced(edited)
    for course in edited.courses or ():
        near_edit = (distances_to(course.points_mm, changed_mm) < UNTOUCHED_MM).any()
        earlier = next((one for one in lost if _are_alike(course, one)), None)
        if (near_edit or earlier) and not any(_are_alike(course, one) for one in kept):
            if earlier:  # what a person said of it stays
                course = replace(course, accepted=earlier.accepted, name=earlier.name, cusp_mm=earlier.cusp_mm)
            kept.append(course)
    return replace(edited, courses=tuple(kept))


def _are_alike(first: Course, second: Course) -> bool:
    return bool(np.percentile(distances_to(first.points_mm, second.points_mm), 80) < fitting.ONE_LUMEN_MM[1])


def _within(course: Course, before: Refined, after: Refined) -> Course:
    """Its foramen follows the root's surface, if that was moved."""
    end = course.points_mm[-1:]
    if course.foramen_placed or abs(after.tooth.at(end)[0] - before.tooth.at(end)[0]) < 0.1:
        return course
    curve = fitting.to_surface(course.points_mm, after.tooth)
    if after.tooth.at(curve[-1:])[0] > 0.75:  # the root now goes on further than a straight line can be trusted
        added = after.points_mm[before.tooth.at(after.points_mm) < 0.5]
        own = added[np.linalg.norm(added - end, axis=1) < np.linalg.norm(added - end, axis=1).min(initial=0) + 8]
        if len(own):
            curve = _with_end(curve, own[np.linalg.norm(own - end, axis=1).argmax()])
    return _along(course, curve, after)


def _along(course: Course, curve: np.ndarray, refined: Refined) -> Course:
    """What was seen stays seen where the course has not moved."""
    gaps = np.linalg.norm(curve[:, None] - course.points_mm, axis=2)
    seen = np.where(gaps.min(axis=1) < 0.2, course.seen[gaps.argmin(axis=1)], evidence.seen_along(curve, refined))
    return replace(course, points_mm=curve, seen=seen)


def _with_end(curve: np.ndarray, end_mm: np.ndarray) -> np.ndarray:
    """Cut or lengthened to a new last point, and eased sideways onto it."""
    nearest = max(int(np.linalg.norm(curve - end_mm, axis=1).argmin()), 3)
    curve = curve[: nearest + 1]
    heading = (curve[-1] - curve[-3]) / np.linalg.norm(curve[-1] - curve[-3])
    ahead = max(float((end_mm - curve[-1]) @ heading), 0.0)
    curve = evenly(np.vstack([curve, curve[-1] + ahead * heading]))
    offset, along = end_mm - curve[-1], lengths_along(curve)
    eased_mm = min(EASED_MM + 2 * float(np.linalg.norm(offset)), along[-1])
    return evenly(curve + np.clip(1 - (along[-1] - along) / eased_mm, 0, 1)[:, None] ** 2 * offset)


def _check_in_tooth(refined: Refined, points_mm: np.ndarray) -> None:
    away = np.linalg.norm(refined.points_mm[:, None] - points_mm, axis=2).min(axis=0)
    if not (away <= NEAR_TOOTH_MM).all():
        raise InputError(f"This place lies {away.max():.1f} mm outside the tooth. Extend its outline first.")
