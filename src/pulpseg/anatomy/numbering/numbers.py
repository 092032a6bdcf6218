"""Each tooth's number, and how sure it is."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.anatomy.numbering.arch import numberings
from pulpseg.anatomy.numbering.primary import primary_chance, successors
from pulpseg.core.notation import PRIMARY_NUMBERS, fdi_number, is_anterior, is_left, is_primary, is_upper, position_of
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Flag, Located, Numbered

SURE = 0.9  # the share of likely numberings that must agree
SURE_OF_SIDE = 0.8
SURE_OF_JAW = 0.75
SURE_OF_DENTITION = 0.85  # that a tooth is primary, or that it is permanent
STUB_SHARE = 0.65  # of a tooth's usual length
LEAST_CROWN_MM3 = 100.0  # a smaller primary tooth is a remnant, which an adult may have too


def number_teeth(teeth: Sequence[Located]) -> list[Numbered]:
    """A primary tooth and its successor share a place, so each is numbered in a row that leaves the other out."""
    beneath = [successors(tooth, teeth) for tooth in teeth]
    chances = np.array([primary_chance(tooth, below) for tooth, below in zip(teeth, beneath, strict=True)])
    primary = [tooth for tooth, chance in zip(teeth, chances, strict=True) if chance > 0.5]
    succeeded = {tooth: below for tooth, below in zip(teeth, beneath, strict=True) if below and tooth in primary}
    buried = {tooth for below in succeeded.values() for tooth in below} - {*primary}
    mixed = sum(tooth.volume_mm3 > LEAST_CROWN_MM3 for tooth in succeeded) >= 2

    numbers = _number_row([tooth for tooth in teeth if tooth not in succeeded])
    if succeeded:
        erupted = _number_row([tooth for tooth in teeth if tooth not in buried])
        numbers |= {tooth: erupted[tooth] for tooth in primary}
    # A tooth that may be primary may share its place with the one beneath it or not, which shifts the back teeth.
    stacked = [t for t, below, chance in zip(teeth, beneath, chances, strict=True) if below and _is_unsettled(chance)]
    shifted = {upper: any((tooth.upper > 0.5) == upper for tooth in stacked) for upper in (True, False)}
    results = []
    for tooth, chance in zip(teeth, chances, strict=True):
        number, confidence = numbers[tooth]
        flags = [Flag.MIXED_DENTITION] if mixed else []
        if chance > 0.5:
            flags.append(Flag.PRIMARY)
            number = _as_primary(number)
        sure = confidence >= SURE and max(tooth.upper, 1 - tooth.upper) >= SURE_OF_JAW
        may_shift = shifted[tooth.upper > 0.5] and not (number and is_anterior(number))
        if not sure or mixed or may_shift or _is_unsettled(chance) or _is_stub(tooth, number):
            flags.append(Flag.NUMBER_DOUBTFUL)
        if number:
            results.append(Numbered(number, confidence, tuple(flags)))
        else:
            results.append(Numbered(None, None, tuple(flags) or (Flag.SUPERNUMERARY,)))
    return results


def _is_unsettled(chance: float) -> bool:
    return max(chance, 1 - chance) < SURE_OF_DENTITION


def _is_stub(tooth: Located, number: int | None) -> bool:
    """A crown at the field's edge may stand on an implant or on nothing, and a scrap may be of any tooth."""
    if number is None or is_primary(number):
        return False
    return bool(np.ptp(tooth.points_mm @ tooth.crownward) < STUB_SHARE * usual_size(number).length)


def _number_row(teeth: list[Located]) -> dict[Located, tuple[int | None, float]]:
    """Each tooth's place, as a permanent tooth's number, and the share of likely numberings that agree."""
    rows, weights = numberings(teeth)
    numbers: dict[Located, tuple[int | None, float]] = {}
    for tooth, likely, best in zip(teeth, rows.T, rows[weights.argmax()], strict=True):
        confidence = float(weights[likely == best].sum())
        same_side = weights[(likely // 10 == best // 10) | (likely == 0)].sum()
        # No number is better than the wrong side's.
        numbers[tooth] = (int(best) if best and same_side >= SURE_OF_SIDE else None, confidence)
    return numbers


def _as_primary(place: int | None) -> int | None:
    if place is None:
        return None
    number = fdi_number(is_upper(place), is_left(place), position_of(place), primary=True)
    return number if number in PRIMARY_NUMBERS else None
