"""One smooth curve through the stretches of a nerve canal that the scan shows, and across those that it does not."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree
from skimage.graph import MCP_Geometric

from pulpseg.anatomy.surroundings.pieces import only
from pulpseg.core.anatomy import Nerve, Part
from pulpseg.core.grid import Grid, unit
from pulpseg.core.masks import highest
from pulpseg.core.polyline import evenly, lengths_along, runs, spokes
from pulpseg.core.volume import Volume

BACKWARD = unit(np.array([0.0, 1.0, 0.4]))  # about the way that the canal runs, in LPS
STEP_MM = 0.5
SEARCH_MM = 1.0  # the voxels in which a path is sought, before it is centred
MARGIN_VOXELS = 8
GAP_COST = 0.4  # of each millimetre, where a sure one gains 1. So 4 mm that are seen pay for a gap of 6.
LEAST_SEEN_MM = 5.0
LEAST_STRETCH_MM = 3.5
SMOOTHING_MM = 1.0
RINGS_MM = np.arange(0.125, 2.75, 0.25)  # of a cross-section
SPOKES = 16
NARROWEST = 0.9  # of its usual radius
RADII_MM = (0.7, 2.3)
AT_SURFACE = 0.85  # an end lies at the jaw's surface if under this share of what is round it is bone


def trace_nerve(part: Part, share: Volume, mandible: Volume, pieces: Sequence[np.ndarray]) -> Nerve | None:
    """`pieces` are the indices of the voxels that may be this side's canal."""
    if not pieces:
        return None
    places = [share.grid.to_mm(index) for index in pieces]
    box = share.grid.box_of(np.vstack(places), MARGIN_VOXELS)
    assert box is not None
    share = share.crop(box)
    coarse = share.binned(SEARCH_MM)
    path = _best_path(coarse, mandible.resample(coarse.grid), places)
    if len(path) < 2 or (share.at(path[1:]) > 0.5) @ np.diff(lengths_along(path)) < LEAST_SEEN_MM:
        return None
    points = _smoothed(evenly(path, STEP_MM)[1:-1])  # its ends lie at the rim
    for _ in range(2):
        points = _smoothed(_sections(share, points)[0])
    # A short stretch between two gaps may be any hollow in the marrow.
    inferred = ~ndimage.binary_opening(
        share.at(points) > 0.5, np.ones(round(LEAST_STRETCH_MM / STEP_MM)), border_value=1
    )
    if inferred.all():
        return None
    points, inferred = _bridged(points, inferred)
    along, widths = lengths_along(points), _sections(share, points)[1]
    radii = np.interp(along, along[~inferred], widths[~inferred])
    radii = np.maximum(radii, NARROWEST * np.median(widths[~inferred]))  # a faint canal is drawn too thin
    radii = np.clip(ndimage.gaussian_filter1d(radii, 2 * SMOOTHING_MM / STEP_MM, mode="nearest"), *RADII_MM)
    return Nerve(part, points, radii, inferred)


def opens_at_surface(end_mm: np.ndarray, mandible: Volume) -> bool:
    return bool(mandible.resample(Grid.centred(end_mm, 5, 0.8)).mean() < AT_SURFACE)


def _best_path(share: Volume, bone: np.ndarray, pieces: Sequence[np.ndarray]) -> np.ndarray:
    """From the largest piece, the way back and the way forward that gain most. Each ends in some piece."""
    grid, middling = share.grid, ndimage.gaussian_filter(share.voxels, 0.5)
    last = np.subtract(grid.shape, 1)
    indices = [np.rint(grid.to_index(points)).astype(int).clip(0, last) for points in pieces]
    largest = max(indices, key=len)
    start = largest[middling[*largest.T].argmax()]
    ways = MCP_Geometric(np.where(np.maximum(bone, middling) > 0.1, 1 / (np.sqrt(middling) + 0.15), -1))
    costs, _ = ways.find_costs([start])
    halves = []
    for sign in (1, -1):
        paths = [grid.to_mm([start])]
        for index in indices:
            onward = sign * (grid.to_mm(index) - grid.to_mm(start)) @ BACKWARD > 0
            central = middling[*index.T] > 0.6 * middling[*index.T].max()
            if len(ends := index[onward & central & np.isfinite(costs[*index.T])]):
                paths.append(grid.to_mm(ways.traceback(ends[costs[*ends.T].argmax()])))
        halves.append(max(paths, key=lambda path: (share.at(path[1:]) - GAP_COST) @ np.diff(lengths_along(path))))
    return np.vstack([halves[0][::-1], halves[1][1:]])


def _bridged(points: np.ndarray, inferred: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Across a long gap the cheapest path wanders after marrow, so it is drawn straight from a little way back."""
    lost, back = np.zeros(len(points), bool), round(LEAST_STRETCH_MM / STEP_MM)
    for gap in runs(inferred):
        if gap.stop - gap.start > 2 * back:
            lost[max(gap.start - back, 1) : min(gap.stop + back, len(points) - 1)] = True
    if not lost.any() or (inferred | lost).all():
        return points, inferred
    kept = points[~lost]
    after_gap = np.r_[False, lost[:-1]][~lost]
    bridged = _smoothed(kept)
    step = np.searchsorted(lengths_along(kept), np.linspace(0, lengths_along(kept)[-1], len(bridged)))
    return bridged, (inferred[~lost] | after_gap)[np.minimum(step, len(kept) - 1)]


def _smoothed(points: np.ndarray) -> np.ndarray:
    """It is mirrored through its ends, so that they stay where they are."""
    sigma = SMOOTHING_MM / STEP_MM
    room = int(4 * sigma)
    longer = np.pad(evenly(points, STEP_MM), ((room, room), (0, 0)), "reflect", reflect_type="odd")
    return ndimage.gaussian_filter1d(longer, sigma, axis=0)[room:-room]


def _sections(share: Volume, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre of the canal's cross-section at each point, and the radius of a circle of its area."""
    offsets = spokes(points, SPOKES)[:, :, None] * RINGS_MM[:, None]
    shares = share.at((points[:, None, None] + offsets).reshape(-1, 3)).reshape(offsets.shape[:3])
    patches_mm2 = 2 * np.pi * RINGS_MM * np.diff(RINGS_MM[:2]) / SPOKES
    weights = shares**2 * patches_mm2
    shifts = (weights[..., None] * offsets).sum(axis=(1, 2)) / (weights.sum(axis=(1, 2))[:, None] + 0.1)
    return points + shifts, np.sqrt(((shares > 0.5) * patches_mm2).sum(axis=(1, 2)) / np.pi)


def nerve_shape(nerve: Nerve, share: Volume) -> Volume:
    """As it is seen, and elsewhere a tube round the axis."""
    share = share.crop(share.grid.box_of(nerve.points_lps_mm, MARGIN_VOXELS) or ())
    grid = share.grid
    axis = np.zeros(grid.shape, bool)
    axis[*np.clip(np.rint(grid.to_index(nerve.points_lps_mm)).astype(int), 0, np.array(grid.shape) - 1).T] = True
    near = np.nonzero(highest(axis, 2 * MARGIN_VOXELS - 1))
    away, nearest = KDTree(nerve.points_lps_mm).query(grid.to_mm(np.column_stack(near)))
    depth = (nerve.radii_mm[nearest] - away) / grid.spacing_mm[0]
    voxels = np.zeros(grid.shape, np.float32)
    # A canal is seldom round, so the tube is a little narrower than one that is seen, and its limit wider.
    voxels[near] = np.clip(np.clip(share.voxels[near], depth, depth + 1.8), 0, 1)
    return only(Volume(voxels, grid), voxels > 0.5)
