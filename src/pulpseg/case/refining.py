"""Take a closer look at each tooth, in the order that the user prefers."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from threading import Lock

import numpy as np

from pulpseg.anatomy.refine import Refiner
from pulpseg.case.failures import warn_of
from pulpseg.case.numbering import Numbering, Survey
from pulpseg.case.packing import pack_refined
from pulpseg.case.watch import Watch
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Located, Refined

STAGE = "Segmenting and measuring teeth"
Preview = Callable[[Numbering, Located, Refined], None]


@dataclass(eq=False)
class Outlines:
    numbering: Numbering
    refined: dict[Located, Refined] = field(default_factory=dict)
    failed: dict[Located, Exception] = field(default_factory=dict)  # these keep their place in the row


def refine_all(
    survey: Survey, numbering: Numbering, refiner: Refiner, progress: Progress, watch: Watch, preview: Preview
) -> Outlines:
    """What proves to be no tooth, or one already found, is dropped, and the rest are numbered again."""
    outlines = Outlines(numbering)

    def look(rough: Located) -> Refined | None:
        others = [other for other in outlines.numbering.numbers if other is not rough]
        try:
            refined = refiner(survey.scan, survey.levels, rough, others)
            refined = refined and pack_refined(refined)
        except Exception as error:
            warn_of(error)
            outlines.failed[rough] = error
            return None
        if refined and rough in outlines.numbering.labels:
            preview(outlines.numbering, rough, refined)
        return refined

    while waiting := _waiting(outlines):
        looks = _nearest_first(look, waiting, watch, progress)
        for rough in waiting:
            refined = looks[rough]
            if refined and not any(refined.coincides(other) for other in outlines.refined.values()):
                outlines.refined[rough] = refined
        if dropped := _waiting(outlines):
            located = [rough for rough in outlines.numbering.numbers if rough not in dropped]
            outlines.numbering = Numbering.of(located, survey.extracted, numbering.wanted)
    return outlines


def _waiting(outlines: Outlines) -> list[Located]:
    """What proves to be no tooth must not shift the numbers, so small finds get a closer look even if not wanted."""
    numbering = outlines.numbering
    due = [rough for rough in numbering.numbers if rough in numbering.labels or rough.volume_mm3 < WHOLE_TOOTH_MM3]
    return [rough for rough in due if rough not in outlines.refined and rough not in outlines.failed]


def _nearest_first(
    look: Callable[[Located], Refined | None], teeth: Sequence[Located], watch: Watch, progress: Progress
) -> dict[Located, Refined | None]:
    queue, taking = [*teeth], Lock()

    def look_at_next(_: int) -> tuple[Located, Refined | None]:
        watch.check()
        with taking:
            if (point := watch.preferred_mm) is not None:
                queue.sort(key=lambda rough: np.linalg.norm(rough.points_mm - point, axis=1).min())
            rough = queue.pop(0)
        return rough, look(rough)

    return dict(each(look_at_next, range(len(teeth)), STAGE, progress))
