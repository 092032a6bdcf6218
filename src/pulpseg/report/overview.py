"""overview.png: the teeth in 3D with their numbers and pulps, above slices with outlines."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, unit
from pulpseg.core.notation import displayed, is_anterior, is_left, is_upper
from pulpseg.core.structures import PULP, colour_of
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.tables import DISCLAIMER
from pulpseg.report.render import render

PAPER, INK, WARNING = "#12161c", "#e8ebef", "#ffc247"
SIDES = {(1, 0, 0): ("R", "L"), (0, 1, 0): ("front", "back"), (0, -1, 0): ("back", "front")}


def draw_overview(
    path: Path, teeth: Sequence[Tooth], scan: Volume | None, levels: Levels | None, notation: str
) -> None:
    figure = Figure(figsize=(16, 10), facecolor=PAPER, layout="constrained")
    above, below = figure.subfigures(2, 1, squeeze=False, height_ratios=(1.15, 1), facecolor=PAPER)[:, 0]
    sided = not any(Flag.EXTRACTED in tooth.flags for tooth in teeth)
    views = _views(teeth, sided)
    for axes, (title, degrees, shown) in zip(above.subplots(1, len(views), squeeze=False)[0], views, strict=True):
        _draw_teeth(axes, shown, degrees, notation)
        _frame(axes, title, SIDES[(1, 0, 0) if not degrees else (0, int(np.sign(degrees)), 0)] if sided else ("", ""))
    cuts = _cuts(teeth)
    for axes, (title, point, right, up) in zip(below.subplots(1, len(cuts)), cuts, strict=True):
        _draw_slice(axes, teeth, scan, levels, point, np.column_stack([right, up, np.cross(right, up)]), notation)
        _frame(axes, title, SIDES[right] if sided else ("", ""))
    count = f"{len(teeth)} {'tooth' if len(teeth) == 1 else 'teeth'}"
    key = "Pulp is red.   ? doubtful number   * other flag (see teeth.csv)   Labels from 91 up are not tooth numbers"
    figure.suptitle(f"pulpseg: {count}", color=INK, fontsize=16)
    figure.supxlabel(f"{key}\n{DISCLAIMER}", color=INK, fontsize=11)
    figure.savefig(path, dpi=110, pil_kwargs={"compress_level": 1})


def _write_label(axes: Axes, tooth: Tooth, place: np.ndarray, notation: str) -> None:
    marks = "?" * (Flag.NUMBER_DOUBTFUL in tooth.flags) + "*" * bool(set(tooth.flags) - {Flag.NUMBER_DOUBTFUL})
    # In the tooth's own colour, so that a label over a neighbour is not read as the neighbour's.
    box = {"facecolor": colour_of(tooth.label), "edgecolor": WARNING if marks else PAPER, "linewidth": 1, "pad": 1}
    axes.text(
        place[0],
        place[1],
        displayed(tooth.label, notation) + marks,
        color=PAPER,
        fontsize=8,
        ha="center",
        va="center",
        bbox=box,
    )


def _frame(axes: Axes, title: str, sides: tuple[str, str]) -> None:
    axes.set_title(title, color=INK)
    axes.set_aspect("equal")
    axes.axis("off")
    for x, text, align in zip((0.01, 0.99), sides, ("left", "right"), strict=True):
        axes.text(x, 0.99, text, color=INK, weight="bold", fontsize=12, ha=align, va="top", transform=axes.transAxes)


def _views(teeth: Sequence[Tooth], sided: bool) -> list[tuple[str, int, list[Tooth]]]:
    """Each view's title, its angle from the front towards the patient's left, and the teeth that it shows."""
    numbered = [tooth for tooth in teeth if tooth.number]
    if not sided or not numbered:
        return [("Along the scan's y axis", 0, list(teeth)), ("Along its x axis", 90, list(teeth))]
    # A tooth with no number is shown with its nearest neighbour.
    numbers = [min(numbered, key=lambda o: float(np.linalg.norm(o.centre_mm - t.centre_mm))).number or 0 for t in teeth]
    pairs = list(zip(teeth, numbers, strict=True))
    views = [
        ("Patient's right", -62, [tooth for tooth, n in pairs if not is_left(n)]),
        ("From the front", 0, [tooth for tooth, n in pairs if is_anterior(n) or len(teeth) < 4]),
        ("Patient's left", 62, [tooth for tooth, n in pairs if is_left(n)]),
    ]
    return [view for view in views if view[2]]


def _draw_teeth(axes: Axes, teeth: Sequence[Tooth], degrees: float, notation: str) -> None:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    picture, grid = render(teeth, np.column_stack([(cos, sin, 0), (0, 0, 1), (sin, -cos, 0)]))
    axes.imshow(picture, origin="lower", interpolation="bicubic")
    for tooth in teeth:
        in_crown = 0.6 * ((tooth.refined.points_mm[::20] - tooth.centre_mm) @ tooth.axis).max()
        _write_label(axes, tooth, grid.to_index(tooth.centre_mm + in_crown * tooth.axis)[::-1], notation)


def _cuts(teeth: Sequence[Tooth]) -> list[tuple[str, np.ndarray, tuple[int, int, int], tuple[int, int, int]]]:
    """Each slice's title, a point in it, and the directions of right and up in the picture."""
    cuts = []
    for title, upper in (("upper teeth", True), ("lower teeth", False)):
        if jaw := [tooth.centre_mm for tooth in teeth if tooth.number and is_upper(tooth.number) == upper]:
            cuts.append((f"Axial, {title}", np.median(jaw, axis=0), (1, 0, 0), (0, -1, 0)))
    largest = max(teeth, key=lambda tooth: int((tooth.refined.pulp.voxels > 0.5).sum()))
    return [
        *(cuts or [(f"Axial, through {largest.label}", largest.centre_mm, (1, 0, 0), (0, -1, 0))]),
        (f"Coronal, through {largest.label}", largest.centre_mm, (1, 0, 0), (0, 0, 1)),
        (f"Sagittal, through {largest.label}", largest.centre_mm, (0, 1, 0), (0, 0, 1)),
    ]


def _draw_slice(
    axes: Axes,
    teeth: Sequence[Tooth],
    scan: Volume | None,
    levels: Levels | None,
    point: np.ndarray,
    frame: np.ndarray,
    notation: str,
) -> None:
    points = np.concatenate([tooth.refined.points_mm[::50] for tooth in teeth])
    points -= np.outer((points - point) @ frame[:, 2], frame[:, 2])
    grid = Grid.around(points, 0.15, (5, 5, 0), frame)
    image = levels.scaled(scan.resample(grid, levels.soft))[0] if scan and levels else np.zeros(grid.shape[1:])
    axes.imshow(image, cmap="gray", vmin=-0.4, vmax=1.9, origin="lower")
    axes.set_autoscale_on(False)
    for tooth in teeth:
        box = grid.box_of(tooth.refined.points_mm[::20], margin=6)
        if box is None:
            continue
        part, (rows, columns) = grid.crop(box), (np.arange(side.start, side.stop) for side in box[1:])
        outline = tooth.refined.tooth.resample(part)[0]
        for field, colour in ((outline, colour_of(tooth.label, 0.9)), (tooth.refined.pulp.resample(part)[0], PULP)):
            if field.max() > 0.5:
                axes.contour(columns, rows, field, [0.5], colors=[colour], linewidths=0.7)
        if (outline > 0.5).sum() > 200:
            # On the tooth's own outer rim, which leaves the pulp in view.
            pixels = np.argwhere(outline > 0.5)[:, ::-1] + np.array([columns[0], rows[0]])
            outward = pixels.mean(axis=0) - np.array(image.shape[::-1]) / 2
            _write_label(axes, tooth, pixels[(pixels @ outward).argmax()] + 12 * unit(outward), notation)
