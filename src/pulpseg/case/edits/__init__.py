"""Every correction that a person can make, and the same as JSON."""

from __future__ import annotations

import math
from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

import cattrs

from pulpseg.case.edits.canals import (
    AcceptCanal,
    AddCanal,
    MoveCusp,
    MoveForamen,
    MoveOrifice,
    RejectCanal,
    RenameCanal,
)
from pulpseg.case.edits.edit import Edit, place
from pulpseg.case.edits.lesions import AcceptLesion, RejectLesion
from pulpseg.case.edits.missed import AddTooth
from pulpseg.case.edits.numbers import RemoveTooth, Renumber, ShiftRow
from pulpseg.case.edits.outlines import Relabel, ReplaceOutline
from pulpseg.case.edits.review import Check, Note
from pulpseg.case.edits.sculpting import Brush, MoveApex
from pulpseg.core.errors import InputError

__all__ = [
    "AcceptCanal",
    "AcceptLesion",
    "AddCanal",
    "AddTooth",
    "Brush",
    "Check",
    "Edit",
    "MoveApex",
    "MoveCusp",
    "MoveForamen",
    "MoveOrifice",
    "Note",
    "RejectCanal",
    "RejectLesion",
    "Relabel",
    "RemoveTooth",
    "RenameCanal",
    "Renumber",
    "ReplaceOutline",
    "ShiftRow",
    "from_json",
    "place",
    "to_json",
]
# A class's name is its `kind` in stored edits, so it must not change.
KINDS = {kind.__name__: kind for kind in Edit.__subclasses__()}
ACCEPTED: dict[type, type] = {bool: bool, str: str, int: Integral, float: Real}


def _strictly(value: Any, kind: type) -> Any:
    """cattrs itself would read "false" as true, and 36.7 as 36."""
    fits = isinstance(value, ACCEPTED[kind]) and isinstance(value, bool) == (kind is bool)
    if not fits or (kind is float and not math.isfinite(value)):
        raise ValueError(f"expected {kind.__name__}, got {value!r:.40}")
    return kind(value)


_CONVERTER = cattrs.Converter(detailed_validation=False, forbid_extra_keys=True)
for _kind in ACCEPTED:
    _CONVERTER.register_structure_hook(_kind, _strictly)


def to_json(edit: Edit) -> dict[str, Any]:
    return {"kind": type(edit).__name__, **_CONVERTER.unstructure(edit)}


def from_json(record: Mapping[str, Any]) -> Edit:
    kind = record.get("kind") if isinstance(record, Mapping) else None
    if not isinstance(kind, str) or kind not in KINDS:
        raise InputError(f"Expected an edit whose kind is one of {', '.join(sorted(KINDS))}, but got {kind!r:.40}.")
    try:
        return _CONVERTER.structure({name: value for name, value in record.items() if name != "kind"}, KINDS[kind])
    except (ValueError, TypeError, KeyError, cattrs.ForbiddenExtraKeysError) as error:
        raise InputError(f"This {kind} lacks a value, or has a wrong one: {error!r}. Points are (x, y, z).") from error


def checked(edit: Edit) -> Edit:
    """As it will be read back, whatever sequences and numbers it was made of."""
    return from_json({"kind": type(edit).__name__, **vars(edit)})
