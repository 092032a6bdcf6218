"""The names of roots, canals, cusps and sides, from a tooth's number and its place in the arch."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from pulpseg.core.arch import heading_deg
from pulpseg.core.grid import unit
from pulpseg.core.notation import fdi_number, is_left, is_molar, is_primary, is_upper, position_of

UPRIGHT = 0.5  # the cosine of the most that a tooth may lean and still be placed by the patient's axes
# Mesial and buccal, for each way that roots may stand. I is the inner side: palatal or lingual.
LAYOUTS: dict[int, tuple[dict[str, tuple[float, float]], ...]] = {
    2: ({"B": (0, 1), "I": (0, -1)}, {"M": (1, 0), "D": (-1, 0)}),
    3: (
        {"MB": (0.85, 0.5), "DB": (-0.75, 0.66), "I": (-0.1, -1)},
        {"M": (1, 0), "DB": (-0.66, 0.75), "DI": (-0.5, -0.85)},
        {"MB": (0.6, 0.8), "MI": (0.6, -0.8), "D": (-1, 0)},
    ),
    4: ({"MB": (0.7, 0.7), "DB": (-0.7, 0.7), "MI": (0.7, -0.7), "DI": (-0.7, -0.7)},),
}


def arch_directions(number: int, axis: np.ndarray, centres: Mapping[int, np.ndarray]) -> np.ndarray | None:
    """Mesial and buccal in LPS, as rows. None if the tooth lies too far from upright for them to mean anything."""
    upper, left, position = is_upper(number), is_left(number), position_of(number)
    up = -axis if upper else axis

    def neighbour(steps: range) -> np.ndarray:
        for step in steps:
            place = position + step
            side, other = (left, place) if place > 0 else (not left, 1 - place)  # across the midline
            # In a child, either dentition may hold the place.
            for primary in (is_primary(number), not is_primary(number)):
                if (found := fdi_number(upper, side, other, primary)) in centres:
                    return centres[found]
        return centres[number]

    if up[2] < UPRIGHT:
        return None
    turn = np.radians(heading_deg(position))
    usual = np.array([-np.cos(turn) if left else np.cos(turn), -np.sin(turn), 0])
    along = unit((neighbour(range(-1, -3, -1)) - neighbour(range(1, 3))) * [1, 1, 0])
    # A buried or displaced neighbour says nothing of the arch.
    buccal = unit(np.cross(up, along if along @ usual > 0.6 else usual))
    return np.array([np.cross(buccal, up), buccal if left else -buccal])


@dataclass(frozen=True, eq=False)
class Namer:
    """Places are in the tooth's own grid. With no compass, names only count."""

    number: int | None
    compass: np.ndarray | None  # mesial and buccal in that grid, as rows

    def spelt(self, name: str) -> str:
        return name.replace("I", "P" if self.number and is_upper(self.number) else "L")

    def roots(self, places: np.ndarray) -> list[str]:
        if len(places) == 1:
            return ["single"]
        if self.compass is None or self.number is None or len(places) not in LAYOUTS:
            return [f"R{i + 1}" for i in range(len(places))]
        bearings, layouts = unit((places - places.mean(axis=0)) @ self.compass.T), LAYOUTS[len(places)]
        lower_molar = not is_upper(self.number) and is_molar(self.number)
        if len(places) == 3:
            layouts = layouts[1:] if lower_molar else layouts[:1]
        fits = []
        for layout in layouts:
            likeness = bearings @ np.array([*layout.values()]).T
            rows, columns = linear_sum_assignment(likeness, maximize=True)
            usual = 0.5 * (len(places) == 2 and ("M" in layout) == lower_molar)
            fits.append((likeness[rows, columns].sum() + usual, [[*layout][column] for column in columns]))
        return [self.spelt(name) for name in max(fits)[1]]

    def canals(self, root: str, places: np.ndarray, c_shaped: bool) -> list[str]:
        if len(places) == 1:
            return ["main" if root == "single" else root]
        stem = "" if root == "single" else root
        if self.compass is None or self.number is None or root.startswith("R"):
            return [f"{stem or 'R1'}{chr(ord('a') + i)}" for i in range(len(places))]
        if root == "single" and (c_shaped or is_molar(self.number)) and len(places) in LAYOUTS:
            return self.roots(places)
        # From the cheek inwards, or from the front in a root that is broad the other way.
        mesial, buccal = self.compass @ places.T
        broadside = root in ("B", "P", "L") and np.ptp(mesial) > np.ptp(buccal)
        ranks = np.argsort(np.argsort(-(mesial if broadside else buccal)))
        if broadside and len(places) == 2:
            return [f"{'MD'[rank]}{root}" for rank in ranks]
        if root in ("single", "M", "D") and len(places) <= 3:
            return [stem + self.spelt(("BI", "BMI")[len(places) - 2][rank]) for rank in ranks]
        return [f"{stem or 'C'}{rank + 1}" for rank in ranks]

    def side(self, direction: np.ndarray) -> str | None:
        if self.compass is None or self.number is None:
            return None
        mesial, buccal = self.compass @ direction
        inner = "palatal" if is_upper(self.number) else "lingual"
        return (
            ("mesial" if mesial > 0 else "distal") if abs(mesial) > abs(buccal) else "buccal" if buccal > 0 else inner
        )
