"""What the refiner sees in one box round a tooth, as the mean over one or more poses of that box."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.tooth import Located, hint_for, points_in
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

HINT_MM = 0.4  # a hint is as coarse as the locator's
MARGIN_MM = (1.8, 1.8, 2.0)
APEX_MARGIN_MM = 2.5  # further, as the locator may stop short of a faint apex
# The axes of the image that each pose reverses: none, then the half turns.
POSES = ((), (2, 3), (1, 2), (1, 3))


@dataclass(frozen=True, eq=False)
class Look:
    network: Network
    grid: Grid
    grey: np.ndarray
    hint: np.ndarray
    masks: np.ndarray  # probabilities
    fields: np.ndarray | None  # of the canals, if the network has them
    poses: int

    def with_poses(self, poses: int) -> Look:
        """The mean is steadier than each pose, and soft where they differ."""
        masks, fields = self.masks, self.fields
        for count in range(self.poses + 1, poses + 1):
            new_masks, new_fields = _run(self.network, self.grey, self.hint, POSES[count - 1], fields is not None)
            masks = _mean_with(masks, new_masks, count)
            if fields is not None and new_fields is not None:
                fields = _mean_with(fields, new_fields, count)
        return replace(self, masks=masks, fields=fields, poses=max(poses, self.poses))


def _mean_with(mean: np.ndarray, new: np.ndarray, count: int) -> np.ndarray:
    """Of `count` poses, in the memory of the last."""
    new -= mean
    new /= count
    new += mean
    return new


def first_look(
    network: Network,
    scan: Volume,
    levels: Levels,
    crownward: np.ndarray,
    others: Sequence[Located],
    rough: Volume,
    voxel_mm: float,
    with_canals: bool = True,
) -> Look:
    points = points_in(rough)
    frame = long_frame(points, crownward)
    reach = np.concatenate([points, points - APEX_MARGIN_MM * frame[:, 2]])
    grid = Grid.around(reach, voxel_mm, MARGIN_MM, frame, network.spec.multiple)
    coarse = grid.binned(2 if voxel_mm > HINT_MM / 3 else 4)
    grey, hint = levels.grey(scan, grid), Volume(hint_for(rough, others, coarse), coarse).resample(grid)
    return Look(network, grid, grey, hint, *_run(network, grey, hint, POSES[0], with_canals), poses=1)


def _run(
    network: Network, grey: np.ndarray, hint: np.ndarray, pose: tuple[int, ...], with_canals: bool
) -> tuple[np.ndarray, np.ndarray | None]:
    image = np.stack([np.clip(grey, *channels.GREY_RANGE), hint])
    masks, *fields = (np.flip(output, pose) for output in network.run_one(np.flip(image, pose)))
    if not (fields and with_canals):
        return channels.probability(masks[: channels.AXIS]), None
    direction = fields[0][channels.DIRECTION].copy()
    direction[[axis - 1 for axis in pose]] *= -1
    crownward = direction * np.sign(direction[0])
    return channels.probability(masks), np.concatenate([crownward, channels.probability(fields[0][channels.LANDMARKS])])
