"""Write every file of a result."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.case import edit_list, store
from pulpseg.case.folder import ANATOMY, DICOM_SEG, EDITABLE, FILES, INDEX, LABELS, SEGMENTATION, STORE
from pulpseg.case.result import Result
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.export import markups, tables
from pulpseg.export.anatomy import mesh_files
from pulpseg.export.glb import glb_bytes
from pulpseg.export.segments import write_segmentation
from pulpseg.export.shapes import Shape, shape_of
from pulpseg.io.identity import file_digest
from pulpseg.io.images import write_image
from pulpseg.report.overview import draw_overview
from pulpseg.report.page.document import write_report


def export(result: Result, folder: Path, progress: Progress) -> None:
    """All but the list of edits, into an empty folder."""
    document = result.document()
    meshed = each(lambda tooth: _write_tooth(tooth, folder), result.teeth, "Meshing", progress)
    for record, (files, _) in zip(document["teeth"], meshed, strict=True):
        record["files"] = files
    each(lambda write: write(), _writers(result, folder, document, [shape for _, shape in meshed]), "Writing", progress)
    document["files"] = [*FILES, *[DICOM_SEG] * bool(result.series)]
    document["files"] += [ANATOMY, *mesh_files(result.anatomy)] if result.anatomy else []
    document["sha256"] = {name: file_digest(folder / name) for name in EDITABLE}
    document["edits_sha256"] = edit_list.digest_of(step.edit for step in result.history.steps)
    (folder / INDEX).write_text(json.dumps(document, indent=1, allow_nan=False) + "\n", encoding="utf-8")


def _write_tooth(tooth: Tooth, folder: Path) -> tuple[list[str], Shape]:
    shape = shape_of(tooth)
    meshes = {"tooth": shape.tooth, "pulp": shape.pulp}
    meshes |= {f"lesion_{count}": kept_surface(own.outline) for count, own in enumerate(tooth.lesions or (), 1)}
    files = {f"meshes/{tooth.label}_{part}.stl": mesh.stl() for part, mesh in meshes.items() if mesh}
    files |= markups.files_of(tooth)
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content)
    return [*files], shape


def _writers(
    result: Result, folder: Path, document: dict[str, Any], shapes: Sequence[Shape]
) -> list[Callable[[], object]]:
    """The slowest first."""
    teeth, labels, notation = result.teeth, result.sparse_labels, result.notation
    return [
        lambda: _write_with_anatomy(result, folder),
        lambda: write_report(
            folder / "report.html", document, teeth, shapes, result.mouth.scan, notation, result.anatomy
        ),
        lambda: draw_overview(folder / "overview.png", teeth, result.scan, result.levels, notation),
        lambda: store.write(folder / STORE, result),
        lambda: write_image(labels, folder / LABELS, f"pulpseg labels, format {tables.FORMAT_VERSION}"),
        lambda: _write_anatomy_meshes(result, folder),
        lambda: (folder / "teeth.glb").write_bytes(glb_bytes(teeth, shapes)),
        lambda: tables.write_tables(folder, [({"case": result.case}, document["teeth"])]),
    ]


def _write_with_anatomy(result: Result, folder: Path) -> None:
    if result.sparse_anatomy:
        write_image(result.sparse_anatomy, folder / ANATOMY, f"pulpseg anatomy, format {tables.FORMAT_VERSION}")
    write_segmentation(folder / SEGMENTATION, result.all_labels)
    if result.series:
        from pulpseg.export.dicom_seg import write_dicom_seg  # highdicom is slow to import

        write_dicom_seg(folder / DICOM_SEG, result.all_labels, result.series, result.corrected)


def _write_anatomy_meshes(result: Result, folder: Path) -> None:
    for name, shape in mesh_files(result.anatomy).items():
        if mesh := kept_surface(shape):
            (folder / name).write_bytes(mesh.stl())
