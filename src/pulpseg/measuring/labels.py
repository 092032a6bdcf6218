"""`pulpseg measure`, from reading to the Result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import metadata
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.notation import FDI_NUMBERS, check_notation, label_dtype, renumbered, whole_teeth
from pulpseg.core.progress import Progress, silent
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.geometry import check_size, geometry_record
from pulpseg.io.labels import check_fits, read_labels
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM, check_bur, measure_interiors
from pulpseg.measure.trust import notices_for
from pulpseg.measuring.drawn import sized, teeth_of
from pulpseg.measuring.kept import carried, unedited
from pulpseg.normalise import Levels, estimate_levels
from pulpseg.report.earlier import FILE, Earlier, read_earlier
from pulpseg.report.result import INDEX, Result, check_case, series_for_seg

ROUND_TEETH_MM = 15.0


def measure_labels(
    labels: str | PathLike[str] | LabelMap,
    scan: str | PathLike[str] | Scan | None = None,
    *,
    earlier: str | PathLike[str] | None = None,
    renumber: Mapping[int, int] | None = None,
    bur: float = BUR_MM,
    notation: str = "fdi",
    case: str | None = None,
    dicom_seg: bool = False,
    spacing: float | None = None,
    orientation: str | None = None,
    series: int | None = None,
    progress: Progress = silent,
) -> Result:
    """Measure every tooth of a label map. The options are those of `pulpseg measure`.

    Raises `InputError` if a file or an option cannot be used, and `NoTeethError` if there is no tooth.
    """
    check_bur(bur)
    check_notation(notation)
    check_case(case)
    path, notices = Path("the label map" if isinstance(labels, LabelMap) else labels), []
    if not isinstance(labels, LabelMap):
        labels, others = read_labels(path)
        for notice in others:
            text = notice.removeprefix(f"{path.name}: ")  # a file's name may be a person's
            notices.append(text[0].upper() + text[1:])
        if earlier is None and all((path.parent / name).is_file() for name in (INDEX, FILE)):
            earlier = path.parent
    check_size(labels.grid)
    if scan is None and (spacing, orientation, series) != (None, None, None):
        raise InputError("--spacing, --orientation and --series describe the --scan. Labels carry their own geometry.")
    if scan is not None:
        source = Path("the scan" if isinstance(scan, Scan) else scan)
        scan = scan if isinstance(scan, Scan) else read_scan(source, spacing, orientation, series, progress)
        check_fits(labels, path, scan.volume.grid, source)
        notices = [*scan.notices, *notices]
    dicom = series_for_seg(scan) if dicom_seg else None
    progress("Measuring", 0, 1)
    whole, labels = labels.grid, labels.crop(labels.drawn_box())
    # A tooth that stood in no arch has no mesial or buccal side, whatever number it is given.
    in_patient = bool(np.isin(labels.voxels[labels.voxels > 0], FDI_NUMBERS).any())
    voxels = renumbered(labels.voxels, renumber or {})
    labels = LabelMap(voxels.astype(label_dtype([int(whole_teeth(voxels.max(keepdims=True)).item())])), labels.grid)
    before = None if earlier is None else read_earlier(Path(earlier))
    kept = unedited(labels, before) if before else {}
    before = before if kept else None
    labels = labels.on(scan.volume.grid if scan else before.grid if before else whole)
    drawn = teeth_of(labels, kept, notices)
    if not drawn and not kept:
        raise NoTeethError(" ".join([f"No tooth is labelled in {path}.", *notices]))
    points = [*(one.located.points_mm for one in drawn), *(tooth.refined.points_mm for tooth in kept.values())]
    grey = None if scan is None else (scan.volume, _levels(scan.volume, points))
    done, again = carried(kept, bool(before and before.document["provenance"]["bur_mm"] == bur), grey)
    fresh = [*again, *sized(drawn, grey, [*done, *again])]
    in_patient &= not any(Flag.EXTRACTED in tooth.flags for tooth in (*done, *fresh))
    centres = {tooth.number: tooth.centre_mm for tooth in (*done, *fresh) if tooth.number and in_patient}
    voxel_mm = float(labels.grid.spacing_mm.max())
    teeth = tuple(sorted((*done, *measure_interiors(fresh, centres, voxel_mm, bur)), key=lambda tooth: tooth.label))
    progress("Measuring", 1, 1)
    provenance: dict[str, Any] = {
        "pulpseg": metadata.version("pulpseg"),
        "method": "labels",
        "scan": scan and {"format": scan.format, **geometry_record(labels.grid), "scanner": dict(scan.scanner)},
        "labels": geometry_record(labels.grid),
        "bur_mm": bur,
        "renumbered": {str(old): new for old, new in (renumber or {}).items()},
        **(_inherited(before, kept) if before else {}),
    }
    if scan is None and fresh:
        which = f" in {', '.join(str(tooth.label) for tooth in fresh)}" if done else ""
        notices.append(f"With no scan, fillings and metal were not looked for{which}.")
    notices += notices_for(teeth, voxel_mm, provenance.get("segmented_by", {}).get("method", "labels"))
    case = before.document["case"] if before and case is None else case
    volume, levels = grey or (None, None)
    return Result(teeth, tuple(notices), provenance, volume, levels, labels, notation, case, dicom)


def _levels(scan: Volume, teeth_mm: Sequence[np.ndarray]) -> Levels:
    points = np.concatenate([tooth[::20] for tooth in teeth_mm])
    box = scan.grid.box_of(points, round(ROUND_TEETH_MM / scan.grid.spacing_mm.min()))
    assert box is not None
    levels = Levels(estimate_levels(scan.crop(box)).soft, float(np.median(scan.at(points))))
    if levels.dentine <= levels.soft:
        raise InputError("The labelled teeth are no brighter than soft tissue. Is this the labels' own scan?")
    return levels


def _inherited(before: Earlier, kept: Mapping[int, Tooth]) -> dict[str, Any]:
    provenance = before.document["provenance"]
    origin = {name: provenance[name] for name in ("pulpseg", "method", "networks") if name in provenance}
    asked = provenance.get("teeth_asked_for")
    return {"unedited": sorted(kept), "segmented_by": provenance.get("segmented_by", origin), "teeth_asked_for": asked}
