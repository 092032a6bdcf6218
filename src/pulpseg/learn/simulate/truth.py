"""What is recorded of a simulated scan, beside the labels of its teeth."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np
from scipy.spatial.distance import pdist

from pulpseg.core.grid import Grid, transform
from pulpseg.core.notation import is_primary, position_of, type_name
from pulpseg.learn.simulate.fields import FAR_MM
from pulpseg.learn.simulate.graph import canal_graph
from pulpseg.learn.simulate.phantom import Lesion, Phantom, Placed
from pulpseg.learn.simulate.texture import joined
from pulpseg.learn.simulate.tissue import Truth

# ToothFairy's values, and one for lesions. The right nerve canal's and sinus's are one more than the left's.
MANDIBLE = 1
MAXILLA = 2
LEFT_NERVE = 3
LEFT_SINUS = 5
IMPLANT = 10
LESION = 50


def anatomy_labels(phantom: Phantom, grid: Grid, truth: Truth) -> np.ndarray:
    """`grid` is in the phantom's frame."""
    labels = np.zeros(grid.shape, np.uint8)
    surroundings = phantom.surroundings
    if (jaws := surroundings.jaws) is None:
        return labels
    right = grid.coordinate(np.eye(3)[0]) < 0
    labels[jaws.maxilla.resample(grid, FAR_MM) < 0] = MAXILLA
    labels[truth.airway < 0] = 0
    labels[jaws.mandible.resample(grid, FAR_MM) < 0] = MANDIBLE
    labels[(joined((lesion.field for lesion in surroundings.lesions), grid) < 0) & (labels > 0)] = LESION
    nerves = (jaws.nerves.resample(grid, FAR_MM) < 0) & (labels > 0)
    labels[nerves] = LEFT_NERVE + right[nerves]
    sinuses = (jaws.sinuses.resample(grid, FAR_MM) < 0.5) & (truth.airway < 0)
    labels[sinuses] = LEFT_SINUS + right[sinuses]
    labels[truth.outer < 0] = 0
    for body in phantom.bodies:
        for screw in (part.field for part in body.tooth.restorations if part.kind == "implant"):
            if box := grid.box_of(body.points, 3):
                labels[box][screw.resample(body.local(grid.crop(box)), FAR_MM) < 0] = IMPLANT
    return labels


def describe_surroundings(phantom: Phantom, to_scan: np.ndarray) -> dict[str, Any]:
    jaws = phantom.surroundings.jaws
    paths = zip(("left", "right"), jaws.nerve_paths, strict=True) if jaws else ()
    return {
        "nerves_lps_mm": {side: transform(to_scan, path).round(2).tolist() for side, path in paths},
        "lesions": [_describe_lesion(lesion, to_scan) for lesion in phantom.surroundings.lesions],
    }


def _describe_lesion(lesion: Lesion, to_scan: np.ndarray) -> dict[str, Any]:
    points = lesion.field.grid.to_mm(np.argwhere(lesion.field.voxels < 0))
    rim = points[lesion.field.at(points) > -0.4]
    return {
        "number": lesion.number,
        "root": lesion.root,
        "centre_lps_mm": transform(to_scan, points.mean(axis=0)).round(2).tolist(),
        "diameter_mm": round(float(pdist(rim).max(initial=0)), 1),
    }


def describe_tooth(placed: Placed, label: int, to_scan: np.ndarray) -> dict[str, Any]:
    tooth, pose = placed.tooth, to_scan @ placed.pose
    assert tooth.pulp is not None
    scale = abs(np.linalg.det(pose)) ** (1 / 3)
    nodes, edges = canal_graph(tooth.pulp.canals)

    def lps(points: np.ndarray) -> Any:
        return transform(pose, points).round(3).tolist()

    upper, position = tooth.shape.kind
    primary = is_primary(placed.number)
    return {
        "label": label,
        "number": placed.number,
        "type": type_name(upper, position_of(label) if primary else position, primary),
        "stage": tooth.stage.name.lower(),
        "erupted": placed.erupted,
        "remnant": tooth.remnant,
        "restoration_density": max((part.density for part in tooth.restorations), default=None),
        "restorations": [{"kind": part.kind, "density": round(part.density, 2)} for part in tooth.restorations],
        "cusps_lps_mm": {name: lps(tip) for name, tip in tooth.shape.cusps.items()},
        "roots": [asdict(root) for root in tooth.pulp.roots],
        "canals": [
            {
                "name": canal.name,
                "root": canal.root,
                "centreline_lps_mm": lps(canal.centreline),
                "radii_mm": (canal.radii_mm * scale).round(3).tolist(),
                "filled": canal.filled.tolist(),
            }
            for canal in tooth.pulp.canals
        ],
        "side_canals_lps_mm": [lps(line) for line in tooth.pulp.side_canals if len(line) > 1],
        "graph": {
            "nodes": [{"kind": node.kind, "root": node.root, "lps_mm": lps(node.point)} for node in nodes],
            "edges": [
                {"canals": [*edge.canals], "nodes": [edge.start, edge.end], "centreline_lps_mm": lps(edge.centreline)}
                for edge in edges
            ],
        },
    }
