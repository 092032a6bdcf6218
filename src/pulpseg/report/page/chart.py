"""The page's dental chart, laid out as the patient is faced."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from pulpseg.core.notation import FDI_NUMBERS, displayed, fdi_number, is_anterior, is_molar, is_primary, tooth_name

# Whether on the left, and the position.
COLUMNS = (*((False, position) for position in range(8, 0, -1)), *((True, position) for position in range(1, 9)))
# Whether upper, and whether primary. A primary tooth lies between its successor and the bite.
ROWS = ((True, False), (True, True), (False, True), (False, False))


def chart_of(pages: Sequence[Mapping[str, Any]], asked: Sequence[int] | None, notation: str) -> list[dict[str, Any]]:
    """The rows. Those of primary teeth are there only if one was found or asked for."""
    found = {page["number"]: page for page in pages if page["number"]}
    if not found:
        return []
    with_primary = any(map(is_primary, (*found, *(asked or ()))))

    def place(number: int) -> dict[str, Any] | None:
        if number not in FDI_NUMBERS:
            return None  # behind the primary molars
        return {
            "display": displayed(number, notation),
            "name": tooth_name(number),
            "shape": "front" if is_anterior(number) else "molar" if is_molar(number) else "premolar",
            "tooth": found.get(number),
            "asked": number in (asked or FDI_NUMBERS),
        }

    return [
        {
            "upper": upper,
            "primary": primary,
            "places": [place(fdi_number(upper, left, position, primary)) for left, position in COLUMNS],
        }
        for upper, primary in ROWS
        if with_primary or not primary
    ]
