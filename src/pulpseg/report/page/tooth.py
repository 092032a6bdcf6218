"""What the page's script needs to draw one tooth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, axis_ends, frame_along, unit
from pulpseg.core.nearest import nearest_of
from pulpseg.core.notation import is_upper
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape
from pulpseg.report.page.packing import deflated, pack_field, pack_grey, pack_mesh
from pulpseg.report.page.surroundings import lesions_of, reach_of

MARGIN_MM = (3.0, 3.0, 3.5)
WALL_STEPS_PER_MM, UNMEASURED = 50, 255
UNSEEN_ROOT_MM = 9.0
PATIENT = {"R": (-1, 0, 0), "L": (1, 0, 0), "front": (0, -1, 0), "back": (0, 1, 0)}
HEAD = {"head": (0, 0, 1), "feet": (0, 0, -1)}
HOLDER = {"-x": (-1, 0, 0), "+x": (1, 0, 0), "-y": (0, -1, 0), "+y": (0, 1, 0), "+z": (0, 0, 1), "-z": (0, 0, -1)}


def scan_sides(in_patient: bool) -> dict[str, Any]:
    return PATIENT | HEAD if in_patient else HOLDER


def data_of(
    tooth: Tooth, shape: Shape, scan: tuple[Volume, Levels] | None, voxel_mm: float, in_patient: bool
) -> dict[str, Any]:
    mesial, buccal, sides = _bearings(tooth, in_patient)
    frame, vertices = frame_along(tooth.axis, buccal), shape.light.vertices
    shown = np.vstack([vertices, reach_of(tooth)])
    box = Grid.around(shown, voxel_mm, MARGIN_MM, frame)
    # Whole JPEG blocks, so that none holds parts of two slices.
    grid = Grid.around(shown, voxel_mm, MARGIN_MM, frame, multiple=8)
    return {
        "centre": box.corners_mm.mean(axis=0).tolist(),
        "size": (box.spacing_mm * box.shape)[::-1].round(1).tolist(),
        "ends": axis_ends(vertices, frame).tolist(),
        "axis": tooth.axis.tolist(),
        "up": (-tooth.axis if in_patient and tooth.axis[2] < 0 else tooth.axis).tolist(),
        "mesial": mesial.tolist(),
        "buccal": buccal.tolist(),
        "sides": {name: np.asarray(way).tolist() for name, way in sides.items()},
        "grey": scan and pack_grey(Volume(scan[1].scaled(scan[0].resample(grid, scan[1].soft)), grid)),
        "fields": {"tooth": pack_field(tooth.refined.tooth), "pulp": pack_field(tooth.refined.pulp)},
        "radiolucencies": lesions_of(tooth),
        "meshes": {
            "tooth": pack_mesh(shape.light) | {"walls": deflated(_walls(tooth, shape))},
            "pulp": shape.pulp and pack_mesh(shape.pulp),
        },
    }


def _bearings(tooth: Tooth, in_patient: bool) -> tuple[np.ndarray, np.ndarray, Mapping[str, Any]]:
    """Mesial and buccal, or two directions that stand in for them, and the name of each side."""
    ends = {"crown": tooth.axis, "apex": -tooth.axis}
    if tooth.number and tooth.mesial_lps is not None and tooth.buccal_lps is not None:
        mesial, buccal = tooth.mesial_lps, tooth.buccal_lps
        inner = "palatal" if is_upper(tooth.number) else "lingual"
        return mesial, buccal, {"mesial": mesial, "distal": -mesial, "buccal": buccal, inner: -buccal} | ends
    first, second, _ = frame_along(tooth.axis, unit(tooth.refined.tooth.grid.affine[:3, 1])).T
    return first, second, scan_sides(in_patient) | ends


def _walls(tooth: Tooth, shape: Shape) -> np.ndarray:
    """Each vertex's distance from the pulp. Beside a canal that is not seen it would be far too great."""
    vertices = shape.light.vertices
    if shape.pulp is None or not tooth.canals:
        return np.full(len(vertices), UNMEASURED, np.uint8)
    points = [canal.centreline.points_lps_mm for canal in tooth.canals]
    known = [np.isfinite(canal.centreline.dentine_mm) for canal in tooth.canals]
    if any(not root.canals_seen and root.apex_lps_mm is None for root in tooth.roots):
        known = [np.zeros_like(row) for row in known]
    for root in tooth.roots:
        if not root.canals_seen and root.apex_lps_mm is not None:
            points.append(root.apex_lps_mm + np.arange(0, UNSEEN_ROOT_MM, 0.5)[:, None] * tooth.axis)
            known.append(np.zeros(len(points[-1]), bool))
    measured = np.concatenate(known)[nearest_of(np.vstack(points), vertices)[1]]
    walls = nearest_of(shape.pulp.vertices, vertices)[0] * WALL_STEPS_PER_MM
    return np.where(measured, np.minimum(walls, UNMEASURED - 1), UNMEASURED).astype(np.uint8)
