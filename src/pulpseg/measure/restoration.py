"""Whether a tooth has an artificial crown."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from pulpseg.anatomy.sections import Sections
from pulpseg.core.measures import Reason
from pulpseg.core.tooth import Flag, Tooth

TOP_MM = 5.0  # of the tooth, which any crown covers
VENEER_MM = 1.2  # the thickest porcelain over a crown's metal
COVERED = 0.75  # of that top. A large filling leaves walls bare, and a band the cusps
SATURATED = 0.25  # the share of it that, if at the scan's ceiling, could as well be metal as enamel


def with_crown(tooth: Tooth, sections: Sections) -> Tooth:
    """Only metal and zirconia can be told from enamel."""
    if sections.grey is None:
        reason = Reason.NO_SCAN
    elif (sections.local(tooth.findings.cut_mm)[:, 0] > sections.top - TOP_MM).any():
        reason = Reason.CUT_BY_FIELD
    elif Flag.METAL in tooth.flags and _covered_share(tooth, sections) >= COVERED:
        return replace(tooth, crowned=True)
    elif _saturated_share(sections.grey, sections) >= SATURATED:
        reason = Reason.SATURATED
    else:
        return replace(tooth, crowned=False)
    return replace(tooth, not_measured=tooth.not_measured | {"crowned": reason})


def _covered_share(tooth: Tooth, sections: Sections) -> float:
    top = sections.lps(sections.surface[sections.surface[:, 0] > sections.top - TOP_MM][::20])
    metal = KDTree(tooth.findings.metal_mm, balanced_tree=False, compact_nodes=False)
    return float(np.isfinite(metal.query(top, distance_upper_bound=VENEER_MM)[0]).mean())


def _saturated_share(grey: np.ndarray, sections: Sections) -> float:
    top = slice(max(round((sections.top - TOP_MM) / sections.step), 0), None)
    values = grey[top][sections.tooth[top] > 0.5]
    return float((values > 0.98 * values.max()).mean())
