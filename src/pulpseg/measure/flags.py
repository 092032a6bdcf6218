"""Things in the grey values that the user should know of."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from pulpseg.core.tooth import Flag, Located, Refined
from pulpseg.core.volume import Volume
from pulpseg.normalise import Levels

# Grey values have soft tissue at 0 and dentine at 1.
BONE = 0.5
FILLING = 1.35
METAL = 2.8
SATURATED_METAL = 2.0  # a scan that saturates below this shows enamel and metal alike
LEAST_FILLING_MM3 = 1.0
LEAST_METAL_MM3 = 10.0
LEAST_PULP_MM3 = 0.3
EDGE_MM = 0.35
LEAST_CUT_MM2 = 1.0
LEAST_BONE_SHARE = 0.04


def are_extracted(scan: Volume, levels: Levels, teeth: Sequence[Located]) -> bool:
    """Whether the teeth stand in no bone."""
    bone = total = 0
    for tooth in teeth:
        mask = tooth.mask.padded(6)
        away = ndimage.distance_transform_edt(~mask.voxels, mask.grid.spacing_mm)
        shell = mask.grid.to_mm(np.argwhere((away > 1.2) & (away < 2.2)))
        for other in teeth:
            if other is not tooth and np.linalg.norm(other.centre_mm - tooth.centre_mm) < 25:
                shell = shell[other.mask.at(shell) == 0]
        bone += int((levels.scaled(scan.at(shell, levels.soft)) > BONE).sum())
        total += len(shell)
    return bone < LEAST_BONE_SHARE * total


def find_flags(scan: Volume, levels: Levels, ceiling: float, refined: Refined) -> list[Flag]:
    """`ceiling` is the scan's highest value."""
    grid, grey = refined.tooth.grid, refined.grey.voxels
    tooth, pulp = refined.tooth.voxels > 0.5, refined.pulp.voxels > 0.5
    slices = np.flatnonzero(tooth.any(axis=(1, 2)))
    root = slice(int(slices[0] + 0.55 * len(slices)))
    top = float(levels.scaled(np.array(ceiling)))
    near = ndimage.maximum_filter(tooth, 2 * round(1.5 / grid.spacing_mm[0]) + 1)
    near[root] &= ~ndimage.maximum_filter(pulp, 5)[root]  # a root filling is as bright, and has its own flag
    metal = levels.scaled(scan.resample(grid, levels.soft)) > np.clip(0.98 * top, SATURATED_METAL, METAL)
    found = {
        Flag.CUT_BY_FIELD: _is_cut(scan, levels, refined),
        Flag.ROOT_FILLED: (pulp & (grey > min(FILLING, max(0.95 * top, 1.15))))[root].sum() * grid.voxel_mm3
        >= LEAST_FILLING_MM3,
        Flag.METAL: (near & metal).sum() * grid.voxel_mm3 >= LEAST_METAL_MM3,
        Flag.NO_PULP_SEEN: pulp.sum() * grid.voxel_mm3 < LEAST_PULP_MM3,
    }
    return [flag for flag, raised in found.items() if raised]


def _is_cut(scan: Volume, levels: Levels, refined: Refined) -> bool:
    """Whether hard tissue of the tooth meets the array's edge, or the blank round the scanner's cylinder."""
    box = scan.grid.box_of(refined.points_mm, margin=8)
    assert box is not None
    part = scan.crop(box)
    grey = levels.scaled(part.voxels)
    corners = scan.voxels[np.ix_(*[[0, -1]] * 3)]
    blank = ndimage.binary_opening(np.abs(grey - levels.scaled(np.median(corners))) < 0.03, np.ones((3, 3, 3)))
    # The crop's own faces are clear of the tooth, except where they are the scan's.
    edge = ndimage.binary_dilation(blank, border_value=1)
    reach = 2 * round(EDGE_MM / refined.tooth.grid.spacing_mm[0]) + 1
    grown = Volume(ndimage.maximum_filter(refined.tooth.voxels, reach), refined.tooth.grid)
    # Blur keeps a true surface from falling from dentine to blank in one voxel.
    touching = part.grid.to_mm(np.argwhere(edge & (grey > 0.65)))
    return bool((grown.at(touching) > 0.5).sum() * part.grid.voxel_mm3 ** (2 / 3) >= LEAST_CUT_MM2)
