"""Open a result of version 0.1.0, which kept its measures in teeth.json and its fine grids in teeth.npz."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, TypeVar

import cattrs
import numpy as np

from pulpseg.case.folder import INDEX, LABELS, SEGMENTATION, STORE, edited_in_place
from pulpseg.case.history import History
from pulpseg.case.packing import PROBABILITY, Packed, deflated
from pulpseg.case.result import Result
from pulpseg.core.grid import Grid
from pulpseg.core.measures import THIRDS, Canal, Reason, Root
from pulpseg.core.notation import NOTATIONS, displayed
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.tooth import Findings, Flag, Refined, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.labels import cut_out, digests_of
from pulpseg.io.labels import fits, read_sparse_labels

REWORDED = "This looks like a child's"  # a notice that follows from the flags, and is given again
Part = TypeVar("Part", Root, Canal)

_CONVERTER = cattrs.Converter(detailed_validation=False)
_CONVERTER.register_structure_hook(np.ndarray, lambda v, _: np.array(v, bool if isinstance(v[0], bool) else float))
_CONVERTER.register_structure_hook_func(lambda kind: kind in (Refined, Findings, Volume), lambda value, _: value)


def read(folder: Path, labels: SparseLabels | None) -> Result:
    document = json.loads((folder / INDEX).read_bytes())
    provenance, records = document["provenance"], document["teeth"]
    with np.load(folder / STORE) as arrays:
        grid = Grid(tuple(arrays["shape"]), arrays["affine"])
        teeth = [_tooth(record, arrays) for record in records]
        digests = {tooth: str(arrays[f"{tooth.label}_digest"]) for tooth in teeth}
    voxels = _voxels_of(digests, _as_written(folder) or labels, grid)
    blind = [] if provenance["scan"] else provenance.get("measured_without_scan", [tooth.label for tooth in teeth])
    first = tuple(
        replace(tooth, id=index, drawn=voxels.get(tooth), looked_at_scan=tooth.label not in blind)
        for index, tooth in enumerate(teeth, 1)
    )
    shown = {"notation": _notation_of(records), "case": document["case"]}
    notices = tuple(notice for notice in document["notices"] if not notice.startswith(REWORDED))
    return Result(first, notices, provenance, grid, history=History(first), **shown).with_notices()


def _tooth(record: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> Tooth:
    def own(name: str) -> np.ndarray:
        return arrays[f"{record['label']}_{name}"]

    codes = own("tooth"), own("pulp")
    grid = Grid(codes[0].shape, own("affine"))
    outline, pulp = (Packed.of(deflated(part, grid, PROBABILITY)) for part in codes)
    parts = {
        "centre_mm": record["centre_lps_mm"],
        "axis": record["axis_lps"],
        "refined": Refined(outline, pulp, (), None),
        "findings": Findings(tuple(map(Flag, record["flags"])), own("cut_mm"), own("metal_mm")),
    }
    tooth = _CONVERTER.structure({**record, **parts}, Tooth)
    canals = tuple(_with_honest_wall(_with_reasons(canal)) for canal in tooth.canals)
    reasons = tooth.not_measured | {"lesions": Reason.EARLIER_VERSION}
    return replace(tooth, canals=canals, roots=tuple(map(_with_reasons, tooth.roots)), not_measured=reasons)


def _with_reasons(part: Part) -> Part:
    """For the measures that it did not have."""
    lacking = [measure.name for measure in fields(part) if getattr(part, measure.name) is None]
    return replace(part, not_measured=dict.fromkeys(lacking, Reason.EARLIER_VERSION) | part.not_measured)


def _with_honest_wall(canal: Canal) -> Canal:
    """It gave the thinnest wall of the thirds that were seen, though a thinner one may lie in the rest."""
    lacks = {third: canal.not_measured.get(f"{third}_dentine") for third in THIRDS}
    if lacks["apical"] is Reason.TOO_SHORT:  # no wall counts so near the foramen
        del lacks["apical"]
    if canal.min_dentine_mm is None or not any(lacks.values()):
        return canal
    return replace(canal, min_dentine_mm=None, not_measured=canal.not_measured | {"min_dentine_mm": Reason.CANAL_FADES})


def _as_written(folder: Path) -> SparseLabels | None:
    """Its labels, if one of their two files still holds them."""
    edited = edited_in_place(folder)
    for name in (SEGMENTATION, LABELS):  # the first is cropped, and quicker to read
        if name not in edited and (folder / name).is_file():
            return read_sparse_labels(folder / name)[0]
    return None


def _voxels_of(digests: Mapping[Tooth, str], labels: SparseLabels | None, grid: Grid) -> dict[Tooth, Volume]:
    """It kept only a digest of each tooth's voxels, by which they are found in a label map."""
    if labels is None or not fits(labels, grid):
        return {}
    labels = labels.on(grid)
    by_digest = {digest: label for label, digest in digests_of(labels).items()}
    voxels = cut_out(labels)
    return {tooth: voxels[by_digest[digest]] for tooth, digest in digests.items() if digest in by_digest}


def _notation_of(records: list[dict[str, Any]]) -> str:
    """It was not recorded, but shows in each number's display."""
    fitting = (name for name in NOTATIONS if all(r["display"] == displayed(r["label"], name) for r in records))
    return next(fitting, "fdi")
