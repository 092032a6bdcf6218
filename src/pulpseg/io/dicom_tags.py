"""A DICOM tag's value however it was written. One that cannot be understood counts as absent."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import numpy as np
from pydicom import Dataset


def _values(tags: Dataset, keyword: str) -> list[Any]:
    try:
        value = tags.get(keyword)
    except Exception:  # pydicom converts a value on first use, and raises many kinds
        return []
    if isinstance(value, bytes):
        value = value.decode("latin-1").split("\\")
    return [] if value is None else [*value] if isinstance(value, Sequence) and not isinstance(value, str) else [value]


def text(tags: Dataset, keyword: str) -> str:
    return "\\".join(str(value).strip("\0 ") for value in _values(tags, keyword))


def items(tags: Dataset, keyword: str) -> list[Dataset]:
    return [value for value in _values(tags, keyword) if isinstance(value, Dataset)]


def numbers(tags: Dataset, keyword: str) -> np.ndarray | None:
    """A comma is a decimal mark, unless the numbers have points."""
    written = text(tags, keyword).strip("\\")
    written = written.replace(",", "\\" if "." in written and "\\" not in written else ".")
    with suppress(ValueError):
        values = np.array([float(part) for part in written.split("\\")])
        if np.isfinite(values).all():
            return values
    return None


def number(tags: Dataset, keyword: str) -> float | None:
    values = numbers(tags, keyword)
    return float(values[0]) if values is not None and len(values) == 1 else None


def whole(tags: Dataset, keyword: str) -> int | None:
    value = number(tags, keyword)
    return int(value) if value is not None and value.is_integer() else None


def needed(tags: Dataset, keyword: str) -> int:
    if (value := whole(tags, keyword)) is None or value < 0:
        raise ValueError(f"its {keyword} is absent or no number")
    return value
