"""Usual roots and canals of each type of tooth.

Frequencies are rounded from published series and raised for rare forms, so that a network sees enough of them:
they are not prevalences.
"""

from typing import NamedTuple

from pulpseg.core.sizes import Kind


class RootPlan(NamedTuple):
    """A root's place and half-widths at the neck, as shares of the neck's, and how far it splays."""

    name: str
    place: tuple[float, float]
    half: tuple[float, float]
    splay_mm: tuple[float, float] = (0, 0)
    groove_mm: float = 0.0


# In a tooth's own frame x is mesial, y is buccal and z runs to the crown; the neck is at z = 0.
_ROUND = (RootPlan("single", (0, 0), (1, 1)),)
_FLAT = (RootPlan("single", (0, 0), (1, 1), groove_mm=0.4),)
_FORKED = (RootPlan("B", (0, 0.5), (0.85, 0.48), (0, 0.6)), RootPlan("P", (0, -0.5), (0.8, 0.48), (0, -0.8)))
_FORKED_LOWER = (_FORKED[0], _FORKED[1]._replace(name="L"))
_UPPER_MOLAR = (
    RootPlan("MB", (0.5, 0.3), (0.48, 0.68), (0.7, 1.0), 0.25),
    RootPlan("DB", (-0.5, 0.42), (0.48, 0.52), (-1.3, 1.1)),
    RootPlan("P", (-0.1, -0.52), (0.75, 0.48), (0, -2.8)),
)
_LOWER_MOLAR = (
    RootPlan("M", (0.56, 0), (0.43, 0.97), (0.9, 0), 0.5),
    RootPlan("D", (-0.54, 0), (0.45, 0.88), (-1.2, 0), 0.25),
)
_ENTOMOLARIS = (
    _LOWER_MOLAR[0],
    RootPlan("DB", (-0.54, 0.35), (0.45, 0.58), (-1.2, 0.5)),
    RootPlan("DL", (-0.5, -0.58), (0.36, 0.38), (-1.0, -2.0)),
)
_C_SHAPED = (RootPlan("C", (0, 0), (1, 1)),)


def root_plans(kind: Kind) -> list[tuple[tuple[RootPlan, ...], float]]:
    """The sets of roots that a type of tooth may have, each with its weight."""
    match kind:
        case (True, 4):
            return [(_FORKED, 62), (_FLAT, 35), (_UPPER_MOLAR, 3)]
        case (True, 5):
            return [(_FLAT, 80), (_FORKED, 20)]
        case (True, 6 | 7 | 8):
            return [(_UPPER_MOLAR, 1)]
        case (False, 1 | 2):
            return [(_FLAT, 1)]
        case (False, 3 | 4):
            return [(_ROUND, 96), (_FORKED_LOWER, 4)]
        case (False, 6):
            return [(_LOWER_MOLAR, 88), (_ENTOMOLARIS, 12)]
        case (False, 7 | 8):
            return [(_LOWER_MOLAR, 75), (_C_SHAPED, 25)]
    return [(_ROUND, 1)]


def vertucci_weights(kind: Kind, root: str) -> dict[str, float]:
    match kind, root:
        case (True, 6), "MB":
            return {"I": 30, "II": 27, "III": 4, "IV": 28, "V": 5, "VI": 4, "VII": 2}
        case (True, 7 | 8), "MB":
            return {"I": 58, "II": 20, "IV": 17, "V": 5}
        case _, "M":
            return {"I": 8, "II": 32, "IV": 45, "VI": 5, "VII": 2, "VIII": 8}
        case _, "D":
            return {"I": 65, "II": 15, "III": 5, "IV": 8, "V": 7}
        case (True, 4 | 5), "single":
            return {"I": 42, "II": 20, "III": 7, "IV": 14, "V": 8, "VI": 5, "VII": 4}
        case (False, 1 | 2), "single":
            return {"I": 75, "II": 4, "III": 19, "V": 2}
        case (False, 4), "single":
            return {"I": 70, "III": 7, "V": 23}
        case (False, 3 | 5), "single":
            return {"I": 94, "III": 3, "V": 3}
        case (_, 6 | 7 | 8), "single":
            return {"I": 20, "II": 35, "IV": 25, "VIII": 20}
    return {"I": 1}
