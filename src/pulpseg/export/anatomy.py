"""Paste the jaws, what is in them and the lesions onto the scan's grid, and mesh them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.anatomy.meshing import tight
from pulpseg.core.anatomy import Anatomy, Part
from pulpseg.core.grid import Box, Grid
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import PARTS
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import LabelMap, Volume

SLAB_VOXELS = 6_000_000  # that are resampled at once, as a jaw's box on a fine grid would take a gigabyte
# A later one covers an earlier.
ORDER = (
    *(Part.MAXILLA, Part.MANDIBLE, Part.LEFT_SINUS, Part.RIGHT_SINUS),
    *(Part.LESION, Part.LEFT_NERVE_CANAL, Part.RIGHT_NERVE_CANAL, Part.IMPLANT),
)


def paste_anatomy(anatomy: Anatomy, teeth: Sequence[Tooth], labels: SparseLabels) -> SparseLabels:
    """On the grid of the teeth's labels, whose voxels it leaves to them."""
    grid = labels.grid
    shapes = [*anatomy.shapes.items(), *((Part.LESION, own.outline) for t in teeth for own in t.lesions or ())]
    shapes.sort(key=lambda pair: ORDER.index(pair[0]))
    thickness = max(SLAB_VOXELS // (grid.shape[1] * grid.shape[2]), 1)

    def paste_slab(start: int) -> SparseLabels:
        slab = np.s_[start : start + thickness, :, :]
        within = grid.crop(slab)
        voxels = np.zeros(within.shape, np.uint8)
        for part, shape in shapes:
            if box := _box_in(shape, within):
                np.copyto(voxels[box], np.uint8(part), where=shape.resample(within.crop(box)) > 0.5)
        voxels *= labels.runs.painted(slab) == 0
        return SparseLabels.of(LabelMap(voxels, within)).on(grid)

    return SparseLabels.joined(each(paste_slab, range(0, grid.shape[0], thickness)))


def _box_in(shape: Volume, slab: Grid) -> Box | None:
    """Round what the shape has in the slab."""
    box = shape.grid.box_of(slab.corners_mm)
    part = box and tight(shape.crop(box))
    return slab.box_of(part.grid.corners_mm) if part else None


def mesh_files(anatomy: Anatomy | None) -> dict[str, Volume]:
    shapes = anatomy.shapes if anatomy else {}
    return {f"meshes/{PARTS[part].name.replace(' ', '_')}.stl": shape for part, shape in shapes.items()}
