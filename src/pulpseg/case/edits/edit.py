"""What all edits share. Each names its tooth by a place in the patient, which outlasts new numbers and new weights."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import ClassVar, Self

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.case.mouth import Mouth, Point, changed
from pulpseg.core.errors import InputError
from pulpseg.core.measures import Canal, PossibleCanal
from pulpseg.core.notation import called
from pulpseg.core.tooth import Tooth

Outcome = tuple[tuple[Tooth, ...], str]  # all the teeth, and what was done
COARSE_STEP = 3  # voxels of the fine grid; enough to find a tooth's depths
CLEAR_MM = 1.5  # a point this far from every other canal names its own beyond doubt


class Edit(ABC):
    moves_labels: ClassVar[bool] = False

    def prepared(self, mouth: Mouth) -> Self:
        """With whatever it needs to be made again later, when the scan or the clock may not be at hand."""
        return self

    @abstractmethod
    def apply(self, mouth: Mouth) -> Outcome:
        """Raises `InputError` if it does not fit."""


def revising(mouth: Mouth, draft: Tooth, change: str) -> Outcome:
    """The outcome of a change to one tooth."""
    return mouth.revised([changed(draft, change)]), f"{called(draft.label)}: {change}"


def place(tooth: Tooth, canal: Canal | PossibleCanal | None = None) -> Point:
    """The point by which an edit names a tooth, or one of its canals."""
    x, y, z = (_depths_of(tooth) if canal is None else _own_stretch_of(canal, tooth)).round(3).tolist()
    return x, y, z


def all_canals(tooth: Tooth) -> list[Canal | PossibleCanal]:
    return [*tooth.canals, *tooth.possible_canals]


def _depths_of(tooth: Tooth) -> np.ndarray:
    coarse = tooth.refined.tooth.crop((slice(None, None, COARSE_STEP),) * 3).padded(1)
    depths = ndimage.distance_transform_edt(coarse.voxels > 0.5)
    return coarse.grid.to_mm(np.unravel_index(depths.argmax(), depths.shape))


def _own_stretch_of(canal: Canal | PossibleCanal, tooth: Tooth) -> np.ndarray:
    """Where it runs furthest from the others or, of several such places, nearest to its middle."""
    points = canal.centreline.points_lps_mm
    others = [other.centreline.points_lps_mm for other in all_canals(tooth) if other is not canal]
    apart = np.minimum(KDTree(np.vstack(others)).query(points)[0], CLEAR_MM) if others else np.zeros(len(points))
    best = np.flatnonzero(apart == apart.max())
    return points[best[len(best) // 2]]


def check_text(text: str, what: str, longest: int) -> None:
    if len(text) > longest or any("\ud800" <= letter <= "\udfff" for letter in text):
        raise InputError(f"{what} takes at most {longest} characters, in UTF-8.")
