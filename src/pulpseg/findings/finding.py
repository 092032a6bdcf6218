"""A finding, and the order of importance of every kind."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pulpseg.core.measures import Hint
from pulpseg.core.tooth import Flag


class Weight(StrEnum):
    ATTENTION = "attention"  # a sign of disease, or of a treatment that may fail
    NOTE = "note"  # it changes how the tooth is treated
    DOUBT = "doubt"  # the result itself needs a look
    ROUTINE = "routine"  # so common that listing it for the mouth would hide the rest


KINDS: dict[Weight, tuple[str, ...]] = {
    Weight.ATTENTION: (
        "radiolucency",
        "missed_canal",
        "possible_radiolucency",
        "extruded",
        "short_filling",
        "filling_gap",
        "possible_missed_canal",
    ),
    Weight.NOTE: (
        Flag.ROOT_FILLED,
        "post",
        "crown",
        "near_nerve",
        "c_shaped",
        "extra_root",
        "extra_canal",
        Hint.OPEN_APEX,
        "curved",
        "calcified",
        "possible_canal",
        "near_sinus",
        Hint.PERFORATES,
        Hint.THIN_WALL,
        Hint.PULP_STONE,
        Hint.OFF_CENTRE_CANAL,
        Flag.SUPERNUMERARY,
        Flag.PRIMARY,
    ),
    Weight.DOUBT: (
        Flag.NUMBER_DOUBTFUL,
        Flag.MIXED_DENTITION,
        Flag.MAY_BE_TWO,
        Flag.IN_PIECES,
        Flag.CUT_BY_FIELD,
        Flag.LENGTH_DOUBTFUL,
        Flag.OUTLINE_DOUBTFUL,
        Flag.METAL,
        Flag.NO_PULP_SEEN,
        "canal_not_seen",
        Hint.UNUSUAL_LENGTH,
        Hint.UNUSUAL_CANAL_COUNT,
        Hint.UNUSUAL_CURVE,
        Hint.FORAMEN_FAR_FROM_APEX,
        Hint.UNUSUAL_DEPTH,
    ),
    Weight.ROUTINE: (Hint.ORIFICE_NOT_SEEN, Hint.FADES_BEFORE_APEX, Flag.EXTRACTED),
}
_WEIGHTS = {kind: weight for weight, kinds in KINDS.items() for kind in kinds}


@dataclass(frozen=True, eq=False)
class Finding:
    kind: str
    weight: Weight
    text: str
    lps_mm: np.ndarray | None  # where to look

    @classmethod
    def of(cls, kind: str, text: str, lps_mm: np.ndarray | None = None) -> Finding:
        return cls(str(kind), _WEIGHTS[kind], f"{text[0].upper()}{text[1:]}", lps_mm)


def rank_of(kind: str) -> int:
    """0 is the most important."""
    return [*_WEIGHTS].index(kind)
