"""Centrelines and access paths for other tools: 3D Slicer markups, and the paths as STL."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np

from pulpseg.core.grid import frame_along
from pulpseg.core.measures import Path
from pulpseg.core.mesh import Mesh
from pulpseg.core.tooth import Tooth
from pulpseg.export.tables import DISCLAIMER

# Slicer knows the format's version by this name, and does not fetch it.
SCHEMA = (
    "https://raw.githubusercontent.com/slicer/slicer/master/Modules/Loadable/Markups/Resources/Schema/"
    "markups-schema-v1.0.3.json#"
)
UNVALIDATED = "not clinically validated"
SEEN, INFERRED, PATH = (1.0, 0.2, 0.22), (0.6, 0.6, 0.6), (0.2, 0.6, 1.0)
ABOVE_ENTRY_MM = 5.0
ROD_SIDES = 24


def files_of(tooth: Tooth) -> dict[str, bytes]:
    """By their place in a result's folder."""
    paths = {
        name: path for name, path in (("chamber", tooth.access), *((c.name, c.access) for c in tooth.canals)) if path
    }
    lines = [
        _markup(
            "Line", f"{tooth.label} access to {name} ({UNVALIDATED})", np.array([p.entry_lps_mm, p.target_lps_mm]), PATH
        )
        for name, p in paths.items()
    ]
    files = {f"meshes/{tooth.label}_access_{name}.stl": _rod(path) for name, path in paths.items()}
    for kind, markups in (("canals", [*_curves(tooth)]), ("access", lines)):
        if markups:
            document = {"@schema": SCHEMA, "markups": markups}
            files[f"markups/{tooth.label}_{kind}.mrk.json"] = json.dumps(document).encode()
    return files


def _curves(tooth: Tooth) -> Iterator[dict[str, Any]]:
    """A curve for each stretch that is seen, and each that is inferred."""
    for canal in tooth.canals:
        line = canal.centreline
        for inferred, run in groupby(range(1, len(line.inferred)), line.inferred.__getitem__):
            rows = [*run]
            name = f"{tooth.label} {canal.name} {'inferred' if inferred else 'seen'}"
            yield _markup("Curve", name, line.points_lps_mm[rows[0] - 1 : rows[-1] + 1], INFERRED if inferred else SEEN)


def _markup(kind: str, name: str, points: np.ndarray, colour: tuple[float, ...]) -> dict[str, Any]:
    return {
        "type": kind,
        "name": name,
        "coordinateSystem": "LPS",
        "coordinateUnits": "mm",
        "locked": True,
        "controlPoints": [
            {"label": str(i + 1), "description": DISCLAIMER * (i == 0), "position": point}
            for i, point in enumerate(points.round(3).tolist())
        ],
        "display": {
            "color": colour,
            "selectedColor": colour,
            "pointLabelsVisibility": False,
            "useGlyphScale": False,
            "glyphSize": 0.2,
        },
    }


def _rod(path: Path) -> bytes:
    """As wide as the bur, from above the crown to the target."""
    top, direction = path.entry_lps_mm - ABOVE_ENTRY_MM * path.direction_lps, path.direction_lps
    first, second, _ = frame_along(direction, np.eye(3)[np.abs(direction).argmin()]).T
    turns = np.linspace(0, 2 * np.pi, ROD_SIDES, endpoint=False)[:, None]
    ring = path.bur_mm / 2 * (np.cos(turns) * first + np.sin(turns) * second)
    vertices = np.vstack([top + ring, path.target_lps_mm + ring, top, path.target_lps_mm])
    faces = []
    for here in range(ROD_SIDES):
        ahead, top_middle = (here + 1) % ROD_SIDES, 2 * ROD_SIDES
        below, below_ahead = here + ROD_SIDES, ahead + ROD_SIDES
        faces += [(here, ahead, below), (ahead, below_ahead, below)]
        faces += [(top_middle, ahead, here), (top_middle + 1, below, below_ahead)]
    return Mesh(vertices, np.array(faces, np.int32)).stl(UNVALIDATED)
