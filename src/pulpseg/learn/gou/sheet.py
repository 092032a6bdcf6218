"""sheet.png: every tooth along and across, with its outlines and its quality."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from scipy import ndimage

from pulpseg.core.structures import PULP
from pulpseg.core.tooth import Tooth
from pulpseg.export.tables import DISCLAIMER
from pulpseg.papers.gou.quality import Quality
from pulpseg.report.overview import INK, PAPER, WARNING

COLUMNS = 6
TRUSTED = "#6ee7a8"
GAP = 2  # pixels between the views of one tooth
KEY = (
    "Each tooth along both its axes, then across its crown, neck and root. Pulp is red. Amber teeth are not trained on."
)


def draw_sheet(path: Path, teeth: Mapping[Tooth, Quality]) -> None:
    columns = min(max(len(teeth), 3), COLUMNS)
    rows = -(-len(teeth) // columns)
    figure = Figure(figsize=(3.6 * columns, 3.3 * rows + 0.6), facecolor=PAPER, layout="constrained")
    for place, (tooth, quality) in enumerate(teeth.items(), 1):
        _draw_tooth(figure.add_subplot(rows, columns, place), tooth, quality)
    figure.supxlabel(f"{KEY}\n{DISCLAIMER}", color=INK, fontsize=11)
    figure.savefig(path, dpi=100)


def _draw_tooth(axes: Axes, tooth: Tooth, quality: Quality) -> None:
    refined, colour = tooth.refined, WARNING if quality.doubts else TRUSTED
    assert refined.grey is not None
    solid, pulp = refined.tooth.voxels > 0.5, refined.pulp.voxels > 0.5
    _, row, column = map(round, ndimage.center_of_mass(pulp if pulp.any() else solid))
    heights = np.percentile(np.flatnonzero(solid.any(axis=(1, 2))), [25, 52, 78]).astype(int)

    def views(values: np.ndarray, gap: float) -> np.ndarray:
        across = np.concatenate([np.pad(values[k].T, GAP, constant_values=gap) for k in heights])
        parts = [*(np.pad(part, GAP, constant_values=gap) for part in (values[:, row], values[:, :, column])), across]
        tall = max(len(part) for part in parts)
        return np.hstack([np.pad(part, [(0, tall - len(part)), (0, 0)], constant_values=gap) for part in parts])

    axes.imshow(views(refined.grey.voxels, np.nan), cmap="gray", vmin=-0.4, vmax=1.9, origin="lower")
    for field, ink in ((refined.tooth, colour), (refined.pulp, PULP)):
        if (shown := views(field.voxels, 0)).max() > 0.5:
            axes.contour(shown, [0.5], colors=[ink], linewidths=0.7)
    axes.set_title(f"{tooth.label}   quality {quality.score:.2f}\n{' '.join(quality.doubts)}", color=colour, size=10)
    axes.axis("off")
