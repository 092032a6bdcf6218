"""The teeth of a label map, each as one solid."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy import labelled
from pulpseg.core.grid import Grid
from pulpseg.core.notation import FDI_NUMBERS
from pulpseg.core.pieces import CORNERS, filled, pieces_in
from pulpseg.core.runs import ROW, START, STOP, Runs
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import PULPS
from pulpseg.core.threads import each
from pulpseg.core.tooth import CAVITY, HARD_TISSUE, Located
from pulpseg.core.volume import Volume
from pulpseg.export.labels import cut_out

SMALLEST_MM3 = 20.0  # of a label that is taken for a tooth
LARGEST_MM3 = 4000.0
WIDEST_MM = 50.0
SMALLEST_FIELD_MM = 25.0  # a narrower map is a crop, and not a scanner's round field
IN_PIECES = 0.03  # the share of a tooth that may lie apart from the rest
SPECK_MM3 = 0.1  # more than this may be a root's tip
SPECK_VOXELS = 2  # the same, where voxels are coarse
NEAR_MM = 5.0  # a piece further from the tooth is a slip of the brush


@dataclass(frozen=True, eq=False)
class Drawn:
    label: int
    located: Located
    pulp: Volume
    frame: np.ndarray
    cut_mm: np.ndarray
    in_pieces: bool
    apart_mm3: float  # of the label, which is not in `located`
    voxels: Volume  # all of the label, as in `Tooth.drawn`

    @property
    def number(self) -> int | None:
        return self.label if self.label in FDI_NUMBERS else None


def teeth_of(labels: SparseLabels, field: Grid, notices: list[str]) -> list[Drawn]:
    """`labels` lie on the voxels of the `field`. Adds a notice of each label, or piece of one, that is left out."""
    parts = cut_out(labels)
    round_field = _may_be_round(labels, field)

    def one(label: int) -> Drawn | str:
        part = parts[label]
        pulp = part.voxels == CAVITY
        pieces = pieces_in(part.voxels > 0, CORNERS)
        sizes = pieces.sizes[1:] * part.grid.voxel_mm3
        box = pieces.boxes()[int(sizes.argmax()) + 1]
        grid = part.grid.crop(box)
        if not (part.voxels == HARD_TISSUE).any():
            return f"The pulp {PULPS[label].value} has no tooth {label} round it, and was not measured."
        if not SMALLEST_MM3 <= sizes.max() <= LARGEST_MM3 or (grid.spacing_mm * grid.shape).max() > WIDEST_MM:
            fault = "small" if sizes.max() < SMALLEST_MM3 else "large"
            return f"Label {label} is too {fault} for a tooth, and was not measured."
        solid = Volume(filled(pieces.painted(box) == sizes.argmax() + 1), grid)
        cut = labelled.cut_points(solid, field, round_field)
        cavity = Volume(pulp[box] & solid.voxels, grid)
        frame = labelled.frame_of(solid, cavity, label if label in FDI_NUMBERS else None, bool(len(cut)))
        located = Located.of(solid, frame[:, 2])
        in_pieces = _is_in_pieces(pieces, part.grid, sizes, located)
        apart_mm3 = float(sizes.sum() - sizes.max())
        return Drawn(label, located, cavity, frame, cut, in_pieces, apart_mm3, part)

    found = each(one, [*parts])
    notices += [notice for notice in found if isinstance(notice, str)]
    teeth = [tooth for tooth in found if isinstance(tooth, Drawn)]
    notices += [
        f"Label {tooth.label} has {tooth.apart_mm3:.2g} cubic mm apart from its tooth, which were left out."
        for tooth in teeth
        if tooth.apart_mm3 and not tooth.in_pieces
    ]
    return teeth


def _may_be_round(labels: SparseLabels, field: Grid) -> bool:
    """Whether the slices are square, and no label lies outside the circle within them."""
    (_, tall, wide), spacing = field.shape, field.spacing_mm
    if not tall == wide > SMALLEST_FIELD_MM / spacing[1]:
        return False
    places = labels.on(field).runs.places
    columns = np.abs(np.array([places[:, START], places[:, STOP] - 1]) - (tall - 1) / 2).max(axis=0)
    away_mm = np.hypot((places[:, ROW] - (tall - 1) / 2) * spacing[1], columns * spacing[2])
    return bool((away_mm <= (tall + 1) / 2 * spacing[1]).all())


def _is_in_pieces(pieces: Runs, grid: Grid, sizes_mm3: np.ndarray, largest: Located) -> bool:
    """Whether much lies apart from the largest piece, or a little that is near enough to be an apex or a cusp."""
    if sizes_mm3.max() < (1 - IN_PIECES) * sizes_mm3.sum():
        return True
    speck_mm3 = max(SPECK_MM3, SPECK_VOXELS * grid.voxel_mm3)
    apart = 1 + np.flatnonzero((sizes_mm3 > speck_mm3) & (sizes_mm3 < sizes_mm3.max()))
    if not len(apart):
        return False
    points = grid.to_mm(pieces.relabelled(np.isin(pieces.values, apart)).indices())
    return bool(KDTree(largest.points_mm).query(points)[0].min() < NEAR_MM)
