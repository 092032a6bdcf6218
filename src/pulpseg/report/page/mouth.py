"""The page's panorama, with each tooth's outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from pulpseg.anatomy.levels import Levels
from pulpseg.core.blur import blurred
from pulpseg.core.errors import NoArchError
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape
from pulpseg.papers.duan.projection import Panorama, project
from pulpseg.papers.duan.trough import find_trough
from pulpseg.report.page.packing import jpeg
from pulpseg.report.panorama import developed

PIXEL_MM = 0.25
REACH_MM = (76.0, 35.0)  # along each side of the arch, and above and below the bite
MOST_REACH_MM = (90.0, 50.0)
MARGIN_MM = 5.0
BLUR_PIXELS = 1.3


@dataclass(frozen=True, eq=False)
class PanoramaPicture:
    """Places are in pixels from its top left corner, with the patient's right on the left."""

    panorama: Panorama
    mirrored: bool  # with few teeth the arch may have been laid out from the patient's left

    @property
    def size(self) -> tuple[int, int]:
        height, width = self.panorama.pixels.shape
        return width, height

    @cached_property
    def jpeg(self) -> str:
        pixels = (255 * developed(self.panorama)).astype(np.uint8)
        return jpeg(pixels[:, ::-1] if self.mirrored else pixels)

    def shadow_of(self, shape: Shape) -> dict[str, Any]:
        """A tooth's outline, and the place for its number."""
        rows, columns, _ = self.panorama.pixels_of(shape.light.vertices).T
        flat = np.column_stack([self._turned(columns), rows])
        x, y = flat.mean(axis=0).round()
        return {"path": _outline(flat[shape.light.faces]), "x": x, "y": y}

    def point_at(self, x: float, y: float) -> np.ndarray:
        """In the sharp layer."""
        along, up = self.panorama.place(np.array([y - 0.5]), self._turned(np.array([x - 0.5])))
        return self.panorama.trough.to_mm(along, up, 0.0)[0]

    def _turned(self, columns: np.ndarray) -> np.ndarray:
        return self.size[0] - 1 - columns if self.mirrored else columns


def panorama_of(scan: Volume, levels: Levels, shapes: Sequence[Shape] = ()) -> PanoramaPicture | None:
    """Large enough for the shapes. None if the scan shows no arch."""
    try:
        trough = find_trough(scan, levels)
    except NoArchError:
        return None
    farthest = [np.abs(trough.from_mm(shape.light.vertices[::8])[:, :2]).max(axis=0) for shape in shapes]
    along, up = np.minimum(np.max([REACH_MM, *(mm + MARGIN_MM for mm in farthest)], axis=0), MOST_REACH_MM)
    panorama = project(scan, levels, trough, PIXEL_MM, (along, up))
    ends = trough.to_mm(panorama.along_mm[[0, -1]], np.zeros(2), 0)
    return PanoramaPicture(panorama, bool(ends[0, 0] > ends[1, 0]))


def _outline(triangles: np.ndarray) -> str:
    """An SVG path round their shadow."""
    weights = np.array([(i, j, 3 - i - j) for i in range(4) for j in range(4 - i)]) / 3
    points = np.rint(weights @ triangles).reshape(-1, 2).astype(int)
    corner = points.min(axis=0) - 6
    shadow = np.zeros(points.max(axis=0) - corner + 7, bool)
    shadow[tuple((points - corner).T)] = True
    smooth = blurred(ndimage.binary_closing(shadow, iterations=2), BLUR_PIXELS)
    contour = max(find_contours(smooth, 0.5), key=len)[::3] + corner + 0.5
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in contour) + "z"
