"""Score predictions against references: a row for each tooth, and their summary."""

from __future__ import annotations

import statistics
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.case.failures import courses_of
from pulpseg.case.folder import ANATOMY
from pulpseg.case.labels.drawn import teeth_of
from pulpseg.case.labels.sizing import drafts_of
from pulpseg.case.mouth import Mouth
from pulpseg.core.errors import InputError, PulpsegError
from pulpseg.core.grid import joined_box
from pulpseg.core.notation import PULP_OFFSET, is_pulp
from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.sparse import SparseLabels, whole_teeth_of
from pulpseg.core.threads import beside, each
from pulpseg.io.geometry import check_size, describe
from pulpseg.io.labels import read_sparse_labels
from pulpseg.learn.evaluate import anatomy
from pulpseg.learn.evaluate.canals import Traced, score_canals
from pulpseg.learn.evaluate.metrics import compare, mesh_area_mm2
from pulpseg.learn.evaluate.overlap import Match, score_runs
from pulpseg.learn.evaluate.pairs import Pair, beside_labels, on_one_grid, pair
from pulpseg.measure.interior import BUR_MM

Row = dict[str, Any]
PARTS = ("tooth", "pulp")
SCORES = ("dice", "asd_mm", "hd95_mm", "rvd", "sa_mm2", "area_mm2", "reference_sa_mm2", "reference_area_mm2")
CANAL_COUNTS = ("canals", "canals_found", "canals_invented", "second_canals", "second_canals_found")
CANAL_MEANS = ("centreline_dice", "to_foramen_mm")
COLUMNS = (
    *("case", "status", "reference_label", "label", "numbered"),
    *(f"{part}_{name}" for part in PARTS for name in SCORES),
    *CANAL_COUNTS,
    *CANAL_MEANS,
)


@dataclass(frozen=True)
class Evaluation:
    rows: tuple[Row, ...]  # with COLUMNS; None for what does not apply
    notices: tuple[str, ...]
    anatomy: tuple[Row, ...] = ()  # with `anatomy.COLUMNS`


def evaluate(prediction: Path, reference: Path, progress: Progress = silent) -> Evaluation:
    """Each is a label map, a result's or a simulation's folder, or a folder of those."""
    cases, notices = pair(prediction, reference)
    rows, around = [], []
    for case in track(cases, "Scoring", progress):
        of_anatomy: list[str] = []
        with beside(partial(_anatomy_rows, case, of_anatomy)) as anatomy_rows:
            ours, theirs = _read(case, notices)
            has_pulp = bool(is_pulp(theirs.runs.values).any())
            if not has_pulp:
                notices.append(f"{case.name}: the reference has no pulp, so pulps were not scored.")
            rows += [dict.fromkeys(COLUMNS) | row | {"case": case.name} for row in _rows(ours, theirs, has_pulp)]
            around += [dict.fromkeys(anatomy.COLUMNS) | row | {"case": case.name} for row in anatomy_rows()]
        notices += of_anatomy
    return Evaluation(tuple(rows), tuple(notices), tuple(around))


def detection(rows: Sequence[Row]) -> dict[str, float | None]:
    found, missed, extra = (Counter(row["status"] for row in rows)[key] for key in ("found", "missed", "extra"))
    numbered = sum(bool(row["numbered"]) for row in rows)
    shares = {
        "recall": (found, found + missed),
        "precision": (found, found + extra),
        "f1": (2 * found, 2 * found + missed + extra),
        "numbering_accuracy": (numbered, found),
    }
    counts = {"teeth": found + missed, "found": found, "missed": missed, "extra": extra, "numbered": numbered}
    return counts | {name: part / whole if whole else None for name, (part, whole) in shares.items()}


def means(rows: Sequence[Row], part: str) -> dict[str, dict[str, float]]:
    """Over the teeth that have each score. Errors of volume would cancel, so their size is given too."""
    columns = {name: [value for row in rows if (value := row[f"{part}_{name}"]) is not None] for name in SCORES}
    columns["abs_rvd"] = [abs(value) for value in columns["rvd"]]
    return {
        k: {"mean": statistics.fmean(v), "sd": statistics.pstdev(v), "count": len(v)} for k, v in columns.items() if v
    }


def canal_summary(rows: Sequence[Row]) -> dict[str, float | None]:
    """Counts are summed, and the rest averaged, over the teeth found."""
    columns = {name: [row[name] for row in rows if row[name] is not None] for name in (*CANAL_COUNTS, *CANAL_MEANS)}
    return {k: sum(v) if k in CANAL_COUNTS else statistics.fmean(v) if v else None for k, v in columns.items()}


def _read(case: Pair, notices: list[str]) -> tuple[SparseLabels, SparseLabels]:
    if case.prediction and case.prediction.samefile(case.reference):
        raise InputError(f"The prediction and the reference are the same file, {case.reference}.")
    read = each(read_sparse_labels, [path for path in (case.reference, case.prediction) if path])
    notices += [notice for _, more in read for notice in more]
    theirs, ours = read[0][0], read[-1][0]
    if case.prediction is None:
        return _blank(theirs), theirs
    if both := on_one_grid(ours, theirs):
        return both
    raise InputError(
        f"The voxels of {case.prediction} ({describe(ours.grid)}) do not coincide with those of "
        f"{case.reference} ({describe(theirs.grid)}). Both must be labels of one scan, with the same geometry."
    )


def _blank(labels: SparseLabels) -> SparseLabels:
    return labels.relabelled(np.zeros_like(labels.runs.values))


def _anatomy_rows(case: Pair, notices: list[str]) -> list[Row]:
    """If the reference is a folder of ours that has the file."""
    ours, theirs = (beside_labels(path, ANATOMY) for path in (case.prediction, case.reference))
    if theirs is None or (ours and ours.samefile(theirs)):
        return []
    true = anatomy.read_anatomy(theirs)
    if ours is None:
        notices.append(f"{case.name}: the prediction has no {ANATOMY}, so what lies round its teeth counts as missed.")
    found = anatomy.read_anatomy(ours) if ours else _blank(true)
    if (both := on_one_grid(found, true)) is None:
        raise InputError(f"The voxels of {ours} do not coincide with those of {theirs}.")
    return [*anatomy.anatomy_rows(*both)]


def _rows(ours: SparseLabels, theirs: SparseLabels, has_pulp: bool) -> Iterator[Row]:
    scores = score_runs(ours.runs, theirs.runs)
    our_boxes, their_boxes = (whole_teeth_of(labels.runs).boxes() for labels in (ours, theirs))
    traced = has_pulp and scores.matches
    our_canals, their_canals = (_traced(labels) if traced else {} for labels in (ours, theirs))

    def found(match: Match) -> Row:
        box = joined_box(our_boxes[match.label], their_boxes[match.true_label])
        grid, pairs = (
            theirs.grid.crop(box),
            ((ours.runs.painted(box), match.label), (theirs.runs.painted(box), match.true_label)),
        )
        masks = {"tooth": [(voxels == label) | (voxels == label + PULP_OFFSET) for voxels, label in pairs]}
        if has_pulp:
            masks["pulp"] = [voxels == label + PULP_OFFSET for voxels, label in pairs]
        row = {"status": "found", "reference_label": match.true_label, "label": match.label, "numbered": match.numbered}
        for part, (predicted, reference) in masks.items():
            areas = {"area_mm2": mesh_area_mm2(predicted, grid), "reference_area_mm2": mesh_area_mm2(reference, grid)}
            row |= {f"{part}_{k}": v for k, v in (asdict(compare(predicted, reference, grid)) | areas).items()}
        if match.true_label in their_canals:
            row |= _canal_row(our_canals.get(match.label, []), their_canals[match.true_label])
        return row

    yield from each(found, scores.matches)
    yield from ({"status": "missed", "reference_label": label} for label in scores.missed)
    yield from ({"status": "extra", "label": label} for label in scores.extra)


def _traced(labels: SparseLabels) -> dict[int, list[Traced]]:
    """The canals of each tooth whose roots can be measured."""
    field = labels.grid
    try:
        check_size(field)
    except PulpsegError:  # voxels unlike a scan's still have a Dice
        return {}
    mouth = Mouth((), field, None, BUR_MM, in_patient=True, extracted=False)
    teeth = drafts_of({one: [] for one in teeth_of(labels, field, [])}, mouth)
    centres = {tooth.number: tooth.centre_mm for tooth in teeth if tooth.number}
    named = each(lambda tooth: courses_of(tooth, centres), teeth)
    return {
        tooth.label: [Traced(name, course.points_mm, course.seen) for name, course in courses]
        for tooth, courses in zip(teeth, named, strict=True)
        if courses is not None
    }


def _canal_row(ours: Sequence[Traced], truth: Sequence[Traced]) -> Row:
    scores = score_canals(ours, truth)
    ends = [end for end in scores.to_foramen_mm if end is not None]
    second = [end for canal, end in zip(truth, scores.to_foramen_mm, strict=True) if canal.name == "MB2"]
    counts = (len(truth), len(ends), scores.invented, len(second), sum(end is not None for end in second))
    means = (scores.centreline_dice, statistics.fmean(ends) if ends else None)
    return dict(zip((*CANAL_COUNTS, *CANAL_MEANS), (*counts, *means), strict=True))
