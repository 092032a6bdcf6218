"""Raise each refined tooth's doubts, and measure it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from pulpseg.case.doubts import first_doubts
from pulpseg.case.failures import warn_of, with_interior
from pulpseg.case.numbering import Numbering, Survey
from pulpseg.case.refining import Outlines
from pulpseg.case.watch import Watch
from pulpseg.core.errors import NoTeethError
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.tooth import Located, Refined, Tooth
from pulpseg.measure.size import measure_tooth


class Found(NamedTuple):
    teeth: tuple[Tooth, ...]
    failed: list[int]  # the labels of those that a fault cost


class Finisher:
    """Each tooth is measured while the networks see to the next. That stands, unless the teeth are numbered again."""

    def __init__(self, survey: Survey, bur_mm: float | None, watch: Watch) -> None:
        self.survey, self.bur_mm, self.watch = survey, bur_mm, watch
        self.done: dict[tuple[Numbering, Located], Tooth | Exception] = {}

    def preview(self, numbering: Numbering, rough: Located, refined: Refined) -> None:
        tooth = self.finish(numbering, rough, refined)
        if self.watch.on_tooth and isinstance(tooth, Tooth):
            self.watch.on_tooth(tooth)

    def finish(self, numbering: Numbering, rough: Located, refined: Refined) -> Tooth | Exception:
        if (numbering, rough) not in self.done:
            try:
                self.done[numbering, rough] = self._finished(numbering, rough, refined)
            except Exception as error:
                warn_of(error)
                self.done[numbering, rough] = error
        return self.done[numbering, rough]

    def _finished(self, numbering: Numbering, rough: Located, refined: Refined) -> Tooth:
        numbered, findings = first_doubts(self.survey, numbering, rough, refined)
        tooth = replace(
            measure_tooth(numbering.labels[rough], numbered, refined, findings), id=self.survey.id_of(rough)
        )
        if self.bur_mm is None:
            return tooth
        return with_interior(tooth, numbering.centres, float(self.survey.scan.grid.spacing_mm.max()), self.bur_mm)

    def finish_all(self, outlines: Outlines, progress: Progress) -> Found:
        numbering = outlines.numbering
        if not numbering.labels:
            present = ", ".join(map(str, sorted(numbering.by_number))) or "none"
            asked = (
                f" of those asked for. Numbered teeth in the scan: {present}" if numbering.wanted else " in the scan"
            )
            raise NoTeethError(f"No tooth was found{asked}.")

        def one(rough: Located) -> Tooth | Exception:
            return outlines.failed.get(rough) or self.finish(numbering, rough, outlines.refined[rough])

        each(one, [rough for rough in numbering.labels if (numbering, rough) not in self.done], "Measuring", progress)
        outcomes = {rough: one(rough) for rough in numbering.labels}
        failed = {rough: error for rough, error in outcomes.items() if isinstance(error, Exception)}
        if len(failed) == len(outcomes):
            raise next(iter(failed.values()))
        teeth = tuple(tooth for tooth in outcomes.values() if isinstance(tooth, Tooth))
        return Found(teeth, [numbering.labels[rough] for rough in failed])
