"""Project a scan through the focal trough."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.core.volume import Volume
from pulpseg.nn.channels import GREY_RANGE
from pulpseg.papers.duan.channels import LAYERS_MM
from pulpseg.papers.duan.trough import Trough

LONGEST_STEP_MM = 0.8


@dataclass(frozen=True, eq=False)
class Panorama:
    """As the patient is faced: columns run from their right to their left, and rows from the top down."""

    pixels: np.ndarray  # with dentine at 1
    layers: np.ndarray  # the same in slabs at LAYERS_MM, from the tongue's side out
    along_mm: np.ndarray  # of each column
    up_mm: np.ndarray  # of each row
    pixel_mm: float
    trough: Trough

    def place(self, rows: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The along and up of pixels, which may be fractional or lie past the edge."""
        return self.along_mm[0] + columns * self.pixel_mm, self.up_mm[0] - rows * self.pixel_mm

    def pixels_of(self, points_mm: np.ndarray) -> np.ndarray:
        """Each point's row, column and millimetres out from the sheet."""
        along, up, out = self.trough.from_mm(points_mm).T
        return np.column_stack([(self.up_mm[0] - up) / self.pixel_mm, (along - self.along_mm[0]) / self.pixel_mm, out])


def project(scan: Volume, levels: Levels, trough: Trough, pixel_mm: float, reach_mm: tuple[float, float]) -> Panorama:
    """`reach_mm` is how far it goes along each side of the arch, and above and below the bite, if the scan does."""
    along, up = _extent(scan, trough, pixel_mm, reach_mm)
    box = scan.grid.box_of(
        trough.to_mm(along[::4, None, None], up[[0, len(up) // 2, -1], None], np.array([-16, 16])).reshape(-1, 3)
    )
    assert box is not None
    source = scan.crop(box).binned(pixel_mm)
    # As in a panoramic machine, the sharp layer is thin at the incisors and wide at the molars.
    sharp_mm = np.interp(np.abs(along), [8, 40], [2.2, 3.8]).astype(np.float32)
    thickness = LAYERS_MM[1] - LAYERS_MM[0]
    steps = int(np.ceil(thickness / min(2.5 * pixel_mm, LONGEST_STEP_MM)))
    layers = np.zeros((len(LAYERS_MM), len(up), len(along)), np.float32)
    total, weights = np.zeros_like(layers[0]), np.zeros_like(sharp_mm)
    outs = np.add.outer(LAYERS_MM, thickness * ((np.arange(steps) + 0.5) / steps - 0.5)).ravel()
    for i, sheet in enumerate(trough.sheets(source, along, up, outs, levels.soft)):
        grey = np.clip(levels.scaled(sheet), *GREY_RANGE)
        weight = np.exp(-((float(outs[i]) / sharp_mm) ** 2) / 2)
        layers[i // steps] += grey / steps
        total += weight * grey
        weights += weight
    return Panorama(total / weights, layers, along, up, pixel_mm, trough)


def _extent(scan: Volume, trough: Trough, pixel_mm: float, reach_mm: tuple[float, float]) -> tuple[np.ndarray, ...]:
    along, up = (np.arange(-reach, reach + 1e-6, pixel_mm) for reach in reach_mm)
    inside = scan.grid.contains(trough.to_mm(along, up[:, None], 0))
    columns, rows = (np.flatnonzero(inside.any(axis=axis)) for axis in (0, 1))
    return along[columns[0] : columns[-1] + 1], up[rows[0] : rows[-1] + 1][::-1]
