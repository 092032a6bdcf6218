"""Edits of which teeth there are, and of their numbers."""

from __future__ import annotations

from dataclasses import dataclass

from pulpseg.case.edits.edit import Edit, Outcome
from pulpseg.case.mouth import Mouth, Point, numbered_by_hand
from pulpseg.core.errors import InputError
from pulpseg.core.notation import (
    FDI_NUMBERS,
    called,
    checked_numbers,
    fdi_number,
    is_left,
    is_primary,
    is_upper,
    position_of,
)


@dataclass(frozen=True)
class Renumber(Edit):
    """Its own number confirms it, and None takes it away. With `swap`, a tooth that has it gets this one's."""

    tooth: Point
    number: int | None
    swap: bool = False
    moves_labels = True

    def __post_init__(self) -> None:
        if self.number is not None:
            checked_numbers([self.number])

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = mouth.at(self.tooth)
        label = self.number or (next(mouth.free_labels()) if tooth.number else tooth.label)
        drafts = [numbered_by_hand(tooth, label)]
        if self.swap:
            holders = [other for other in mouth.teeth if other.label == label and other is not tooth]
            drafts += [numbered_by_hand(other, tooth.label) for other in holders]
        text = "number confirmed" if label == tooth.label else f"renumbered to {self.number or 'no number'}"
        return mouth.revised(drafts), f"{called(tooth.label)}: {text}"


@dataclass(frozen=True)
class ShiftRow(Edit):
    """The tooth becomes `number`, and those behind it, or all of its arch, move by as many places.

    A tooth that is pushed past the arch's end loses its number.
    """

    tooth: Point
    number: int
    whole_arch: bool = False
    moves_labels = True

    def __post_init__(self) -> None:
        checked_numbers([self.number])

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = mouth.at(self.tooth)
        start = tooth.number
        if start is None or _arch_of(start) != _arch_of(self.number):
            raise InputError("A row shifts along its own arch, from a tooth that has a number. Renumber it instead.")
        shift = _place_of(self.number) - _place_of(start)
        free, drafts = mouth.free_labels(), []
        for other in mouth.teeth:
            number = other.number
            if number is None or _arch_of(number) != _arch_of(start):
                continue
            behind = is_left(number) == is_left(start) and position_of(number) >= position_of(start)
            # With no shift, a person has spoken of the one tooth alone.
            if other is tooth or (shift and (behind or self.whole_arch)):
                drafts.append(numbered_by_hand(other, _number_at(_place_of(number) + shift, start) or next(free)))
        row = "its whole arch" if self.whole_arch else "the teeth behind it"
        return mouth.revised(drafts), f"{called(start)}: renumbered to {self.number}, with {row}"


@dataclass(frozen=True)
class RemoveTooth(Edit):
    tooth: Point
    moves_labels = True

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = mouth.at(self.tooth)
        return mouth.revised([], [tooth]), f"{called(tooth.label)}: removed"


def _arch_of(number: int) -> tuple[bool, bool]:
    return is_upper(number), is_primary(number)


def _place_of(number: int) -> int:
    """Along the arch towards the patient's left. The central incisors are 0 and 1."""
    return position_of(number) if is_left(number) else 1 - position_of(number)


def _number_at(place: int, like: int) -> int | None:
    """In the arch of the tooth `like`."""
    left = place > 0
    position = place if left else 1 - place
    number = fdi_number(is_upper(like), left, position, is_primary(like))
    return number if position < 10 and number in FDI_NUMBERS else None
