"""Whose scan it is, as its header says. This is shown, and never stored."""

from __future__ import annotations

import re

from pulpseg.io.scan import Scan


def patient_of(scan: Scan) -> dict[str, str]:
    """Only DICOM names a patient."""
    if scan.series is None:
        return {}
    header = scan.series.header
    first_script = str(header.get("PatientName") or "").lstrip("=").split("=")[0]
    family, *others = first_script.split("^")
    taken = header.get("StudyDate") or header.get("AcquisitionDate") or header.get("SeriesDate")
    details = {
        "name": ", ".join(filter(None, (family.strip(), " ".join(others).strip()))),
        "id": str(header.get("PatientID") or ""),
        "born": _dashed(header.get("PatientBirthDate")),
        "scanned": _dashed(taken),
    }
    return {name: text for name, text in details.items() if text}


def in_words(patient: dict[str, str]) -> str:
    leads = {"name": "", "id": "ID ", "born": "born ", "scanned": "scanned on "}
    return " · ".join(leads[name] + text for name, text in patient.items())


def _dashed(date: object) -> str:
    return re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1-\2-\3", str(date or ""))
