"""What metal and root fillings do to a scan, by projecting them and reconstructing what a detector would get.

A hardened beam loses less in each further millimetre, and behind thick metal only scatter and noise arrive. So a crown
reads as an even block with a bright rim, whatever it is made of, and rays and dark bands run from it. Densities have
dentine at 1, and paths are in millimetres of dentine.
"""

from __future__ import annotations

from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from scipy import ndimage, sparse

from pulpseg.core.grid import Grid, transform
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, blurred_within, inside
from pulpseg.learn.simulate.phantom import Bead, Phantom, Placed

DRAWN = 2.0  # a restoration is drawn up to this density; the rest of it comes through projection
SIDE = 256  # pixels
VOXEL_MM = 0.34
ANGLES = 128
BINS = 368  # a slice's diagonal
OVERSAMPLING = 3  # of the bins, so that back projection needs no interpolation
TEETH_DENSITY = 1.1
SLICES_AT_ONCE = 32  # as many as stay in the processor's cache

_reconstructed: WeakKeyDictionary[Phantom, Volume | None] = WeakKeyDictionary()


def reconstruct_metal(phantom: Phantom) -> Volume | None:
    """What must be added to the phantom's drawn densities. None if it has nothing dense."""
    if phantom not in _reconstructed:  # training draws many patches of one phantom
        _reconstructed[phantom] = _reconstruct(phantom)
    return _reconstructed[phantom]


def _reconstruct(phantom: Phantom) -> Volume | None:
    grid = _slab(phantom)
    if grid is None:
        return None
    rng = np.random.default_rng(phantom.beam)
    metal, fillings, teeth = _densities(phantom, grid)
    through_metal, through_fillings, through_teeth = (_project(values) for values in (metal, fillings, teeth))
    half_mm, starved_mm = rng.uniform(25, 120), rng.uniform(18, 55)

    def measured(path_mm: np.ndarray) -> np.ndarray:
        hardened = path_mm / (1 + path_mm / half_mm)
        return starved_mm * np.tanh(hardened / starved_mm)

    # Natural teeth harden the beam a little too, and so draw streaks along the arch.
    behind = rng.uniform(0.2, 0.7) * through_teeth
    seen = measured(through_metal + through_fillings + behind) - measured(behind)
    starved = (seen / starved_mm) ** 2
    grain = blurred_within(rng.standard_normal(seen.shape, np.float32), [0.6, 0.8, 0.8])
    seen += rng.uniform(1, 7) * starved * grain
    # Root fillings are drawn whole and finely, so only their error is wanted.
    image = np.ascontiguousarray(_back_project(seen - through_fillings)).reshape(grid.shape)
    solid = np.minimum(metal, 1)
    image -= rng.uniform(0, 2.2) * _cone_shadow(image, solid)
    return Volume(image, grid)


def add_beads(density: np.ndarray, beads: tuple[Bead, ...], grid: Grid, most: float = np.inf) -> None:
    if not beads:
        return
    edge = float(grid.spacing_mm.min())
    for i in np.flatnonzero(grid.contains([bead.centre for bead in beads])):
        centre, radius, own = beads[i]
        box = grid.box_of([centre], int(radius / edge) + 2)
        assert box is not None
        part = grid.crop(box)
        distance = np.sqrt(sum(part.coordinate(axis, centre) ** 2 for axis in np.eye(3))) - radius
        drawn = density[box] + (min(own, most) - density[box]) * inside(distance, edge)
        np.maximum(density[box], drawn, out=density[box])


def _dense_parts(body: Placed) -> list[tuple[Volume, float]]:
    return [(part.field, part.density - DRAWN) for part in body.tooth.restorations if part.density > DRAWN]


def _slab(phantom: Phantom) -> Grid | None:
    """The slices that hold anything dense."""
    heights = [bead.centre[2] for bead in phantom.beads]
    for body in phantom.bodies:
        fields = [field for field, _ in _dense_parts(body)]
        if body.tooth.pulp and body.tooth.pulp.filling:
            fields.append(body.tooth.pulp.filling)
        for field in fields:
            points = body.tooth.points
            heights += transform(body.pose, points[field.at(points, FAR_MM) < 0.5])[:, 2].tolist()
    if not heights:
        return None
    centres = np.array([body.centre for body in phantom.bodies])
    middle = (centres.min(axis=0) + centres.max(axis=0)) / 2
    middle[2] = (min(heights) + max(heights)) / 2
    return Grid.centred(middle, (round((np.ptp(heights) + 7) / VOXEL_MM), SIDE, SIDE), VOXEL_MM)


def _densities(phantom: Phantom, grid: Grid) -> np.ndarray:
    """Of the metal that is not drawn, of root fillings, and of teeth."""
    metal, fillings, teeth = densities = np.zeros((3, *grid.shape), np.float32)
    add_beads(metal, phantom.beads, grid)
    np.maximum(metal - DRAWN, 0, out=metal)
    for body in phantom.bodies:
        box = grid.box_of(body.points, 2)
        if box is None:
            continue
        local, pulp = body.local(grid.crop(box)), body.tooth.pulp
        outer = body.tooth.shape.outer.resample(local, FAR_MM)
        teeth[box] += TEETH_DENSITY * inside(outer, VOXEL_MM)
        for field, density in _dense_parts(body):
            share = inside(np.maximum(field.resample(local, FAR_MM), outer), VOXEL_MM)
            np.maximum(metal[box], density * share, out=metal[box])
        if pulp and pulp.filling:
            share = inside(np.maximum(pulp.filling.resample(local, FAR_MM), outer), VOXEL_MM)
            fillings[box] += (pulp.filling_density - 1) * share
    return densities


@cache
def _detector_places() -> np.ndarray:
    """Where each pixel's ray meets the detector in each view, in bins."""
    y, x = np.indices((SIDE, SIDE), np.float32).reshape(2, -1, 1) - (SIDE - 1) / 2
    turns = (np.arange(ANGLES, dtype=np.float32) + 0.3) * np.float32(np.pi / ANGLES)
    return x * np.cos(turns) + y * np.sin(turns) + BINS / 2


def _project(density: np.ndarray) -> np.ndarray:
    """Parallel rays through each slice, as (view, bin, slice)."""
    flat = density.reshape(len(density), -1)
    pixels = np.flatnonzero(flat.any(axis=0))
    places = _detector_places()[pixels]
    below = places.astype(np.int32) + BINS * np.arange(ANGLES, dtype=np.int32)
    weights = np.hstack([1 - places % 1, places % 1]) * np.float32(VOXEL_MM)
    starts = 2 * ANGLES * np.arange(len(pixels) + 1)
    rays = sparse.csc_array(
        (weights.ravel(), np.hstack([below, below + 1]).ravel(), starts), (ANGLES * BINS, len(pixels))
    )
    return (rays @ np.ascontiguousarray(flat[:, pixels].T)).reshape(ANGLES, BINS, -1)


@cache
def _reconstruction() -> tuple[np.ndarray, sparse.csr_array]:
    """Shepp and Logan's filter onto finer bins, and the back projection from those."""
    apart = np.subtract.outer(np.arange(BINS), np.arange(BINS))
    ramp = -2 / np.pi**2 / (4 * apart**2 - 1) * np.pi / ANGLES / VOXEL_MM
    between = np.subtract.outer(np.arange(BINS * OVERSAMPLING) / OVERSAMPLING, np.arange(BINS))
    finer = np.maximum(1 - np.abs(between), 0)
    nearest = np.rint(_detector_places() * OVERSAMPLING).astype(np.int32)
    nearest += BINS * OVERSAMPLING * np.arange(ANGLES, dtype=np.int32)
    starts = ANGLES * np.arange(SIDE * SIDE + 1, dtype=np.int32)
    shape = (SIDE * SIDE, ANGLES * BINS * OVERSAMPLING)
    spread = sparse.csr_array((np.ones(nearest.size, np.float32), nearest.ravel(), starts), shape)
    return (finer @ ramp).astype(np.float32), spread


def _back_project(paths: np.ndarray) -> np.ndarray:
    """As (slice, pixel)."""
    ramp, spread = _reconstruction()
    parts = np.array_split(paths, -(-paths.shape[2] // SLICES_AT_ONCE), axis=2)
    return np.vstack([(spread @ (ramp @ np.ascontiguousarray(part)).reshape(-1, part.shape[2])).T for part in parts])


def _cone_shadow(image: np.ndarray, solid: np.ndarray) -> np.ndarray:
    """A cone's rays cross the slices at a slant, which darkens what lies just above and below metal."""
    bright = np.clip(image, 0, 1.5) * ndimage.maximum_filter1d(solid, 3, axis=0)
    spread = blurred_within(bright, np.array([1.3, 0.9, 0.9]) / VOXEL_MM)
    return spread * np.clip(1 - 2 * bright, 0, 1) * (image < 0.5)
