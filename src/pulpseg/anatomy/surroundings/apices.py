"""Look for a radiolucency at each apex."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.surroundings.pieces import only
from pulpseg.core.anatomy import ApexView
from pulpseg.core.grid import Grid, frame_along
from pulpseg.core.measures import Reason, Root
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

REACH_MM = 2.0  # a radiolucency that comes this near an apex is that root's
FAINTEST = 0.1  # a confidence below which no second look is taken
LARGEST_CUBE = 96  # voxels
POSES = ((), (2,), (3,), (2, 3))  # the axes that are mirrored


def tip_of(tooth: Tooth, root: Root) -> np.ndarray | None:
    """Its apex or, where that is in doubt, the end of its outline. None if the field cuts it off."""
    if root.apex_lps_mm is not None or root.not_measured["apex_lps_mm"] is Reason.CUT_BY_FIELD:
        return root.apex_lps_mm
    ends = [canal.centreline.points_lps_mm[-1] for canal in tooth.canals if canal.root == root.name]
    points = np.array(ends) if ends else tooth.refined.points_mm
    return points[(points @ tooth.axis).argmin()]


def view_apices(
    network: Network, scan: Volume, levels: Levels, teeth: Sequence[Tooth], progress: Progress
) -> tuple[ApexView, ...]:
    tips = [(tip, tooth.axis) for tooth in teeth for root in tooth.roots if (tip := tip_of(tooth, root)) is not None]
    return tuple(each(lambda tip: view_apex(network, scan, levels, *tip), tips, "Looking at the apices", progress))


def view_apex(network: Network, scan: Volume, levels: Levels, apex_mm: np.ndarray, axis: np.ndarray) -> ApexView:
    """Most apices are plainly clear at one look. The rest are seen in several poses, and in a cube that holds all."""
    spec = network.spec
    frame = frame_along(axis, np.eye(3)[np.abs(axis).argmin()])
    for side in range(spec.patch, LARGEST_CUBE + 1, 3 * spec.multiple):
        grid = Grid.centred(apex_mm - channels.BEYOND_APEX_MM * axis, side, spec.voxel_mm, frame)
        away = np.sqrt(sum(grid.coordinate(direction, apex_mm) ** 2 for direction in np.eye(3)))
        image = np.stack([levels.sample(scan, grid), channels.apex_spot(away)])
        near = away < REACH_MM
        share = _looked(network, image, POSES[0])
        if share[near].max() < FAINTEST:
            return ApexView(apex_mm, float(share[near].max()), None)
        share = np.mean([share, *(_looked(network, image, pose) for pose in POSES[1:])], axis=0)
        confidence = float(share[near].max())
        # A faint one is outlined at half of its own height.
        share = np.minimum(share / max(confidence, 1e-3), 1)
        pieces, _ = ndimage.label(share > 0.5)
        lesion = pieces == pieces[near][share[near].argmax()]
        if lesion.sum() == lesion[2:-2, 2:-2, 2:-2].sum():
            break
    return ApexView(apex_mm, confidence, only(Volume(share, grid), lesion))


def _looked(network: Network, image: np.ndarray, mirrored: tuple[int, ...]) -> np.ndarray:
    return expit(np.flip(network.run_one(np.flip(image, mirrored))[0], mirrored)[0])
