"""A scan as axial 8-bit pictures, and masks of 0 and 255."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.tooth import taken_by
from pulpseg.core.volume import Volume

DENTINE = 150  # in a picture, where soft tissue is 0
MOST_PIXELS = 2048  # along a side


@dataclass(frozen=True, eq=False)
class Stack:
    """Slices from the feet up, each seen from below with the front at the top, as radiologists do."""

    scan: Volume  # averaged down, if the pixels are much larger than its voxels
    levels: Levels
    grid: Grid

    @classmethod
    def of(cls, scan: Volume, pixel_mm: float | None = None) -> Stack:
        own = float(scan.grid.spacing_mm.min())
        if pixel_mm is not None and not 0.02 <= pixel_mm <= 2:
            raise InputError(f"--pixel takes 0.02 to 2 mm, but got {pixel_mm}.")
        # A size that differs only by rounding would shift every pixel off its voxel.
        grid = Grid.around(scan.grid.corners_mm, own if pixel_mm is None or abs(pixel_mm - own) < 1e-4 else pixel_mm)
        if max(grid.shape) > MOST_PIXELS:
            raise InputError(f"The slices would be {max(grid.shape)} pixels across; the limit is {MOST_PIXELS}.")
        # Among many crowns, the first estimate takes metal for dentine, and the teeth would be all but black.
        levels = VolumeLocator.of(None, "cpu").levels_of(scan, estimate_levels(scan))
        return cls(scan.binned(float(grid.spacing_mm[0])), levels, grid)

    @property
    def pixel_mm(self) -> float:
        return float(self.grid.spacing_mm[1])

    def plane(self, index: int) -> Grid:
        return Grid((1, *self.grid.shape[1:]), self.grid.affine @ affine_from(np.eye(3), (index, 0, 0)))

    def picture(self, index: int) -> np.ndarray:
        grey = self.levels.scaled(self.scan.resample(self.plane(index), self.levels.soft))[0]
        return np.rint(np.clip(DENTINE * grey, 0, 255)).astype(np.uint8)

    def mask(self, index: int, outlines: Iterable[Volume]) -> np.ndarray:
        """Where any of these probabilities passes one half in a slice."""
        return taken_by(outlines, self.plane(index))[0] > 0.5


def read_png(path: Path) -> Image.Image:
    try:
        with Image.open(path) as picture:
            if max(picture.size) > MOST_PIXELS or min(picture.size) < 2:
                raise InputError(f"{path} is {picture.width}x{picture.height}; a side takes 2 to {MOST_PIXELS} pixels.")
            return picture.copy()
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is no picture, or is damaged: {error}") from error


def read_picture(path: Path) -> np.ndarray:
    picture = read_png(path)
    if picture.mode[0] in "IF":
        raise InputError(f"{path} has more than 8 bits a pixel. Make slices with `pulpseg slices export`.")
    return np.asarray(picture.convert("L"))


def write_picture(path: Path, pixels: np.ndarray) -> None:
    """With no header data. A mask becomes 0 and 255."""
    path.parent.mkdir(exist_ok=True)
    Image.fromarray(pixels * np.uint8(255) if pixels.dtype == bool else pixels).save(path, "PNG")
