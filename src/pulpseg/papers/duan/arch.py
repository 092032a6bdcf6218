"""The dental arch: maximum intensity projection, threshold, skeleton, and a smooth curve.

Places in the plane of the bite are complex numbers: left + i * back, in millimetres.
"""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy import ndimage
from skimage.morphology import disk, skeletonize

from pulpseg.core.blur import blurred
from pulpseg.core.errors import NoArchError
from pulpseg.core.grid import Grid, transform
from pulpseg.core.volume import Volume
from pulpseg.papers.duan.bite import ENAMEL, level_bite, rough_bite

PIXEL_MM = 0.75
SLAB_MM = 8.0  # to each side of the bite
CROWN_SHARE = 0.62  # of the crowns' brightness
ARCS_MM = np.arange(-90.0, 90.5, 1)  # from the front of the arch; the ends lie in the mandible's rami
TOOTHED_MM = 58
YAWS = range(-40, 41, 5)
YAW_SD = 45.0
# The angle from sideways at which an arch ends, and the length of its bend.
FORMS = tuple(product((68, 76, 84), (20, 25, 31)))
NEAR_MM = 3.0
STIFFNESS = 4e3
SHORTEST_MM = 24.0  # of skeleton along the curve: three teeth, and more than one lying on its side


@dataclass(frozen=True, eq=False)
class Arch:
    bite: np.ndarray  # the affine from the plane of the bite to the patient
    places: np.ndarray  # at each of ARCS_MM, from the patient's right to left


def find_arch(grey: Volume) -> Arch:
    """`grey` is a coarse copy of the scan with dentine at 1."""
    rough = _arch_in(grey, rough_bite(grey))
    return _arch_in(grey, level_bite(grey, rough.bite, rough.places[np.abs(ARCS_MM) <= TOOTHED_MM]))


def _arch_in(grey: Volume, bite: np.ndarray) -> Arch:
    corners = transform(np.linalg.inv(bite), grey.grid.corners_mm) * [1, 1, 0]
    grid = Grid.around(corners, PIXEL_MM, (0, 0, SLAB_MM))
    projection = np.minimum(grey.resample(grid.moved(bite)).max(axis=0), ENAMEL)
    pixels, weights = _skeleton(projection)
    if len(pixels):
        skeleton = grid.to_mm(np.insert(pixels, 0, 0, axis=1))[:, :2] @ [1, 1j]
        places = _bend(_usual_arch(skeleton, weights), skeleton, weights)
        if (np.abs(places[:, None] - skeleton).min(axis=1) < NEAR_MM / 2).sum() >= SHORTEST_MM:
            return Arch(bite, places)
    raise NoArchError


def _skeleton(projection: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The midline of whatever is bright, and how like a row of crowns each of its pixels is."""
    smooth = ndimage.gaussian_filter(projection, 1)
    # The opening keeps a bracket, a streak or a speck from setting the level.
    level = float(ndimage.grey_opening(smooth, size=5).max())
    # Opening takes off streaks and thin bone; closing joins each crown to the next.
    solid = ndimage.binary_opening(smooth > CROWN_SHARE * max(level, 1), disk(2))
    solid = ndimage.binary_closing(np.pad(solid, 3), disk(3))[3:-3, 3:-3]
    midline = skeletonize(solid)
    half_mm = ndimage.distance_transform_edt(solid, PIXEL_MM)[midline]
    return np.argwhere(midline), np.minimum(half_mm / 3, 1) * ndimage.gaussian_filter(projection, 2.5)[midline] ** 2


def _usual_arch(skeleton: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The arch of usual form that runs along most of the skeleton. It bridges gaps and passes the spine by."""
    best, places = -1.0, ARCS_MM + 0j
    for (end, bend_mm), yaw in product(FORMS, YAWS):
        form = np.cumsum(np.exp(1j * np.radians(yaw + end * np.tanh(ARCS_MM / bend_mm))))
        # Each pixel votes for every shift that would lay the arch on it.
        shifts = (skeleton[:, None] - form[np.abs(ARCS_MM) <= TOOTHED_MM]).ravel()
        corner = complex(shifts.real.min(), shifts.imag.min())
        x, y = np.rint([(shifts - corner).real, (shifts - corner).imag]).astype(int)
        width = x.max() + 1
        votes = np.bincount(y * width + x, weights.repeat(2 * TOOTHED_MM + 1), (y.max() + 1) * width)
        votes = blurred(votes.reshape(-1, width), 2, "constant", truncate=2.5)
        score = votes.max() * np.exp(-((yaw / YAW_SD) ** 2) / 2)
        if score > best:
            row, column = divmod(int(votes.argmax()), width)
            best, places = score, form + corner + complex(column, row)
    return places


def _bend(places: np.ndarray, skeleton: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Draw a curve onto the skeleton near it, as a stiff spline that goes back to its own form where there is none."""
    nearest = np.abs(skeleton[:, None] - places).argmin(axis=1)
    outward = np.gradient(places) * -1j
    misses = ((skeleton - places[nearest]) / outward[nearest]).real
    weights = weights / weights.max() * (np.abs(ARCS_MM[nearest]) <= TOOTHED_MM)
    curvature = np.diff(np.eye(len(places)), 2, axis=0)
    penalty = STIFFNESS * curvature.T @ curvature + 0.004 * np.eye(len(places))
    offsets: np.ndarray = np.zeros(len(places))
    for _ in range(4):
        trust = weights * np.exp(-(((misses - offsets[nearest]) / NEAR_MM) ** 2) / 2)
        pull, total = (np.bincount(nearest, w, len(places)) for w in (trust, trust * misses))
        offsets = np.linalg.solve(np.diag(pull) + penalty, total)
    return places + offsets * outward
