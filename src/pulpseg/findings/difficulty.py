"""How hard a root treatment would be, from the items of the AAE's assessment that a scan can answer."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from pulpseg.core.measures import Canal, Hint, Reason, Root
from pulpseg.core.notation import is_molar, is_upper, position_of
from pulpseg.core.polyline import distances_to, lengths_along
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.findings.apices import NEAR_NERVE_MM, lies
from pulpseg.findings.form import SEVERE_CURVE_DEG, extra_root, projected_curve
from pulpseg.findings.phrases import canal_called, root_called

FOR_THE_CLINICIAN = (
    "medical history",
    "anaesthesia",
    "cooperation",
    "mouth opening",
    "gag reflex",
    "pain or swelling",
    "certainty of the diagnosis",
    "isolation",
    "the tooth's tilt and rotation",
    "trauma",
    "resorption",
    "periodontal disease",
)
CURVE_DEG = (10.0, SEVERE_CURVE_DEG)  # the range that is moderate
OPENING_MM = (1.0, 1.5)  # likewise
LAST_MM = 1.5  # of a canal, in which its opening is measured
LONG_TOOTH_MM = 25.0
APART_MM = 0.3  # between two canals that have divided
FRONT_OR_PREMOLAR, FIRST_MOLAR = 5, 6  # positions


class Level(StrEnum):
    LOW = "low"
    MODERATE = "moderate"
    HIGH = "high"


@dataclass(frozen=True)
class Item:
    """With a level and its `reason` in words, or with neither and why it was `not_measured`."""

    name: str
    level: Level | None
    reason: str | None
    not_measured: Reason | None = None

    @classmethod
    def unanswered(cls, name: str, why: Reason) -> Item:
        return cls(name, None, None, why)


@dataclass(frozen=True)
class Difficulty:
    level: Level | None  # that of the hardest item; None if the canals that the scan hides may be harder
    not_measured: Reason | None
    items: tuple[Item, ...]  # the hardest first, and the unanswered last


def difficulty_of(tooth: Tooth) -> Difficulty:
    essential = (_position(tooth), _curvature(tooth), _visibility(tooth))
    order = (*reversed(Level), None)
    items = sorted((*essential, _opening(tooth), *_others(tooth)), key=lambda item: order.index(item.level))
    lacking = next((item.not_measured for item in essential if item.not_measured), None)
    if lacking and items[0].level is not Level.HIGH:
        return Difficulty(None, lacking, tuple(items))
    return Difficulty(items[0].level, None, tuple(items))


def _level(value: float, moderate: tuple[float, float]) -> Level:
    return Level.LOW if value < moderate[0] else Level.MODERATE if value <= moderate[1] else Level.HIGH


def _why_not(parts: Sequence[Canal] | Sequence[Root], measure: str) -> Reason | None:
    """Why the first of them that lacks the measure does."""
    return next((part.not_measured[measure] for part in parts if measure in part.not_measured), None)


def _hidden_canals(tooth: Tooth) -> Reason | None:
    if not tooth.roots:
        return tooth.not_measured.get("canals", Reason.NO_ROOT_SEEN)
    return None if all(root.canals_seen for root in tooth.roots) else Reason.CANAL_NOT_SEEN


def _position(tooth: Tooth) -> Item:
    if tooth.number is None:
        return Item.unanswered("Tooth", Reason.NOT_NAMED)
    position = position_of(tooth.number)
    level = Level.LOW if position <= FRONT_OR_PREMOLAR else Level.MODERATE if position == FIRST_MOLAR else Level.HIGH
    return Item("Tooth", level, tooth.name + ", if its number is right" * (Flag.NUMBER_DOUBTFUL in tooth.flags))


def _curvature(tooth: Tooth) -> Item:
    if winding := [canal.name for canal in tooth.canals if canal.s_curve]:
        return Item("Curvature", Level.HIGH, f"an S-shape in {canal_called(*winding)}")
    lacking = _hidden_canals(tooth) or _why_not(tooth.canals, "schneider_buccal_deg")
    if curves := [(*curve, canal.name) for canal in tooth.canals if (curve := projected_curve(canal))]:
        degrees, view, name = max(curves)
        level = _level(round(degrees), CURVE_DEG)
        if level is Level.HIGH or not lacking:
            return Item("Curvature", level, f"{degrees:.0f}° in {canal_called(name)}, as seen from {view}")
    return Item.unanswered("Curvature", lacking or Reason.CANAL_NOT_SEEN)


def _visibility(tooth: Tooth) -> Item:
    """A canal that a coarse scan or metal hides may be plain in the mouth."""
    if not tooth.roots:
        return Item.unanswered("Canals", tooth.not_measured.get("canals", Reason.NO_ROOT_SEEN))
    if unseen := [root.name for root in tooth.roots if not root.canals_seen and root.isthmuses is not None]:
        return Item("Canals", Level.HIGH, f"none is seen in {root_called(*unseen)}")
    judged = [canal for canal in tooth.canals if canal.calcified is not None]
    if faint := [canal.name for canal in judged if canal.not_measured.get("length_mm") is Reason.CANAL_FADES]:
        return Item("Canals", Level.HIGH, f"under half of {canal_called(*faint)} is seen")
    if lacking := _why_not(tooth.roots, "isthmuses") or _why_not(tooth.canals, "calcified"):
        return Item.unanswered("Canals", lacking)
    if narrowed := [canal.name for canal in judged if canal.calcified]:
        return Item("Canals", Level.MODERATE, f"a stretch of {canal_called(*narrowed)} is not seen")
    if tooth.chamber and Hint.PULP_STONE in tooth.chamber.flags:
        return Item("Canals", Level.MODERATE, "a pulp stone may lie in the chamber")
    return Item("Canals", Level.LOW, "visible")


def _opening(tooth: Tooth) -> Item:
    name = "Apical opening"
    if Flag.ROOT_FILLED in tooth.flags:  # the filling's bloom would be measured
        return Item.unanswered(name, Reason.TREATED)
    widest_mm, canal = max(((_opening_mm(canal), canal.name) for canal in tooth.canals), default=(0.0, ""))
    level = _level(round(widest_mm, 1), OPENING_MM)
    lacking = _hidden_canals(tooth) or _why_not(tooth.canals, "diameters")
    if lacking and level is not Level.HIGH:
        return Item.unanswered(name, lacking)
    if level is Level.LOW:
        return Item(name, level, f"under {OPENING_MM[0]:g} mm")
    return Item(name, level, f"{widest_mm:.1f} mm in {canal_called(canal)}")


def _opening_mm(canal: Canal) -> float:
    """0 if the lumen is too narrow to be seen there."""
    along = lengths_along(canal.centreline.points_lps_mm)
    return float(np.nan_to_num(canal.centreline.short_diameter_mm[along[-1] - along < LAST_MM]).max())


def _others(tooth: Tooth) -> Iterator[Item]:
    """These are listed only where they apply."""
    if Flag.ROOT_FILLED in tooth.flags:
        yield Item("Earlier treatment", Level.HIGH, "a root filling")
    if tooth.crowned:
        yield Item("Restoration", Level.MODERATE, "a crown")
    if tooth.length_mm and round(tooth.length_mm, 1) > LONG_TOOTH_MM:
        yield Item("Length", Level.HIGH, f"{tooth.length_mm:.1f} mm")
    if tooth.c_shaped:
        yield Item("Form", Level.HIGH, "a C-shaped canal system")
    if extra := extra_root(tooth):
        yield Item("Roots", Level.HIGH, extra)
    yield from _divisions(tooth)
    yield from _nerve(tooth)


def _divisions(tooth: Tooth) -> Iterator[Item]:
    """Of a root's canals, below their coronal third."""
    lines = {canal.name: canal.centreline.points_lps_mm for canal in tooth.canals}
    for root in tooth.roots:
        depths_mm = []
        for canal in (canal for canal in tooth.canals if canal.root == root.name and root.sequence):
            along = lengths_along(lines[canal.name])
            for other in canal.joins:
                apart = distances_to(lines[other], lines[canal.name]) > APART_MM
                depths_mm += [mm for mm in along[1:][apart[1:] & ~apart[:-1]] if mm > along[-1] / 3]
        counts = [int(count) for count in (root.sequence or "0").split("-")]
        if depths_mm and (np.diff(counts) > 0).any():
            where = f"{max(depths_mm):.1f} mm down {root_called(root.name)}"
            yield Item("Division", Level.HIGH, f"a canal divides {where}")


def _nerve(tooth: Tooth) -> Iterator[Item]:
    measured = [(root.to_nerve_mm, root.name) for root in tooth.roots if root.to_nerve_mm is not None]
    least_mm, name = min(measured, default=(np.inf, ""))
    above_nerve = tooth.number and not is_upper(tooth.number) and is_molar(tooth.number)
    if least_mm >= NEAR_NERVE_MM and above_nerve and len(measured) < len(tooth.roots):
        yield Item.unanswered("Nerve", _why_not(tooth.roots, "to_nerve_mm") or Reason.NOT_LOOKED_AT)
    elif measured:
        level = Level.HIGH if least_mm < NEAR_NERVE_MM else Level.LOW
        yield Item("Nerve", level, f"the apex of {root_called(name)} {lies(least_mm, 'the nerve canal')}")
