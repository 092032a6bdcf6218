"""FDI tooth numbers, and the values of a label map."""

from collections.abc import Iterable

import numpy as np

from pulpseg.core.errors import InputError

PULP_OFFSET = 100
FDI_NUMBERS = tuple(10 * quadrant + position for quadrant in (1, 2, 3, 4) for position in range(1, 9))
UNNUMBERED_LABELS = (*range(91, 100), *range(201, 300))
POSITION_NAMES = (
    "central incisor",
    "lateral incisor",
    "canine",
    "first premolar",
    "second premolar",
    "first molar",
    "second molar",
    "third molar",
)


def fdi_number(upper: bool, left: bool, position: int) -> int:
    quadrant = (2 if left else 1) if upper else (3 if left else 4)
    return 10 * quadrant + position


def is_upper(number: int) -> bool:
    return number // 10 in (1, 2)


def is_left(number: int) -> bool:
    return number // 10 in (2, 3)


def type_name(upper: bool, position: int) -> str:
    return f"{'upper' if upper else 'lower'} {POSITION_NAMES[position - 1]}"


def tooth_name(number: int) -> str:
    return type_name(is_upper(number), number % 10).replace(" ", " left " if is_left(number) else " right ", 1)


def checked_numbers(numbers: Iterable[int | str]) -> frozenset[int]:
    texts = [str(number).strip() for number in numbers]
    wrong = [text for text in texts if text not in map(str, FDI_NUMBERS)]
    if wrong or not texts:
        raise InputError(f"Expected FDI numbers (11-18, 21-28, 31-38, 41-48), as in 16,36, but got {wrong}.")
    return frozenset(map(int, texts))


def assign_labels(numbers: Iterable[int | None]) -> list[int]:
    """Each tooth's label: its number or, without one, the next free label."""
    free = iter(UNNUMBERED_LABELS)
    labels = [number or next(free, 0) for number in numbers]
    if 0 in labels:
        raise InputError(f"A label map holds at most {len(UNNUMBERED_LABELS)} teeth with no number. Crop the scan.")
    return labels


def label_dtype(labels: Iterable[int]) -> type[np.unsignedinteger]:
    return np.uint8 if max(labels, default=0) < PULP_OFFSET else np.uint16


def is_pulp(values: np.ndarray) -> np.ndarray:
    return values // PULP_OFFSET % 2 == 1


def whole_teeth(values: np.ndarray) -> np.ndarray:
    """The label map with each pulp given its tooth's label."""
    return values - is_pulp(values) * values.dtype.type(PULP_OFFSET)
