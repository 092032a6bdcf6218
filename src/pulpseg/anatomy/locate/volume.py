"""Locate teeth with the coarse 3D network: one quick pass over the scan, then a careful one over the jaws."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.flags import DIMMEST_CEILING, SATURATED_METAL
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.locate.identity import identified
from pulpseg.anatomy.locate.instances import separate
from pulpseg.anatomy.locate.survey import JAW_MARGIN_MM, find_cores, levels_in
from pulpseg.core.grid import Grid
from pulpseg.core.masks import eroded
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import beside
from pulpseg.core.tooth import Located, points_in
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import Network, open_network
from pulpseg.nn.tiles import blend, tiles

TILE = 128  # voxels
OVERLAP = 24
AROUND_TEETH_MM = 15.0
SHADING_MM = 5.0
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
        return levels_in(find_cores(self.network, scan, levels, silent), scan, levels) or levels

    def __call__(self, scan: Volume, levels: Levels, progress: Progress) -> tuple[list[Located], Levels]:
        cores_mm = find_cores(self.network, scan, levels, progress)
        if (own := levels_in(cores_mm, scan, levels)) is None:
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
        # The identifier sees past the teeth, to the mandible's border and the sinus.
        wider = Grid.around(cores_mm, self.identifier.spec.voxel_mm, AROUND_TEETH_MM)
        with beside(partial(evened, wider)) as around:
            teeth = separate(masks, fields, grid)
            metal_level = np.clip(0.97 * levels.scaled(grey.max()), DIMMEST_CEILING, SATURATED_METAL)
            prostheses = tuple(found for found in teeth if _is_prosthesis(found, scan, levels, metal_level))
            teeth = [replace(found, prostheses=prostheses) for found in teeth if found not in prostheses]
            return identified(self.identifier, Volume(around(), wider), teeth), levels


def _is_prosthesis(found: Located, scan: Volume, levels: Levels, metal_level: float) -> bool:
    """An implant or a pontic is metal all through. A crowned tooth has a root of dentine."""
    inner = points_in(Volume(eroded(found.mask.voxels), found.mask.grid))
    return len(inner) > 0 and (levels.scaled(scan.at(inner, levels.soft)) > metal_level).mean() > ALL_METAL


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
