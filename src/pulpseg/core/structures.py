"""One table of all that a result's label map can hold."""

from __future__ import annotations

import colorsys
from dataclasses import dataclass
from enum import StrEnum

from pulpseg.core.anatomy import Part
from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, UNNUMBERED_LABELS

Colour = tuple[float, float, float]
PULP: Colour = (1.0, 0.2, 0.22)


class Kind(StrEnum):
    TOOTH = "tooth"
    PULP = "pulp"
    MANDIBLE = "mandible"
    MAXILLA = "maxilla"
    NERVE_CANAL = "mandibular canal"
    SINUS = "maxillary sinus"
    IMPLANT = "implant"
    LESION = "radiolucency"


SNOMED_CT = {
    Kind.TOOTH: ("38199008", "Tooth"),
    Kind.PULP: ("26671000", "Structure of pulp of tooth"),
    Kind.MANDIBLE: ("91609006", "Mandible"),
    Kind.MAXILLA: ("70925003", "Maxilla"),
    Kind.SINUS: ("15924003", "Maxillary sinus"),
    Kind.IMPLANT: ("40388003", "Implant"),
    Kind.LESION: ("52988006", "Lesion"),
}


@dataclass(frozen=True)
class Structure:
    value: int  # in the label map
    kind: Kind
    label: int  # of the tooth that it is, or is part of; 0 for what lies round the teeth
    colour: Colour
    side: str = ""

    @property
    def number(self) -> int | None:
        return self.label if self.label in FDI_NUMBERS else None

    @property
    def name(self) -> str:
        """`measure` knows a segment by this alone, so it is always in FDI notation."""
        return f"{self.label or self.side} {self.kind}".strip()


def colour_of(label: int, saturation: float = 0.42) -> Colour:
    # Neighbours get hues far apart, and none gets the pulp's red.
    return colorsys.hsv_to_rgb(0.12 + 0.55 * (label * 0.382 % 1), saturation, 1)


_LABELS = (*FDI_NUMBERS, *UNNUMBERED_LABELS)
TEETH = {label: Structure(label, Kind.TOOTH, label, colour_of(label)) for label in _LABELS}
PULPS = {label: Structure(label + PULP_OFFSET, Kind.PULP, label, PULP) for label in _LABELS}

PART_COLOURS: dict[Part, Colour] = {
    Part.MANDIBLE: (0.85, 0.8, 0.68),
    Part.MAXILLA: (0.8, 0.74, 0.66),
    Part.LEFT_NERVE_CANAL: (1.0, 0.82, 0.1),
    Part.RIGHT_NERVE_CANAL: (1.0, 0.82, 0.1),
    Part.LEFT_SINUS: (0.35, 0.7, 1.0),
    Part.RIGHT_SINUS: (0.35, 0.7, 1.0),
    Part.IMPLANT: (0.6, 0.63, 0.68),
    Part.LESION: (0.85, 0.3, 0.95),
}
PARTS = {
    part: Structure(part.value, kind, 0, PART_COLOURS[part], side)
    for part, kind, side in (
        (Part.MANDIBLE, Kind.MANDIBLE, ""),
        (Part.MAXILLA, Kind.MAXILLA, ""),
        (Part.LEFT_NERVE_CANAL, Kind.NERVE_CANAL, "left"),
        (Part.RIGHT_NERVE_CANAL, Kind.NERVE_CANAL, "right"),
        (Part.LEFT_SINUS, Kind.SINUS, "left"),
        (Part.RIGHT_SINUS, Kind.SINUS, "right"),
        (Part.IMPLANT, Kind.IMPLANT, ""),
        (Part.LESION, Kind.LESION, ""),
    )
}
STRUCTURES = {structure.value: structure for structure in (*TEETH.values(), *PULPS.values(), *PARTS.values())}
