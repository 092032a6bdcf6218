"""A person's word on a radiolucency. Each edit names it by a place in it, such as its centre."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from pulpseg.case.edits.edit import Edit, Outcome
from pulpseg.case.edits.review import in_place
from pulpseg.case.mouth import Mouth, Point, changed
from pulpseg.core.errors import InputError
from pulpseg.core.notation import called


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
    if meant is None or away[meant] > meant.diameter_mm / 2:
        raise InputError(f"{called(tooth.label)} has no radiolucency at that place.")
    lesions = (*(own for own in tooth.lesions or () if own is not meant), *[replace(meant, accepted=True)] * accepted)
    possible = tuple(own for own in tooth.possible_lesions if own is not meant)
    change = f"radiolucency {'accepted' if accepted else 'rejected'}"
    judged = changed(replace(tooth, lesions=lesions, possible_lesions=possible), change)
    return in_place(mouth, judged), f"{called(tooth.label)}: {change}"
