"""The flags of a tooth and of its parts, in a dentist's words. Those of a treatment are told with its measures."""

from __future__ import annotations

from collections.abc import Iterator

from pulpseg.core.measures import Hint
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.findings.finding import Finding
from pulpseg.findings.phrases import canal_called, listed, root_called

FLAGS = {
    Flag.CUT_BY_FIELD: "The edge of the scan cuts this tooth.",
    Flag.METAL: "Metal lies in or beside this tooth. Its streaks may have moved the outlines.",
    Flag.NO_PULP_SEEN: "No pulp is seen. It may still be there.",
    Flag.LENGTH_DOUBTFUL: "The scan does not show clearly where this tooth ends, so its length is withheld.",
    Flag.OUTLINE_DOUBTFUL: "The outline of this tooth or its pulp is unsure. Check it in the slices.",
    Flag.MAY_BE_TWO: "This outline seems to take in a second tooth, so nothing of it is measured.",
    Flag.IN_PIECES: "This tooth's label is in several pieces.",
    Flag.NUMBER_DOUBTFUL: "This tooth's number is in doubt. Count the teeth yourself.",
    Flag.MIXED_DENTITION: "This looks like a mixed dentition. Check the number.",
    Flag.PRIMARY: "This is taken for a primary tooth. Its roots may be resorbed.",
    Flag.SUPERNUMERARY: "This tooth has no place in its arch, so it has no number.",
    Flag.EXTRACTED: "This tooth stands in no bone, so its sides are unknown.",
}
HINTS = {
    Hint.OFF_CENTRE_CANAL: "The only canal seen in {} lies off centre, so look for a second.",
    Hint.PERFORATES: "A bur on {} would perforate.",
    Hint.THIN_WALL: "Under 0.5 mm of wall lies round {}.",
    Hint.OPEN_APEX: "The apex of {} is wide open.",
    Hint.FORAMEN_FAR_FROM_APEX: "The foramen of {} lies over 3 mm from the apex.",
    Hint.UNUSUAL_LENGTH: "The length of {} is unusual, so check the outline.",
    Hint.UNUSUAL_CURVE: "The curve of {} is unusually sharp, so check the centreline.",
    Hint.UNUSUAL_CANAL_COUNT: "More canals than usual are seen in {}. They may be one ribbon-like canal.",
    Hint.UNUSUAL_DEPTH: "The depth of {} is unusual.",
    Hint.PULP_STONE: "A bright island in {} may be a pulp stone.",
    Hint.FADES_BEFORE_APEX: "The end of {} is not seen, and is inferred.",
    Hint.ORIFICE_NOT_SEEN: "The orifice of {} is not seen, and may be calcified.",
}


def findings(tooth: Tooth) -> Iterator[Finding]:
    yield from (Finding.of(flag, text) for flag, text in FLAGS.items() if flag in tooth.flags)
    parts = [
        ("the chamber", tooth.chamber),
        ("the path to the chamber", tooth.access),
        *((root_called(root.name), root) for root in tooth.roots),
    ]
    for hint, text in HINTS.items():
        where = [name for name, part in parts if part and hint in part.flags]
        if canals := [canal.name for canal in tooth.canals if hint in canal.flags]:
            where.append(canal_called(*canals))
        if paths := [canal.name for canal in tooth.canals if canal.access and hint in canal.access.flags]:
            where.append(f"the path to {canal_called(*paths)}")
        if where:
            yield Finding.of(hint, text.format(listed(where)))
