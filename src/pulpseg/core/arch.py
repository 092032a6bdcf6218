"""How teeth usually stand: their places along the arch, its heading at each, and which way their crowns point."""

from __future__ import annotations

import numpy as np

from pulpseg.core.notation import is_upper

# For the upper jaw and the lower, from the midline back. The first step crosses the midline.
STEPS_MM = {  # between neighbours' centres: ToothSeg's, from ToothFairy2
    True: (8.3, 7.1, 7.0, 7.2, 6.7, 8.6, 9.4, 8.6),
    False: (4.7, 4.7, 6.2, 6.7, 7.2, 9.2, 11.1, 10.7),
}
HEADINGS_DEG = {  # of each step, from sideways
    True: (0, 22, 42, 64, 71, 73, 78, 84),
    False: (0, 15, 32, 52, 64, 68, 70, 72),
}


def usual_places(upper: bool) -> np.ndarray:
    """Each tooth's centre from the right third molar to the left, as left + i * posterior, with the front at 0."""
    steps = STEPS_MM[upper] * np.exp(1j * np.radians(HEADINGS_DEG[upper]))
    left = np.cumsum(steps) - STEPS_MM[upper][0] / 2
    return np.concatenate([-left[::-1].conj(), left])


def heading_deg(position: int) -> float:
    """How far an arch has turned backwards at a tooth: the mean of the steps to it and from it, in both jaws."""
    return float(np.mean([headings[position - 1 : position + 1] for headings in HEADINGS_DEG.values()]))


def usual_crownward(number: int) -> np.ndarray:
    return np.array([0, 0, -1.0 if is_upper(number) else 1.0])


def crown_offset_mm(points_mm: np.ndarray, axis: np.ndarray) -> float:
    """How far a tooth's centre of mass lies past its middle. The crown is the heavier end, so above 0 is crownward."""
    heights = points_mm @ axis
    return float(heights.mean() - (heights.min() + heights.max()) / 2)
