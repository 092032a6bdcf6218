"""The roots that a tooth's outer shape shows."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from pulpseg.measure.sections import Sections

SHORTEST_ROOT_MM = 2.0  # less is a bifid tip, or a bump
OFF_CENTRE_SHARE, OFF_CENTRE_MM = 0.25, 0.6  # of half the root's width


@dataclass(eq=False)
class Limb:
    """One root's own parts, from its tip up to where it meets another."""

    parts: list[int] = field(default_factory=list)
    met: bool = False

    def apex(self, sections: Sections) -> np.ndarray:
        return sections.centres[self.parts[0]] - [sections.step / 2, 0, 0]


def find_limbs(sections: Sections, floor_mm: float) -> list[Limb]:
    """Follow every tip up the tooth. Those that stay apart long enough are roots."""
    parts, heights = sections.parts, sections.centres[:, 0]
    both = (parts[:-1] > 0) & (parts[1:] > 0)
    below = defaultdict(list)
    for pair in np.unique(parts[1:][both].astype(np.int64) * len(heights) + parts[:-1][both]).tolist():
        below[pair // len(heights)].append(pair % len(heights))
    held: dict[int, list[Limb]] = {}
    for part in range(1, len(heights)):
        limbs = [*dict.fromkeys(limb for under in below[part] for limb in held[under])]
        if not below[part] and heights[part] < floor_mm - 1:
            limbs = [Limb()]
        lengths = {limb: heights[part] - heights[limb.parts[0]] for limb in limbs if limb.parts}
        if len(limbs) > 1:
            limbs = [limb for limb in limbs if lengths[limb] >= SHORTEST_ROOT_MM] or [
                max(limbs, key=lengths.__getitem__)
            ]
        for limb in limbs:
            limb.met |= len(limbs) > 1
            if not limb.met and heights[part] <= floor_mm:
                limb.parts.append(part)
        held[part] = limbs
    return held[int(np.argmax(sections.areas * (heights >= floor_mm))) or len(heights) - 1]


def limb_of(sections: Sections, limbs: list[Limb], place: np.ndarray) -> Limb:
    return min(limbs, key=lambda limb: np.linalg.norm(sections.centres[limb.parts] - place, axis=1).min())


def is_off_centre(sections: Sections, limb: Limb, seen: np.ndarray) -> bool:
    """Whether a root's only canal keeps to one end of its sections, which leaves room for a second."""
    shares = []
    for part in limb.parts[len(limb.parts) // 3 :: 3]:
        centre = sections.centres[part]
        level = seen[np.abs(seen[:, 0] - centre[0]) < sections.step]
        if len(level):
            pixels = np.argwhere(sections.parts[round(centre[0] / sections.step)] == part) * sections.step
            spreads, axes = np.linalg.eigh(np.cov(pixels.T, bias=True))
            offset = abs((level[0] - centre)[1:] @ axes[:, 1])
            shares.append(offset / max(2 * np.sqrt(spreads[1]) * OFF_CENTRE_SHARE, OFF_CENTRE_MM))
    return len(shares) >= 3 and bool(np.median(shares) > 1)
