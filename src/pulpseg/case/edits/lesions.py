"""A person's word on a radiolucency. Each edit names it by a place in it, such as its centre."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from pulpseg.case.edits.edit import Edit, Outcome
from pulpseg.case.edits.review import in_place
from pulpseg.case.mouth import Mouth, Point, changed
from pulpseg.core.errors import InputError
from pulpseg.core.notation import called
from pulpseg.measure.lesions import holds, with_lesions


@dataclass(frozen=True)
class AcceptLesion(Edit):
    """It is a lesion, however faint."""

    tooth: Point
    lesion: Point

    def apply(self, mouth: Mouth) -> Outcome:
        return _judged(mouth, self.tooth, self.lesion, accepted=True)


@dataclass(frozen=True)
class RejectLesion(Edit):
    """It is no lesion."""

    tooth: Point
    lesion: Point

    def apply(self, mouth: Mouth) -> Outcome:
        return _judged(mouth, self.tooth, self.lesion, accepted=False)


def _judged(mouth: Mouth, in_tooth: Point, in_lesion: Point, accepted: bool) -> Outcome:
    tooth = mouth.at(in_tooth)
    every = (*(tooth.lesions or ()), *tooth.possible_lesions)
    away = {lesion: float(np.linalg.norm(lesion.centre_lps_mm - in_lesion)) for lesion in every}
    meant = min(every, key=away.__getitem__, default=None)
    if meant is None or not holds(meant, [in_lesion]):
        raise InputError(f"{called(tooth.label)} has no radiolucency at that place.")
    x, y, z = meant.centre_lps_mm.round(2).tolist()
    # The last word on a lesion stands.
    yes, no = (
        tuple(place for place in places if not holds(meant, [place]))
        for places in (tooth.review.lesions_accepted, tooth.review.lesions_rejected)
    )
    yes, no = ((*yes, (x, y, z)), no) if accepted else (yes, (*no, (x, y, z)))
    change = f"radiolucency {'accepted' if accepted else 'rejected'}"
    judged = changed(replace(tooth, review=replace(tooth.review, lesions_accepted=yes, lesions_rejected=no)), change)
    return in_place(mouth, with_lesions(judged, mouth.anatomy, mouth.voxel_mm)), f"{called(tooth.label)}: {change}"
