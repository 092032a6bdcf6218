"""The two dental arches, and the place of each tooth on them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import affine_from, unit
from pulpseg.learn.simulate.phantom import Placed
from pulpseg.learn.simulate.tooth import SimTooth

# Degrees by which each crown leans to the cheek and to the midline, central incisor to third molar.
TORQUE = {True: (24, 22, 13, 4, 3, 4, 9, 12), False: (17, 15, 9, 0, -6, -12, -17, -20)}
TIP = {True: (2, 5, 8, 3, 2, 0, -7, -12), False: (0, 0, 3, 3, 5, 8, 12, 16)}
ARC_MM = np.arange(0, 100, 0.5)


@dataclass(frozen=True, eq=False)
class Arch:
    """The patient's left half of a line of cusps; the right half is its mirror."""

    upper: bool
    points: np.ndarray  # (n, 3), from the midline backwards
    proclination: float  # degrees added to the front teeth's torque

    def place(self, arc_mm: float, left: bool) -> tuple[np.ndarray, np.ndarray]:
        """The point at a distance from the midline, and the mesial, buccal and crownward directions there."""
        lengths = np.r_[0, np.linalg.norm(np.diff(self.points, axis=0), axis=1).cumsum()]
        before, point, after = np.stack([np.interp(arc_mm + np.arange(-1, 2), lengths, a) for a in self.points.T], 1)
        mesial = unit((before - after) * [1, 1, 0])
        frame = np.column_stack([mesial, (-mesial[1], mesial[0], 0), (0, 0, -1 if self.upper else 1)])
        mirror = np.array([1 if left else -1, 1, 1])
        return point * mirror, frame * mirror[:, None]

    def pose(
        self, rng: np.random.Generator, tooth: SimTooth, position: int, arc_mm: float, left: bool, disorder: float
    ) -> np.ndarray:
        """The usual pose of a tooth at this place, disturbed by `disorder` (1 is a regular mouth)."""
        point, frame = self.place(arc_mm, left)
        torque = TORQUE[self.upper][position - 1] + self.proclination * {1: 1, 2: 1, 3: 0.7, 4: 0.3}.get(position, 0)
        angles = np.array([0, -torque, TIP[self.upper][position - 1]]) + rng.normal(0, [4, 2.5, 2.5]) * disorder
        linear = frame @ Rotation.from_euler("zxy", angles, degrees=True).as_matrix() * rng.normal(1, 0.03, 3)
        point = point + frame @ rng.normal(0, [0, 0.35 * disorder, 0.3])
        return affine_from(linear, point - linear @ [0, 0, tooth.shape.size.crown])


def draw_arches(rng: np.random.Generator) -> tuple[Arch, Arch]:
    """The lower arch and the upper."""
    heading = np.radians(rng.uniform(69, 82)) * (1 - np.exp(-((ARC_MM / rng.uniform(12.5, 18)) ** 1.5)))
    x, y = (np.r_[0, step[:-1].cumsum()] / 2 for step in (np.cos(heading), np.sin(heading)))
    spee = rng.uniform(0.5, 3.5) * (((ARC_MM - 28) / 28) ** 2 - 1)
    lower = np.column_stack([x, y, np.minimum(spee, 6)])
    overjet = np.interp(ARC_MM, [12, 50], [rng.uniform(2, 4), rng.uniform(-1, 2)])
    upper = lower + overjet[:, None] * np.column_stack([np.sin(heading), -np.cos(heading), 0 * heading])
    upper[:, 1] += rng.choice([0, rng.uniform(-5, 11)], p=[0.65, 0.35])  # a jaw set back or forward
    upper[:, 2] -= np.interp(ARC_MM, [10, 25], [rng.uniform(0, 4), 2.2])  # too deep; `settle` lifts each to touch
    return Arch(False, lower, rng.uniform(-18, 14)), Arch(True, upper, rng.uniform(-14, 13))


def settle(placed: Placed, others: list[Placed], direction: np.ndarray, most_mm: float) -> Placed:
    """Move a tooth along `direction` until it only touches the others."""
    surface = placed.points[placed.distance_at(placed.points) > -0.35]
    moved = 0.0
    for other in others:
        if np.linalg.norm(other.centre - placed.centre) < 26:
            while moved < most_mm and other.distance_at(surface + moved * direction).min() < -0.1:
                moved += 0.2
    return placed.shifted(moved * direction)
