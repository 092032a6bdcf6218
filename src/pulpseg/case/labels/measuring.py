"""`pulpseg measure`: a label map is an edit of the case that it came from, or else a case of its own."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from importlib import metadata
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.anatomy.flags import are_extracted
from pulpseg.case import store
from pulpseg.case.case import Case
from pulpseg.case.folder import CORRECTED, INDEX, STORE
from pulpseg.case.labels.comparing import Comparison, compare
from pulpseg.case.labels.revising import provenance_after, revised
from pulpseg.case.labels.sizing import drafts_of
from pulpseg.case.mouth import Mouth
from pulpseg.case.own_scan import check_digest, check_outlines, check_place, levels_round
from pulpseg.case.result import FROM_LABELS, Result
from pulpseg.case.settings import check_settings, series_for_seg
from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.grid import Grid
from pulpseg.core.notation import FDI_NUMBERS, label_dtype, renumbered, whole_teeth
from pulpseg.core.progress import Progress, silent
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.tooth import Located
from pulpseg.core.volume import LabelMap
from pulpseg.io.folder import recover
from pulpseg.io.geometry import Spacing, check_size, geometry_record
from pulpseg.io.identity import file_digest, scan_digest
from pulpseg.io.labels import check_fits, fits, read_sparse_labels
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM

FEW_TEETH = 4  # more than this with numbers stood in a mouth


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
    check_settings(bur, notation, case)
    renumber = renumber or {}

    # Read the labels, their scan and the result that they came from.
    path, notices = Path("the label map" if isinstance(labels, LabelMap) else labels), list[str]()
    file_sha256 = None
    if isinstance(labels, LabelMap):
        given = SparseLabels.of(labels)
    else:
        given, notices = _read(path)
        file_sha256 = file_digest(path)
        if earlier is None and all((path.parent / name).is_file() for name in (INDEX, STORE)):
            earlier = path.parent
    check_size(given.grid)
    if scan is None and (spacing, orientation, series) != (None, None, None):
        raise InputError("--spacing, --orientation and --series describe the --scan. Labels carry their own geometry.")
    if scan is not None:
        source = Path("the scan" if isinstance(scan, Scan) else scan)
        scan = scan if isinstance(scan, Scan) else read_scan(source, spacing, orientation, series, progress)
        check_fits(given, path, scan.volume.grid, source)
    dicom = series_for_seg(scan) if dicom_seg else None
    progress("Measuring", 0, 1)
    # A tooth that stood in no arch has no mesial or buccal side, whatever number it is given.
    in_patient = bool(np.isin(given.runs.values, FDI_NUMBERS).any())
    given = _renumbered(given, renumber)
    exported = None if earlier is None else _exported_in(Path(earlier), given)
    given = given.on(scan.volume.grid if scan else exported.grid if exported else given.grid)

    # Find which teeth are as they were, which were edited, and which are new.
    found = compare(given, exported, notices)
    outlines = found.outlines if scan else {}
    if not found.kept and not found.drawn:
        raise NoTeethError(" ".join([f"No tooth is labelled in {path}.", *notices]))
    if earlier is not None and not found.related:
        notices.append("These are not the earlier result's teeth, so nothing was taken over from it.")
        exported = None
    provenance = _provenance(given.grid, scan, bur, renumber)
    if exported:
        provenance = provenance_after(exported, found, provenance)
    if file_sha256:
        provenance["measured_sha256"] = [*dict.fromkeys((*provenance["measured_sha256"], file_sha256))]
    if path.name == CORRECTED:
        provenance["correction_sha256"] = file_sha256

    # Check that the scan is theirs.
    mouth = Mouth((), given.grid, None, bur, in_patient, extracted=False)
    if scan:
        digest, recorded = scan_digest(scan.volume), provenance.get("scan_sha256")
        check_digest(digest, recorded)
        if exported and recorded:
            check_place(exported.grid, scan.volume.grid)
        # With no tooth unchanged, the labels may be another patient's that were put in this result's folder.
        if recorded is None or not found.kept:
            check_outlines(scan.volume, [*outlines.values()])
        provenance["scan_sha256"] = digest
        levels = (exported and exported.levels) or levels_round(scan.volume, [*outlines.values()])
        mouth = replace(mouth, scan=(scan.volume, levels))
        if _are_extracted(found, outlines, mouth):
            mouth = replace(mouth, extracted=True, in_patient=False)

    # Measure what is new.
    notices = [*provenance["scan_notices"], *notices]
    volume, grey_levels = mouth.scan or (None, exported.levels if exported else None)
    result = Result(
        (), tuple(notices), provenance, given.grid, volume, grey_levels, notation, case, dicom, given_labels=given
    )
    if exported and earlier is not None:
        opened = Case.opened(exported, Path(earlier))
        history = revised(opened.result, found, mouth, {*renumber.values()})
        result = replace(result, teeth=history.teeth, history=history, case=exported.case if case is None else case)
        result = replace(result, anatomy=exported.anatomy)
        if not opened.exported:  # the label file does not show the latest edits
            result = replace(result, given_labels=None)
    else:
        drafts = drafts_of({one: [] for one in found.drawn}, mouth)
        result = replace(result, teeth=tuple(replace(mouth, teeth=tuple(drafts)).measured(drafts)))
    progress("Measuring", 1, 1)
    provenance["measured_without_scan"] = [tooth.label for tooth in result.teeth if not tooth.looked_at_scan]
    return result.with_notices()


def _read(path: Path) -> tuple[SparseLabels, list[str]]:
    labels, notices = read_sparse_labels(path)
    texts = [notice.removeprefix(f"{path.name}: ") for notice in notices]  # a file's name may be a person's
    return labels, [text[0].upper() + text[1:] for text in texts]


def _renumbered(labels: SparseLabels, renumber: Mapping[int, int]) -> SparseLabels:
    values = renumbered(labels.runs.values, renumber)
    return labels.relabelled(values.astype(label_dtype(np.unique(whole_teeth(values)).tolist())))


def _exported_in(folder: Path, labels: SparseLabels) -> Result | None:
    """The result that the folder's label files show. None if the labels are not on its grid."""
    recover(folder)
    exported = store.read(folder, labels)
    return exported if fits(labels, exported.grid) else None


def _provenance(grid: Grid, scan: Scan | None, bur: float, renumber: Mapping[int, int]) -> dict[str, Any]:
    return {
        "pulpseg": metadata.version("pulpseg"),
        "method": FROM_LABELS,
        "scan": scan and {"format": scan.format, **geometry_record(grid), "scanner": dict(scan.scanner)},
        "labels": geometry_record(grid),
        "bur_mm": bur,
        "renumbered": {str(old): new for old, new in renumber.items()},
        "measured_sha256": [],
        "scan_notices": [*scan.notices] if scan else [],
    }


def _are_extracted(found: Comparison, outlines: Mapping[int, Located], mouth: Mouth) -> bool:
    """Unless the earlier result has already seen whether they stand in bone."""
    seen = any(tooth.looked_at_scan for tooth in found.origins.values())
    if mouth.scan is None or seen or sum(label in FDI_NUMBERS for label in outlines) > FEW_TEETH:
        return False
    return are_extracted(*mouth.scan, [*outlines.values()])
