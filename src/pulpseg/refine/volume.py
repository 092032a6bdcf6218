"""Refine a tooth with the fine 3D network, which sees the scan and the locator's rough outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.core import channels
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.tooth import Located, Refined
from pulpseg.core.volume import Volume
from pulpseg.inference.runner import Network
from pulpseg.measure.flags import expected_dice
from pulpseg.normalise import Levels
from pulpseg.refine.outline import finish, in_scan, one_solid, own_levels, taken_by

MARGIN_MM = (1.8, 1.8, 2.0)
STEADY_TOOTH, STEADY_PULP = 0.945, 0.82
FEW_OTHERS = 2
NEIGHBOUR_MM = 0.4  # how far into its rough outline this tooth may reach
APEX_MARGIN_MM = 1.5  # further, as the locator may stop short of a faint apex


@dataclass(frozen=True)
class VolumeRefiner:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        spec = self.network.spec
        frame = long_frame(located.points_mm, located.crownward)
        reach = np.concatenate([located.points_mm, located.points_mm - APEX_MARGIN_MM * frame[:, 2]])
        grid = Grid.around(reach, spec.voxel_for(scan.grid.voxel_mm3 ** (1 / 3)), MARGIN_MM, frame, spec.multiple)
        levels = own_levels(scan, levels, located.mask, frame[:, 2])
        hint = _hint(located, others, grid)
        grey = levels.grey(scan, grid)
        masks = self._masks(np.stack([np.clip(grey, *channels.GREY_RANGE), hint]), len(others) < FEW_OTHERS)
        # A wide pulp is tooth too; the depths of a neighbour and what lies past the scan are not.
        tooth = np.maximum(masks[channels.TOOTH], masks[channels.PULP] * (hint > 0.9))
        tooth *= ndimage.maximum_filter(hint > -0.5, 2 * round(NEIGHBOUR_MM / grid.spacing_mm[0]) + 1)
        outline = Volume(one_solid(tooth * in_scan(scan, grid)), grid)
        return finish(scan, grey, outline, masks[channels.PULP], masks[channels.CANAL])

    def _masks(self, image: np.ndarray, alone: bool) -> np.ndarray:
        """The mean of the box and its half turn is steadier than either. An unsure or lone tooth is worth the time."""
        (logits,) = self.network.run_one(image)
        masks = expit(logits)
        steady = (
            expected_dice(masks[channels.TOOTH]) > STEADY_TOOTH and expected_dice(masks[channels.PULP]) > STEADY_PULP
        )
        if steady and not alone:
            return masks
        return expit((logits + self.network.run_one(image[..., ::-1, ::-1])[0][..., ::-1, ::-1]) / 2)


def _hint(located: Located, others: Sequence[Located], grid: Grid) -> np.ndarray:
    """1 in this tooth and -1 in its neighbours."""
    own = taken_by([located], grid)
    return own - (1 - own) * taken_by(others, grid)
