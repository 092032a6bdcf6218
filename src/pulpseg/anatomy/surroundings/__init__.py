"""Look at what lies round the teeth: one network outlines the jaws and what is in them, and another each apex."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.apices import view_apices
from pulpseg.anatomy.surroundings.jaws import outline_jaws
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.progress import Progress
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.nn.runner import Network

NETWORKS = ("jaws", "lesions")


@dataclass(frozen=True)
class Surveyor:
    jaws: Network
    lesions: Network

    def __call__(
        self,
        scan: Volume,
        levels: Levels,
        teeth: Sequence[Tooth],
        centres: Mapping[int, np.ndarray],
        whole: bool,
        progress: Progress,
    ) -> Anatomy:
        """`centres` are of every numbered tooth of the scan. Unless `whole`, it looks only near `teeth`."""
        anatomy = outline_jaws(self.jaws, scan, levels, teeth, centres, whole, progress)
        return replace(anatomy, apices=view_apices(self.lesions, scan, levels, teeth, progress))
