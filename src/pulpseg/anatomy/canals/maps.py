"""What the canals are traced in: `Refined.canal_maps`.

The axis map holds a Gaussian ridge along each canal. Where the network is unsure of a canal's place the ridge is lower
and wider, but its integral over a section stays the chance that the canal is there.
"""

from __future__ import annotations

from collections.abc import Mapping

import numpy as np

from pulpseg.core.blur import blurred
from pulpseg.core.masks import highest, indices_of
from pulpseg.core.volume import Volume, once_for_each
from pulpseg.nn import channels

Maps = Mapping[str, Volume]
Ends = tuple[np.ndarray, np.ndarray]  # places, and how likely each is
AXIS = "axis"
LUMEN = "lumen"  # the pulp as a network saw it, widened so that thin canals hold together
FILLING = "filling"
ORIFICE = "orifice"
FORAMEN = "foramen"
DRAWN_FORAMEN = "drawn_foramen"  # a drawn pulp's own ends, each of which is just one foramen
SECOND_OUTLINE = "second_outline"  # the tooth as the default method sees it, if another outlined it
DIRECTION = ("direction_l", "direction_p", "direction_s")  # towards the crown
FAINTEST = 0.01  # below this a map is zero, so that it stores small
FAINTEST_PEAK = 0.04
FUNNEL_MM = 0.8
FLOOR_MM = 1.5  # by which an orifice may lie lower than its fellows
BEYOND_MM = 0.4  # how far past its tooth's outline a map is kept


def from_network(masks: np.ndarray, fields: np.ndarray, tooth: Volume) -> Maps:
    """The refiner's outputs, without what it saw in the neighbours. All but the directions are probabilities."""
    grid, half = tooth.grid, tooth.grid.binned(2)
    near = highest(tooth.voxels > 0.5, 2 * round(BEYOND_MM / grid.spacing_mm[0]) + 1)
    near_half = highest(near[::2, ::2, ::2], 3)
    axis = _kept(masks[channels.AXIS], near)
    on_axis = highest(axis[::2, ::2, ::2], 3) > 0
    direction = np.tensordot(grid.affine[:3, :3] / grid.spacing_mm, fields[channels.DIRECTION] * on_axis, 1)
    direction = direction.clip(-1, 1).astype(np.float32)
    return {
        AXIS: Volume(axis, grid),
        FILLING: Volume(_kept(masks[channels.FILLING], near), grid),
        ORIFICE: Volume(_kept(fields[channels.ORIFICE], near_half), half),
        FORAMEN: Volume(_kept(fields[channels.FORAMEN], near_half), half),
        **{name: Volume(part, half) for name, part in zip(DIRECTION, direction, strict=True)},
    }


def _kept(probability: np.ndarray, near: np.ndarray) -> np.ndarray:
    return probability * (near & (probability > FAINTEST))


def directions_at(maps: Maps, points_mm: np.ndarray) -> np.ndarray:
    """Shorter than 1 where the network is unsure, and zero if no network has looked."""
    if DIRECTION[0] not in maps:
        return np.zeros_like(points_mm)
    return np.column_stack([maps[name].at(points_mm) for name in DIRECTION])


@once_for_each
def orifices_in(spots: Volume) -> Ends:
    """Their places, and how likely each is. A funnel has no one level, so the map is pooled along the tooth."""
    pooled = blurred(spots.voxels, (FUNNEL_MM / spots.grid.spacing_mm[0], 0, 0))
    places, heights = peaks(Volume(pooled * (spots.voxels.max() / max(pooled.max(), FAINTEST)), spots.grid))
    if not len(places):
        return places, heights
    # Orifices share a floor. A faint peak far down a root is only a narrowing.
    levels_mm = spots.grid.to_index(places)[:, 0] * spots.grid.spacing_mm[0]
    below_mm = np.average(levels_mm, weights=heights**3) - levels_mm
    return places, heights * np.exp(-(np.maximum(below_mm - FLOOR_MM, 0) ** 2))


def foramina_in(spots: Volume) -> Ends:
    """Every place where a canal may end. Two foramina a millimetre apart make one peak, so peaks would join them."""
    places = indices_of(spots.voxels >= FAINTEST_PEAK)
    return spots.grid.to_mm(places), spots.voxels[*places.T]


def peaks(landmarks: Volume) -> Ends:
    """The places of a map's peaks, and their heights."""
    places = indices_of(landmarks.voxels > FAINTEST)
    values = landmarks.voxels[*places.T]
    tops = (values >= FAINTEST_PEAK) & (values == highest(landmarks.voxels, 3)[*places.T])
    points = landmarks.grid.to_mm(places)
    squared = ((points[tops, None] - points) ** 2).sum(axis=2)
    weights = values**2 * np.exp(-squared / (2 * channels.LANDMARK_MM**2))
    return weights @ points / weights.sum(axis=1, keepdims=True), values[tops]
