"""The files in a case's folder, and which of them a person has changed."""

from __future__ import annotations

import json
import re
from itertools import count
from pathlib import Path
from typing import Any

from pulpseg.io.folder import check_free, check_permitted
from pulpseg.io.identity import file_digest

INDEX = "teeth.json"
STORE = "teeth.npz"
EDITS = "edits.json"
LABELS = "labels.nii.gz"
ANATOMY = "anatomy.nii.gz"  # if the jaws were looked at
SEGMENTATION = "segmentation.seg.nrrd"
DICOM_SEG = "segmentation.dcm"
CORRECTED = "corrected.seg.nrrd"  # a person's own file, which a study measures
TABLES = ("teeth.csv", "roots.csv", "canals.csv", "lesions.csv")
FILES = (INDEX, *TABLES, LABELS, SEGMENTATION, STORE, EDITS, "overview.png", "report.html", "teeth.glb")
SUBFOLDERS = ("meshes", "markups")
EDITABLE = (LABELS, SEGMENTATION)
OPTIONAL_FILE = re.compile(r"meshes/[\w']+\.stl|markups/\d+_\w+\.mrk\.json|segmentation\.dcm|anatomy\.nii\.gz")


def check_out(folder: Path, dicom_seg: bool, overwrite: bool) -> None:
    """Refuse, before any work, if a result could not be saved there."""
    check_free(folder, (*FILES, ANATOMY, *[DICOM_SEG] * dicom_seg), overwrite)
    for name in SUBFOLDERS:
        check_permitted(folder / name)


def index_of(folder: Path) -> dict[str, Any]:
    """Its teeth.json. Empty if it has none that can be read."""
    try:
        return dict(json.loads((folder / INDEX).read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def edited_in_place(folder: Path) -> list[str]:
    """The label files there that are not as the folder's result wrote them."""
    digests = index_of(folder).get("sha256", {})
    return [name for name in EDITABLE if (folder / name).is_file() and file_digest(folder / name) != digests.get(name)]


def files_in(index: dict[str, Any]) -> list[str]:
    return [name for part in (index, *index.get("teeth", ())) for name in part.get("files", ())]


def optional_files(folder: Path) -> list[str]:
    """Of the result now in the folder: what would pass for the next one's if left behind."""
    return [name for name in files_in(index_of(folder)) if OPTIONAL_FILE.fullmatch(name)]


def free_name(folder: Path, name: str) -> str:
    """Under which a person's work is set aside."""
    names = (f"edited-{number}-{name}" for number in count(1))
    return next(new for new in names if not (folder / new).exists())
