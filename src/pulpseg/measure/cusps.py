"""The tips of a crown."""

from __future__ import annotations

import numpy as np

from pulpseg.measure.sections import Sections

LOWEST_MM = 3.0  # below the highest
APART_MM = 2.2
EDGE_SLOPE = 0.2


def find_tips(sections: Sections, front: bool) -> np.ndarray:
    """Highest first. A front tooth has one, near the middle of its edge."""
    crown = sections.surface[sections.surface[:, 0] > sections.top - LOWEST_MM]
    if front:
        aside = np.linalg.norm(crown[:, 1:] - crown[:, 1:].mean(axis=0), axis=1)
        return crown[[(crown[:, 0] - EDGE_SLOPE * aside).argmax()]]
    # The highest vertex of each small cell stands for it.
    crown = crown[np.argsort(-crown[:, 0], kind="stable")]
    cells = np.floor(crown[:, 1:] / 0.6).astype(int) @ [1000, 1]
    peaks = crown[np.sort(np.unique(cells, return_index=True)[1])]
    near = np.linalg.norm(peaks[:, None, 1:] - peaks[:, 1:], axis=2) < APART_MM
    return peaks[~np.tril(near, -1).any(axis=1)]


def reference_for(orifice: np.ndarray, tips: np.ndarray) -> int:
    """The cusp over the orifice, unless it is much the lower."""
    return int((np.linalg.norm((tips - orifice)[:, 1:], axis=1) - 0.6 * tips[:, 0]).argmin())
