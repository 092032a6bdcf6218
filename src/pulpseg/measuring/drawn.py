"""The teeth of a label map, each as one solid."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.anatomy import labelled
from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, whole_teeth
from pulpseg.core.threads import each
from pulpseg.core.tooth import Located
from pulpseg.core.volume import LabelMap, Volume, filled

SMALLEST_MM3, LARGEST_MM3, WIDEST_MM = 20.0, 4000.0, 50.0
SMALLEST_FIELD_MM = 25.0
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


def teeth_of(labels: LabelMap, skip: Container[int], notices: list[str]) -> list[Drawn]:
    """Adds a notice of each label, or piece of one, that is left out."""
    boxes: dict[int, list[tuple[slice, ...]]] = {}
    drawn = labels.crop(labels.drawn_box())
    corner = np.rint(labels.grid.to_index(drawn.grid.affine[:3, 3]))
    rows, columns = (np.argwhere(drawn.voxels.any(axis=0)) + corner[1:]).T
    for value, box in enumerate(ndimage.find_objects(drawn.voxels), 1):
        if box:
            boxes.setdefault(int(whole_teeth(np.array(value))), []).append(box)
    (_, tall, wide), spacing = labels.grid.shape, labels.grid.spacing_mm
    radii = np.hypot((rows - (tall - 1) / 2) * spacing[1], (columns - (wide - 1) / 2) * spacing[2])
    round_field = tall == wide > SMALLEST_FIELD_MM / spacing[1] and bool((radii <= (tall + 1) / 2 * spacing[1]).all())

    def one(label: int) -> Drawn | str:
        part = drawn.crop(
            tuple(slice(min(s.start for s in own), max(s.stop for s in own)) for own in zip(*boxes[label], strict=True))
        )
        pulp = part.voxels == label + PULP_OFFSET
        pieces, _ = ndimage.label((part.voxels == label) | pulp, np.ones((3, 3, 3)))
        sizes = np.bincount(pieces.ravel())[1:] * part.grid.voxel_mm3
        box = ndimage.find_objects(pieces)[sizes.argmax()]
        grid = part.grid.crop(box)
        if not (part.voxels == label).any():
            return f"The pulp {label + PULP_OFFSET} has no tooth {label} round it, and was not measured."
        if not SMALLEST_MM3 <= sizes.max() <= LARGEST_MM3 or (grid.spacing_mm * grid.shape).max() > WIDEST_MM:
            fault = "small" if sizes.max() < SMALLEST_MM3 else "large"
            return f"Label {label} is too {fault} for a tooth, and was not measured."
        solid = Volume(filled(pieces[box] == sizes.argmax() + 1), grid)
        cut = labelled.cut_points(solid, labels.grid, round_field)
        cavity = Volume(pulp[box] & solid.voxels, grid)
        frame = labelled.frame_of(solid, cavity, label if label in FDI_NUMBERS else None, bool(len(cut)))
        located = Located(solid, frame[:, 2], 0.0, np.zeros(9), False)
        in_pieces = _is_in_pieces(Volume(pieces, part.grid), sizes, located)
        return Drawn(label, located, cavity, frame, cut, in_pieces, float(sizes.sum() - sizes.max()))

    found = each(one, [label for label in sorted(boxes) if label not in skip])
    notices += [notice for notice in found if isinstance(notice, str)]
    teeth = [tooth for tooth in found if isinstance(tooth, Drawn)]
    notices += [
        f"Label {tooth.label} has {tooth.apart_mm3:.2g} cubic mm apart from its tooth, which were left out."
        for tooth in teeth
        if tooth.apart_mm3 and not tooth.in_pieces
    ]
    return teeth


def _is_in_pieces(pieces: Volume, sizes_mm3: np.ndarray, largest: Located) -> bool:
    """Whether much lies apart from the largest piece, or a little that is near enough to be an apex or a cusp."""
    if sizes_mm3.max() < (1 - IN_PIECES) * sizes_mm3.sum():
        return True
    speck_mm3 = max(SPECK_MM3, SPECK_VOXELS * pieces.grid.voxel_mm3)
    apart = 1 + np.flatnonzero((sizes_mm3 > speck_mm3) & (sizes_mm3 < sizes_mm3.max()))
    if not len(apart):
        return False
    points = pieces.grid.to_mm(np.argwhere(np.isin(pieces.voxels, apart)))
    return bool(KDTree(largest.points_mm).query(points)[0].min() < NEAR_MM)
