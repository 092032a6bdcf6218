"""Edits that change no anatomy: a note, and a person's word that a tooth is right."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from pulpseg.case.doubts import without
from pulpseg.case.edits.edit import Edit, Outcome, check_text
from pulpseg.case.mouth import Mouth, Point
from pulpseg.core.errors import InputError
from pulpseg.core.notation import called
from pulpseg.core.tooth import Flag, Tooth

LONGEST_NOTE = 4000
LONGEST_NAME = 120


@dataclass(frozen=True)
class Note(Edit):
    """It replaces the tooth's note."""

    tooth: Point
    text: str

    def __post_init__(self) -> None:
        check_text(self.text, "A note", LONGEST_NOTE)

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = mouth.at(self.tooth)
        noted = replace(tooth, review=replace(tooth.review, note=self.text))
        return in_place(mouth, noted), f"{called(tooth.label)}: note {'written' if self.text else 'removed'}"


@dataclass(frozen=True)
class Check(Edit):
    """A person has compared the tooth with the scan, which is what `outline_doubtful` asks for.

    It holds for the figures that they saw, and so does not pass to those of other weights.
    """

    tooth: Point
    by: str
    when: str = ""  # in ISO 8601; now, unless given
    seen: str = ""  # a digest of the figures, which the case fills in

    def __post_init__(self) -> None:
        check_text(self.by, "A name", LONGEST_NAME)
        if not self.by.strip():
            raise InputError("Say who checked the tooth.")
        try:
            datetime.fromisoformat(self.when or "2000-01-01")
        except ValueError as error:
            raise InputError(f"Expected a time as in 2027-01-31T14:05, but got {self.when!r}.") from error

    def prepared(self, mouth: Mouth) -> Self:
        now = datetime.now().astimezone().isoformat(timespec="minutes")
        return replace(self, when=self.when or now, seen=_figures_of(mouth.at(self.tooth)))

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = mouth.at(self.tooth)
        if _figures_of(tooth) != self.seen:
            raise InputError("The tooth's figures have changed since it was checked. Check it again.")
        checked = replace(tooth, review=replace(tooth.review, checked_by=self.by, checked_at=self.when))
        text = f"{called(tooth.label)}: checked"
        if Flag.OUTLINE_DOUBTFUL not in tooth.flags:
            return in_place(mouth, checked), text
        return mouth.revised([replace(checked, flags=without(tooth.flags, [Flag.OUTLINE_DOUBTFUL]))]), text


def in_place(mouth: Mouth, tooth: Tooth) -> tuple[Tooth, ...]:
    return tuple(tooth if other.id == tooth.id else other for other in mouth.teeth)


def _figures_of(tooth: Tooth) -> str:
    canals = [(canal.name, canal.working_length_mm, canal.schneider_deg) for canal in tooth.canals]
    figures = [tooth.label, tooth.centre_mm.round(2).tolist(), tooth.volume_mm3, tooth.length_mm, canals]
    return hashlib.sha256(json.dumps(figures).encode()).hexdigest()[:16]
