"""What both refiners do round their networks."""

from __future__ import annotations

import numpy as np

from pulpseg.anatomy.canals import traced
from pulpseg.anatomy.canals.maps import LUMEN, Maps
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.pulp import with_seen_canals, without_strays
from pulpseg.core.grid import Grid
from pulpseg.core.masks import eroded, gradient_at, indices_of
from pulpseg.core.pieces import filled
from pulpseg.core.tooth import Refined, points_in, tooth_pieces
from pulpseg.core.volume import Volume
from pulpseg.nn.channels import GREY_RANGE

HARD = 0.6  # of dentine
STRAY = 0.49  # the most probability that is left outside the outline
LAYER_GAIN = 1.2
LEAST_HARD_MM3 = 32.0
LEAST_EDGE_PER_MM = 0.6  # real teeth reach twice this even at 0.5 mm voxels


def own_levels(scan: Volume, levels: Levels, outline: Volume, axis: np.ndarray) -> Levels:
    """Dentine is darker in some parts of a scan, so measure it in this tooth, below the enamel."""
    inner = eroded(outline.voxels)
    if not inner.any():
        return levels
    points = points_in(Volume(inner, outline.grid))
    heights = points @ axis
    root = heights <= np.percentile(heights, 60)
    grey = levels.scaled(scan.at(points[root], levels.dentine))
    # A root filling brightens all but the outer layer, which blur dims a little.
    layer = grey[~eroded(inner)[inner][root]]
    ratio = float(np.clip(min(np.percentile(grey, 65), LAYER_GAIN * np.percentile(layer, 55)), 0.55, 1.8))
    return Levels(levels.soft, levels.soft + ratio * (levels.dentine - levels.soft))


def one_solid(probability: np.ndarray, grid: Grid) -> Volume:
    """Without stray pieces or holes, and with the soft edge kept for meshing. A stray piece stays as a doubt."""
    probability = probability.copy()
    solid = filled(tooth_pieces(probability > 0.5, grid.voxel_mm3))
    probability[solid & (probability <= 0.5)] = 1
    probability[~solid & (probability > STRAY)] = STRAY
    return Volume(probability, grid)


def finish(
    scan: Volume, grey: np.ndarray, outline: Volume, pulp: np.ndarray, canal: np.ndarray, maps: Maps | None = None
) -> Refined | None:
    """From the probabilities of tooth, pulp and widened pulp. None if they show no tooth."""
    grid = outline.grid
    if not is_tooth(np.clip(grey, *GREY_RANGE), outline, pulp, scan.grid.covers(grid)):
        return None
    cavity, widened = without_strays(pulp, canal, outline)
    return with_seen_canals(traced(Refined(outline, cavity, (), Volume(grey, grid), {LUMEN: widened, **(maps or {})})))


def is_tooth(grey: np.ndarray, outline: Volume, pulp: np.ndarray, seen: np.ndarray) -> bool:
    """A nerve's canal has too little hard tissue to be one, and a mere bright patch has no edge."""
    solid = outline.voxels > 0.5
    if (solid & (pulp < 0.5) & (grey > HARD)).sum() * outline.grid.voxel_mm3 < LEAST_HARD_MM3:
        return False
    where = indices_of(solid[1:-1, 1:-1, 1:-1])[::5].T + 1
    steps = np.eye(3, dtype=int)[..., None]
    slopes = np.linalg.norm(gradient_at(grey, where.T), axis=0)
    # The scan's own edge does not count.
    slopes *= np.min([seen[*where + step] for step in (*steps, *-steps)], axis=0)
    return bool(np.percentile(slopes, 99) / outline.grid.spacing_mm[0] > LEAST_EDGE_PER_MM)
