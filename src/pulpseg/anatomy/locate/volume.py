"""Locate teeth with the coarse 3D network: one quick pass over the scan, then a careful one over the jaws."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.flags import DIMMEST_CEILING, SATURATED_METAL
from pulpseg.anatomy.levels import Levels, levels_under_metal
from pulpseg.anatomy.locate.identity import identified
from pulpseg.anatomy.locate.instances import separate
from pulpseg.core.grid import Grid
from pulpseg.core.masks import eroded
from pulpseg.core.pieces import pieces_in
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.tooth import Located, points_in
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import Network, open_network
from pulpseg.nn.tiles import blend, tiles

# Over this many millimetres, the dimmest real tooth reaches 1.1 of the first estimate of dentine.
THICK_MM, DENSE, ENAMEL, BRIGHTEST = 3.0, 0.8, 1.15, 2.0
BESIDE_MM = (50.0, 40.0, 12.0)  # to the side, behind and above or below
LEAST_DENSE_MM3 = 8.0
TILE, OVERLAP = 128, 24  # voxels
LEAST_CORE_MM3 = 15.0
FEW_CORES_MM3 = 300.0
JAW_MARGIN_MM = 8.0
AROUND_TEETH_MM = 15.0
SHADING_MM = 5.0
DIMMEST_TEETH = 0.55
SURVEY_STAGE = "Finding the jaws"
ALL_METAL = 0.85  # of a find's inside


@dataclass(frozen=True)
class VolumeLocator:
    network: Network
    identifier: Network

    @classmethod
    def of(cls, model: Path | None, device: str) -> VolumeLocator:
        return cls(*(open_network(load_network(name, model), device) for name in ("locator", "identifier")))

    def levels_of(self, scan: Volume, levels: Levels) -> Levels:
        """With dentine as it is in the scan's teeth. If it shows none, the first estimate stands."""
        return _levels_in(self._cores(scan, levels, silent), scan, levels) or levels

    def __call__(self, scan: Volume, levels: Levels, progress: Progress) -> tuple[list[Located], Levels]:
        cores_mm = self._cores(scan, levels, progress)
        if (own := _levels_in(cores_mm, scan, levels)) is None:
            return [], levels
        grey, levels = scan.at(cores_mm, levels.dentine), own

        def evened(grid: Grid) -> np.ndarray:
            return levels.sample(scan, grid, _shading(cores_mm, levels.scaled(grey), grid))

        spec = self.network.spec
        grid = Grid.around(cores_mm, spec.voxel_mm, JAW_MARGIN_MM, multiple=spec.multiple)
        near = np.zeros(grid.shape, bool)
        near[_voxels_at(cores_mm, grid)] = True
        boxes = [box for box in tiles(grid.shape, TILE, OVERLAP, spec.multiple) if near[box].any()]
        masks, fields = blend(self.network.run_one, evened(grid)[None], boxes, OVERLAP, "Locating teeth", progress)
        for values in (channels.probability(masks, masks), fields):
            np.copyto(values, 0, where=np.isnan(values[0]))
        teeth = separate(masks, fields, grid)
        metal_level = np.clip(0.97 * levels.scaled(grey.max()), DIMMEST_CEILING, SATURATED_METAL)
        prostheses = tuple(found for found in teeth if _is_prosthesis(found, scan, levels, metal_level))
        teeth = [replace(found, prostheses=prostheses) for found in teeth if found not in prostheses]
        # The identifier sees past the teeth, to the mandible's border and the sinus.
        wider = Grid.around(cores_mm, self.identifier.spec.voxel_mm, AROUND_TEETH_MM)
        return identified(self.identifier, Volume(evened(wider), wider), teeth), levels

    def _cores(self, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
        cores_mm = self._survey(scan, levels, progress)
        # Much metal in a small field is first taken for dentine. Any teeth that still show are then far darker, and
        # a large filling may pass for one small tooth.
        few = len(cores_mm) * self.network.spec.voxel_mm**3 < FEW_CORES_MM3
        dim = not len(cores_mm) or levels.scaled(np.percentile(scan.at(cores_mm, levels.dentine), 25)) < DIMMEST_TEETH
        if (few or dim) and (lower := levels_under_metal(scan, levels)):
            again = self._survey(scan, lower, silent)
            cores_mm = again if len(again) > len(cores_mm) * (1 if dim else 5) else cores_mm
        return cores_mm[:: 1 + len(cores_mm) // 50_000]

    def _survey(self, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
        """Points inside whatever looks like a tooth."""
        spec = self.network.spec

        def cores_at(centre_mm: np.ndarray) -> np.ndarray:
            tile = Grid.centred(centre_mm, spec.patch, spec.voxel_mm)
            pieces = pieces_in(self.network.run_one(levels.sample(scan, tile)[None])[0][channels.CORE] > 0)
            large = pieces.sizes * tile.voxel_mm3 >= LEAST_CORE_MM3
            return tile.to_mm(pieces.relabelled(large[pieces.values]).indices())

        # First the brightest, as enamel is. Then what lies beside the teeth found so far, but not among them.
        points, grey = dense_points(scan, levels)
        cores, due, first, looked = np.empty((0, 3)), grey > ENAMEL, True, 0

        def so_far(stage: str, done: int, total: int) -> None:
            progress(stage, looked + done, looked + total + 1)  # there may be more to look at

        while len(points):
            places, held = _cubes(points, due, 0.45 * spec.patch * spec.voxel_mm, scan.coarse.grid.voxel_mm3)
            cores = np.concatenate([cores, *each(cores_at, places, SURVEY_STAGE, so_far)])
            looked += len(places)
            points = points[~held]
            if not places and not first:
                break
            due, first = np.ones(len(points), bool), False
            if len(cores):
                beyond = np.maximum(cores.min(axis=0) - points, points - cores.max(axis=0))
                due = (beyond.max(axis=1) > JAW_MARGIN_MM / 2) & (beyond < BESIDE_MM).all(axis=1)
        progress(SURVEY_STAGE, looked + 1, looked + 1)
        return cores


def _levels_in(cores_mm: np.ndarray, scan: Volume, first: Levels) -> Levels | None:
    dentine = float(np.median(scan.at(cores_mm, first.dentine))) if len(cores_mm) else first.soft
    return Levels(first.soft, dentine) if dentine > first.soft else None


def _is_prosthesis(found: Located, scan: Volume, levels: Levels, metal_level: float) -> bool:
    """An implant or a pontic is metal all through. A crowned tooth has a root of dentine."""
    inner = points_in(Volume(eroded(found.mask.voxels), found.mask.grid))
    return len(inner) > 0 and (levels.scaled(scan.at(inner, levels.soft)) > metal_level).mean() > ALL_METAL


def dense_points(scan: Volume, levels: Levels) -> tuple[np.ndarray, np.ndarray]:
    """All that is as thick and dense as a tooth, brightest first, and how bright."""
    coarse = scan.coarse
    size = np.rint(THICK_MM / coarse.grid.spacing_mm).astype(int)
    grey = ndimage.uniform_filter(np.minimum(levels.scaled(coarse.voxels), BRIGHTEST), size)
    dense = np.flatnonzero(grey > DENSE * min(grey.max(), 1))  # a lone, thin root fills no such box
    dense = dense[np.argsort(-grey.ravel()[dense], kind="stable")]
    return coarse.grid.to_mm(np.column_stack(np.unravel_index(dense, grey.shape))), grey.ravel()[dense]


def _cubes(
    points: np.ndarray, due: np.ndarray, reach_mm: float, point_mm3: float
) -> tuple[list[np.ndarray], np.ndarray]:
    """The centres of cubes that hold the due points, and all the points in them. Specks are passed over."""
    places, held, left = [], np.zeros(len(points), bool), points[due].T.copy()
    while left.size:
        first = left[:, 0]
        near = left[:, (np.abs(left - first[:, None]) < 1.7 * reach_mm).all(axis=0)]
        centre = np.clip(near.mean(axis=1), first - 0.7 * reach_mm, first + 0.7 * reach_mm)
        within = (np.abs(left - centre[:, None]) <= reach_mm).all(axis=0)
        if within.sum() * point_mm3 >= LEAST_DENSE_MM3:
            places.append(centre)
            held |= np.all(
                [np.abs(along - middle) <= reach_mm for along, middle in zip(points.T, centre, strict=True)], axis=0
            )
        left = left[:, ~within]
    return places, held


def _voxels_at(points_mm: np.ndarray, grid: Grid) -> tuple[np.ndarray, ...]:
    return tuple(np.rint(grid.to_index(points_mm)).astype(int).T)


def _shading(points_mm: np.ndarray, grey: np.ndarray, grid: Grid) -> np.ndarray:
    """How bright teeth are at each place in the axial plane. Front teeth can be half as bright again as molars."""
    index = _voxels_at(points_mm, grid)[1:]
    total, count = np.zeros((2, *grid.shape[1:]), np.float32)
    usable = grey < 2  # not metal
    np.add.at(total, index, grey * usable)
    np.add.at(count, index, usable)
    total, count = (ndimage.gaussian_filter(a, SHADING_MM / grid.spacing_mm[1:]) for a in (total, count))
    prior = 0.03 * count.max() + 1e-6  # far from any tooth, no correction
    return np.clip((total + prior) / (count + prior), 0.6, 1.7)
