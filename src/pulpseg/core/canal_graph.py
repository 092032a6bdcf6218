"""A tooth's canals as they were traced, before anything is measured of them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

COUNTED = 0.75  # the confidence from which we stand by a canal; a false one does more harm than a possible one
POSSIBLE = 0.1  # and that from which it is shown as one to look for


@dataclass(frozen=True, eq=False)
class Course:
    """One canal's way from its orifice to its foramen. Canals that join run through the same points."""

    points_mm: np.ndarray  # evenly spaced, in LPS
    seen: np.ndarray  # of bool: the scan shows a lumen at this point
    confidence: float | None  # the chance that it is a canal of its own; None if a person drew it
    foramen_doubtful: bool = False  # it fades, and may well end elsewhere than its trace does
    # What a person has said of it.
    accepted: bool = False
    name: str | None = None
    cusp_mm: np.ndarray | None = None  # where its working length is measured from
    foramen_placed: bool = False

    @property
    def vouched(self) -> bool:
        """Whether a person has drawn or accepted it."""
        return self.accepted or self.confidence is None

    @property
    def counts(self) -> bool:
        return self.vouched or (self.confidence or 0) >= COUNTED
