"""The teeth of a corrected label map that were edited: which earlier tooth each is, and its fine grid with the edit.

Labels are coarser than the fine grid, so tracing a whole tooth from them could add or lose a canal far from the edit.
"""

from __future__ import annotations

from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.labelled import refined_on
from pulpseg.anatomy.refine.outline import one_solid
from pulpseg.core.notation import PULP_OFFSET
from pulpseg.core.tooth import Flag, Refined, Tooth, points_in
from pulpseg.core.volume import LabelMap, Volume, filled
from pulpseg.measuring.drawn import Drawn

SAMPLE = 500  # points by which an overlap is judged
REDRAWN = 0.25  # an edit to more than this share of a tooth's voxels leaves nothing worth keeping
MARGIN_VOXELS = 4


def origins_of(drawn: Drawn, earlier: Iterable[Tooth]) -> list[Tooth]:
    """The earlier teeth that it mostly lies in, or that mostly lie in it. The most alike is first."""
    likeness = {}
    for tooth in earlier:
        shares = (
            _share(drawn.located.points_mm, tooth.refined.tooth),
            _share(tooth.refined.points_mm, drawn.located.mask),
        )
        if max(shares) > 0.5:
            likeness[tooth] = min(shares)
    return sorted(likeness, key=likeness.__getitem__, reverse=True)


def _share(points_mm: np.ndarray, mask: Volume) -> float:
    return float((mask.at(points_mm[:: 1 + len(points_mm) // SAMPLE]) > 0.5).mean())


def patched(earlier: Tooth, labels: LabelMap, drawn: Drawn) -> Refined | None:
    """The earlier fine grid, changed only where `drawn` differs from the earlier `labels`. None if that is much."""
    if drawn.in_pieces or Flag.IN_PIECES in earlier.flags:
        return None
    box = labels.grid.box_of(np.vstack([earlier.refined.points_mm, drawn.located.points_mm]), MARGIN_VOXELS)
    assert box is not None
    part = labels.crop(box)
    old_pulp = part.voxels == earlier.label + PULP_OFFSET
    pieces, count = ndimage.label((part.voxels == earlier.label) | old_pulp, np.ones((3, 3, 3)))
    if not count:
        return None
    old_solid = filled(pieces == 1 + np.bincount(pieces.ravel())[1:].argmax())
    new_solid, new_pulp = (mask.resample(part.grid, nearest=True) > 0.5 for mask in (drawn.located.mask, drawn.pulp))
    solid_edit, pulp_edit = old_solid != new_solid, (old_pulp & old_solid) != new_pulp
    if (solid_edit | pulp_edit).sum() > REDRAWN * old_solid.sum():
        return None

    room = _room_for(points_in(Volume(new_solid & ~old_solid, part.grid)), earlier.refined.tooth)
    tooth, pulp = earlier.refined.tooth.padded(room), earlier.refined.pulp.padded(room)
    grid, redrawn = tooth.grid, refined_on(tooth.grid, drawn.located.mask, drawn.pulp)

    def near(edit: np.ndarray) -> np.ndarray:
        return Volume(ndimage.binary_dilation(edit), part.grid).resample(grid) > 0

    outline = one_solid(np.where(near(solid_edit), redrawn.tooth.voxels, tooth.voxels), tooth.grid).voxels
    cavity = np.where(near(pulp_edit), redrawn.pulp.voxels, pulp.voxels)
    cavity[(outline <= 0.5) & (tooth.voxels > 0.5)] = 0
    return Refined(Volume(outline, grid), Volume(cavity, grid), (), None)


def _room_for(added_mm: np.ndarray, fine: Volume) -> int:
    """The voxels by which the fine grid must grow on each side."""
    index = fine.grid.to_index(added_mm)
    beyond = np.maximum(-index, index - np.array(fine.grid.shape) + 1) + MARGIN_VOXELS
    return int(np.ceil(beyond.max(initial=0)))


def patched_volumes(earlier: Tooth, refined: Refined) -> tuple[float, float] | None:
    """The tooth's and the pulp's: the earlier ones, and what the edit adds."""
    if earlier.volume_mm3 is None:
        return None
    whole = earlier.volume_mm3 + _mm3(refined.tooth) - _mm3(earlier.refined.tooth)
    if earlier.pulp_volume_mm3 is None:
        return whole, _mm3(refined.pulp)
    return whole, max(earlier.pulp_volume_mm3 + _mm3(refined.pulp) - _mm3(earlier.refined.pulp), 0.0)


def _mm3(field: Volume) -> float:
    return int((field.voxels > 0.5).sum()) * field.grid.voxel_mm3
