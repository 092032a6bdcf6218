"""What a scan shows round its teeth. No edit changes it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import IntEnum

import numpy as np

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


@dataclass(frozen=True, eq=False)
class Nerve:
    """The axis of a nerve canal, from the back towards the mental foramen, with a value a point."""

    part: Part
    points_lps_mm: np.ndarray
    radii_mm: np.ndarray
    inferred: np.ndarray  # of bool: the scan shows no canal here


@dataclass(frozen=True, eq=False)
class Anatomy:
    """`shapes` has the share of each voxel that a part fills, on a grid of its own. Lesions are with their teeth."""

    shapes: dict[Part, Volume]
    nerves: tuple[Nerve, ...] = ()
