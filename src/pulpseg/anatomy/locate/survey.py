"""The locator's quick pass over a scan, which finds where the teeth are and how bright."""

from __future__ import annotations

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels, levels_under_metal
from pulpseg.core.grid import Grid
from pulpseg.core.nearest import nearest_of
from pulpseg.core.pieces import pieces_in
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

SURVEY_STAGE = "Finding the jaws"
# Grey values are in units of the first estimate of dentine. Over THICK_MM, the dimmest real tooth reaches 1.1.
THICK_MM = 3.0
DENSE = 0.8
ENAMEL = 1.15
BRIGHTEST = 2.0
DIMMEST_TEETH = 0.55
MOSTLY_METAL = 1.6  # the median of the cores over their lower quartile, which is near 1.15 in sound teeth
BESIDE_MM = (50.0, 40.0, 12.0)  # to the side, behind and above or below
JAW_MARGIN_MM = 8.0
GLARE_MM = 5.0  # round a lone tooth, whose glare can pass for a darker one
LONGEST_TOOTH_MM = 30.0
LEAST_DENSE_MM3 = 8.0
LEAST_CORE_MM3 = 15.0
FEW_CORES_MM3 = 2000.0  # ten crowns


def find_cores(network: Network, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
    """Points inside the scan's teeth. `levels` are the first estimate."""
    cores_mm = _survey(network, scan, levels, progress)
    # Much metal in a small field is first taken for dentine. Any teeth that still show are then far darker, and
    # crowns and fillings may pass for small teeth.
    few = len(cores_mm) * network.spec.voxel_mm**3 < FEW_CORES_MM3
    dim = not len(cores_mm) or levels.scaled(np.percentile(scan.at(cores_mm, levels.dentine), 25)) < DIMMEST_TEETH
    if (few or dim) and (lower := levels_under_metal(scan, levels)):
        again = _survey(network, scan, lower, silent)
        cores_mm = again if _is_better(again, cores_mm, bool(dim), scan, levels) else cores_mm
    return cores_mm[:: 1 + len(cores_mm) // 50_000]


def _survey(network: Network, scan: Volume, levels: Levels, progress: Progress) -> np.ndarray:
    """Points inside whatever looks like a tooth."""
    spec = network.spec

    def cores_at(centre_mm: np.ndarray) -> np.ndarray:
        tile = Grid.centred(centre_mm, spec.patch, spec.voxel_mm)
        pieces = pieces_in(network.run_one(levels.sample(scan, tile)[None])[0][channels.CORE] > 0)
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


def _is_better(again_mm: np.ndarray, first_mm: np.ndarray, dim: bool, scan: Volume, levels: Levels) -> bool:
    """Whether a second survey found teeth that the first missed. If the first's were not `dim`, they must be metal."""
    if len(again_mm) <= len(first_mm) or not len(first_mm):
        return len(again_mm) > len(first_mm)
    new = (nearest_of(first_mm[::8], again_mm[::8])[0] > GLARE_MM).mean() * len(again_mm)
    darker, brighter = (levels.scaled(np.median(scan.at(cores, levels.soft))) for cores in (again_mm, first_mm))
    return bool(new > 0 if dim else new > len(first_mm) and darker < DIMMEST_TEETH * brighter)


def levels_in(cores_mm: np.ndarray, scan: Volume, first: Levels) -> Levels | None:
    """With dentine as it is in the cores. None if they show none."""
    if not len(cores_mm):
        return None
    grey = scan.at(cores_mm, first.dentine) - first.soft
    darker, usual = np.percentile(grey, [25, 50])
    # Where the cores are more crown than root, the median is metal's. A lone tooth's darker cores are its glare.
    if usual > MOSTLY_METAL * darker > 0 and np.ptp(cores_mm, axis=0).max() > LONGEST_TOOTH_MM:
        usual = np.median(grey[grey < BRIGHTEST * darker])
    return Levels(first.soft, first.soft + float(usual)) if usual > 0 else None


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
