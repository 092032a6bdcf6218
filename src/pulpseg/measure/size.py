"""A tooth's volumes and length, from its fine grid."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.core.grid import long_frame, unit
from pulpseg.core.tooth import Flag, Numbered, Refined, Tooth

MEASURES = ("volume_mm3", "pulp_volume_mm3", "length_mm")


def measure_tooth(label: int, numbered: Numbered, refined: Refined, found: Sequence[Flag]) -> Tooth:
    grid, points = refined.tooth.grid, refined.points_mm
    axis = long_frame(points, unit(grid.affine[:3, 0]))[:, 2]
    values: dict[str, float | None] = {
        "volume_mm3": round(len(points) * grid.voxel_mm3, 1),
        "pulp_volume_mm3": round(int((refined.pulp.voxels > 0.5).sum()) * grid.voxel_mm3, 1),
        # The outermost centres lie, on average, half a voxel inside each end.
        "length_mm": round(float(np.ptp(points @ axis) + grid.spacing_mm[0]), 1),
    }
    reasons = {"pulp_volume_mm3": Flag.NO_PULP_SEEN} if Flag.NO_PULP_SEEN in found else {}
    if Flag.LENGTH_DOUBTFUL in found:
        reasons["length_mm"] = Flag.LENGTH_DOUBTFUL
    if Flag.CUT_BY_FIELD in found:
        reasons = dict.fromkeys(MEASURES, Flag.CUT_BY_FIELD)
    return Tooth(
        label=label,
        number=numbered.number,
        number_confidence=None if numbered.confidence is None else round(numbered.confidence, 2),
        centre_mm=points.mean(axis=0),
        axis=axis,
        flags=(*numbered.flags, *found),
        not_measured=reasons,
        refined=refined,
        **values | dict.fromkeys(reasons),
    )
