"""The teeth of a corrected label map that were edited: which earlier tooth each is, and its fine grid with the edit.

Labels are coarser than the fine grid, so tracing a whole tooth from them could add or lose a canal far from the edit.
"""

from __future__ import annotations

import numpy as np

from pulpseg.anatomy.labelled import refined_on
from pulpseg.case.labels.drawn import Drawn
from pulpseg.case.mouth import Mouth
from pulpseg.case.reshaping import MARGIN_VOXELS, with_outline, with_room
from pulpseg.core.masks import dilated
from pulpseg.core.pieces import CORNERS, filled, largest_piece
from pulpseg.core.structures import PULPS
from pulpseg.core.tooth import Flag, Refined, Tooth, points_in
from pulpseg.core.volume import Volume
from pulpseg.export.labels import paste

SAMPLE = 500  # points by which an overlap is judged
REDRAWN = 0.25  # an edit to more than this share of a tooth's voxels leaves nothing worth keeping


def origins_of(drawn: Drawn, mouth: Mouth) -> list[Tooth]:
    """The earlier teeth that it mostly lies in, or that mostly lie in it. The most alike is first."""
    likeness = {}
    for tooth in mouth.near(drawn.located.mask.grid.corners_mm):
        shares = (
            _share(drawn.located.points_mm, tooth.refined.tooth),
            _share(tooth.refined.points_mm, drawn.located.mask),
        )
        if max(shares) > 0.5:
            likeness[tooth] = min(shares)
    return sorted(likeness, key=likeness.__getitem__, reverse=True)


def _share(points_mm: np.ndarray, mask: Volume) -> float:
    return float((mask.at(points_mm[:: 1 + len(points_mm) // SAMPLE]) > 0.5).mean())


def patched(earlier: Tooth, drawn: Drawn, mouth: Mouth) -> Refined | None:
    """The earlier fine grid, changed only where `drawn` differs from the earlier labels. None if that is much."""
    if drawn.in_pieces or Flag.IN_PIECES in earlier.flags:
        return None
    box = mouth.grid.box_of(np.vstack([earlier.refined.points_mm, drawn.located.points_mm]), MARGIN_VOXELS)
    assert box is not None
    part = paste(mouth.teeth, mouth.grid.crop(box)).dense()
    old_pulp = part.voxels == PULPS[earlier.label].value
    old_solid = filled(largest_piece((part.voxels == earlier.label) | old_pulp, CORNERS))
    if not old_solid.any():
        return None
    new_solid, new_pulp = (mask.resample(part.grid, nearest=True) > 0.5 for mask in (drawn.located.mask, drawn.pulp))
    solid_edit, pulp_edit = old_solid != new_solid, (old_pulp & old_solid) != new_pulp
    if (solid_edit | pulp_edit).sum() > REDRAWN * old_solid.sum():
        return None

    refined = with_room(earlier.refined, points_in(Volume(new_solid & ~old_solid, part.grid)), mouth)
    grid = refined.tooth.grid
    redrawn = refined_on(grid, drawn.located.mask, drawn.pulp)

    def near(edit: np.ndarray) -> np.ndarray:
        return Volume(dilated(edit), part.grid).resample(grid) > 0

    tooth = np.where(near(solid_edit), redrawn.tooth.voxels, refined.tooth.voxels)
    pulp = np.where(near(pulp_edit), redrawn.pulp.voxels, refined.pulp.voxels)
    return with_outline(refined, tooth, pulp)
