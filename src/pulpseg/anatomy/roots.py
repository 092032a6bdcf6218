"""The roots that a tooth's outer shape shows."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field

import numpy as np

from pulpseg.anatomy.sections import Sections
from pulpseg.core.masks import indices_of

SHORTEST_ROOT_MM = 2.0  # less is a bifid tip, or a bump
OFF_CENTRE_SHARE, OFF_CENTRE_MM = 0.25, 0.6  # of half the root's width


@dataclass(eq=False)
class RootShape:
    """One root's own parts, from its tip up to where it meets another."""

    parts: list[int] = field(default_factory=list)
    met: bool = False

    def apex(self, sections: Sections) -> np.ndarray:
        return sections.centres[self.parts[0]] - [sections.step / 2, 0, 0]


def find_roots(sections: Sections, floor_mm: float) -> list[RootShape]:
    """Follow every tip up the tooth. Those that stay apart long enough are roots."""
    parts, heights = sections.parts, sections.centres[:, 0]
    both = (parts[:-1] > 0) & (parts[1:] > 0)
    below = defaultdict(list)
    for pair in np.unique(parts[1:][both].astype(np.int64) * len(heights) + parts[:-1][both]).tolist():
        upper, lower = divmod(pair, len(heights))
        below[upper].append(lower)
    held: dict[int, list[RootShape]] = {}
    for part in range(1, len(heights)):
        roots = [*dict.fromkeys(root for under in below[part] for root in held[under])]
        if not below[part] and heights[part] < floor_mm - 1:
            roots = [RootShape()]
        lengths = {root: heights[part] - heights[root.parts[0]] for root in roots if root.parts}
        if len(roots) > 1:
            roots = [root for root in roots if lengths[root] >= SHORTEST_ROOT_MM] or [
                max(roots, key=lengths.__getitem__)
            ]
        for root in roots:
            root.met |= len(roots) > 1
            if not root.met and heights[part] <= floor_mm:
                root.parts.append(part)
        held[part] = roots
    return held[int(np.argmax(sections.areas * (heights >= floor_mm))) or len(heights) - 1]


def root_of(sections: Sections, roots: list[RootShape], place: np.ndarray) -> RootShape:
    return min(roots, key=lambda root: np.linalg.norm(sections.centres[root.parts] - place, axis=1).min())


def is_off_centre(sections: Sections, root: RootShape, seen: np.ndarray) -> bool:
    """Whether a root's only canal keeps to one end of its sections, which leaves room for a second."""
    shares = []
    for part in root.parts[len(root.parts) // 3 :: 3]:
        centre = sections.centres[part]
        level = seen[np.abs(seen[:, 0] - centre[0]) < sections.step]
        if len(level):
            pixels = indices_of(sections.parts[round(centre[0] / sections.step)] == part) * sections.step
            spreads, axes = np.linalg.eigh(np.cov(pixels.T, bias=True))
            offset = abs((level[0] - centre)[1:] @ axes[:, 1])
            shares.append(offset / max(2 * np.sqrt(spreads[1]) * OFF_CENTRE_SHARE, OFF_CENTRE_MM))
    return len(shares) >= 3 and bool(np.median(shares) > 1)
