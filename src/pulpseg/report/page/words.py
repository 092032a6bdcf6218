"""Each code of a result, in a dentist's words."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from pulpseg.core.measures import Hint, Reason
from pulpseg.core.tooth import Flag

FLAGS: dict[str, str] = {
    Flag.CUT_BY_FIELD: "The edge of the scan cuts this tooth.",
    Flag.ROOT_FILLED: "This tooth has a root filling.",
    Flag.METAL: "Metal lies in or beside this tooth. Its streaks may have moved the outlines.",
    Flag.NO_PULP_SEEN: "No pulp is seen. It may still be there.",
    Flag.LENGTH_DOUBTFUL: "The scan does not show clearly where this tooth ends, so its length is withheld.",
    Flag.OUTLINE_DOUBTFUL: "The outline of this tooth or its pulp is unsure. Check it in the slices.",
    Flag.IN_PIECES: "This tooth's label is in several pieces.",
    Flag.NUMBER_DOUBTFUL: "This tooth's number is in doubt. Count the teeth yourself.",
    Flag.MIXED_DENTITION: "This looks like a mixed dentition. Check the number.",
    Flag.PRIMARY: "This is taken for a primary tooth. Its roots may be resorbed.",
    Flag.SUPERNUMERARY: "This tooth has no place in its arch, so it has no number.",
    Flag.EXTRACTED: "This tooth stands in no bone, so its sides are unknown.",
}
HINTS: dict[str, str] = {
    Hint.UNFILLED_IN_TREATED_TOOTH: "no filling is seen, though the tooth has been treated",
    Hint.OFF_CENTRE_CANAL: "the only canal seen lies off centre, so look for a second",
    Hint.TRACE_OF_ANOTHER_CANAL: "a faint trace may be another canal",
    Hint.PERFORATES: "the bur would perforate",
    Hint.THIN_WALL: "under 0.5 mm of wall",
    Hint.OPEN_APEX: "the apex is wide open",
    Hint.FORAMEN_FAR_FROM_APEX: "the foramen lies over 3 mm from the apex",
    Hint.UNUSUAL_LENGTH: "an unusual length, so check the outline",
    Hint.UNUSUAL_CURVE: "an unusually sharp curve, so check the centreline",
    Hint.UNUSUAL_CANAL_COUNT: "more canals than usual, perhaps one ribbon-like canal",
    Hint.UNUSUAL_DEPTH: "an unusual depth",
    Hint.PULP_STONE: "a bright island, which may be a pulp stone",
    Hint.FADES_BEFORE_APEX: "fades before the apex, so its end is inferred",
    Hint.ORIFICE_NOT_SEEN: "the orifice is not seen, and may be calcified",
}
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
    Reason.FITS_NO_TYPE: "fits no type",
    Reason.NOT_NAMED: "roots not named",
    Reason.NO_SCAN: "no scan given",
    Reason.NOT_FILLED: "not filled",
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
EVIDENCE = {"faint_lumen": "a faint dark line runs there", "root_form": "the root's form leaves room for it"}
# So common that marking them in the chart would hide the rest.
EVERYDAY = (Flag.EXTRACTED, Hint.FADES_BEFORE_APEX, Hint.ORIFICE_NOT_SEEN)


def notes_of(tooth: Mapping[str, Any]) -> list[tuple[str, bool]]:
    """Sentences about a tooth's record, and whether each calls for a look."""
    notes = [(FLAGS[flag], flag not in EVERYDAY) for flag in tooth["flags"]]
    notes += [("The canal system is C-shaped.", True)] * bool(tooth["c_shaped"])
    roots = {"the root" if root["name"] == "single" else f"root {root['name']}": root for root in tooth["roots"]}
    if unseen := [name for name, root in roots.items() if not root["canals_seen"]]:
        notes.append((f"No canal is seen in {' or '.join(unseen)}. One may still be there.", True))
    notes += [(_possible(canal), True) for canal in tooth.get("possible_canals", ())]
    parts = {
        "chamber": tooth["chamber"],
        "path to the chamber": tooth["access"],
        **roots,
        **{f"canal {canal['name']}": canal for canal in tooth["canals"]},
        **{f"path to {canal['name']}": canal["access"] for canal in tooth["canals"]},
    }
    for hint, text in HINTS.items():
        if where := ", ".join(name for name, part in parts.items() if part and hint in part["flags"]):
            notes.append((f"{where[0].upper()}{where[1:]}: {text}.", hint not in EVERYDAY))
    return notes


def percent(share: float) -> str:
    """Nothing that a scan shows is certain."""
    return "over 99%" if share > 0.99 else f"{100 * share:.0f}%"


def _possible(canal: Mapping[str, Any]) -> str:
    why = f"{EVIDENCE[canal['evidence']]} (confidence {percent(canal['confidence'])})"
    return f"Look for a possible canal {canal['name']}: {why}. It is not counted."
