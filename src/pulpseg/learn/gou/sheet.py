"""sheet.png: every tooth along and across, with its outlines and its quality."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from pulpseg.core.masks import indices_of
from pulpseg.core.structures import PULP
from pulpseg.core.tooth import Tooth
from pulpseg.export.tables import DISCLAIMER
from pulpseg.papers.gou.quality import Quality
from pulpseg.report.figure import WARNING, Panel, draw_outline, in_window, write_figure

COLUMNS = 6
CELL = (360, 340)  # pixels
ZOOM = 2
TRUSTED = "#6ee7a8"
GAP = 2  # pixels between the views of one tooth
KEY = (
    "Each tooth along both its axes, then across its crown, neck and root. Pulp is red. Amber teeth are not trained on."
)


def draw_sheet(path: Path, teeth: Mapping[Tooth, Quality]) -> None:
    columns = min(max(len(teeth), 3), COLUMNS)
    panels = [_panel(tooth, quality) for tooth, quality in teeth.items()]
    panels += [Panel("", np.zeros((1, 1, 4)))] * (-len(panels) % columns)
    rows = [panels[start : start + columns] for start in range(0, len(panels), columns)]
    write_figure(path, rows, (columns * CELL[0], CELL[1]), "", f"{KEY}\n{DISCLAIMER}")


def _panel(tooth: Tooth, quality: Quality) -> Panel:
    refined, colour = tooth.refined, WARNING if quality.doubts else TRUSTED
    assert refined.grey is not None
    solid, pulp = refined.tooth.voxels > 0.5, refined.pulp.voxels > 0.5
    _, row, column = map(round, indices_of(pulp if pulp.any() else solid).mean(axis=0))
    heights = np.percentile(np.flatnonzero(solid.any(axis=(1, 2))), [25, 52, 78]).astype(int)

    def views(values: np.ndarray, gap: float) -> np.ndarray:
        across = np.concatenate([np.pad(values[k].T, GAP, constant_values=gap) for k in heights])
        parts = [*(np.pad(part, GAP, constant_values=gap) for part in (values[:, row], values[:, :, column])), across]
        tall = max(len(part) for part in parts)
        whole = np.hstack([np.pad(part, [(0, tall - len(part)), (0, 0)], constant_values=gap) for part in parts])
        return np.asarray(
            Image.fromarray(whole).resize((ZOOM * whole.shape[1], ZOOM * tall), Image.Resampling.BILINEAR)
        )

    pixels = in_window(views(refined.grey.voxels, -1))
    for field, ink in ((refined.tooth, np.divide(ImageColor.getrgb(colour), 255)), (refined.pulp, PULP)):
        draw_outline(pixels, views(field.voxels, 0), ink)
    return Panel(f"{tooth.label}   quality {quality.score:.2f}\n{' '.join(quality.doubts)}", pixels, ink=colour)
