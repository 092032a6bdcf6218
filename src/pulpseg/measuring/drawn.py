"""The teeth of a label map, each with its size and flags."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.core.grid import unit
from pulpseg.core.notation import (
    FDI_NUMBERS,
    PULP_OFFSET,
    twin_of,
    whole_teeth,
)
from pulpseg.core.threads import each
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined, Tooth
from pulpseg.core.volume import LabelMap, Volume, filled
from pulpseg.measure import labelled
from pulpseg.measure.flags import LEAST_PULP_MM3, are_extracted, find_flags, is_too_long
from pulpseg.measure.size import measure_tooth
from pulpseg.normalise import Levels
from pulpseg.refine.outline import own_levels

SMALLEST_MM3, LARGEST_MM3, WIDEST_MM = 20.0, 4000.0, 50.0
FEW_TEETH = 4  # more than this with numbers stood in a mouth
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


def sized(drawn: list[Drawn], scan: tuple[Volume, Levels] | None, others: Sequence[Tooth]) -> list[Tooth]:
    """Each tooth's size and flags. `others` are the map's teeth that are already measured."""
    by_number = {one.label: one.located for one in drawn if one.label in FDI_NUMBERS}
    twins = {t.number: _located(t) for t in others if t.number and twin_of(t.number) in by_number}
    extracted, ceiling = any(Flag.EXTRACTED in tooth.flags for tooth in others), 0.0
    if scan and drawn:
        ceiling = float(scan[0].voxels.max())
        if not others and len(by_number) <= FEW_TEETH:
            extracted = are_extracted(*scan, [one.located for one in drawn])

    def one(own: Drawn) -> Tooth:
        solid, number = own.located.mask, own.label if own.label in by_number else None
        refined = labelled.refined_from(solid, own.pulp, own.frame)
        volumes = [int(mask.voxels.sum()) * mask.grid.voxel_mm3 for mask in (solid, own.pulp)]
        if scan is None:
            raised = {Flag.CUT_BY_FIELD: len(own.cut_mm), Flag.NO_PULP_SEEN: volumes[1] < LEAST_PULP_MM3}
            found = Findings(tuple(flag for flag, true in raised.items() if true), own.cut_mm)
        else:
            refined = with_grey(refined, *scan)
            found = find_flags(*scan, ceiling, refined, extracted)
        more = {
            Flag.LENGTH_DOUBTFUL: number and is_too_long(number, own.located.points_mm, by_number | twins),
            Flag.IN_PIECES: own.in_pieces,
            Flag.EXTRACTED: extracted,
        }
        found = replace(found, flags=(*found.flags, *(flag for flag, true in more.items() if true)))
        return measure_tooth(own.label, Numbered(number), refined, found, (volumes[0], volumes[1]))

    return each(one, drawn)


def with_grey(refined: Refined, scan: Volume, levels: Levels) -> Refined:
    grid = refined.tooth.grid
    rough = refined.tooth.crop((slice(None, None, 2),) * 3)
    mine = own_levels(scan, levels, Volume(rough.voxels > 0.5, rough.grid), unit(grid.affine[:3, 0]))
    return replace(refined, grey=Volume(mine.scaled(scan.resample(grid, mine.soft)), grid))


def _located(tooth: Tooth) -> Located:
    return Located(tooth.refined.tooth, tooth.axis, 0.0, np.zeros(9), False)
