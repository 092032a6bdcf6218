"""Whether numbered teeth lie as a patient's do."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from pulpseg.core.arch import crown_offset_mm, usual_crownward
from pulpseg.core.notation import FDI_NUMBERS, is_left, is_upper, whole_teeth
from pulpseg.core.volume import LabelMap

HALF_TURN = np.diag([-1.0, 1.0, -1.0, 1.0])  # about the axis from front to back; one flip alone would swap the sides
CLEAR_MM = 3.0
CLEAR_TAPER_MM = 0.5
WHOLE_MM = 17.0


def contradictions(labels: LabelMap) -> list[str]:
    """What the teeth show to be the wrong way round. Too few teeth show nothing."""
    teeth = whole_teeth(labels.voxels)
    points = {
        number: labels.grid.crop(box).to_mm(np.argwhere(teeth[box] == number))
        for number, box in enumerate(ndimage.find_objects(teeth), 1)
        if box and number in FDI_NUMBERS
    }
    centres = {number: own.mean(axis=0) for number, own in points.items()}

    def lead(axis: int, first: list[int], second: list[int]) -> float:
        means = [np.mean([centres[n][axis] for n in group]) for group in (first, second) if group]
        return float(means[0] - means[1]) if len(means) == 2 else 0.0

    upper, left = ([n for n in centres if test(n)] for test in (is_upper, is_left))
    lower, right = ([n for n in centres if n not in group] for group in (upper, left))
    # One jaw alone is judged by where its crowns point.
    tapers = [crown_offset_mm(own, usual_crownward(n)) for n, own in points.items() if np.ptp(own[:, 2]) > WHOLE_MM]
    inverted = lead(2, upper, lower) < -CLEAR_MM if upper and lower else np.median(tapers or [0]) < -CLEAR_TAPER_MM
    front, back = [n for n in centres if n % 10 <= 3], [n for n in centres if n % 10 >= 6]
    found = {
        "the teeth are upside down": inverted,
        "the molars lie ahead of the incisors": lead(1, back, front) < -CLEAR_MM,
        "the left teeth lie on the right": lead(0, left, right) < -CLEAR_MM,
    }
    return [fault for fault, shown in found.items() if shown]
