"""Refuse an option before any work."""

from __future__ import annotations

from pulpseg.case.edits.edit import check_text
from pulpseg.core.errors import InputError
from pulpseg.core.notation import check_notation
from pulpseg.io.scan import Scan, Series
from pulpseg.measure.interior import check_bur

LONGEST_CASE = 120


def check_settings(bur_mm: float, notation: str, case: str | None) -> None:
    check_bur(bur_mm)
    check_notation(notation)
    check_text(case or "", "--case", LONGEST_CASE)


def series_for_seg(scan: Scan | None) -> Series:
    if scan is None or scan.series is None:
        has = "none was given" if scan is None else f"this one is {scan.format}"
        raise InputError(f"--dicom-seg needs a DICOM scan to refer to, but {has}. Leave the option out.")
    if not all(reference.sop_class and reference.sop_instance for reference in scan.series.slices):
        raise InputError("--dicom-seg cannot refer to slices with no SOP UIDs. Export the scan again with its UIDs.")
    return scan.series
