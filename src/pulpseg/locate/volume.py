"""Locate teeth with the coarse 3D network: one quick pass over the scan, then a careful one over the jaws."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.core import channels
from pulpseg.core.grid import Grid
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.inference.runner import Network
from pulpseg.inference.tiles import blend, tiles
from pulpseg.locate.instances import separate
from pulpseg.normalise import Levels, levels_under_metal

# Over this many millimetres, the dimmest real tooth reaches 1.1 of the first estimate of dentine.
THICK_MM, DENSE, BRIGHTEST = 3.0, 0.8, 2.0
LEAST_DENSE_MM3 = 8.0
TILE, OVERLAP = 128, 24  # voxels
LEAST_CORE_MM3 = 15.0
JAW_MARGIN_MM = 8.0
SHADING_MM = 5.0
DIMMEST_TEETH = 0.55


@dataclass(frozen=True)
class VolumeLocator:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, progress: Progress) -> tuple[list[Located], Levels]:
        cores_mm = self._survey(scan, levels, progress)
        # Much metal in a small field is first taken for dentine. Any teeth that still show are then far darker.
        dim = not len(cores_mm) or levels.scaled(np.percentile(scan.at(cores_mm, levels.dentine), 25)) < DIMMEST_TEETH
        if dim and (lower := levels_under_metal(scan, levels)):
            cores_mm = max(cores_mm, self._survey(scan, lower, progress), key=len)
        if not len(cores_mm):
            return [], levels
        cores_mm = cores_mm[:: 1 + len(cores_mm) // 50_000]
        grey = scan.at(cores_mm, levels.dentine)
        levels = Levels(levels.soft, float(np.median(grey)))
        if levels.dentine <= levels.soft:
            return [], levels

        spec = self.network.spec
        grid = Grid.around(cores_mm, spec.voxel_mm, JAW_MARGIN_MM, multiple=spec.multiple)
        index = tuple(np.rint(grid.to_index(cores_mm)).astype(int).T)
        image = levels.sample(scan, grid, _shading(levels.scaled(grey), index[1:], grid))
        near = np.zeros(grid.shape, bool)
        near[index] = True
        boxes = [box for box in tiles(grid.shape, TILE, OVERLAP, spec.multiple) if near[box].any()]
        masks, fields = blend(self.network.run_one, image[None], boxes, OVERLAP, "Locating teeth", progress)
        return separate(np.nan_to_num(expit(masks), copy=False), np.nan_to_num(fields, copy=False), grid), levels

    def _survey(self, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
        """Points inside whatever looks like a tooth."""
        spec = self.network.spec

        def cores_at(centre_mm: np.ndarray) -> np.ndarray:
            tile = Grid.centred(centre_mm, spec.patch, spec.voxel_mm)
            pieces, _ = ndimage.label(self.network.run_one(levels.sample(scan, tile)[None])[0][channels.CORE] > 0)
            where = np.nonzero(pieces)
            large = np.bincount(pieces[where], minlength=1) * tile.voxel_mm3 >= LEAST_CORE_MM3
            return tile.to_mm(np.column_stack(where)[large[pieces[where]]])

        places = dense_places(scan, levels, 0.45 * spec.patch * spec.voxel_mm)
        return np.concatenate([np.empty((0, 3)), *each(cores_at, places, "Finding the jaws", progress)])


def dense_places(scan: Volume, levels: Levels, reach_mm: float, most: int | None = None) -> list[np.ndarray]:
    """The centres of cubes that together hold all that is as thick and dense as a tooth, brightest first."""
    coarse = scan.coarse
    grey = ndimage.uniform_filter(
        np.minimum(levels.scaled(coarse.voxels), BRIGHTEST), np.rint(THICK_MM / coarse.grid.spacing_mm).astype(int)
    )
    points = coarse.grid.to_mm(np.argwhere(grey > DENSE))[np.argsort(-grey[grey > DENSE], kind="stable")].T.copy()
    places: list[np.ndarray] = []
    while points.size and len(places) != most:
        first = points[:, 0]
        near = points[:, (np.abs(points - first[:, None]) < 1.7 * reach_mm).all(axis=0)]
        centre = np.clip(near.mean(axis=1), first - 0.7 * reach_mm, first + 0.7 * reach_mm)
        held = (np.abs(points - centre[:, None]) <= reach_mm).all(axis=0)
        if held.sum() * coarse.grid.voxel_mm3 >= LEAST_DENSE_MM3:
            places.append(centre)
        points = points[:, ~held]
    return places


def _shading(grey: np.ndarray, index: tuple[np.ndarray, ...], grid: Grid) -> np.ndarray:
    """How bright teeth are at each place in the axial plane. Front teeth can be half as bright again as molars."""
    total, count = np.zeros((2, *grid.shape[1:]), np.float32)
    usable = grey < 2  # not metal
    np.add.at(total, index, grey * usable)
    np.add.at(count, index, usable)
    total, count = (ndimage.gaussian_filter(a, SHADING_MM / grid.spacing_mm[1:]) for a in (total, count))
    prior = 0.03 * count.max() + 1e-6  # far from any tooth, no correction
    return np.clip((total + prior) / (count + prior), 0.6, 1.7)
