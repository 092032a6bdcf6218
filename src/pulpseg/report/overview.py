"""overview.png: the teeth in 3D with their numbers and pulps, above slices with outlines."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, unit
from pulpseg.core.notation import displayed, is_anterior, is_left, is_upper
from pulpseg.core.structures import PULP, colour_of
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.tables import DISCLAIMER
from pulpseg.report.figure import GAP, LINE, PAPER, WARNING, Panel, Tag, draw_outline, in_window, write_figure
from pulpseg.report.render import render

ROW = (1760, 500)  # pixels
SLICE_MARGIN_MM = 5.0
LEAST_TAGGED_MM2 = 4.5
KEY = "Pulp is red.   ? doubtful number   * other flag (see teeth.csv)   Labels from 91 up are not tooth numbers"
SIDES = {(1, 0, 0): ("R", "L"), (0, 1, 0): ("front", "back"), (0, -1, 0): ("back", "front")}


def draw_overview(
    path: Path, teeth: Sequence[Tooth], scan: Volume | None, levels: Levels | None, notation: str
) -> None:
    sided = not any(Flag.EXTRACTED in tooth.flags for tooth in teeth)
    above, below = [], []
    for title, degrees, shown in _views(teeth, sided):
        sides = SIDES[(0, int(np.sign(degrees)), 0) if degrees else (1, 0, 0)] if sided else ("", "")
        pixels, tags = _draw_teeth(shown, degrees, notation)
        above.append(Panel(title, pixels, sides, tags))
    cuts = _cuts(teeth)
    for title, point, right, up in cuts:
        grid = _slice_grid(teeth, point, np.column_stack([right, up, np.cross(right, up)]), ROW[0] // len(cuts))
        grey = levels.scaled(scan.resample(grid, levels.soft))[0] if scan and levels else np.zeros(grid.shape[1:])
        pixels = in_window(grey)
        tags = _draw_outlines(pixels, grid, teeth, notation)
        below.append(Panel(title, pixels, SIDES[right] if sided else ("", ""), tags))
    count = f"{len(teeth)} {'tooth' if len(teeth) == 1 else 'teeth'}"
    write_figure(path, [above, below], ROW, f"pulpseg: {count}", f"{KEY}\n{DISCLAIMER}")


def _tag(tooth: Tooth, column: float, row: float, notation: str) -> Tag:
    marks = "?" * (Flag.NUMBER_DOUBTFUL in tooth.flags) + "*" * bool(set(tooth.flags) - {Flag.NUMBER_DOUBTFUL})
    # In the tooth's own colour, so that a label over a neighbour is not read as the neighbour's.
    text = displayed(tooth.label, notation) + marks
    return Tag(text, column, row, colour_of(tooth.label), WARNING if marks else PAPER)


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


def _draw_teeth(teeth: Sequence[Tooth], degrees: float, notation: str) -> tuple[np.ndarray, list[Tag]]:
    cos, sin = np.cos(np.radians(degrees)), np.sin(np.radians(degrees))
    picture, grid = render(teeth, np.column_stack([(cos, sin, 0), (0, 0, 1), (sin, -cos, 0)]))
    tags = []
    for tooth in teeth:
        in_crown = 0.6 * ((tooth.refined.points_mm[::20] - tooth.centre_mm) @ tooth.axis).max()
        _, row, column = grid.to_index(tooth.centre_mm + in_crown * tooth.axis)
        tags.append(_tag(tooth, column, row, notation))
    return picture, tags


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


def _slice_grid(teeth: Sequence[Tooth], point: np.ndarray, frame: np.ndarray, width: int) -> Grid:
    """In the pixels of a panel so wide, so that an outline is as thin round one tooth as round a mouth."""
    points = np.concatenate([tooth.refined.points_mm[::50] for tooth in teeth])
    points -= np.outer((points - point) @ frame[:, 2], frame[:, 2])
    field_mm = np.ptp(points @ frame[:, :2], axis=0) + 2 * SLICE_MARGIN_MM
    pixel_mm = float((field_mm / (width - GAP, ROW[1] - LINE - GAP)).max())
    return Grid.around(points, pixel_mm, (SLICE_MARGIN_MM, SLICE_MARGIN_MM, 0), frame)


def _draw_outlines(pixels: np.ndarray, grid: Grid, teeth: Sequence[Tooth], notation: str) -> list[Tag]:
    tags = []
    for tooth in teeth:
        if not (box := grid.box_of(tooth.refined.tooth.grid.corners_mm)):
            continue
        outline, pulp = (field.resample(grid.crop(box))[0] for field in (tooth.refined.tooth, tooth.refined.pulp))
        draw_outline(pixels[box[1:]], outline, colour_of(tooth.label, 0.9))
        draw_outline(pixels[box[1:]], pulp, PULP)
        inside = np.argwhere(outline > 0.5) + np.array([side.start for side in box[1:]])
        if len(inside) * grid.spacing_mm[0] ** 2 > LEAST_TAGGED_MM2:
            # On the tooth's own outer rim, which leaves the pulp in view.
            outward = inside.mean(axis=0) - np.array(grid.shape[1:]) / 2
            row, column = inside[(inside @ outward).argmax()] + 10 * unit(outward)
            tags.append(_tag(tooth, column, row, notation))
    return tags
