"""A study's prevalences and lengths for each kind of tooth, with left against right."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from pulpseg.core.notation import is_left
from pulpseg.study.answer.intervals import Estimate, difference_of, mean_of, share_of
from pulpseg.study.answer.observations import (
    FEATURES,
    KINDS,
    MEASURES,
    YES_OR_NO,
    Record,
    is_in_doubt,
    kind_of,
    observations_of,
)

Row = dict[str, Any]
SIDES = ("left", "right")


def _columns(estimate: str, own: tuple[str, ...], last: tuple[str, ...]) -> tuple[str, ...]:
    figure = ("determined", estimate, "low", "high", "undetermined", "undetermined_share")
    sided = (f"{side}_{name}" for side in SIDES for name in figure)
    difference = ("difference", "difference_low", "difference_high")
    return ("tooth", "feature", "part", *own, *figure, "patients", "in_doubt", *sided, *difference, "pairs", *last)


PREVALENCE_COLUMNS = _columns("share", ("value", "count"), ("pairs_with_both", "pairs_with_one"))
LENGTH_COLUMNS = _columns("mean_mm", (), ("sd_mm", "least_mm", "most_mm"))


class Patient(NamedTuple):
    teeth: Sequence[Record]
    voxel_mm: float


class Entry(NamedTuple):
    value: Any
    patient: int
    side: str | None
    in_doubt: bool


@dataclass(frozen=True)
class Tables:
    prevalences: list[Row]
    lengths: list[Row]


def tables_of(patients: Sequence[Patient]) -> Tables:
    tables, groups = Tables([], []), _grouped(patients)
    for kind, feature, part in sorted(groups, key=lambda key: (KINDS.index(key[0]), FEATURES.index(key[1]), key[2])):
        entries, names = groups[kind, feature, part], {"tooth": kind, "feature": feature, "part": part}
        if feature in MEASURES:
            tables.lengths.append(names | _length(entries, len(patients)))
            continue
        found = sorted({entry.value for entry in entries} - {None})
        for value in [True] if feature in YES_OR_NO else found or [None]:
            tables.prevalences.append(names | _prevalence(entries, value, len(patients)))
    return tables


def _grouped(patients: Sequence[Patient]) -> dict[tuple[str, str, str], list[Entry]]:
    groups = defaultdict(list)
    for index, patient in enumerate(patients):
        for tooth in patient.teeth:
            number, in_doubt = tooth["number"], is_in_doubt(tooth)
            kind, side = kind_of(number), None if number is None else "left" if is_left(number) else "right"
            for feature, part, value in observations_of(tooth, patient.voxel_mm):
                groups[kind, feature, part].append(Entry(value, index, side, in_doubt))
    return groups


def _prevalence(entries: list[Entry], value: Any, everyone: int) -> Row:
    row = _figures(entries, "share", lambda values, patients: share_of(values == value, patients, everyone))
    sides_with_it = Counter(pair.count(value) for pair in _pairs(entries))
    return row | {
        "value": "yes" if value is True else value,
        "count": sum(entry.value == value for entry in _determined(entries)),
        "pairs_with_both": sides_with_it[2],
        "pairs_with_one": sides_with_it[1],
    }


def _length(entries: list[Entry], everyone: int) -> Row:
    row = _figures(entries, "mean_mm", lambda values, patients: mean_of(values, patients, everyone))
    values = [entry.value for entry in _determined(entries)]
    spread = _plain(np.std(values, ddof=1)) if len(values) > 1 else None
    return row | {"sd_mm": spread, "least_mm": min(values, default=None), "most_mm": max(values, default=None)}


def _figures(entries: list[Entry], name: str, estimator: Callable[[np.ndarray, np.ndarray], Estimate]) -> Row:
    """For both sides together, for each, and for the left less the right."""
    determined = _determined(entries)
    row: Row = {
        "patients": len({entry.patient for entry in determined}),
        "in_doubt": sum(entry.in_doubt for entry in determined),
        "pairs": len(_pairs(entries)),
    }
    estimates = {}
    for side in (None, *SIDES):
        own = [entry for entry in entries if side in (None, entry.side)]
        known, prefix = _determined(own), f"{side}_" if side else ""
        if known:
            estimates[side] = estimator(np.array([e.value for e in known]), np.array([e.patient for e in known]))
        row |= _cells(estimates.get(side), prefix + name, prefix)
        row[f"{prefix}determined"], row[f"{prefix}undetermined"] = len(known), len(own) - len(known)
        row[f"{prefix}undetermined_share"] = _plain(1 - len(known) / len(own)) if own else None
    both = all(side in estimates for side in SIDES)
    difference = difference_of(estimates["left"], estimates["right"]) if both else None
    return row | _cells(difference, "difference", "difference_")


def _determined(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if entry.value is not None]


def _pairs(entries: list[Entry]) -> list[tuple[Any, Any]]:
    """The values of each patient who has both sides determined."""
    left, right = ({e.patient: e.value for e in _determined(entries) if e.side == side} for side in SIDES)
    return [(value, right[patient]) for patient, value in left.items() if patient in right]


def _cells(estimate: Estimate | None, name: str, prefix: str) -> Row:
    values = (estimate.value, estimate.low, estimate.high) if estimate else (np.nan,) * 3
    return dict(zip((name, f"{prefix}low", f"{prefix}high"), map(_plain, values), strict=True))


def _plain(value: Any) -> float | None:
    return None if np.isnan(value) else round(float(value), 4) + 0.0
