"""What each tooth tells a study. A value is None if it could not be determined."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from pulpseg.core.measures import Reason
from pulpseg.core.notation import FDI_NUMBERS, is_anterior, is_molar, is_primary, is_upper, position_of, type_name
from pulpseg.core.tooth import Flag
from pulpseg.measure.trust import FINE_MM

Record = Mapping[str, Any]  # of teeth.json
ROOTS = "roots"
FUSED = "fused roots"
CANALS = "canals"
MB2 = "MB2"
C_SHAPED = "C-shaped"
VERTUCCI = "Vertucci type"
LESION = "periapical lesion"
LENGTH = "length"
WORKING_LENGTH = "working length"
YES_OR_NO = (FUSED, MB2, C_SHAPED, LESION)
MEASURES = (LENGTH, WORKING_LENGTH)
FEATURES = (ROOTS, FUSED, CANALS, MB2, C_SHAPED, VERTUCCI, LESION, *MEASURES)
UNNUMBERED = "tooth with no number"
# These question the result itself. Other notes are findings.
DOUBTS = {Flag.NUMBER_DOUBTFUL, Flag.LENGTH_DOUBTFUL, Flag.OUTLINE_DOUBTFUL, Flag.IN_PIECES, Flag.NO_PULP_SEEN}
HIDING_CANALS = {Reason.CUT_BY_FIELD, Reason.METAL, Reason.IN_PIECES}
UNTYPED = {Reason.C_SHAPED: C_SHAPED, Reason.FITS_NO_TYPE: "other"}


class Observation(NamedTuple):
    feature: str
    part: str  # a root's or a canal's name; empty for the whole tooth
    value: int | bool | str | float | None


def kind_of(number: int | None) -> str:
    return UNNUMBERED if number is None else type_name(is_upper(number), position_of(number), is_primary(number))


KINDS = tuple(dict.fromkeys(map(kind_of, (*FDI_NUMBERS, None))))


def is_checked(tooth: Record) -> bool:
    return bool(tooth["review"]["checked_by"])


def is_in_doubt(tooth: Record) -> bool:
    """A check answers every doubt but that of the number, which has to be confirmed."""
    has_doubts = bool(DOUBTS & {*tooth["flags"]} or tooth["possible_canals"] or tooth["possible_lesions"])
    return _may_be_another(tooth) or (has_doubts and not is_checked(tooth))


def _may_be_another(tooth: Record) -> bool:
    return bool(tooth["number"]) and Flag.NUMBER_DOUBTFUL in tooth["flags"]


def observations_of(tooth: Record, voxel_mm: float) -> list[Observation]:
    has_lesion = None if tooth["lesions"] is None else bool(tooth["lesions"])
    observed = [*_form(tooth, voxel_mm), Observation(LESION, "", has_lesion)]
    observed += [Observation(LENGTH, "", tooth["length_mm"])]
    observed += [Observation(WORKING_LENGTH, canal["name"], canal["working_length_mm"]) for canal in tooth["canals"]]
    if _may_be_another(tooth):
        return [observation._replace(value=None) for observation in observed]
    return observed


def _form(tooth: Record, voxel_mm: float) -> Iterator[Observation]:
    number, roots = tooth["number"], tooth["roots"]
    is_cut = any(Reason.CUT_BY_FIELD in root["not_measured"].values() for root in roots)
    whole = bool(roots) and not is_cut and Flag.IN_PIECES not in tooth["flags"]
    clear = {root["name"]: root for root in roots if _shows_its_canals(root, voxel_mm)}
    all_clear = whole and len(clear) == len(roots)
    yield Observation(ROOTS, "", len(roots) if whole else None)
    yield Observation(CANALS, "", len(tooth["canals"]) if all_clear else None)
    if number and is_molar(number):
        yield Observation(FUSED, "", (len(roots) == 1 or any(root["fused"] for root in roots)) if whole else None)
    if number and is_molar(number) and is_upper(number) and not is_primary(number):
        yield Observation(MB2, "", clear["MB"]["canals_seen"] > 1 if "MB" in clear else None)
    if number is None or not is_anterior(number):
        yield Observation(C_SHAPED, "", tooth["c_shaped"] if all_clear else None)
    for root in roots:
        vertucci = root["vertucci"] or UNTYPED.get(root["not_measured"].get("vertucci"))
        yield Observation(VERTUCCI, root["name"], vertucci if root["name"] in clear else None)


def _shows_its_canals(root: Record, voxel_mm: float) -> bool:
    """Every root has a canal, so one that shows none hides it."""
    hidden = HIDING_CANALS & {*root["not_measured"].values()}
    return root["canals_seen"] > 0 and not hidden and round(voxel_mm, 3) <= FINE_MM
