"""The teeth of a label map, each with its size and flags."""

from __future__ import annotations

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage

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


@dataclass(frozen=True, eq=False)
class Drawn:
    label: int
    located: Located
    pulp: Volume
    frame: np.ndarray
    cut_mm: np.ndarray
    in_pieces: bool


def teeth_of(labels: LabelMap, skip: Container[int], notices: list[str]) -> list[Drawn]:
    """Adds a notice of each label that is no tooth."""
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
        in_pieces = bool(sizes.max() < (1 - IN_PIECES) * sizes.sum())
        return Drawn(label, located, cavity, frame, cut, in_pieces)

    found = each(one, [label for label in sorted(boxes) if label not in skip])
    notices += [notice for notice in found if isinstance(notice, str)]
    return [tooth for tooth in found if isinstance(tooth, Drawn)]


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
