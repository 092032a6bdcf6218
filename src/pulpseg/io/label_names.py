"""From a segment's or a data set's name for a structure to this product's label.

A name is read only if all of it is understood: "36 cyst" is not tooth 36, and "36 with crown" is no crown.
"""

from __future__ import annotations

import re

from pulpseg.core.notation import (
    FDI_NUMBERS,
    POSITION_NAMES,
    PRIMARY_POSITION_NAMES,
    PULP_OFFSET,
    UNNUMBERED_LABELS,
    displayed,
    fdi_number,
    is_primary,
)

PROSTHESIS = 9  # a crown or a bridge, as in ToothFairy
TEETH = frozenset((*FDI_NUMBERS, *UNNUMBERED_LABELS))

# Each pattern matches whole words of a name in lower case.
_UPPER = "upper|maxillary"
_LOWER = "lower|mandibular"
_PRIMARY = "primary|deciduous|baby|milk"
_POSITION = "|".join(dict.fromkeys((*POSITION_NAMES, *PRIMARY_POSITION_NAMES)))
_PULP = r"pulpa?( cavity| chamber)?|(root |[md][bl]\d? )?canals?"
_TOOTH = "tooth|zahn|zähne|dent|diente|dente|hard tissue|enamel|dentine?|with crown|crowned"
_NUMBER = r"(segment |fdi ?)?\d+"
_UNIVERSAL = r"# ?(\d+|[a-t])"
_PALMER = "[ul][lr][1-8a-e]"
_PROSTHESIS = "crowns?|bridges?"
_ANATOMY = (
    r"background( \d+)?|na\d*|(jaw)?bones?|jaws?|mandible|maxilla|skull|sinus(es)?|pharynx|airway|nerves?"
    "|(alveolar|mandibular|incisive|lingual|nerve) canals?"
)
_BESIDE_A_TOOTH = "lesions?|cysts?|granuloma|abscess|radiolucency|pdl|periodontal ligament|implants?"
# What may stand beside a structure that is no tooth: where it is, its size, a count, and ToothFairy's value.
_QUALIFIER = rf"{_UPPER}|{_LOWER}|left|right|inferior|(peri)?apical|radicular|\d+([.,]\d)? ?mm|\d|fdi ?(10[345]|\d)"
_SYNONYMS = {"1st": "first", "2nd": "second", "3rd": "third", "third molar wisdom|wisdom": "third molar"}
_BY_NOTATION = {
    displayed(number, notation).lower(): number for notation in ("universal", "palmer") for number in FDI_NUMBERS
}


class _Words:
    """A name, from which what is understood is taken away."""

    def __init__(self, name: str) -> None:
        self.rest = re.sub(r"[\s_\-():,]+", " ", name.lower()).strip()
        for pattern, usual in _SYNONYMS.items():
            self.rest = re.sub(rf"\b({pattern})\b", usual, self.rest)

    def take(self, pattern: str) -> list[str]:
        whole_words = re.compile(rf"(?<!\S)(?:{pattern})(?!\S)")
        found = [match[0] for match in whole_words.finditer(self.rest)]
        self.rest = " ".join(whole_words.sub("", self.rest).split())
        return found


def label_of(name: str) -> int | None:
    """0 for what is no tooth, and None if the name is not understood or does not say which tooth it is."""
    other = _other_label(name)
    return _tooth_label(name) if other is None else other


def is_universal(name: str) -> bool:
    return bool(_Words(name).take(_UNIVERSAL))


def _other_label(name: str) -> int | None:
    words = _Words(name)
    prosthesis = words.take(_PROSTHESIS)
    anatomy = words.take(_ANATOMY)
    beside_a_tooth = words.take(_BESIDE_A_TOOTH)
    words.take(_QUALIFIER)
    # "36 cyst" says where the cyst is. "36 crown" may be part of the tooth, and "36 nerve" its pulp.
    if prosthesis or anatomy:
        words.take("and|&")
    else:
        words.take(f"{_NUMBER}|{_UNIVERSAL}|{_PALMER}|{_POSITION}")
    if words.rest or not (prosthesis or anatomy or beside_a_tooth):
        return None
    return PROSTHESIS if prosthesis else 0


def _tooth_label(name: str) -> int | None:
    words = _Words(name)
    pulp = bool(words.take(_PULP))
    words.take(_TOOTH)
    primary, permanent = bool(words.take(_PRIMARY)), bool(words.take("permanent"))
    said = [_BY_NOTATION.get(text.replace(" ", "")) for text in words.take(f"{_UNIVERSAL}|{_PALMER}")]
    for text in words.take(_NUMBER):
        value = int(re.sub(r"\D", "", text))
        if value - PULP_OFFSET in TEETH:
            pulp = True
            value -= PULP_OFFSET
        said.append(value)
    jaws, sides, positions = words.take(f"{_UPPER}|{_LOWER}"), words.take("left|right"), words.take(_POSITION)
    if jaws or sides or positions:
        said.append(_spelt_out(jaws, sides, positions, primary))
    if words.rest or len(set(said)) != 1 or said[0] is None or said[0] not in TEETH:
        return None
    tooth = said[0]
    if permanent if is_primary(tooth) else primary:
        return None
    return tooth + PULP_OFFSET * pulp


def _spelt_out(jaws: list[str], sides: list[str], positions: list[str], primary: bool) -> int | None:
    names = PRIMARY_POSITION_NAMES if primary else POSITION_NAMES
    if not len(jaws) == len(sides) == len(positions) == 1 or positions[0] not in names:
        return None
    return fdi_number(bool(re.fullmatch(_UPPER, jaws[0])), sides[0] == "left", names.index(positions[0]) + 1, primary)
