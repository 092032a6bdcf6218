"""teeth.npz: the whole case as it was last exported, with the teeth as first found and after each edit."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.case import format_1, packing
from pulpseg.case.edits import from_json, to_json
from pulpseg.case.folder import INDEX, STORE
from pulpseg.case.history import History, Step
from pulpseg.case.result import Result
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.tooth import Tooth


@dataclass(frozen=True)
class StoredStep:
    edit: dict[str, Any]
    text: str
    teeth: tuple[int, ...]
    problem: str | None


@dataclass(frozen=True)
class Stored:
    """The fields of this and of all that it holds are the format. A new one needs a default."""

    notices: tuple[str, ...]
    provenance: dict[str, Any]
    grid: Grid
    levels: Levels | None
    notation: str
    case: str | None
    teeth: tuple[Tooth, ...]  # every state of every tooth, once; the rest give places in this
    first: tuple[int, ...]
    steps: tuple[StoredStep, ...]  # done and undone
    done: int
    anatomy: Anatomy | None = None


def write(path: Path, result: Result) -> None:
    history, places = result.history, dict[Tooth, int]()

    def placed(teeth: tuple[Tooth, ...]) -> tuple[int, ...]:
        return tuple(places.setdefault(tooth, len(places)) for tooth in teeth)

    first = placed(history.first)
    steps = tuple(StoredStep(to_json(s.edit), s.text, placed(s.teeth), s.problem) for s in history.all_steps)
    teeth = tuple(map(packing.as_stored, places))
    of_scan = (result.notices, result.provenance, result.grid, result.levels, result.notation, result.case)
    anatomy = result.anatomy and packing.pack_anatomy(result.anatomy)
    packing.write(path, Stored(*of_scan, teeth, first, steps, len(history.steps), anatomy))


def read(folder: Path, labels: SparseLabels | None = None) -> Result:
    """`labels` may hold the voxels of teeth that a result of the first format has lost."""
    if not (folder / STORE).is_file():
        raise InputError(f"{folder} holds no result of pulpseg: there is no {STORE} in it.")
    try:
        with np.load(folder / STORE) as arrays:
            version = int(arrays["format_version"])
        if version > packing.FORMAT_VERSION:
            raise InputError(f"The result in {folder} is from a later pulpseg. Upgrade to open it.")
        return format_1.read(folder, labels) if version == 1 else _result_of(packing.read(folder / STORE, Stored))
    except packing.DAMAGE as error:
        raise InputError(
            f"The earlier result in {folder} cannot be read: {error!r}. Restore its {INDEX} and {STORE}, "
            "or move its labels elsewhere to measure every tooth anew."
        ) from error


def _result_of(stored: Stored) -> Result:
    def teeth(places: tuple[int, ...]) -> tuple[Tooth, ...]:
        return tuple(stored.teeth[place] for place in places)

    steps = tuple(Step(from_json(s.edit), s.text, teeth(s.teeth), s.problem) for s in stored.steps)
    history = History(teeth(stored.first), steps).cut_at(stored.done)
    of_scan = (stored.notices, stored.provenance, stored.grid, None, stored.levels, stored.notation, stored.case)
    return Result(history.teeth, *of_scan, history=history, anatomy=stored.anatomy)
