"""Refine a tooth with the fine 3D network, which sees the scan and the locator's rough outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.core import channels
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.tooth import Located, Refined, points_in
from pulpseg.core.volume import Volume, largest_piece
from pulpseg.inference.runner import Network
from pulpseg.normalise import Levels
from pulpseg.refine.pulp import decode_pulp

MARGIN_MM = (1.8, 1.8, 2.0)
APEX_MARGIN_MM = 1.5  # further, as the locator may stop short of a faint apex
HARD = 0.6  # of dentine
LEAST_HARD_MM3 = 32.0
LEAST_EDGE_PER_MM = 0.6  # real teeth reach twice this even at 0.5 mm voxels


@dataclass(frozen=True)
class VolumeRefiner:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        spec = self.network.spec
        frame = long_frame(located.points_mm, located.crownward)
        reach = np.concatenate([located.points_mm, located.points_mm - APEX_MARGIN_MM * frame[:, 2]])
        grid = Grid.around(reach, spec.voxel_mm, MARGIN_MM, frame, spec.multiple)
        levels = _own_levels(scan, levels, located.mask, frame[:, 2])
        hint = _hint(located.mask, others, grid)
        image = np.stack([levels.sample(scan, grid), hint])
        # The mean of the box and its half turn is steadier than either.
        masks = expit((self.network.run(image)[0] + self.network.run(image[..., ::-1, ::-1])[0][..., ::-1, ::-1]) / 2)
        # A wide pulp is tooth too; the depths of a neighbour and what lies past the scan are not.
        tooth = np.maximum(masks[channels.TOOTH], masks[channels.PULP] * (hint > 0.9))
        tooth *= ndimage.maximum_filter(hint, 5) > -0.5
        seen = Volume(np.broadcast_to(True, scan.grid.shape), scan.grid).resample(grid, nearest=True)
        outline = Volume(_one_solid(tooth * seen), grid)
        if not _is_tooth(image[0], outline, masks[channels.PULP], seen):
            return None
        pulp, lumens = decode_pulp(masks[channels.PULP], masks[channels.CANAL], outline)
        return Refined(outline, pulp, lumens, Volume(levels.scaled(scan.resample(grid, levels.soft)), grid))


def _is_tooth(grey: np.ndarray, outline: Volume, pulp: np.ndarray, seen: np.ndarray) -> bool:
    """A nerve's canal has too little hard tissue to be one, and a mere bright patch has no edge."""
    solid = outline.voxels > 0.5
    if (solid & (pulp < 0.5) & (grey > HARD)).sum() * outline.grid.voxel_mm3 < LEAST_HARD_MM3:
        return False
    slopes = np.linalg.norm(np.gradient(grey, *outline.grid.spacing_mm), axis=0)
    slopes *= ndimage.minimum_filter(seen, 3)  # the scan's own edge does not count
    return bool(np.percentile(slopes[solid], 99) > LEAST_EDGE_PER_MM)


def _own_levels(scan: Volume, levels: Levels, outline: Volume, axis: np.ndarray) -> Levels:
    """Dentine is darker in some parts of a scan, so measure it in this tooth, below the enamel."""
    points = points_in(Volume(ndimage.binary_erosion(outline.voxels), outline.grid))
    if not len(points):
        return levels
    heights = points @ axis
    grey = levels.scaled(scan.at(points[heights <= np.percentile(heights, 60)], levels.dentine))
    ratio = float(np.clip(np.percentile(grey, 65), 0.55, 1.8))
    return Levels(levels.soft, levels.soft + ratio * (levels.dentine - levels.soft))


def _hint(outline: Volume, others: Sequence[Located], grid: Grid) -> np.ndarray:
    """1 in this tooth and -1 in its neighbours."""
    own = outline.resample(grid)
    rest = np.zeros(grid.shape, np.float32)
    for other in others:
        if box := grid.box_of(other.mask.grid.corners_mm):
            rest[box] = np.maximum(rest[box], other.mask.resample(grid.crop(box)))
    return own - (1 - own) * rest


def _one_solid(probability: np.ndarray) -> np.ndarray:
    """Without stray pieces or holes, and with the soft edge kept for meshing."""
    solid = ndimage.binary_fill_holes(largest_piece(probability > 0.5))
    return np.where(solid, np.where(probability > 0.5, probability, 1), probability * (probability < 0.5))
