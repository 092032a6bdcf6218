"""Grey levels. A CBCT's values are not Hounsfield units, so each scan is scaled by its own tissues."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from skimage.filters import threshold_otsu

from pulpseg.anatomy.field import without_padding
from pulpseg.core.errors import NoTeethError
from pulpseg.core.grid import Grid
from pulpseg.core.masks import eroded, highest
from pulpseg.core.volume import Volume
from pulpseg.nn.channels import GREY_RANGE

FAINTEST_SHARE, METAL_SHARE = 0.08, 0.45  # of metal's level, between which dentine's may lie


@dataclass(frozen=True)
class Levels:
    """The grey values of soft tissue (or, round an extracted tooth, its mount) and of dentine."""

    soft: float
    dentine: float

    def scaled(self, values: np.ndarray) -> np.ndarray:
        """With soft tissue at 0 and dentine at 1."""
        scaled = values - np.float32(self.soft)
        scaled /= np.float32(self.dentine - self.soft)
        return scaled

    def grey(self, scan: Volume, grid: Grid) -> np.ndarray:
        """The scan on a grid, scaled. Beyond the scan lies soft tissue."""
        box = scan.grid.box_of(grid.corners_mm, margin=4)
        source = scan.crop(box).binned(float(grid.spacing_mm.min())) if box else scan
        return self.scaled(source.resample(grid, self.soft))

    def sample(self, scan: Volume, grid: Grid, shading: np.ndarray | float = 1.0) -> np.ndarray:
        """What a network sees."""
        grey = self.grey(scan, grid)
        grey /= shading
        return np.clip(grey, *GREY_RANGE, out=grey)


def estimate_levels(scan: Volume) -> Levels:
    """A first estimate, before any tooth is known."""
    grey, in_field = without_padding(scan.coarse.voxels.astype(np.float32))
    # Whatever lies round the densest things is mostly soft tissue, with less air below it than bone above.
    dense = grey > (np.percentile(grey, 90) + np.percentile(grey, 99.7)) / 2
    ring = highest(dense, 15) & ~highest(dense, 5) & in_field
    if ring.any():
        soft = float(np.percentile(grey[ring], 35))
        above = grey[grey > soft]
        above = np.minimum(above, np.percentile(above, 99))  # metal would draw the threshold up
        hard = grey >= threshold_otsu(above)
        # Thin bone is dimmed by blur; dentine and thick cortex are not.
        thick = eroded(hard)
        if thick.any():
            return Levels(soft, float(np.percentile(grey[thick], 65)))
    raise NoTeethError("No tooth was found: the scan shows nothing as dense as a tooth.")


def levels_under_metal(scan: Volume, levels: Levels) -> Levels | None:
    """A second estimate, in case the first took metal for dentine. None if nothing thick lies far below it."""
    grey = levels.scaled(scan.coarse.voxels)
    rest = (grey > 0) & ~highest(grey > METAL_SHARE, 3)
    if not rest.any():
        return None
    thick = eroded(rest & (grey >= threshold_otsu(grey[rest])))
    share = float(np.percentile(grey[thick], 80)) if thick.any() else 0.0
    return Levels(levels.soft, levels.soft + share * (levels.dentine - levels.soft)) if share > FAINTEST_SHARE else None
