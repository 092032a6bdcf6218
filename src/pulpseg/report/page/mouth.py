"""The page's panorama, with each tooth's outline."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import ndimage
from skimage.measure import find_contours

from pulpseg.anatomy.levels import Levels
from pulpseg.core.errors import NoArchError
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape
from pulpseg.papers.duan.projection import project
from pulpseg.papers.duan.trough import find_trough
from pulpseg.report.page.packing import jpeg
from pulpseg.report.panorama import developed

PIXEL_MM = 0.25
REACH_MM = (76.0, 35.0)
MARGIN_MM = 5.0
BLUR_PIXELS = 1.3


def panorama_of(scan: Volume, levels: Levels, shapes: Sequence[Shape]) -> dict[str, Any] | None:
    """None if the scan shows no arch. Places are in pixels, with the patient's right on the left."""
    try:
        trough = find_trough(scan, levels)
    except NoArchError:
        return None
    places = [trough.from_mm(np.asarray(shape.light.vertices))[:, :2] for shape in shapes]
    along, up = np.maximum(np.abs(np.vstack(places)).max(axis=0) + MARGIN_MM, REACH_MM)
    panorama = project(scan, levels, trough, PIXEL_MM, (min(along, 90.0), min(up, 50.0)))
    pixels = (255 * developed(panorama)).astype(np.uint8)
    height, width = pixels.shape
    ends = trough.to_mm(panorama.along_mm[[0, -1]], np.zeros(2), 0)
    mirrored = ends[0, 0] > ends[1, 0]
    outlines = []
    for place, shape in zip(places, shapes, strict=True):
        flat = (place - [panorama.along_mm[0], panorama.up_mm[0]]) / [PIXEL_MM, -PIXEL_MM]
        flat[:, 0] = width - 1 - flat[:, 0] if mirrored else flat[:, 0]
        x, y = flat.mean(axis=0).round()
        outlines.append({"path": _outline(flat[shape.light.faces]), "x": x, "y": y})
    return {"jpeg": jpeg(pixels[:, ::-1] if mirrored else pixels), "size": (width, height), "outlines": outlines}


def _outline(triangles: np.ndarray) -> str:
    """An SVG path round their shadow."""
    weights = np.array([(i, j, 3 - i - j) for i in range(4) for j in range(4 - i)]) / 3
    points = np.rint(weights @ triangles).reshape(-1, 2).astype(int)
    corner = points.min(axis=0) - 6
    shadow = np.zeros(points.max(axis=0) - corner + 7, bool)
    shadow[tuple((points - corner).T)] = True
    smooth = ndimage.gaussian_filter(ndimage.binary_closing(shadow, iterations=2).astype(float), BLUR_PIXELS)
    contour = max(find_contours(smooth, 0.5), key=len)[::3] + corner + 0.5
    return "M" + " ".join(f"{x:.1f},{y:.1f}" for x, y in contour) + "z"
