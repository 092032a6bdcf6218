"""The palate and what stands on it: the sinuses, the nose, and the soft tissue in both."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import add_ellipsoid, axes, empty, intersection, noise, union
from pulpseg.learn.simulate.ridge import Ridge

SIDES = (np.array([1, 1, 1]), np.array([-1, 1, 1]))
THICK_MUCOSA_SHARE = 0.55  # of sinuses


class Airways(NamedTuple):
    sinuses: Volume
    nose: Volume
    hollows: Volume  # both, less the conchae's thin bone
    lining: Volume


def _proportions(ridge: Ridge) -> tuple[float, float, float, float]:
    """The arch's front, back and half-width, and the height of its crest."""
    x, y = ridge.stations.T
    return float(y.min()), float(y.max()), float(x.max()), float(ridge.circles[:, 0, 1].mean())


def add_midface(rng: np.random.Generator, bone: Volume, hollow: Volume, ridge: Ridge) -> float:
    """As solid bone. Gives the height of the nose's floor."""
    front, back, width, level = _proportions(ridge)
    _, y, z = axes(bone.grid)
    _, out, _ = ridge.columns(bone.grid)
    vault = level + rng.uniform(8, 16) - rng.uniform(0, 5) * np.exp(-np.maximum(y - front, 0) / 12)
    block = np.maximum(np.maximum(vault - z, out + 7), y - (back - 4))
    bone.voxels[...] = union(bone.voxels, np.minimum(block, 9), rng.uniform(3, 7))
    floor = float(vault.max()) + rng.uniform(0.3, 4.5)
    for t in np.linspace(0, 1, 10):  # the incisive canal
        centre = np.array([0, front + 6 + 8 * t, level + t * (floor - level)])
        add_ellipsoid(hollow, centre, (rng.uniform(1.3, 2.6), 1.6, 3))
    cheeks, flare = empty(bone.grid), rng.uniform([12, 17, 16], [19, 22, 21])
    for side in SIDES:
        add_ellipsoid(cheeks, np.array([width + 1, back - 22, level + 31]) * side, flare)
        add_ellipsoid(cheeks, np.array([width + 15, back - 27, level + 31]) * side, (9, 10, 11))  # the cheekbone
        add_ellipsoid(bone, np.array([width - 5, back + 8, level + 20]) * side, (1.3, 8, 16))  # a pterygoid plate
    bone.voxels[...] = union(bone.voxels, cheeks.voxels, 3.0)
    return floor


def draw_airways(rng: np.random.Generator, maxilla: Volume, ridge: Ridge, floor_mm: float) -> Airways:
    nose, conchae, lining = _draw_nose(rng, maxilla, ridge, floor_mm)
    _, back, width, level = _proportions(ridge)
    grid = maxilla.grid
    sinuses, low_mm, swollen = empty(grid), rng.uniform(4, 14), empty(grid)
    for side in SIDES:
        half = rng.uniform([14, 20, 17], [23, 29, 23])
        centre = np.array([width - rng.uniform(0, 4), back - 21, level + low_mm + rng.normal(0, 1.2) + half[2]])
        bottom = centre - [0, 0, half[2]]
        add_ellipsoid(sinuses, centre * side, half)
        behind = np.array([centre[0], back - rng.uniform(4, 14), centre[2] + rng.uniform(-3, 4)])
        add_ellipsoid(sinuses, behind * side, (half[0], 15, half[2]))  # over the tuberosity
        for _ in range(rng.integers(4)):  # a bay between the roots
            add_ellipsoid(sinuses, (bottom + rng.normal([0, 0, 4], [2, 9, 1])) * side, rng.uniform(3, 7, 3))
        if rng.random() < THICK_MUCOSA_SHARE:
            add_ellipsoid(swollen, bottom * side, (20, 34, 3 + rng.exponential(9)))
            for _ in range(rng.integers(3)):  # a polyp or a cyst
                add_ellipsoid(swollen, (bottom + rng.normal([0, 0, 5], [4, 8, 2])) * side, rng.uniform(3, 9))
    lumps = noise(rng, grid, 3.5)
    wall = np.maximum(maxilla.voxels + rng.uniform(0.35, 1.3), rng.uniform(0.4, 1.0) - nose.voxels)
    sinuses.voxels[...] = intersection(sinuses.voxels + rng.uniform(0.2, 1.2) * lumps, wall, 1.5)
    np.minimum(lining.voxels, np.maximum(swollen.voxels + lumps, sinuses.voxels - 2), out=lining.voxels)
    hollows = np.minimum(sinuses.voxels, np.maximum(nose.voxels, -conchae.voxels))
    return Airways(sinuses, nose, Volume(hollows, grid), lining)


def _draw_nose(rng: np.random.Generator, maxilla: Volume, ridge: Ridge, floor_mm: float) -> tuple[Volume, ...]:
    """Its cavity, the conchae's bone, and the soft tissue, which leaves only slits of air."""
    front, back, _, _ = _proportions(ridge)
    grid = maxilla.grid
    x, y, z = axes(grid)
    nose, turbinates = empty(grid), empty(grid)
    across = rng.uniform(10, 15)
    for side in SIDES:
        add_ellipsoid(nose, np.array([across / 2, front + 32, floor_mm + 15]) * side, (across / 2 + 1, 60, 15))
        add_ellipsoid(nose, np.array([across / 2 + 1, back - 20, floor_mm + 8]) * side, (across / 2 + 1, 30, 8))
        for height, size in ((10, 1.0), (25, 0.7)):
            half = size * rng.uniform([0.28 * across, 22, 6], [0.45 * across, 30, 9.5])
            add_ellipsoid(turbinates, np.array([0.6 * across, back - 18, floor_mm + height]) * side, half)
    lined = np.maximum(nose.voxels - 1, -nose.voxels - rng.uniform(0.5, 2))
    septum = np.maximum(np.abs(x) - rng.uniform(1.5, 3), nose.voxels - 1)
    lining = np.minimum(np.minimum(lined, septum), turbinates.voxels)
    np.maximum(nose.voxels, 0.6 - np.abs(x), out=nose.voxels)
    np.maximum(nose.voxels, front - 2 - y, out=nose.voxels)
    conchae = np.maximum(np.abs(turbinates.voxels + 2) - rng.uniform(0, 0.5), floor_mm + rng.uniform(6, 12) - z)
    return nose, Volume(conchae, grid), Volume(lining, grid)
