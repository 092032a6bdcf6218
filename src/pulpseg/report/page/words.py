"""Why a value is withheld, in a dentist's words."""

from __future__ import annotations

from pulpseg.core.measures import Reason

REASONS: dict[str, str] = {
    Reason.CUT_BY_FIELD: "cut by the scan's edge",
    Reason.METAL: "hidden by metal",
    Reason.VOXELS_TOO_COARSE: "scan too coarse",
    Reason.LENGTH_DOUBTFUL: "apex in doubt",
    Reason.IN_PIECES: "label in pieces",
    Reason.NO_PULP_SEEN: "no pulp seen",
    Reason.NO_ROOT_SEEN: "no root seen",
    Reason.CHAMBER_NOT_SEEN: "chamber not seen",
    Reason.CANAL_NOT_SEEN: "canal not seen",
    Reason.CANAL_FADES: "too little seen",
    Reason.TOO_SHORT: "too short",
    Reason.C_SHAPED: "C-shaped",
    Reason.FORAMEN_NOT_SEEN: "foramen not seen",
    Reason.MEET_AT_APEX: "may join at the apex",
    Reason.POSSIBLE_CANAL: "another canal is likely",
    Reason.FITS_NO_TYPE: "fits no type",
    Reason.NOT_NAMED: "roots not named",
    Reason.NO_SCAN: "no scan given",
    Reason.NOT_FILLED: "not filled",
    Reason.FILLING_FADES: "its end is too faint",
    Reason.SATURATED: "enamel and metal look alike",
    Reason.FAILED: "pulpseg failed",
    Reason.EARLIER_VERSION: "from an earlier pulpseg",
    Reason.OTHER_JAW: "in the other jaw",
    Reason.NOT_SEEN_NEARBY: "not seen nearby",
    Reason.NOT_LOOKED_AT: "not looked at",
    Reason.POSSIBLE_LESION: "a faint radiolucency, so look at the apex",
    Reason.NO_SAFE_PATH: "no safe straight line",
    Reason.STRAIGHT: "straight",
    Reason.ONE_ROOT: "no furcation",
    Reason.DRAWN: "drawn by a person",
    Reason.TREATED: "already opened and filled",
    Reason.MAY_BE_TWO: "may be two teeth",
}


def percent(share: float) -> str:
    """Nothing that a scan shows is certain."""
    return "over 99%" if share > 0.99 else f"{100 * share:.0f}%"
