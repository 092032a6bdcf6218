"""Score the jaws, nerve canals, sinuses, implants and lesions of one case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core.anatomy import Part
from pulpseg.core.errors import InputError
from pulpseg.core.grid import joined_box
from pulpseg.core.masks import box_round
from pulpseg.core.structures import PARTS
from pulpseg.core.threads import each
from pulpseg.core.volume import LabelMap
from pulpseg.io.images import read_image
from pulpseg.learn.evaluate.metrics import compare
from pulpseg.measure.lesions import largest_diameter_mm

Row = dict[str, Any]
COLUMNS = ("case", "structure", "status", "dice", "asd_mm", "hd95_mm", "diameter_mm", "reference_diameter_mm")
LEAST_LESION_MM3 = 0.5
TOUCHING_MM = 0.5


@dataclass(frozen=True, eq=False)
class Piece:
    points_mm: np.ndarray
    diameter_mm: float

    def touches(self, other: Piece) -> bool:
        return bool(KDTree(self.points_mm).query(other.points_mm, distance_upper_bound=TOUCHING_MM)[0].min() < np.inf)


def read_anatomy(path: Path) -> LabelMap:
    volume = read_image(path)
    if volume.voxels.min() < 0 or volume.voxels.max() > np.iinfo(np.uint8).max:
        raise InputError(f"{path} is no label map: expected the values {', '.join(str(part.value) for part in Part)}.")
    return LabelMap(volume.voxels.astype(np.uint8), volume.grid)


def anatomy_rows(ours: LabelMap, theirs: LabelMap) -> Iterator[Row]:
    """A row for each structure that either has, and for each lesion. Both are on one grid."""
    boxes = [ndimage.find_objects(labels.voxels, max(Part)) for labels in (ours, theirs)]

    def scored(part: Part) -> Row:
        our_box, their_box = (own[part - 1] for own in boxes)
        box = joined_box(our_box or their_box, their_box or our_box)
        scores = compare(ours.voxels[box] == part, theirs.voxels[box] == part, theirs.grid.crop(box))
        status = "extra" if not their_box else "found" if our_box else "missed"
        return {"structure": PARTS[part].name, "status": status, **{k: getattr(scores, k) for k in COLUMNS[3:6]}}

    yield from each(scored, [part for part in Part if part is not Part.LESION and any(own[part - 1] for own in boxes)])
    found, true = lesions_in(ours), lesions_in(theirs)
    lesion = {"structure": PARTS[Part.LESION].name}
    for piece in true:
        match = max((one.diameter_mm for one in found if one.touches(piece)), default=None)
        status = "missed" if match is None else "found"
        yield lesion | {"status": status, "diameter_mm": match, "reference_diameter_mm": piece.diameter_mm}
    for piece in found:
        if not any(piece.touches(one) for one in true):
            yield lesion | {"status": "extra", "diameter_mm": piece.diameter_mm}


def lesions_in(labels: LabelMap) -> list[Piece]:
    labels = labels.crop(box_round(labels.voxels == Part.LESION) or (slice(1),) * 3)
    pieces, _ = ndimage.label(labels.voxels == Part.LESION, np.ones((3, 3, 3)))
    found = []
    for value, box in enumerate(ndimage.find_objects(pieces), 1):
        grid = labels.grid.crop(box)
        index = np.argwhere(pieces[box] == value)
        if len(index) * grid.voxel_mm3 >= LEAST_LESION_MM3:
            # A mask reaches a little past its voxels' centres.
            rim = np.vstack([index + step for step in (*np.eye(3) / 4, *-np.eye(3) / 4)])
            found.append(Piece(grid.to_mm(index), round(largest_diameter_mm(grid.to_mm(rim)), 1)))
    return found


def anatomy_summary(rows: Sequence[Row]) -> dict[str, Row]:
    """For each structure: how many were found, missed and extra, and the mean of each score over those found."""
    summary = {}
    for name in dict.fromkeys(row["structure"] for row in rows):
        own = [row for row in rows if row["structure"] == name]
        found = [row for row in own if row["status"] == "found"]
        columns = {score: [row[score] for row in found if row[score] is not None] for score in COLUMNS[3:6]}
        columns["diameter_error_mm"] = [
            abs(row["diameter_mm"] - row["reference_diameter_mm"]) for row in found if row["diameter_mm"]
        ]
        counts = {status: sum(row["status"] == status for row in own) for status in ("found", "missed", "extra")}
        summary[name] = counts | {
            score: float(np.mean(values)) if values else None for score, values in columns.items()
        }
    return summary
