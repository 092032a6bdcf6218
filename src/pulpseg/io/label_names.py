"""From a segment's or a data set's name for a structure to this product's label."""

from __future__ import annotations

import re

from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, UNNUMBERED_LABELS, fdi_number

PROSTHESIS = 9  # a crown or a bridge, as in ToothFairy
TEETH = frozenset((*FDI_NUMBERS, *UNNUMBERED_LABELS))
_POSITIONS = (
    "central incisor",
    "lateral incisor",
    "canine",
    "(first|1st) premolar",
    "(second|2nd) premolar",
    "(first|1st) molar",
    "(second|2nd) molar",
    "(third|3rd) molar|wisdom",
)
_NO_TOOTH = r"\b(background|na\d*|(jaw)?bone|jaw|mandible|maxilla|skull|sinus|pharynx|airway|nerve|implant)\b"
_NERVE_CANAL = r"(alveolar|mandibular|incisive|lingual) canal"


def label_of(name: str) -> int | None:
    """0 for what is no tooth, and None if the name does not say which tooth it is."""
    text = re.sub(r"[\W_]+", " ", name.lower())
    pulp = bool(re.search(r"pulp|canal", text))
    if re.search(_NO_TOOTH, text) or re.search(_NERVE_CANAL, text):
        return 0
    if re.search(r"\b(crown|bridge)s?\b", text):
        return PROSTHESIS
    jaw, side = re.search(r"\b(upper|maxillary|lower|mandibular)\b", text), re.search(r"\b(left|right)\b", text)
    position = next((i for i, pattern in enumerate(_POSITIONS, 1) if re.search(pattern, text)), None)
    said = [int(digits) for digits in re.findall(r"\d{2,}", text)]
    if jaw and side and position:
        said.append(fdi_number(jaw[1] in ("upper", "maxillary"), side[1] == "left", position))
    pulp |= any(number - PULP_OFFSET in TEETH for number in said)
    teeth = {number - PULP_OFFSET * (number - PULP_OFFSET in TEETH) for number in said}
    return min(teeth) + PULP_OFFSET * pulp if len(teeth) == 1 and teeth <= TEETH else None
