"""What the user takes out of a case."""

from __future__ import annotations

import io
import tempfile
import zipfile
from collections.abc import Mapping
from pathlib import Path

from pulpseg.app.open_case import OpenCase
from pulpseg.case.folder import ANATOMY, DICOM_SEG, FILES, SUBFOLDERS
from pulpseg.case.result import Result
from pulpseg.case.settings import series_for_seg
from pulpseg.core.errors import InputError
from pulpseg.io.images import write_image
from pulpseg.io.scan import Series

RESULT, TRAINING = "result.zip", "training.zip"


def content_of(opened: OpenCase, name: str) -> bytes:
    """With every edit in it."""
    result, folder = opened.finished_case().result, opened.library.result_of(opened.link)
    files = (*FILES, ANATOMY) if result.anatomy else FILES
    if name not in (*files, RESULT, TRAINING, DICOM_SEG):
        raise InputError(f"This result has no file {name!r}.")
    with tempfile.TemporaryDirectory(prefix="pulpseg-") as scratch:
        if name == DICOM_SEG:
            _write_dicom_seg(Path(scratch, name), result, series_for_seg(opened.scan))
            return Path(scratch, name).read_bytes()
        opened.export()
        if name in files:
            return (folder / name).read_bytes()
        if name == RESULT:
            return _zipped(_own_files(folder, ""))
        if opened.scan is None:
            raise InputError("Training needs the scan. Find it first.")
        scan = Path(scratch, f"{opened.link.id}.nii.gz")
        write_image(opened.scan.volume, scan)
        return _zipped({scan.name: scan, **_own_files(folder, f"{opened.link.id}.labels/")})


def _write_dicom_seg(path: Path, result: Result, series: Series) -> None:
    """Never into the case's folder, as it names the patient."""
    from pulpseg.export.dicom_seg import write_dicom_seg  # highdicom is slow to import

    write_dicom_seg(path, result.all_labels, series, result.corrected)


def _own_files(folder: Path, prefix: str) -> dict[str, Path]:
    """Not whatever else the user keeps there, nor a DICOM Segmentation, which names the patient."""
    paths = [folder / name for name in (*FILES, ANATOMY)]
    paths += [path for name in SUBFOLDERS for path in folder.glob(f"{name}/*")]
    return {prefix + path.relative_to(folder).as_posix(): path for path in paths if path.is_file()}


def _zipped(files: Mapping[str, Path]) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, path in files.items():
            archive.write(path, name)
    return content.getvalue()
