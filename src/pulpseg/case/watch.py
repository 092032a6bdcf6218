"""Follow a segmentation as it runs, and steer it from another thread."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.errors import PulpsegError
from pulpseg.core.progress import Progress
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume


class Cancelled(PulpsegError):
    """The run was stopped on request."""


@dataclass(frozen=True, eq=False)
class Rough:
    """A tooth that is located and numbered, but not yet outlined."""

    id: int
    number: int | None
    centre_mm: np.ndarray
    mask: Volume


@dataclass(eq=False)
class Watch:
    """Both functions are called from worker threads. What they get is provisional: only the result is final."""

    on_located: Callable[[list[Rough]], None] | None = None
    on_tooth: Callable[[Tooth], None] | None = None
    preferred_mm: np.ndarray | None = None
    cancelled: bool = False

    def prefer(self, point_mm: ArrayLike) -> None:
        """The teeth nearest to it go next."""
        self.preferred_mm = np.array(point_mm, float)

    def cancel(self) -> None:
        self.cancelled = True

    def check(self) -> None:
        if self.cancelled:
            raise Cancelled("Stopped.")

    def checking(self, progress: Progress) -> Progress:
        """Every stage reports its progress often, so that is where it is stopped."""

        def checked(stage: str, done: int, total: int) -> None:
            self.check()
            progress(stage, done, total)

        return checked
