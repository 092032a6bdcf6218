"""A scan as read from disk."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume

if TYPE_CHECKING:
    from pydicom import Dataset

T = TypeVar("T")
FEW_PICTURES = 8


@dataclass(frozen=True)
class Reference:
    """How DICOM names a slice."""

    sop_class: str
    sop_instance: str
    frame: int | None  # from 1, in a file of many


@dataclass(frozen=True, eq=False)
class Series:
    """What a DICOM Segmentation needs of its source."""

    header: Dataset = field(repr=False)  # it names the patient
    slices: tuple[Reference, ...]
    grid: Grid  # where the headers put the slices, whatever the options say


@dataclass(frozen=True, eq=False)
class Scan:
    volume: Volume
    format: str
    notices: tuple[str, ...] = ()  # each repair that reading made
    scanner: Mapping[str, str | float] = field(default_factory=dict)
    series: Series | None = None


def is_volume(pictures: int, longest: int) -> bool:
    """Beside a real volume, a few pictures are previews, a report's pages or some reformatted views."""
    return pictures > FEW_PICTURES or (pictures > 1 and 4 * pictures > longest)


def choose_series(found: Sequence[T], descriptions: Sequence[str], series: int | None) -> T:
    """The only volume, or the one that `--series` names, counting from 1."""
    if series is None and len(found) == 1:
        return found[0]
    if series is not None and 1 <= series <= len(found):
        return found[series - 1]
    problem = "There are several volumes here" if series is None else f"There is no series {series}"
    listing = "".join(f"\n  --series {n}   {text}" for n, text in enumerate(descriptions, 1))
    raise InputError(f"{problem}. Choose one:{listing}")
