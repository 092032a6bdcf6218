"""The outcome of segmenting a scan, or of measuring a label map."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import count
from os import PathLike
from pathlib import Path
from typing import Any

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.meshing import stl_bytes
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export import markups, tables
from pulpseg.export.labels import paste
from pulpseg.export.segments import segments_of, write_segmentation
from pulpseg.export.shapes import Shape, glb_bytes, shape_of
from pulpseg.io.folder import check_free, check_permitted, publishing
from pulpseg.io.identity import file_digest
from pulpseg.io.images import write_image
from pulpseg.io.scan import Scan, Series
from pulpseg.report import earlier
from pulpseg.report.overview import draw_overview
from pulpseg.report.page.document import write_report

INDEX, LABELS, SEGMENTATION, DICOM_SEG = "teeth.json", "labels.nii.gz", "segmentation.seg.nrrd", "segmentation.dcm"
FILES = (
    *(INDEX, "teeth.csv", "roots.csv", "canals.csv", LABELS, SEGMENTATION, earlier.FILE),
    *("overview.png", "report.html", "teeth.glb"),
)
SUBFOLDERS = ("meshes", "markups")
EDITABLE = (LABELS, SEGMENTATION)
CORRECTED = "corrected.seg.nrrd"  # a person's own file, which a study measures
OPTIONAL_FILE = re.compile(r"meshes/\d+_\w+\.stl|markups/\d+_\w+\.mrk\.json|segmentation\.dcm")
LONGEST_CASE = 120


def check_case(case: str | None) -> None:
    if case is not None and (len(case) > LONGEST_CASE or any("\ud800" <= letter <= "\udfff" for letter in case)):
        raise InputError(f"--case takes a label of at most {LONGEST_CASE} characters, in UTF-8.")


def check_out(folder: Path, dicom_seg: bool, overwrite: bool) -> None:
    """Refuse, before any work, if a result could not be saved there."""
    check_free(folder, (*FILES, *[DICOM_SEG] * dicom_seg), overwrite)
    for name in SUBFOLDERS:
        check_permitted(folder / name)


def series_for_seg(scan: Scan | None) -> Series:
    if scan is None or scan.series is None:
        has = "none was given" if scan is None else f"this one is {scan.format}"
        raise InputError(f"--dicom-seg needs a DICOM scan to refer to, but {has}. Leave the option out.")
    if not all(reference.sop_class and reference.sop_instance for reference in scan.series.slices):
        raise InputError("--dicom-seg cannot refer to slices with no SOP UIDs. Export the scan again with its UIDs.")
    return scan.series


@dataclass(frozen=True, eq=False)
class Result:
    teeth: tuple[Tooth, ...]
    notices: tuple[str, ...]
    provenance: dict[str, Any]
    scan: Volume | None = field(repr=False)
    levels: Levels | None = field(repr=False)
    given_labels: LabelMap | None = field(default=None, repr=False)
    notation: str = "fdi"
    case: str | None = None
    series: Series | None = field(default=None, repr=False)  # if a DICOM Segmentation is to be written

    @cached_property
    def labels(self) -> LabelMap:
        """On the scan's own grid."""
        if self.given_labels is not None:
            return self.given_labels
        assert self.scan is not None
        return paste(self.teeth, self.scan.grid)

    def save(self, folder: str | PathLike[str], overwrite: bool = False, progress: Progress = silent) -> list[Path]:
        """Write every file of the result, or none. Gives the new names of label files there that had been edited."""
        folder = Path(folder)
        check_out(folder, bool(self.series), overwrite)
        edited: dict[str, str] = {}

        def former() -> dict[str, str | None]:
            edited.update({name: _free_name(folder, name) for name in edited_in_place(folder)})
            return {**dict.fromkeys(_optional_files(folder)), **edited}

        with publishing(folder, INDEX, overwrite, former) as scratch:
            meshed = each(lambda tooth: self._write_tooth(tooth, scratch), self.teeth, "Meshing", progress)
            document = {
                "format_version": tables.FORMAT_VERSION,
                "disclaimer": tables.DISCLAIMER,
                "case": self.case,
                "provenance": self.provenance,
                "notices": self.notices,
                "teeth": [record for record, _ in meshed],
            }
            each(lambda write: write(), self._writers(scratch, document, [s for _, s in meshed]), "Writing", progress)
            document["files"] = [*FILES, *[DICOM_SEG] * bool(self.series)]
            document["sha256"] = {name: file_digest(scratch / name) for name in EDITABLE}
            (scratch / INDEX).write_text(json.dumps(document, indent=1, allow_nan=False) + "\n", encoding="utf-8")
        return [folder / name for name in edited.values()]

    def _write_tooth(self, tooth: Tooth, folder: Path) -> tuple[dict[str, Any], Shape]:
        shape = shape_of(tooth)
        meshes = {"tooth": shape.tooth, "pulp": shape.pulp}
        files = {f"meshes/{tooth.label}_{part}.stl": stl_bytes(mesh) for part, mesh in meshes.items() if mesh}
        files |= markups.files_of(tooth)
        for name, content in files.items():
            (folder / name).parent.mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        return tables.record_of(tooth, self.notation) | {"files": [*files]}, shape

    def _writers(self, folder: Path, document: dict[str, Any], shapes: Sequence[Shape]) -> list[Callable[[], object]]:
        """The slowest first."""
        teeth, labels = self.teeth, self.labels
        scan = (self.scan, self.levels) if self.scan and self.levels else None
        return [
            lambda: self._write_dicom_seg(folder / DICOM_SEG),
            lambda: write_report(folder / "report.html", document, teeth, shapes, scan, self.notation),
            lambda: draw_overview(folder / "overview.png", teeth, self.scan, self.levels, self.notation),
            lambda: write_image(labels, folder / LABELS, f"pulpseg labels, format {tables.FORMAT_VERSION}"),
            lambda: earlier.write_fine(folder / earlier.FILE, teeth, labels),
            lambda: write_segmentation(folder / SEGMENTATION, labels),
            lambda: (folder / "teeth.glb").write_bytes(glb_bytes(teeth, shapes)),
            lambda: tables.write_tables(folder, [({"case": self.case}, document["teeth"])]),
        ]

    def _write_dicom_seg(self, path: Path) -> None:
        if self.series:
            from pulpseg.export.dicom_seg import write_dicom_seg  # highdicom is slow to import

            segments = segments_of(self.labels.crop(self.labels.drawn_box()))
            write_dicom_seg(path, self.labels, segments, self.series, self.given_labels is not None)


def edited_in_place(folder: Path) -> list[str]:
    """The label files there that are not as the folder's result wrote them."""
    try:
        digests = dict(json.loads((folder / INDEX).read_bytes())["sha256"])
    except (OSError, ValueError, KeyError, TypeError):
        digests = {}
    return [name for name in EDITABLE if (folder / name).is_file() and file_digest(folder / name) != digests.get(name)]


def _optional_files(folder: Path) -> list[str]:
    """Of the result now in the folder: what would pass for the next one's if left behind."""
    try:
        document = json.loads((folder / INDEX).read_bytes())
        names = [name for part in (document, *document["teeth"]) for name in part["files"]]
        return [name for name in names if OPTIONAL_FILE.fullmatch(name)]
    except (OSError, ValueError, KeyError, TypeError):
        return []


def _free_name(folder: Path, name: str) -> str:
    return next(new for n in count(1) if not (folder / (new := f"edited-{n}-{name}")).exists())
