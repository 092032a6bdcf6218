"""Edits of a tooth's canals. Each names its canal by a point on it."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from pulpseg.anatomy.canals import editing
from pulpseg.case.edits.edit import Edit, Outcome, all_canals, revising
from pulpseg.case.mouth import Mouth, Point
from pulpseg.case.packing import as_stored
from pulpseg.core.canal_graph import Course
from pulpseg.core.errors import InputError
from pulpseg.core.polyline import distances_to
from pulpseg.core.tooth import Refined, Tooth

NAME = re.compile(r"[A-Za-z][A-Za-z0-9]{0,7}")  # it becomes part of a file's name
SAME_CANAL_MM = 0.3  # a course that keeps this near another all along is that one
NEAR_CUSP_MM = 1.5  # how far from the tooth a reference point may lie, as on a restoration that was left out


@dataclass(frozen=True)
class AcceptCanal(Edit):
    """A possible canal now counts."""

    tooth: Point
    canal: Point

    def apply(self, mouth: Mouth) -> Outcome:
        return _changing(mouth, self.tooth, self.canal, "accepted", lambda course, _: replace(course, accepted=True))


@dataclass(frozen=True)
class RejectCanal(Edit):
    """It leaves the canals, or the possible ones. The pulp's outline stays."""

    tooth: Point
    canal: Point

    def apply(self, mouth: Mouth) -> Outcome:
        return _changing(mouth, self.tooth, self.canal, "rejected", lambda *_: None)


@dataclass(frozen=True)
class RenameCanal(Edit):
    tooth: Point
    canal: Point
    name: str

    def __post_init__(self) -> None:
        if not NAME.fullmatch(self.name) or self.name.lower() == "chamber":
            raise InputError("A canal's name is up to 8 letters and digits, as in MB2.")

    def apply(self, mouth: Mouth) -> Outcome:
        change = f"renamed {self.name}"
        teeth, text = _changing(
            mouth, self.tooth, self.canal, change, lambda course, _: replace(course, name=self.name)
        )
        tooth = replace(mouth, teeth=teeth).at(self.tooth)
        given = [course.name for course in tooth.refined.courses or ()]
        shown = [canal.name.lower() for canal in tooth.canals]
        if given.count(self.name) > 1 or shown.count(self.name.lower()) > 1:
            raise InputError(f"Another canal of this tooth is called {self.name}. Rename that one first.")
        return teeth, text


@dataclass(frozen=True)
class MoveOrifice(Edit):
    tooth: Point
    canal: Point
    to: Point

    def apply(self, mouth: Mouth) -> Outcome:
        def moved(course: Course, refined: Refined) -> Course:
            return editing.with_orifice(refined, course, np.array(self.to))

        return _changing(mouth, self.tooth, self.canal, "given another orifice", moved)


@dataclass(frozen=True)
class MoveForamen(Edit):
    tooth: Point
    canal: Point
    to: Point

    def apply(self, mouth: Mouth) -> Outcome:
        def moved(course: Course, refined: Refined) -> Course:
            return editing.with_foramen(refined, course, np.array(self.to))

        return _changing(mouth, self.tooth, self.canal, "given another foramen", moved)


@dataclass(frozen=True)
class MoveCusp(Edit):
    """The canal's working length is measured from that point."""

    tooth: Point
    canal: Point
    to: Point

    def apply(self, mouth: Mouth) -> Outcome:
        def moved(course: Course, refined: Refined) -> Course:
            cusp = np.array(self.to)
            cusp_slice, orifice_slice = refined.tooth.grid.to_index([cusp, course.points_mm[0]])[:, 0]
            if cusp_slice <= orifice_slice or np.linalg.norm(refined.points_mm - cusp, axis=1).min() > NEAR_CUSP_MM:
                raise InputError("A working length is measured from a place on the tooth's crown.")
            return replace(course, cusp_mm=cusp)

        return _changing(mouth, self.tooth, self.canal, "given another reference point", moved)


@dataclass(frozen=True)
class AddCanal(Edit):
    """Along the best path between its ends. It takes the place of one that already runs there."""

    tooth: Point
    orifice: Point
    foramen: Point

    def apply(self, mouth: Mouth) -> Outcome:
        tooth, courses = _traced(mouth, self.tooth)
        added = editing.course_between(tooth.refined, np.array(self.orifice), np.array(self.foramen))
        others = [c for c in courses if distances_to(added.points_mm, c.points_mm).max() > SAME_CANAL_MM]
        return revising(mouth, _with_courses(tooth, [*others, added]), "canal added")


def _changing(
    mouth: Mouth, at: Point, on_canal: Point, change: str, changed: Callable[[Course, Refined], Course | None]
) -> Outcome:
    tooth, courses = _traced(mouth, at)
    point = np.array(on_canal)
    index = editing.nearest_course(courses, point)
    shown = all_canals(tooth)
    if index is None or not shown:
        raise InputError("The tooth has no canal at that place.")
    name = min(shown, key=lambda canal: np.linalg.norm(canal.centreline.points_lps_mm - point, axis=1).min()).name
    course = changed(courses[index], tooth.refined)
    courses[index : index + 1] = [course] if course else []
    return revising(mouth, _with_courses(tooth, courses), f"canal {name.removesuffix('?')} {change}")


def _traced(mouth: Mouth, at: Point) -> tuple[Tooth, list[Course]]:
    tooth = mouth.at(at)
    if tooth.refined.courses is None:  # as in a result of the first format
        tooth = replace(mouth, teeth=mouth.revised([tooth])).at(at)
    if reason := tooth.not_measured.get("canals"):
        raise InputError(f"This tooth's canals are not measured ({reason.replace('_', ' ')}). Mend its outline first.")
    return as_stored(tooth), [*(tooth.refined.courses or ())]


def _with_courses(tooth: Tooth, courses: list[Course]) -> Tooth:
    return replace(tooth, refined=replace(tooth.refined, courses=tuple(courses)))
