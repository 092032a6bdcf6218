"""Outline the jaws, the sinuses, the nerve canals and implants."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.field import past_the_field
from pulpseg.anatomy.flags import BLANK, DIMMEST_CEILING
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.foramen import nearest_lower_teeth, through_foramen
from pulpseg.anatomy.surroundings.nerves import nerve_shape, trace_nerve
from pulpseg.anatomy.surroundings.pieces import FAINT, mask_of, only, pieces_of
from pulpseg.core.anatomy import NERVE_CANALS, SINUSES, Anatomy, Part
from pulpseg.core.grid import Grid
from pulpseg.core.masks import indices_of
from pulpseg.core.notation import is_left, is_upper
from pulpseg.core.progress import Progress
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network
from pulpseg.nn.tiles import blend, tiles

JAWS_STAGE = "Outlining the jaws"
TILE = 128  # voxels
OVERLAP = 16
COARSEST_MM = 0.4
NEAR_MM = 19.0  # round a root, when only some teeth are asked for
BEFORE_MM = (24.0, 12.0, 25.0)  # round a whole mouth: to the right, in front and below
BEYOND_MM = (24.0, 30.0, 32.0)  # to the left, behind and above
LEAST_JAW_MM3 = 100.0
HOLDS_TOOTH_MM = 10.0  # a jaw comes this near the centre of one of its teeth
LEAST_SINUS_MM3 = 60.0
SINUS_TO_TOOTH_MM = 25.0
LEAST_NERVE_MM3 = 3.0
LEAST_IMPLANT_MM3 = 25.0  # half of the smallest in use
CHIN_MM = {1: 14.0, 2: 14.0, 3: 7.0}  # how far from each front tooth, seen from above, no nerve canal runs
DOUBT_VOXELS = 8  # kept round a sinus
Centres = Mapping[int, np.ndarray]


def outline_jaws(
    network: Network,
    scan: Volume,
    levels: Levels,
    teeth: Sequence[Located],
    centres: Centres,
    wanted: Sequence[Located] | None,
    progress: Progress,
) -> Anatomy:
    """`teeth` and `centres` are all those of the scan. It looks only near the `wanted` teeth, if any are named."""
    spec, whole = network.spec, wanted is None
    places = [_corners(tooth, whole) for tooth in wanted or teeth]
    low, high = scan.grid.corners_mm.min(axis=0), scan.grid.corners_mm.max(axis=0)
    grid = Grid.around(np.clip(np.vstack(places), low, high), spec.voxel_mm, multiple=spec.multiple)
    due = np.full(grid.shape, whole)
    for corners in () if whole else places:
        due[grid.box_of(corners) or ()] = True
    boxes = [box for box in tiles(grid.shape, TILE, OVERLAP, spec.multiple) if due[box].any()]
    (shares,) = blend(network.run_one, levels.sample(scan, grid)[None], boxes, OVERLAP, JAWS_STAGE, progress)
    seen = _in_field(scan, levels, grid) & ~np.isnan(shares[0])
    np.copyto(shares, -np.inf, where=~seen)
    masks = [Volume(share, grid) for share in channels.probability(shares, out=shares)]

    field = Volume(seen, grid).crop((slice(None, None, 2),) * 3)
    shapes = dict(_jaws(masks, centres))
    shapes |= _implants(masks[channels.IMPLANT], scan, levels, teeth)
    nerves, sharp = [], shows_thin_walls(float(scan.grid.spacing_mm.max()))
    if sharp:
        shapes |= _sinuses(masks[channels.SINUS], centres)
    if sharp and Part.MANDIBLE in shapes:
        _clear_chin(masks[channels.NERVE], centres)
        # A pulp is a tube in hard tissue too.
        found = [piece for piece in pieces_of(masks[channels.NERVE], LEAST_NERVE_MM3) if not _in_tooth(piece[1], teeth)]
        for part, own in zip(NERVE_CANALS, _by_side(found, centres), strict=True):
            if nerve := trace_nerve(part, masks[channels.NERVE], shapes[Part.MANDIBLE], own):
                nerves.append(through_foramen(nerve, shapes[Part.MANDIBLE], field, scan, levels, centres))
                shapes[part] = nerve_shape(nerves[-1], masks[channels.NERVE])
    return Anatomy(shapes, tuple(nerves), field)


def shows_thin_walls(voxel_mm: float) -> bool:
    """In a real scan of 0.5 mm voxels, marrow was taken for a nerve canal and an orbit for a sinus."""
    return voxel_mm <= COARSEST_MM + 1e-3


def _corners(tooth: Located, whole: bool) -> np.ndarray:
    """Of the box that is looked at for its sake."""
    points = tooth.points_mm[::7]
    if whole:
        return np.array([points.min(axis=0) - BEFORE_MM, points.max(axis=0) + BEYOND_MM])
    heights = points @ tooth.crownward
    ends = points[heights < heights.min() + 0.25 * np.ptp(heights)]
    return np.array([ends.min(axis=0) - NEAR_MM, ends.max(axis=0) + NEAR_MM])


def _in_field(scan: Volume, levels: Levels, grid: Grid) -> np.ndarray:
    coarse = scan.coarse
    box = coarse.grid.box_of(grid.corners_mm)
    assert box is not None
    outside = past_the_field(coarse, box, BLANK * (levels.dentine - levels.soft))
    return Volume(~outside, coarse.grid.crop(box)).resample(grid, nearest=True) > 0


def _jaws(masks: Sequence[Volume], centres: Centres) -> Iterator[tuple[Part, Volume]]:
    """Bone that holds none of a jaw's teeth is some other bone."""
    lower, upper = masks[channels.MANDIBLE], masks[channels.MAXILLA]
    bone = np.minimum(lower.voxels + upper.voxels, 1)
    for part, own, other in ((Part.MANDIBLE, lower, upper), (Part.MAXILLA, upper, lower)):
        share = Volume(bone * (own.voxels > other.voxels), own.grid)
        teeth = [centre for number, centre in centres.items() if is_upper(number) == (part is Part.MAXILLA)]
        pieces = sorted(pieces_of(share, LEAST_JAW_MM3), key=lambda piece: len(piece[0]))
        kept = [index for index, points in pieces if _gap_mm(points, teeth) < HOLDS_TOOTH_MM]
        if kept:
            yield part, only(share, mask_of(kept, share.grid.shape))


def _sinuses(share: Volume, centres: Centres) -> Iterator[tuple[Part, Volume]]:
    upper = [centre for number, centre in centres.items() if is_upper(number)]
    pieces = [piece for piece in pieces_of(share, LEAST_SINUS_MM3) if _gap_mm(piece[1], upper) < SINUS_TO_TOOTH_MM]
    for part, own in zip(SINUSES, _by_side(pieces, centres), strict=True):
        if own:
            yield part, only(share, mask_of([max(own, key=len)], share.grid.shape), DOUBT_VOXELS)


def _implants(share: Volume, scan: Volume, levels: Levels, teeth: Sequence[Located]) -> Iterator[tuple[Part, Volume]]:
    """A post or a root filling is a bright rod too, but lies in a tooth."""
    kept = [
        index
        for index, points in pieces_of(share, LEAST_IMPLANT_MM3)
        if levels.scaled(np.median(scan.at(points, levels.soft))) > DIMMEST_CEILING and not _in_tooth(points, teeth)
    ]
    if kept:
        yield Part.IMPLANT, only(share, mask_of(kept, share.grid.shape))


def _clear_chin(share: Volume, centres: Centres) -> None:
    """The incisive canal runs on from the mental foramen, and looks the same. Under the front teeth it is taken out."""
    index = indices_of(share.voxels > FAINT)
    away, positions = nearest_lower_teeth(share.grid.to_mm(index), centres)
    reach_mm = np.select([positions == position for position in CHIN_MM], [*CHIN_MM.values()])
    share.voxels[*index[away < reach_mm].T] = 0


def _in_tooth(points_mm: np.ndarray, teeth: Sequence[Located]) -> bool:
    return any(tooth.mask.at(points_mm[::5]).mean() > 0.5 for tooth in teeth)


def _gap_mm(points_mm: np.ndarray, others: Sequence[np.ndarray]) -> float:
    sample = points_mm[:: 1 + len(points_mm) // 2000]
    return float(KDTree(others).query(sample)[0].min()) if others else np.inf


def _by_side(pieces: Sequence[tuple[np.ndarray, np.ndarray]], centres: Centres) -> tuple[list[np.ndarray], ...]:
    """The left ones, then the right. Each is on the side of its nearest tooth, however the head is turned."""
    sides: tuple[list[np.ndarray], ...] = ([], [])
    for index, points in pieces:
        middle = points.mean(axis=0)
        nearest = min(centres, key=lambda number: float(np.linalg.norm(centres[number] - middle)))
        sides[not is_left(nearest)].append(index)
    return sides
