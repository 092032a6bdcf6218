"""Pair predictions with their references, and bring each pair onto one grid."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.sparse import SparseLabels
from pulpseg.io.files import has_suffix
from pulpseg.io.images import READABLE, stem_of

RESULT, TRUTH = "labels.nii.gz", "truth.nii.gz"


@dataclass(frozen=True)
class Pair:
    name: str
    prediction: Path | None
    reference: Path


def pair(prediction: Path, reference: Path) -> tuple[list[Pair], list[str]]:
    """Every reference, with its prediction if it has one, and notices of what has no partner."""
    ours, theirs = _label_maps(prediction, (RESULT, TRUTH)), _label_maps(reference, (TRUTH, RESULT))
    if isinstance(ours, Path) and isinstance(theirs, Path):
        return [Pair(stem_of(reference.resolve()), ours, theirs)], []
    if isinstance(ours, Path) or isinstance(theirs, Path):
        one, many = (prediction, reference) if isinstance(ours, Path) else (reference, prediction)
        raise InputError(f"{one} is one case, but {many} is a folder of cases. Give two of a kind.")
    if not ours.keys() & theirs.keys():
        raise InputError(f"Cases are paired by name, but none agree: {min(ours)} is one, and {min(theirs)} another.")
    notices = [f"{name} has no prediction, so its teeth count as missed." for name in theirs if name not in ours]
    notices += [f"{name} has no reference, and was left out." for name in ours if name not in theirs]
    return [Pair(name, ours.get(name), path) for name, path in theirs.items()], notices


def _label_maps(path: Path, names: tuple[str, ...]) -> Path | dict[str, Path]:
    """One case's label map, or each case's by name."""
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    if one := path if path.is_file() else _within(path, names):
        return one
    cases: dict[str, Path] = {}
    for entry in sorted(path.iterdir()):
        found = entry if entry.is_file() and has_suffix(entry, READABLE) else _within(entry, names)
        if found and not entry.name.startswith(".") and cases.setdefault(stem_of(entry), found) != found:
            raise InputError(f"{path} holds two cases named {stem_of(entry)}.")
    if not cases:
        raise InputError(f"{path} holds no label map: expected {RESULT}, or a file or such a folder for each case.")
    return cases


def _within(folder: Path, names: tuple[str, ...]) -> Path | None:
    return next((folder / name for name in names if (folder / name).is_file()), None)


def beside_labels(labels: Path | None, name: str) -> Path | None:
    """That file of a result's or a simulation's folder. A label map of another name may share its folder."""
    return _within(labels.parent, (name,)) if labels and labels.name in (RESULT, TRUTH) else None


def on_one_grid(first: SparseLabels, second: SparseLabels) -> tuple[SparseLabels, SparseLabels] | None:
    """Both maps whole, if their voxels coincide though one is cropped or has its axes in another order."""
    corners = second.grid.to_index(first.grid.corners_mm)
    if not first.grid.coincides(second.grid):
        return None
    low, high = np.rint([corners.min(axis=0), corners.max(axis=0) + 1])
    if (high <= 0).any() or (low >= second.grid.shape).any():
        return None
    low, high = np.minimum(low, 0), np.maximum(high, second.grid.shape)
    grid = Grid(tuple(high - low), second.grid.affine @ affine_from(np.eye(3), low))
    return first.on(grid), second.on(grid)
