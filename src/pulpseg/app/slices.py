"""Cut the scan for the page, at its full depth of grey. A whole scan is too large for a browser to hold."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels
from pulpseg.core.errors import InputError
from pulpseg.core.grid import affine_from, unit
from pulpseg.core.volume import Volume

Point = tuple[float, float, float]
MOST_PIXELS = 4_000_000
MOST_LAYERS = 25  # of a slab
THICKEST_MM = 40.0
SURVEYED_VOXELS = 60  # along each axis, for the first window
WINDOWS = {"Teeth": (-0.35, 1.9), "Canals": (0.05, 1.35), "Bone": (-0.5, 1.3), "Metal": (-0.6, 4.0)}  # dentine is 1


@dataclass(frozen=True)
class Plane:
    """Pixel (x, y) lies at `corner + x * right + y * down`, in LPS millimetres."""

    corner: Point
    right: Point
    down: Point
    width: int
    height: int
    slab_mm: float = 0.0
    brightest: bool = False  # of the slab, and not its mean

    def __post_init__(self) -> None:
        if min(self.width, self.height) < 1 or self.width * self.height > MOST_PIXELS:
            raise InputError(f"A slice has from 1 to {MOST_PIXELS:,} pixels, not {self.width} by {self.height}.")
        if not 0 <= self.slab_mm <= THICKEST_MM:
            raise InputError(f"A slab is from 0 to {THICKEST_MM:g} mm thick, not {self.slab_mm}.")
        if not np.isfinite([self.corner, self.right, self.down]).all():
            raise InputError("A slice's place must be finite.")


def cut(scan: Volume, plane: Plane) -> np.ndarray:
    """As float32, and NaN beyond the scan. SciPy reads the voxels where they lie, so a slanted plane copies none."""
    layers = int(np.clip(np.ceil(plane.slab_mm / scan.grid.spacing_mm.min()), 1, MOST_LAYERS))
    through = unit(np.cross(plane.right, plane.down)) * plane.slab_mm / layers
    to_mm = affine_from(np.column_stack([through, plane.down, plane.right]), plane.corner - through * (layers - 1) / 2)
    to_index = np.linalg.solve(scan.grid.affine, to_mm)
    shape = (layers, plane.height, plane.width)
    slab = ndimage.affine_transform(scan.voxels, to_index, output_shape=shape, output=np.float32, order=1, cval=np.nan)
    if plane.brightest:
        return np.fmax.reduce(slab)
    with np.errstate(invalid="ignore"):
        return (np.nansum(slab, axis=0) / np.isfinite(slab).sum(axis=0)).astype(np.float32)


def windows_of(scan: Volume, levels: Levels | None) -> dict[str, list[float]]:
    """The values shown as black and as white. Until the tissues' levels are known, there is one rough window."""
    if levels is None:
        some = scan.voxels[tuple(slice(None, None, 1 + size // SURVEYED_VOXELS) for size in scan.grid.shape)]
        black, white = np.percentile(some, (5, 99.9)).tolist()
        return {"Teeth": [black, white if white > black else black + 1]}
    span = levels.dentine - levels.soft
    return {name: [levels.soft + share * span for share in shares] for name, shares in WINDOWS.items()}
