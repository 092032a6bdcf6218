"""The teeth of a corrected label map that are as an earlier result left them.

Pasting a tooth onto the scan's voxels loses detail, so measuring its labels would move every figure a little.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from pulpseg.core.notation import FDI_NUMBERS
from pulpseg.core.tooth import Flag, Numbered, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.labels import fits
from pulpseg.measure.size import measure_tooth
from pulpseg.measuring.drawn import with_grey
from pulpseg.normalise import Levels
from pulpseg.report.earlier import Earlier, digests_of

OF_THE_NUMBER = (Flag.NUMBER_DOUBTFUL, Flag.SUPERNUMERARY, Flag.PRIMARY)


def unedited(labels: LabelMap, earlier: Earlier) -> dict[int, Tooth]:
    """By their labels now, which may be new."""
    if not fits(labels, earlier.grid):
        return {}
    digests = digests_of(labels.on(earlier.grid))
    return {label: earlier.teeth[digest] for label, digest in digests.items() if digest in earlier.teeth}


def carried(
    kept: Mapping[int, Tooth], same_bur: bool, scan: tuple[Volume, Levels] | None
) -> tuple[list[Tooth], list[Tooth]]:
    """Those that stand as they are, and those whose canals must be named or planned again on their fine grids."""
    done, again = [], []
    for label, tooth in kept.items():
        # An earlier measuring without the scan did not look for fillings.
        blind = scan is not None and any(canal.not_measured.get("filling") == "no_scan" for canal in tooth.canals)
        if label == tooth.label and same_bur and not blind:
            done.append(tooth)
            continue
        numbered, findings = Numbered(tooth.number, tooth.number_confidence), tooth.findings
        if label != tooth.label:
            numbered = Numbered(label if label in FDI_NUMBERS else None)
            findings = replace(findings, flags=tuple(flag for flag in findings.flags if flag not in OF_THE_NUMBER))
        refined = with_grey(tooth.refined, *scan) if scan else tooth.refined
        volumes = (tooth.volume_mm3, tooth.pulp_volume_mm3 or 0.0) if tooth.volume_mm3 else None
        again.append(measure_tooth(label, numbered, refined, findings, volumes))
    return done, again
