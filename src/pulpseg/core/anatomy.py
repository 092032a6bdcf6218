"""What a scan shows round its teeth. No edit changes it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from pulpseg.core.grid import unit
from pulpseg.core.volume import Volume


class Part(IntEnum):
    """ToothFairy's label values, and one for lesions."""

    MANDIBLE = 1
    MAXILLA = 2
    LEFT_NERVE_CANAL = 3
    RIGHT_NERVE_CANAL = 4
    LEFT_SINUS = 5
    RIGHT_SINUS = 6
    IMPLANT = 10
    LESION = 50


JAWS = (Part.MANDIBLE, Part.MAXILLA)
NERVE_CANALS = (Part.LEFT_NERVE_CANAL, Part.RIGHT_NERVE_CANAL)
SINUSES = (Part.LEFT_SINUS, Part.RIGHT_SINUS)
_DIRECTIONS = unit(np.indices((4, 4, 4)).reshape(3, -1).T - 1.5)


@dataclass(frozen=True, eq=False)
class Nerve:
    """The axis of a nerve canal, from the back towards the mental foramen, with a value a point."""

    part: Part
    points_lps_mm: np.ndarray
    radii_mm: np.ndarray
    inferred: np.ndarray  # of bool: the scan shows no canal here


@dataclass(frozen=True, eq=False)
class ApexView:
    """What was seen at one apex."""

    apex_lps_mm: np.ndarray
    confidence: float  # that there is a radiolucency
    outline: Volume | None  # of that, unless there is plainly none


@dataclass(frozen=True, eq=False)
class Anatomy:
    """`shapes` has the share of each voxel that a part fills, on a grid of its own. Lesions are with their teeth."""

    shapes: dict[Part, Volume]
    nerves: tuple[Nerve, ...] = ()
    seen: Volume | None = None  # 1 where the scan's field was looked at; None if that is everywhere
    apices: tuple[ApexView, ...] = ()

    def sees(self, centre_mm: np.ndarray, radius_mm: float) -> bool:
        """Whether all of a ball was looked at. A field is convex, so the ball's surface tells."""
        return self.seen is None or bool(self.seen.at(centre_mm + radius_mm * _DIRECTIONS).min() > 0.5)

    def share_of(self, parts: Iterable[Part], points_mm: np.ndarray) -> np.ndarray:
        return sum((self.shapes[part].at(points_mm) for part in parts if part in self.shapes), np.zeros(len(points_mm)))

    def in_jaw(self, points_mm: np.ndarray) -> np.ndarray:
        """The share that lies within a jaw's outer surface, and so in its sinus too."""
        return self.share_of((*JAWS, *SINUSES), points_mm)
