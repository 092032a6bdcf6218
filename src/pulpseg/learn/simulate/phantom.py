"""Everything that a simulated scan shows, as shapes that can be drawn on any grid."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pulpseg.core.grid import Grid, affine_from, transform, unit
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM
from pulpseg.learn.simulate.tooth import SimTooth


@dataclass(frozen=True, eq=False)
class Placed:
    """A tooth, and the affine from its own frame to the phantom's."""

    tooth: SimTooth
    pose: np.ndarray
    number: int | None
    erupted: bool = True

    @cached_property
    def points(self) -> np.ndarray:
        return transform(self.pose, self.tooth.points)

    @cached_property
    def centre(self) -> np.ndarray:
        return self.points.mean(axis=0)

    @property
    def frame(self) -> np.ndarray:
        """The mesial, buccal and crownward directions, as columns."""
        return unit(self.pose[:3, :3].T).T

    def shifted(self, by_mm: np.ndarray) -> Placed:
        return replace(self, pose=affine_from(np.eye(3), by_mm) @ self.pose)

    def local(self, grid: Grid) -> Grid:
        """A grid of the phantom, in the tooth's own frame."""
        return grid.moved(np.linalg.inv(self.pose))

    def placed(self, field: Volume) -> Volume:
        """A field of the tooth's own frame, in the phantom's."""
        return Volume(field.voxels, field.grid.moved(self.pose))

    def distance_at(self, points_mm: np.ndarray) -> np.ndarray:
        return self.tooth.shape.outer.at(transform(np.linalg.inv(self.pose), points_mm), FAR_MM)


@dataclass(frozen=True, eq=False)
class Lesion:
    """A radiolucency at an apex."""

    number: int | None  # of its tooth
    root: str
    field: Volume


@dataclass(frozen=True, eq=False)
class Jaws:
    """What the truth tells apart. Distances are signed, on a coarse grid."""

    mandible: Volume
    maxilla: Volume
    sinuses: Volume
    nerves: Volume
    nerve_paths: tuple[np.ndarray, np.ndarray]  # left, then right; each from the back to the mental foramen


@dataclass(frozen=True, eq=False)
class Surroundings:
    """Signed distances, on a coarse grid."""

    bone: Volume
    sinus: Volume  # hollows in bone that hold air within a lining
    hollow: Volume  # hollows in bone that hold soft tissue, such as nerve canals
    air: Volume
    islands: tuple[Volume, ...] = ()  # of bone as dense as a root, each on a finer grid
    lesions: tuple[Lesion, ...] = ()
    jaws: Jaws | None = None
    lining: Volume | None = None  # soft tissue in the sinuses and the nose, beyond an even layer of mucosa


class Bead(NamedTuple):
    """A small dense ball outside the teeth. Rows of them make braces, bridges' joints and extruded sealer."""

    centre: np.ndarray
    radius_mm: float
    density: float


@dataclass(frozen=True, eq=False)
class Phantom:
    """A mouth in LPS millimetres with the bite near z = 0, or extracted teeth with no bone."""

    bodies: tuple[Placed, ...]
    surroundings: Surroundings
    beads: tuple[Bead, ...] = ()
    extracted: bool = False
    beam: int = 0  # seeds how the scanner's beam fares in this phantom's metal

    @property
    def teeth(self) -> list[Placed]:
        """The bodies that are teeth, and not implants or pontics."""
        return [body for body in self.bodies if body.tooth.pulp is not None]
