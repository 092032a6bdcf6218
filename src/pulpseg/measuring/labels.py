"""`pulpseg measure`, from reading to the Result."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib import metadata
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.grid import Grid
from pulpseg.core.notation import FDI_NUMBERS, check_notation, label_dtype, renumbered, whole_teeth
from pulpseg.core.progress import Progress, silent
from pulpseg.core.tooth import Located
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.geometry import Spacing, check_size, geometry_record
from pulpseg.io.identity import file_digest, scan_digest
from pulpseg.io.labels import check_fits, fits, read_labels
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM, check_bur
from pulpseg.measure.trust import absent_notices, notices_for
from pulpseg.measuring import history
from pulpseg.measuring.own_scan import check_digest, check_outlines
from pulpseg.measuring.teeth import Teeth, measure_teeth, sort_teeth
from pulpseg.report.earlier import FILE, read_earlier
from pulpseg.report.result import CORRECTED, INDEX, Result, check_case, series_for_seg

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
    spacing: Spacing | None = None,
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
    dicom = series_for_seg(scan) if dicom_seg else None
    progress("Measuring", 0, 1)
    whole, labels = labels.grid, labels.crop(labels.drawn_box())
    # A tooth that stood in no arch has no mesial or buccal side, whatever number it is given.
    in_patient = bool(np.isin(labels.voxels[labels.voxels > 0], FDI_NUMBERS).any())
    renumber = renumber or {}
    voxels = renumbered(labels.voxels, renumber)
    labels = LabelMap(voxels.astype(label_dtype([int(whole_teeth(voxels.max(keepdims=True)).item())])), labels.grid)
    before = None if earlier is None else read_earlier(Path(earlier))
    if before and not fits(labels, before.grid):
        before = None
    labels = labels.on(scan.volume.grid if scan else before.grid if before else whole)
    found = sort_teeth(labels, before, notices)
    if not found.outlines:
        raise NoTeethError(" ".join([f"No tooth is labelled in {path}.", *notices]))
    if earlier is not None and found.earlier is None:
        notices.append("These are not the earlier result's teeth, so nothing was taken over from it.")
    provenance = _provenance(found, labels.grid, scan, renumber, bur)
    if path.name == CORRECTED:
        provenance["correction_sha256"] = file_digest(path)
    grey, outlines = None, [*found.outlines.values()]
    if scan:
        digest, recorded = scan_digest(scan.volume), provenance.get("scan_sha256")
        check_digest(digest, recorded)
        # With no tooth unchanged, the labels may be another patient's that were put in this result's folder.
        if recorded is None or not found.kept:
            check_outlines(scan.volume, outlines)
        provenance["scan_sha256"] = digest
        grey = (scan.volume, _levels(scan.volume, outlines))
    voxel_mm = float(labels.grid.spacing_mm.max())
    teeth, measured_now = measure_teeth(found, grey, {*renumber.values()}, in_patient, voxel_mm, bur)
    progress("Measuring", 1, 1)
    if scan is None and (blind := sorted(measured_now | found.measured_without_scan)):
        which = f" in {', '.join(map(str, blind))}" if len(blind) < len(teeth) else ""
        notices.append(f"With no scan, fillings and metal were not looked for{which}.")
        provenance["measured_without_scan"] = blind
    notices += notices_for(teeth, voxel_mm, provenance.get("segmented_by", {}).get("method", "labels"))
    notices += absent_notices(teeth, provenance.get("teeth_asked_for"))
    all_notices = tuple(dict.fromkeys((*provenance["scan_notices"], *notices)))
    case = found.earlier.document["case"] if found.earlier and case is None else case
    volume, levels = grey or (None, None)
    return Result(teeth, all_notices, provenance, volume, levels, labels, notation, case, dicom)


def _provenance(found: Teeth, grid: Grid, scan: Scan | None, renumber: Mapping[int, int], bur: float) -> dict[str, Any]:
    earlier = found.earlier
    scan_notices = [*(history.scan_notices(earlier) if earlier else ()), *(scan.notices if scan else ())]
    renumbered_before = earlier.provenance.get("renumbered", {}) if earlier else {}
    return {
        "pulpseg": metadata.version("pulpseg"),
        "method": "labels",
        "scan": scan and {"format": scan.format, **geometry_record(grid), "scanner": dict(scan.scanner)},
        "labels": geometry_record(grid),
        "bur_mm": bur,
        "renumbered": history.renumberings(renumbered_before, found.labels_now, renumber),
        "scan_notices": [*dict.fromkeys(scan_notices)],
        "measured_without_scan": [],
        **({"unedited": sorted(found.kept), **history.provenance_of(earlier)} if earlier else {}),
    }


def _levels(scan: Volume, teeth: Sequence[Located]) -> Levels:
    points = np.concatenate([tooth.points_mm[::20] for tooth in teeth])
    box = scan.grid.box_of(points, round(ROUND_TEETH_MM / scan.grid.spacing_mm.min()))
    assert box is not None
    levels = Levels(estimate_levels(scan.crop(box)).soft, float(np.median(scan.at(points))))
    if levels.dentine <= levels.soft:
        raise InputError("The labelled teeth are no brighter than soft tissue. Is this the labels' own scan?")
    return levels
