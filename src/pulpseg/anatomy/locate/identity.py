"""Ask the identifier what each located tooth is.

It sees a crop that stands along the tooth and its row, so it cannot tell how the head was held, and must go by anatomy.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit, softmax

from pulpseg.core.grid import Grid, frame_along, long_frame, principal_frame
from pulpseg.core.threads import each
from pulpseg.core.tooth import Identity, Located, hint_for
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

ROW_MM = 14.0  # teeth this near show which way the row runs
MIRRORS = ((1, 1), (-1, 1), (1, -1), (-1, -1))  # of a crop's columns and rows


def identified(network: Network, grey: Volume, teeth: Sequence[Located]) -> list[Located]:
    """`grey` is the scan, scaled, in voxels near the network's."""
    return each(lambda tooth: replace(tooth, identity=_identity(network, grey, tooth, teeth)), teeth)


def _identity(network: Network, grey: Volume, tooth: Located, teeth: Sequence[Located]) -> Identity:
    others = [other for other in teeth if other is not tooth]
    frame = _row_frame(tooth, others)
    centre = tooth.centre_mm - channels.BELOW_CENTRE_MM * frame[:, 2]
    grid = Grid.centred(centre, network.spec.patch, network.spec.voxel_mm, frame)
    image = np.stack([grey.resample(grid), hint_for(tooth.mask, others, grid)])
    (logits,) = network.run(np.stack([image[..., ::rows, ::columns] for columns, rows in MIRRORS]))
    along, across = (logits[:, [channels.MESIAL_AHEAD, channels.BUCCAL_AHEAD]] * MIRRORS).mean(axis=0)
    return Identity(
        upper=float(logits[:, channels.LOOKS_UPPER].mean()),
        primary=float(expit(logits[:, channels.LOOKS_PRIMARY].mean())),
        positions=softmax(logits[:, channels.PLACE], axis=1).mean(axis=0),
        mesial=along * frame[:, 0],
        buccal=across * frame[:, 1],
    )


def _row_frame(tooth: Located, others: Sequence[Located]) -> np.ndarray:
    """Along the row, across it, and to the crown."""
    frame = long_frame(tooth.points_mm, tooth.crownward)
    axis = frame[:, 2]
    steps = np.reshape([o.centre_mm - tooth.centre_mm for o in others if o.crownward @ axis > 0], (-1, 3))
    steps = steps[np.linalg.norm(steps, axis=1) < ROW_MM]
    if not len(steps):
        return frame
    level = steps - np.outer(steps @ axis, axis)
    across, along, _ = frame_along(axis, principal_frame(np.vstack([level, -level]))[:, 2]).T
    return np.column_stack([along, across, axis])
