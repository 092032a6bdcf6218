"""The teeth of a scan as they are located and numbered, before a closer look at each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.numbering import number_teeth
from pulpseg.core.notation import assign_labels
from pulpseg.core.tooth import Flag, Located, Numbered
from pulpseg.core.volume import Volume

LAST = 99  # where a tooth with no number sorts


@dataclass(frozen=True, eq=False)
class Survey:
    """What a first look at the whole scan shows."""

    scan: Volume
    located: list[Located]
    levels: Levels
    extracted: bool
    maybe_upside_down: bool
    judged: list[Located]  # the 3D locator's teeth, if another found these

    @cached_property
    def second_opinion(self) -> dict[Located, Numbered]:
        return Numbering.of(self.judged, self.extracted, None).numbers if self.judged else {}

    def id_of(self, rough: Located) -> int:
        return 1 + self.located.index(rough)

    def with_id(self, tooth_id: int) -> Located:
        return self.located[tooth_id - 1]


@dataclass(frozen=True, eq=False)
class Numbering:
    numbers: dict[Located, Numbered]  # of every tooth, wanted or not
    wanted: frozenset[int] | None

    @classmethod
    def of(cls, located: Sequence[Located], extracted: bool, wanted: frozenset[int] | None) -> Numbering:
        numbers = [Numbered(None, flags=(Flag.EXTRACTED,))] * len(located) if extracted else number_teeth(located)
        return cls(dict(zip(located, numbers, strict=True)), wanted)

    @cached_property
    def labels(self) -> dict[Located, int]:
        """Of the wanted teeth, in order."""
        chosen = [rough for rough, own in self.numbers.items() if self.wanted is None or own.number in self.wanted]
        chosen.sort(key=lambda rough: (self.numbers[rough].number or LAST, *rough.centre_mm))
        return dict(zip(chosen, assign_labels(self.numbers[rough].number for rough in chosen), strict=True))

    @cached_property
    def by_number(self) -> dict[int, Located]:
        return {numbered.number: rough for rough, numbered in self.numbers.items() if numbered.number}

    @cached_property
    def centres(self) -> dict[int, np.ndarray]:
        return {number: rough.centre_mm for number, rough in self.by_number.items()}
