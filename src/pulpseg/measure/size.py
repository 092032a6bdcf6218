"""A tooth's volumes and length, from its fine grid."""

from __future__ import annotations

from pulpseg.anatomy.flags import may_be_two
from pulpseg.core.grid import long_frame, unit
from pulpseg.core.measures import Reason
from pulpseg.core.notation import is_primary
from pulpseg.core.tooth import Findings, Flag, Numbered, Refined, Tooth

PULP = ("pulp_volume_mm3", "pulp_ratio")
ALL = ("volume_mm3", *PULP, "length_mm")
WITHHELD = {
    Flag.NO_PULP_SEEN: PULP,
    Flag.LENGTH_DOUBTFUL: ("length_mm",),
    Flag.MAY_BE_TWO: ALL,
    Flag.IN_PIECES: ALL,
    Flag.CUT_BY_FIELD: ALL,
}


def measure_tooth(
    label: int, numbered: Numbered, refined: Refined, found: Findings, volumes_mm3: tuple[float, float] | None = None
) -> Tooth:
    """`volumes_mm3` are the tooth's and the pulp's, where a label map's own voxels give them exactly."""
    grid, points = refined.tooth.grid, refined.points_mm
    axis = long_frame(points[:: 1 + len(points) // 20_000], unit(grid.affine[:3, 0]))[:, 2]
    heights = points @ axis
    whole, pulp = volumes_mm3 or (len(points) * grid.voxel_mm3, int((refined.pulp.voxels > 0.5).sum()) * grid.voxel_mm3)
    values: dict[str, float | None] = {
        "volume_mm3": round(whole, 1),
        "pulp_volume_mm3": round(pulp, 1),
        "pulp_ratio": round(pulp / whole, 4),
        # The outermost centres lie, on average, half a voxel inside each end.
        "length_mm": round(float(heights.max() - heights.min() + grid.spacing_mm[0]), 1),
    }
    reasons = {name: Reason(flag) for flag, names in WITHHELD.items() if flag in found.flags for name in names}
    if Flag.OUTLINE_DOUBTFUL in found.flags and may_be_two(refined, numbered.number):
        reasons = dict.fromkeys(ALL, Reason.MAY_BE_TWO) | reasons
    flags = (*numbered.flags, *found.flags)
    if is_primary(numbered.number):
        flags = (*flags, Flag.PRIMARY)
    return Tooth(
        label=label,
        number=numbered.number,
        number_confidence=None if numbered.confidence is None else round(numbered.confidence, 2),
        centre_mm=points.mean(axis=0),
        axis=axis,
        flags=tuple(dict.fromkeys(flags)),
        not_measured=reasons,
        refined=refined,
        findings=found,
        **values | dict.fromkeys(reasons),  # type: ignore[arg-type]
    )
