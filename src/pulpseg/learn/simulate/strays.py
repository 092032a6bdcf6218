"""Bones with no teeth in them. Processes, spines and the skull's base can look much like roots."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, add_ellipsoid, empty, noise
from pulpseg.learn.simulate.phantom import Phantom, Surroundings
from pulpseg.learn.simulate.shape_files import find_label_maps, read_label_map

GRID = Grid.centred((0, 0, 0), 48, 0.8)
BONE_LABELS = (1, 2)  # skull and mandible, as DentalSegmentator writes them; 3 and 4 are its teeth
CLEAR_OF_TEETH_MM = 18.0


class Skull:
    """Real bone shapes, from a label map."""

    def __init__(self, path: Path) -> None:
        labels = read_label_map(path)
        grid = Grid.around(labels.grid.corners_mm, 0.8)
        bone = Volume(np.isin(labels.voxels, BONE_LABELS), labels.grid).resample(grid) > 0.4
        distance = ndimage.distance_transform_edt(~bone, 0.8) - ndimage.distance_transform_edt(bone, 0.8)
        self.field = Volume(ndimage.gaussian_filter(np.float32(distance - 0.4 * np.sign(distance)), 0.5), grid)
        teeth = Volume(np.isin(labels.voxels, (3, 4)), labels.grid).resample(grid, nearest=True)
        near = ndimage.maximum_filter(teeth, 2 * round(CLEAR_OF_TEETH_MM / 0.8)) > 0
        self.places = grid.to_mm(np.argwhere(bone & ~near))


def load_skulls(folder: Path) -> list[Skull]:
    return [skull for skull in map(Skull, find_label_maps(folder, "skull*")) if len(skull.places)]


def draw_strays(rng: np.random.Generator, skulls: list[Skull]) -> Phantom:
    """Bone round the origin."""
    bone, sinus, hollow, air = (empty(GRID) for _ in range(4))
    if skulls and rng.random() < 0.5:
        skull = skulls[rng.integers(len(skulls))]
        turn = Rotation.from_euler("xyz", rng.normal(0, [15, 15, 60]), degrees=True).as_matrix()
        place = affine_from(turn, skull.places[rng.integers(len(skull.places))])
        bone.voxels[...] = skull.field.resample(GRID.moved(place), FAR_MM) - rng.uniform(0, 0.6)
    else:
        for _ in range(rng.integers(2, 8)):
            half = np.exp(rng.uniform([0.1, 0.4, 1.5], [1.4, 2.4, 3.0]))
            add_ellipsoid(bone, rng.normal(0, 6, 3), half, _upright(rng))
        bone.voxels[...] += rng.uniform(0, 1.1) * noise(rng, GRID, rng.uniform(1.5, 3.5))
    for field, chance in ((sinus, 0.35), (hollow, 0.4)):  # air cells, canals and foramina
        if rng.random() < chance:
            scale = rng.uniform(0.9, 3)
            field.voxels[...] = scale * (rng.uniform(0.6, 1.8) - noise(rng, GRID, scale))
            np.maximum(field.voxels, bone.voxels + 0.5, out=field.voxels)
    if rng.random() < 0.35:  # a nerve's canal, walled like the root of a growing tooth
        centre, radius, along = rng.normal(0, 3, 3), rng.uniform(0.7, 2.6), _upright(rng)
        add_ellipsoid(bone, centre, (radius + rng.uniform(0.6, 4), radius + rng.uniform(0.6, 8), 14), along)
        add_ellipsoid(hollow, centre, (radius, radius * rng.uniform(0.7, 1.3), 25), along)
    if rng.random() < 0.3:
        add_ellipsoid(air, rng.normal(0, 12, 3), rng.uniform(5, 20, 3))
        np.maximum(air.voxels, 1 - bone.voxels, out=air.voxels)
    return Phantom((), Surroundings(bone, sinus, hollow, air))


def _upright(rng: np.random.Generator) -> np.ndarray:
    return Rotation.from_euler("zxy", rng.normal(0, [180, 35, 35]), degrees=True).as_matrix()
