"""A drawn tooth's size and flags, from its label, the scan and what the case knew of it."""

from __future__ import annotations

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace

from pulpseg.anatomy import labelled
from pulpseg.anatomy.flags import LEAST_PULP_MM3, is_too_long, may_be_two
from pulpseg.case import doubts
from pulpseg.case.labels.drawn import Drawn
from pulpseg.case.labels.patching import patched
from pulpseg.case.mouth import Mouth, changed, numbered_by_hand, volume_of
from pulpseg.case.packing import as_stored
from pulpseg.case.reshaping import volumes_after, with_persons_canals
from pulpseg.core.notation import FDI_NUMBERS, twin_of
from pulpseg.core.threads import each
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Refined, Tooth
from pulpseg.measure.size import measure_tooth


def drafts_of(origins: Mapping[Drawn, Sequence[Tooth]], mouth: Mouth, confirmed: Container[int] = ()) -> list[Tooth]:
    """Each drawn tooth comes with the earlier ones that it was edited from. `confirmed` are labels that are sure."""
    twins = mouth.outlines({twin_of(one.label) for one in origins if one.label in FDI_NUMBERS})
    outlines = twins | {one.label: one.located for one in origins}
    drafts = each(lambda one: _draft(one, origins[one], mouth, outlines, one.label in confirmed), [*origins])
    # The parts of a tooth that was split cannot both be that tooth.
    free, ids = mouth.free_ids(), [draft.id for draft in drafts]
    return [d if d.id and ids.index(d.id) == i else replace(d, id=next(free)) for i, d in enumerate(drafts)]


def _draft(
    drawn: Drawn, origins: Sequence[Tooth], mouth: Mouth, outlines: Mapping[int, Located], confirmed: bool
) -> Tooth:
    origins = [as_stored(origin) for origin in origins]
    if patch := patched(origins[0], drawn, mouth) if origins else None:
        refined, volumes = mouth.with_grey(patch), volumes_after(origins[0], patch)
    else:
        refined = mouth.with_grey(labelled.refined_from(drawn.located.mask, drawn.pulp, drawn.frame))
        volumes = (volume_of(drawn.located.mask), volume_of(drawn.pulp))
        refined = with_persons_canals(refined, origins[0].refined) if origins else refined
    findings = _findings(drawn, refined, mouth, outlines)
    # Once much of it is redrawn, the network's doubt is no longer about this outline.
    redrawn = bool(origins) and not patch and not drawn.in_pieces and not may_be_two(refined, drawn.number)
    answered = [Flag.OUTLINE_DOUBTFUL] * redrawn
    for origin in origins:
        if origin.label != drawn.label or (confirmed and drawn.number):
            origin = numbered_by_hand(origin, drawn.label)
        findings = doubts.joined(doubts.unanswered(origin, refined, bool(mouth.scan), answered), findings)
    tooth = measure_tooth(drawn.label, Numbered(drawn.number), refined, findings, volumes)
    tooth = replace(tooth, drawn=drawn.voxels, looked_at_scan=bool(mouth.scan))
    if not origins:
        return changed(tooth, "drawn by hand") if mouth.teeth else tooth
    return _succeeding(origins[0], tooth, confirmed, bool(patch))


def _findings(drawn: Drawn, refined: Refined, mouth: Mouth, outlines: Mapping[int, Located]) -> Findings:
    raised = {
        Flag.CUT_BY_FIELD: not mouth.scan and len(drawn.cut_mm) > 0,
        Flag.NO_PULP_SEEN: not mouth.scan and volume_of(drawn.pulp) < LEAST_PULP_MM3,
        Flag.LENGTH_DOUBTFUL: bool(drawn.number and is_too_long(drawn.number, drawn.located.points_mm, outlines)),
        Flag.IN_PIECES: drawn.in_pieces,
    }
    findings = doubts.raising(mouth.look(refined), raised)
    return findings if mouth.scan else replace(findings, cut_mm=drawn.cut_mm)


def _succeeding(earlier: Tooth, tooth: Tooth, confirmed: bool, is_patch: bool) -> Tooth:
    """With the earlier tooth's identity and record."""
    if earlier.label != tooth.label or (confirmed and tooth.number):
        earlier = numbered_by_hand(earlier, tooth.label)
    tooth = replace(tooth, id=earlier.id, review=earlier.review, number_confidence=earlier.number_confidence)
    if is_patch:
        # The neighbours that gave mesial and buccal may not be in the label map, as after `--teeth`.
        tooth = replace(tooth, mesial_lps=earlier.mesial_lps, buccal_lps=earlier.buccal_lps)
        tooth = replace(tooth, looked_at_scan=tooth.looked_at_scan or earlier.looked_at_scan)
    return changed(tooth, "outline edited" if is_patch else "outline replaced")
