"""Score the jaws, nerve canals, sinuses, implants and lesions of one case."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial import KDTree

from pulpseg.core.anatomy import Part
from pulpseg.core.errors import InputError
from pulpseg.core.grid import joined_box
from pulpseg.core.pieces import CORNERS, pieces_in
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import PARTS
from pulpseg.core.threads import each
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


def read_anatomy(path: Path) -> SparseLabels:
    labels = SparseLabels.of(read_image(path))
    values = labels.runs.values
    if ((values < 0) | (values > np.iinfo(np.uint8).max)).any():
        raise InputError(f"{path} is no label map: expected the values {', '.join(str(part.value) for part in Part)}.")
    return labels.relabelled(values.astype(np.uint8))


def anatomy_rows(ours: SparseLabels, theirs: SparseLabels) -> Iterator[Row]:
    """A row for each structure that either has, and for each lesion. Both are on one grid."""
    our_boxes, their_boxes = ours.runs.boxes(), theirs.runs.boxes()

    def scored(part: Part) -> Row:
        row: Row = {"structure": PARTS[part].name}
        if part not in our_boxes or part not in their_boxes:
            return row | {"status": "extra" if part in our_boxes else "missed", "dice": 0.0}
        box = joined_box(our_boxes[part], their_boxes[part])
        predicted, reference = (own.relabelled(own.values == part).painted(box) for own in (ours.runs, theirs.runs))
        scores = compare(predicted, reference, theirs.grid.crop(box))
        return row | {"status": "found", **{name: getattr(scores, name) for name in COLUMNS[3:6]}}

    yield from each(scored, [part for part in Part if part is not Part.LESION and part in our_boxes | their_boxes])
    found, true = lesions_in(ours), lesions_in(theirs)
    lesion = {"structure": PARTS[Part.LESION].name}
    for piece in true:
        match = max((one.diameter_mm for one in found if one.touches(piece)), default=None)
        status = "missed" if match is None else "found"
        yield lesion | {"status": status, "diameter_mm": match, "reference_diameter_mm": piece.diameter_mm}
    for piece in found:
        if not any(piece.touches(one) for one in true):
            yield lesion | {"status": "extra", "diameter_mm": piece.diameter_mm}


def lesions_in(labels: SparseLabels) -> list[Piece]:
    lesions = labels.relabelled(labels.runs.values == Part.LESION)
    box = lesions.drawn_box()
    pieces, grid = pieces_in(lesions.runs.painted(box), CORNERS), labels.grid.crop(box)
    found = []
    for value in pieces.boxes():
        index = pieces.relabelled(pieces.values == value).indices()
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
