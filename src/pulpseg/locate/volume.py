"""Locate teeth with the coarse 3D network: one quick pass over the scan, then a careful one over the jaws."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.core import channels
from pulpseg.core.grid import Grid
from pulpseg.core.progress import Progress, track
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.inference.runner import Network
from pulpseg.inference.tiles import blend, tiles
from pulpseg.locate.instances import separate
from pulpseg.normalise import Levels, levels_under_metal

HARD = 0.6  # of dentine: a tile with too little above this holds no tooth
LEAST_HARD_MM3 = 20.0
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

        size = self.network.spec.patch
        grid = self._grid(cores_mm, JAW_MARGIN_MM)
        index = tuple(np.rint(grid.to_index(cores_mm)).astype(int).T)
        image = levels.sample(scan, grid, _shading(levels.scaled(grey), index[1:], grid))
        near = np.zeros(grid.shape, bool)
        near[index] = True
        boxes = [
            box for box in tiles(grid.shape, size, size // 2) if near[box][(slice(size // 8, -size // 8),) * 3].any()
        ]
        masks, fields = blend(self.network.run_one, image[None], track(boxes, "Locating teeth", progress))
        return separate(np.nan_to_num(expit(masks), copy=False), np.nan_to_num(fields, copy=False), grid), levels

    def _survey(self, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
        """Points inside whatever looks like a tooth."""
        size = self.network.spec.patch
        grid = self._grid(scan.grid.corners_mm, 0.0)
        points = [np.empty((0, 3))]
        for box in track(tiles(grid.shape, size, size - 8), "Finding the jaws", progress):
            tile = grid.crop(box)
            image = levels.sample(scan, tile)
            if (image > HARD).sum() * tile.voxel_mm3 >= LEAST_HARD_MM3:
                pieces, _ = ndimage.label(self.network.run_one(image[None])[0][channels.CORE] > 0)
                large = np.bincount(pieces.ravel()) * tile.voxel_mm3 >= LEAST_CORE_MM3
                points.append(tile.to_mm(np.argwhere(large[pieces] & (pieces > 0))))
        return np.concatenate(points)

    def _grid(self, points_mm: np.ndarray, margin_mm: float) -> Grid:
        spec = self.network.spec
        grid = Grid.around(points_mm, spec.voxel_mm, margin_mm, multiple=2)
        return Grid.centred(grid.corners_mm.mean(axis=0), np.maximum(grid.shape, spec.patch), spec.voxel_mm)


def _shading(grey: np.ndarray, index: tuple[np.ndarray, ...], grid: Grid) -> np.ndarray:
    """How bright teeth are at each place in the axial plane. Front teeth can be half as bright again as molars."""
    total, count = np.zeros((2, *grid.shape[1:]), np.float32)
    usable = grey < 2  # not metal
    np.add.at(total, index, grey * usable)
    np.add.at(count, index, usable)
    total, count = (ndimage.gaussian_filter(a, SHADING_MM / grid.spacing_mm[1:]) for a in (total, count))
    prior = 0.03 * count.max() + 1e-6  # far from any tooth, no correction
    return np.clip((total + prior) / (count + prior), 0.6, 1.7)
