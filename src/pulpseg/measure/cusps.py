"""The tips of a crown, and which of them a working length is measured from."""

from __future__ import annotations

from typing import TypeVar

import numpy as np

from pulpseg.anatomy.sections import UP, Sections
from pulpseg.core.grid import unit
from pulpseg.core.notation import is_anterior, is_molar
from pulpseg.measure.names import Namer

K = TypeVar("K")

CROWN_TOP_MM = 4.0  # below the highest point
EDGE_SLOPE = 0.2
LEAN = 0.4  # of a rubber stop that is laid on the crown from one side, as a tangent
TIP_MM = 0.1  # a tip is the middle of what lies about this near the stop, as a worn one is flat
APART_MM = 2.0
# Mesial and buccal. I is the inner side: palatal or lingual.
MOLAR_CUSPS = {"MB": (0.7, 0.7), "DB": (-0.7, 0.7), "MI": (0.7, -0.7), "DI": (-0.7, -0.7)}
FIVE_CUSPS = MOLAR_CUSPS | {"DB": (-0.4, 0.9)}  # a lower first molar's lies further forward, before its distal cusp
PREMOLAR_CUSPS = {"B": (0.0, 1.0), "I": (0.0, -1.0)}
# The cusp that a clinician measures a canal from, by the start of its name.
REFERENCES = {"MB": "MB", "MM": "MB", "ML": "MI", "MP": "MI", "M": "MB", "DB": "DB", "DL": "DI", "DP": "DI", "D": "DB"}
REFERENCES |= {"P": "MI", "L": "MI", "B": "MB"}


class Crown:
    def __init__(self, sections: Sections, namer: Namer) -> None:
        self._namer = namer
        self._top = sections.surface[sections.surface[:, 0] > sections.top - CROWN_TOP_MM]
        self.centre = self._top.mean(axis=0)
        self.is_front = bool(namer.number and is_anterior(namer.number))
        self.cusps = self._cusps()

    def reference(self, canal: str, orifice: np.ndarray) -> tuple[str, np.ndarray]:
        """The cusp of the canal's own name. One that has no such name is measured from the nearest."""
        namer = self._namer
        if self.is_front:
            return "incisal", self.cusps["incisal"]
        if namer.compass is None or namer.number is None:
            name = self.nearest(orifice)  # so that a tie between two cusps does not move the length
        elif is_molar(namer.number):
            cusp = next((cusp for start, cusp in REFERENCES.items() if canal.startswith(start)), "MB")
            name = self.nearest(self._tip(_sides(namer.number)[cusp] @ namer.compass))
        else:
            name = self.nearest(self._tip(PREMOLAR_CUSPS["I" if canal == "P" else "B"] @ namer.compass))
        return name, self.cusps[name]

    def nearest(self, place: np.ndarray) -> str:
        return min(self.cusps, key=lambda name: np.linalg.norm(self.cusps[name] - place))

    def _cusps(self) -> dict[str, np.ndarray]:
        """Where a small or worn cusp is overtopped by its neighbour, the two are one."""
        namer = self._namer
        if self.is_front:
            aside = np.linalg.norm((self._top - self.centre)[:, 1:], axis=1)
            return {"incisal": self._top[(self._top[:, 0] - EDGE_SLOPE * aside).argmax()]}
        if namer.compass is None or namer.number is None:
            turns = np.arange(8) * np.pi / 4
            around = sorted((self._tip(np.array([0, np.sin(t), np.cos(t)])) for t in turns), key=lambda tip: -tip[0])
            return {f"cusp {i + 1}": tip for i, tip in enumerate(_distinct(dict(enumerate(around))).values())}
        tips = {namer.spelt(name): self._tip(side @ namer.compass) for name, side in _sides(namer.number).items()}
        outwards = {namer.spelt(name): side @ namer.compass for name, side in (MOLAR_CUSPS | PREMOLAR_CUSPS).items()}
        # Of two names for one tip, that of the side on which it lies stays.
        best_first = sorted(tips, key=lambda name: -unit((tips[name] - self.centre) * [0, 1, 1]) @ outwards[name])
        kept = _distinct({name: tips[name] for name in best_first})
        return {name: tip for name, tip in tips.items() if name in kept}

    def _tip(self, outward: np.ndarray) -> np.ndarray:
        heights = self._top @ (UP + LEAN * outward / max(np.linalg.norm(outward), 1))
        own = np.linalg.norm(self._top - self._top[heights.argmax()], axis=1) < APART_MM / 2
        weights = np.exp((heights[own] - heights.max()) / TIP_MM)
        middle = np.average(self._top[own], axis=0, weights=weights)
        summit = self._top[np.linalg.norm(self._top - middle, axis=1) < APART_MM / 4]
        return np.r_[summit[:, 0].max(initial=middle[0]), middle[1:]]


def _sides(number: int) -> dict[str, tuple[float, float]]:
    if not is_molar(number):
        return PREMOLAR_CUSPS
    return FIVE_CUSPS if number in (36, 46, 75, 85) else MOLAR_CUSPS


def _distinct(tips: dict[K, np.ndarray]) -> dict[K, np.ndarray]:
    kept: dict[K, np.ndarray] = {}
    for name, tip in tips.items():
        if all(np.linalg.norm(tip - other) > APART_MM for other in kept.values()):
            kept[name] = tip
    return kept
