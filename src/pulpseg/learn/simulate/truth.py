"""What is recorded of a simulated scan, beside the labels of its teeth."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

import numpy as np
from scipy.spatial.distance import pdist

from pulpseg.core.anatomy import Part
from pulpseg.core.grid import Grid, transform
from pulpseg.core.notation import is_primary, position_of, type_name
from pulpseg.learn.simulate.fields import FAR_MM, empty
from pulpseg.learn.simulate.graph import canal_graph
from pulpseg.learn.simulate.phantom import Lesion, Phantom, Placed
from pulpseg.learn.simulate.texture import joined
from pulpseg.learn.simulate.tissue import Truth


def jaw_distances(phantom: Phantom, grid: Grid, truth: Truth) -> np.ndarray:
    """To the mandible, the maxilla, the nerve canals, the sinuses and the implants. A jaw includes what lies in it."""
    jaws = phantom.surroundings.jaws
    assert jaws is not None
    mandible = jaws.mandible.resample(grid, FAR_MM)
    maxilla = np.maximum(jaws.maxilla.resample(grid, FAR_MM), -truth.airway)
    nerves = np.maximum(np.maximum(jaws.nerves.resample(grid, FAR_MM), mandible), -truth.outer)
    sinuses = np.maximum(jaws.sinuses.resample(grid, FAR_MM) - 0.5, truth.airway)
    implants = empty(grid).voxels
    for body in phantom.bodies:
        for screw in (part.field for part in body.tooth.restorations if part.kind == "implant"):
            if box := grid.box_of(body.points, 3):
                np.minimum(implants[box], screw.resample(body.local(grid.crop(box)), FAR_MM), out=implants[box])
    return np.stack([mandible, maxilla, nerves, sinuses, implants])


def anatomy_labels(phantom: Phantom, grid: Grid, truth: Truth) -> np.ndarray:
    """`grid` is in the phantom's frame."""
    labels = np.zeros(grid.shape, np.uint8)
    if phantom.surroundings.jaws is None:
        return labels
    mandible, maxilla, nerves, sinuses, implants = jaw_distances(phantom, grid, truth) < 0
    right = grid.coordinate(np.eye(3)[0]) < 0
    labels[maxilla] = Part.MAXILLA
    labels[mandible] = Part.MANDIBLE
    labels[(joined((lesion.field for lesion in phantom.surroundings.lesions), grid) < 0) & (labels > 0)] = Part.LESION
    labels[nerves] = np.where(right[nerves], Part.RIGHT_NERVE_CANAL, Part.LEFT_NERVE_CANAL)
    labels[sinuses] = np.where(right[sinuses], Part.RIGHT_SINUS, Part.LEFT_SINUS)
    labels[truth.outer < 0] = 0
    labels[implants] = Part.IMPLANT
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
