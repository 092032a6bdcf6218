"""Which teeth are primary."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.core.tooth import Located

SHORT_MM = 15.0  # a primary tooth is shorter by the time its successor lies beneath it
LONGEST_MM = 18.5  # but for a very young child's canine
STUMP_MM = 10.0  # shorter still is a remnant, whose shape tells nothing
ABOVE_MM = (4.0, 22.0)  # from a successor's centre to its primary tooth's
ASIDE_MM = 6.0
FAINT_HINT = 0.02  # of the networks, which a successor beneath then confirms
CONFIRMED = 0.9


def successors(tooth: Located, teeth: Sequence[Located]) -> list[Located]:
    """The teeth of its jaw that lie beneath it, with their crowns towards it."""
    found = []
    for other in teeth:
        offset = tooth.centre_mm - other.centre_mm
        if (other.upper > 0.5) != (tooth.upper > 0.5) or offset @ other.crownward < ABOVE_MM[0] / 2:
            continue
        # A remnant's own axis is unsure, and a stuck tooth may lean far.
        for axis in (tooth.crownward, other.crownward):
            above = offset @ axis
            upright = axis[2] * (-1 if other.upper > 0.5 else 1) > 0.5
            if upright and ABOVE_MM[0] < above < ABOVE_MM[1] and np.linalg.norm(offset - above * axis) < ASIDE_MM:
                found.append(other)
                break
    return found


def primary_chance(tooth: Located, beneath: Sequence[Located]) -> float:
    """The networks judge by shape. What settles it is a short tooth with another beneath it."""
    hints = [float(tooth.positions[8]), *([tooth.identity.primary] if tooth.identity else [])]
    length = np.ptp(tooth.points_mm @ tooth.crownward)
    if length > LONGEST_MM:
        return 0.0
    stump = length < STUMP_MM and any(other.volume_mm3 > tooth.volume_mm3 for other in beneath)
    if stump or (beneath and length < SHORT_MM and min(hints) > FAINT_HINT):
        return max(*hints, CONFIRMED)
    # The locator's hint alone is too weak to go by.
    return float(np.mean(hints)) if tooth.identity else 0.0
