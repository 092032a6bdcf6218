"""A scan as read from disk."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from pulpseg.core.errors import InputError
from pulpseg.core.volume import Volume

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Scan:
    volume: Volume
    format: str
    notices: tuple[str, ...] = ()  # each repair that reading made


def choose_series(found: Sequence[T], descriptions: Sequence[str], series: int | None) -> T:
    """The only volume, or the one that `--series` names, counting from 1."""
    if series is None and len(found) == 1:
        return found[0]
    if series is not None and 1 <= series <= len(found):
        return found[series - 1]
    problem = "There are several volumes here" if series is None else f"There is no series {series}"
    listing = "".join(f"\n  --series {n}   {text}" for n, text in enumerate(descriptions, 1))
    raise InputError(f"{problem}. Choose one:{listing}")
