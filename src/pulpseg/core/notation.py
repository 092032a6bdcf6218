"""FDI tooth numbers, and the values of a label map."""

from collections.abc import Iterable, Mapping
from string import ascii_uppercase

import numpy as np

from pulpseg.core.errors import InputError

PULP_OFFSET = 100
PERMANENT_NUMBERS = tuple(10 * quadrant + position for quadrant in (1, 2, 3, 4) for position in range(1, 9))
PRIMARY_NUMBERS = tuple(10 * quadrant + position for quadrant in (5, 6, 7, 8) for position in range(1, 6))
FDI_NUMBERS = (*PERMANENT_NUMBERS, *PRIMARY_NUMBERS)
UNNUMBERED_LABELS = (*range(91, 100), *range(201, 300))
LAST_UNIVERSAL = 32  # up to here, a bare number may be Universal and not FDI
NOTATIONS = ("fdi", "universal", "palmer")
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
PRIMARY_POSITION_NAMES = ("central incisor", "lateral incisor", "canine", "first molar", "second molar")


def fdi_number(upper: bool, left: bool, position: int, primary: bool = False) -> int:
    quadrant = (2 if left else 1) if upper else (3 if left else 4)
    return 10 * (quadrant + 4 if primary else quadrant) + position


def is_upper(number: int) -> bool:
    return number // 10 in (1, 2, 5, 6)


def is_left(number: int) -> bool:
    return number // 10 in (2, 3, 6, 7)


def is_primary(number: int | None) -> bool:
    return number in PRIMARY_NUMBERS


def position_of(number: int) -> int:
    """Counted from the midline. A primary molar has the position of the premolar that succeeds it."""
    return number % 10


def is_anterior(number: int) -> bool:
    """Whether it is an incisor or a canine."""
    return position_of(number) <= 3


def is_molar(number: int) -> bool:
    return position_of(number) >= (4 if is_primary(number) else 6)


def twin_of(number: int) -> int:
    """The same tooth on the other side."""
    return fdi_number(is_upper(number), not is_left(number), position_of(number), is_primary(number))


def type_name(upper: bool, position: int, primary: bool = False) -> str:
    name = f"primary {PRIMARY_POSITION_NAMES[position - 1]}" if primary else POSITION_NAMES[position - 1]
    return f"{'upper' if upper else 'lower'} {name}"


def tooth_name(number: int) -> str:
    name = type_name(is_upper(number), position_of(number), is_primary(number))
    return name.replace(" ", " left " if is_left(number) else " right ", 1)


def check_notation(notation: str) -> None:
    if notation not in NOTATIONS:
        raise InputError(f"Expected the notation {', '.join(NOTATIONS)}, but got {notation!r}.")


def displayed(label: int, notation: str) -> str:
    """Universal is marked with #, as its numbers are other teeth's in FDI, and its L and R read as sides."""
    if label not in FDI_NUMBERS or notation == "fdi":
        return str(label)
    return _palmer(label) if notation == "palmer" else f"#{_universal(label)}"


def called(label: int) -> str:
    """For a sentence that is stored, and may be read beside any notation."""
    return f"FDI {label}" if label in FDI_NUMBERS else f"Label {label}"


def _palmer(number: int) -> str:
    quadrant = ("U" if is_upper(number) else "L") + ("L" if is_left(number) else "R")
    position = position_of(number)
    return quadrant + (ascii_uppercase[position - 1] if is_primary(number) else str(position))


def _universal(number: int) -> str:
    """1 to 32, or A to T: along the upper jaw from the patient's right, and back along the lower."""
    in_quadrant = 5 if is_primary(number) else 8
    quadrants_before = (number // 10 - 1) % 4
    towards_midline = quadrants_before % 2 == 0
    place = in_quadrant + 1 - position_of(number) if towards_midline else position_of(number)
    count = quadrants_before * in_quadrant + place
    return ascii_uppercase[count - 1] if is_primary(number) else str(count)


def checked_numbers(numbers: Iterable[int | str]) -> frozenset[int]:
    texts = [str(number).strip() for number in numbers]
    wrong = [text for text in texts if text not in map(str, FDI_NUMBERS)]
    if wrong or not texts:
        raise InputError(
            "Expected FDI numbers (11-18, 21-28, 31-38, 41-48; for primary teeth 51-55, 61-65, 71-75, 81-85), "
            f"as in 16,36, but got {wrong}."
        )
    return frozenset(map(int, texts))


def parse_numbers(text: str) -> frozenset[int]:
    return checked_numbers(text.replace(",", " ").split())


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
    return (values // PULP_OFFSET) & 1 == 1


def whole_teeth(values: np.ndarray) -> np.ndarray:
    """The label map with each pulp given its tooth's label."""
    return values - is_pulp(values) * values.dtype.type(PULP_OFFSET)


def parse_renumbering(text: str) -> dict[int, int]:
    pairs = [pair.split("=") for pair in text.replace(" ", "").split(",")]
    if not all(len(pair) == 2 and pair[0].isdecimal() and pair[1].isdecimal() for pair in pairs):
        raise InputError(f"--renumber takes pairs of labels, as in 26=27,27=28, but got {text!r}.")
    changes = {int(old): int(new) for old, new in pairs}
    if len(changes) < len(pairs):
        raise InputError(f"--renumber gives one tooth two numbers: {text}.")
    return changes


def renumbered(values: np.ndarray, changes: Mapping[int, int]) -> np.ndarray:
    """All changes are made at once, so two teeth may swap. Pulps follow their teeth."""
    if not changes:
        return values
    present = set(whole_teeth(np.unique(values[values > 0])).tolist())
    table = np.arange(max(UNNUMBERED_LABELS) + PULP_OFFSET + 1, dtype=np.uint16)
    for old, new in changes.items():
        if old not in present:
            raise InputError(
                f"--renumber: there is no tooth {old}. The labels have {', '.join(map(str, sorted(present)))}."
            )
        if new not in (*FDI_NUMBERS, *range(91, 100)):
            raise InputError(f"--renumber takes FDI numbers, or 91 to 99 for no number, but got {new}.")
        if [changes.get(label, label) for label in present].count(new) > 1:
            raise InputError(f"--renumber would give two teeth the number {new}. Renumber the other one too.")
        table[[old, old + PULP_OFFSET]] = new, new + PULP_OFFSET
    return table[values]
