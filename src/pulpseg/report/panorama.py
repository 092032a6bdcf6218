"""The panorama as a picture to read."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from pulpseg.anatomy.levels import estimate_levels
from pulpseg.core.blur import blurred
from pulpseg.core.volume import Volume
from pulpseg.export.tables import DISCLAIMER
from pulpseg.papers.duan.channels import LAYERS_MM
from pulpseg.papers.duan.projection import Panorama, project
from pulpseg.papers.duan.trough import find_trough
from pulpseg.report.figure import INK, PAPER

PIXELS_MM = (0.16, 0.25)  # it follows the scan's voxels between these
REACH_MM = (88.0, 48.0)
PIXELS_PER_MM = 10
BORDER, FOOT = 56, 60  # pixels
NARROWEST = 700  # pixels, for the caption
CAPTION = "Widths are stretched and teeth lean out of the picture, so do not measure on it."


def write_panorama(scan: Volume, path: Path) -> None:
    levels = estimate_levels(scan)
    pixel_mm = float(np.clip(scan.grid.spacing_mm.min(), *PIXELS_MM))
    panorama = project(scan, levels, find_trough(scan, levels), pixel_mm, REACH_MM)
    grey = developed(panorama)
    size = np.rint(np.array(grey.shape[::-1]) * pixel_mm * PIXELS_PER_MM).astype(int).tolist()
    picture = Image.fromarray(np.uint8(255 * grey)).resize(size, Image.Resampling.BICUBIC)
    # With few teeth the curve may have been laid along the other side's arm, and then runs the other way.
    ends = panorama.trough.to_mm(panorama.along_mm[[0, -1]], np.zeros(2), 0)
    if ends[0, 0] > ends[1, 0]:
        picture = picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        ends = ends[::-1]

    page = Image.new("RGB", (max(size[0], NARROWEST) + 2 * BORDER, size[1] + FOOT), PAPER)
    left = (page.width - size[0]) // 2
    page.paste(picture, (left, 0))
    draw, large, small = ImageDraw.Draw(page), ImageFont.load_default(36), ImageFont.load_default(15)
    # Half an arch has its front at one end.
    backwards = ends[1, 1] - ends[0, 1]
    hints = ("", "") if abs(backwards) < ends[1, 0] - ends[0, 0] else ("front", "back")[:: int(np.sign(backwards))]
    for x, side, hint in zip((left - BORDER / 2, left + size[0] + BORDER / 2), "RL", hints, strict=True):
        draw.text((x, size[1] / 2), side, INK, large, "mm")
        draw.text((x, size[1] / 2 + 32), hint, INK, small, "mm")
    draw.text((page.width / 2, size[1] + FOOT / 2), f"{CAPTION}\n{DISCLAIMER}", INK, small, "mm", align="center")
    page.save(path, "PNG", compress_level=1)


def developed(panorama: Panorama) -> np.ndarray:
    """From 0 to 1, evened out and sharpened as a radiograph is."""
    # A crowded tooth stands out of the sharp layer, so a wider one shows through.
    wide = np.average(panorama.layers, axis=0, weights=np.exp(-((np.array(LAYERS_MM) / 6) ** 2) / 2))
    grey = 0.75 * panorama.pixels + 0.25 * wide
    for blur_mm, amount in ((0.5, 1.2), (6.0, 0.35)):
        grey = grey + amount * (grey - blurred(grey, blur_mm / panorama.pixel_mm))
    white = max(float(np.percentile(grey, 97)), 1.0)
    # Enamel and metal roll off instead of clipping.
    return np.tanh(1.15 * (np.maximum(grey + 0.3, 0) / (white + 0.3)) ** 1.3)
