"""What the user should know of a tooth before trusting its measures."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.field import past_the_field, well_inside
from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.masks import box_round, eroded, highest, indices_of, lowest
from pulpseg.core.notation import twin_of
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Findings, Flag, Located, Refined
from pulpseg.core.volume import Volume

# Grey values have soft tissue at 0 and dentine at 1.
BLANK = 0.03  # how far compression may move the value that pads the field
BONE = 0.5
DIM_BONE, ANY_MOUNT = 0.4, 0.65
FILLING = 1.2  # a thin filling is dimmed by blur, but an empty canal is never brighter than dentine
METAL = 2.8
BRIGHTEST_ENAMEL = 2.4
SATURATED_METAL = 2.0  # a scan that saturates below this shows enamel and metal alike
DIMMEST_CEILING = 1.2  # and one that saturates below this, dentine too
THICKEST_ENAMEL_MM = 3.0  # the side of a cube that fits in no cusp, even blurred
LEAST_FILLING_MM3 = 1.0
LEAST_METAL_MM3 = 10.0
LEAST_PULP_MM3 = 0.3
EDGE_MM = 0.35
LEAST_CUT_MM2 = 1.0
LEAST_BONE_SHARE = 0.04
SPARSE_BONE_SHARE = 0.02  # round a row of teeth in a porous maxilla, only the thin cortex is bright
SURE_TOOTH, SURE_PULP = 0.94, 0.79
BULKIEST = 0.8  # of the box round a usual tooth of its type; real ones fill 0.3 to 0.7
ENOUGH_TEETH = 10
OVER_USUAL_MM, OVER_TWIN_MM = 3.0, 4.0


def are_extracted(scan: Volume, levels: Levels, teeth: Sequence[Located]) -> bool:
    """Whether the teeth stand in no bone."""
    # Dim bone and a bright mount overlap. One or two teeth alone are more likely to be mounted.
    level, share = (ANY_MOUNT, LEAST_BONE_SHARE) if len(teeth) <= 2 else (DIM_BONE, SPARSE_BONE_SHARE)
    bone = total = 0
    for tooth in teeth[:: 1 + len(teeth) // ENOUGH_TEETH]:
        mask = tooth.mask.padded(6)
        away = ndimage.distance_transform_edt(~mask.voxels, mask.grid.spacing_mm)
        shell = mask.grid.to_mm(indices_of((away > 1.2) & (away < 2.2)))
        for other in teeth:
            if other is not tooth and np.linalg.norm(other.centre_mm - tooth.centre_mm) < 25:
                shell = shell[other.mask.at(shell) == 0]
        bone += int((levels.scaled(scan.at(shell, levels.soft)) > level).sum())
        total += len(shell)
    return bone < share * total


def is_too_long(number: int, points_mm: np.ndarray, teeth: Mapping[int, Located]) -> bool:
    """Whether a tooth, as refined, is far longer than both its type and its twin on the other side, as located.

    Dense bone that touches an apex looks like more root.
    """
    twin = teeth.get(twin_of(number))
    if twin is None:
        return False
    own, other = (
        np.ptp(points @ long_frame(points, tooth.crownward)[:, 2])
        for points, tooth in ((points_mm[::7], teeth[number]), (twin.points_mm, twin))
    )
    return bool(own > max(usual_size(number).length + OVER_USUAL_MM, other + OVER_TWIN_MM))


def expected_dice(probability: np.ndarray) -> float:
    """What the network itself foretells of its mask."""
    inside = probability[probability > 0.5]
    return float(2 * inside.sum() / (probability.sum() + len(inside))) if len(inside) else 1.0


def is_unsure(refined: Refined, number: int | None) -> bool:
    """Whether a poor overlap is to be expected, or the tooth is bulky enough to be two."""
    tooth, pulp = (expected_dice(field.voxels) for field in (refined.tooth, refined.pulp))
    return tooth < SURE_TOOTH or pulp < SURE_PULP or may_be_two(refined, number)


def may_be_two(refined: Refined, number: int | None) -> bool:
    if number is None:
        return False
    size = usual_size(number)
    return len(refined.points_mm) * refined.tooth.grid.voxel_mm3 > BULKIEST * size.md * size.bl * size.length


def find_flags(scan: Volume, levels: Levels, ceiling: float, refined: Refined, extracted: bool) -> Findings:
    """`ceiling` is the scan's highest value."""
    assert refined.grey is not None
    grid, grey = refined.tooth.grid, refined.grey.voxels
    tooth, pulp = refined.tooth.voxels > 0.5, refined.pulp.voxels > 0.5
    slices = np.flatnonzero(tooth.any(axis=(1, 2)))
    root = slice(int(slices[0] + 0.55 * len(slices)))
    # Front teeth can be far brighter than the rest, and molars dimmer, so a tooth's own dentine counts too.
    metal = _metal(scan, levels, ceiling, grid) | (grey > BRIGHTEST_ENAMEL)
    outside_pulp = metal
    if metal.any():
        metal &= highest(tooth, 2 * round(1.5 / grid.spacing_mm[0]) + 1)
        outside_pulp = metal & ~highest(pulp, 7)
        metal[root] &= ~highest(pulp, 5)[root]  # a root filling is as bright, and has its own flag
    cut_mm = _cut_points(scan, levels, refined, extracted)
    found = {
        Flag.CUT_BY_FIELD: len(cut_mm),
        Flag.ROOT_FILLED: (pulp & (grey > FILLING))[root].sum() * grid.voxel_mm3 >= LEAST_FILLING_MM3,
        Flag.METAL: metal.sum() * grid.voxel_mm3 >= LEAST_METAL_MM3,
        Flag.NO_PULP_SEEN: pulp.sum() * grid.voxel_mm3 < LEAST_PULP_MM3,
    }
    flags = tuple(flag for flag, raised in found.items() if raised)
    return Findings(flags, cut_mm, grid.to_mm(indices_of(outside_pulp)))


def _metal(scan: Volume, levels: Levels, ceiling: float, grid: Grid) -> np.ndarray:
    """What is brighter than enamel can be, or as bright as the scan can show and thicker than enamel can be.

    A crown that starves the beam of photons may read no brighter than a scan's brightest enamel, but it is a solid.
    """
    top = 0.98 * float(levels.scaled(np.array(ceiling)))
    block_level = np.clip(top, DIMMEST_CEILING, SATURATED_METAL)
    metal, side = np.zeros(grid.shape, bool), round(THICKEST_ENAMEL_MM / grid.spacing_mm[0]) | 1
    # Only the crown is so bright, as a rule, so only that is resampled.
    around = scan.crop(scan.grid.box_of(grid.corners_mm) or (slice(1),) * 3)
    bright = box_round(around.voxels > levels.soft + block_level * (levels.dentine - levels.soft), 1)
    if bright and (box := grid.box_of(around.grid.crop(bright).corners_mm)):
        grey = levels.scaled(scan.resample(grid.crop(box), levels.soft))
        metal[box] = grey > np.clip(top, SATURATED_METAL, METAL)
        if (blocks := lowest(grey > block_level, side)).any():
            metal[box] |= highest(blocks, side)
    return metal


def _cut_points(scan: Volume, levels: Levels, refined: Refined, extracted: bool) -> np.ndarray:
    """Where hard tissue of the tooth meets the array's edge, or the blank round the scanner's field."""
    box = scan.grid.box_of(refined.points_mm[::7], margin=9)
    assert box is not None
    part, slack = scan.crop(box), BLANK * (levels.dentine - levels.soft)
    # Air round an extracted tooth is often as blank as what lies past the field.
    blank = np.zeros(part.grid.shape, bool) if extracted else past_the_field(scan, box, slack)
    # The crop's own faces are clear of the tooth, except where they are the scan's.
    if not blank.any() and all(s.start > 0 and s.stop < n for s, n in zip(box, scan.grid.shape, strict=True)):
        return np.empty((0, 3))
    edge = ~eroded(~blank)
    touching = part.grid.to_mm(indices_of(edge)[levels.scaled(part.voxels[edge]) > BONE])
    reach = round(EDGE_MM / refined.tooth.grid.spacing_mm[0])
    if not len(touching) or not (near := refined.tooth.grid.box_of(touching, reach + 1)):
        return touching[:0]
    tooth = refined.tooth.crop(near)
    touching = touching[Volume(highest(tooth.voxels, 2 * reach + 1), tooth.grid).at(touching) > 0.5]
    if len(touching) and blank.any():
        touching = touching[~well_inside(scan, scan.grid.to_index(touching), slack)]
    return touching if len(touching) * part.grid.voxel_mm3 ** (2 / 3) >= LEAST_CUT_MM2 else touching[:0]
