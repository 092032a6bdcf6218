"""A case as it stands at one moment."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from pulpseg.anatomy.levels import Levels
from pulpseg.case.history import History
from pulpseg.case.mouth import Mouth
from pulpseg.case.notices import notices_of
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.grid import Grid
from pulpseg.core.progress import Progress, silent
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.tooth import Flag, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export import tables
from pulpseg.export.anatomy import paste_anatomy
from pulpseg.export.labels import paste
from pulpseg.io.scan import Series

FROM_LABELS = "labels"  # the method of a result of `measure`


@dataclass(frozen=True, eq=False)
class Result:
    teeth: tuple[Tooth, ...]
    notices: tuple[str, ...]
    provenance: dict[str, Any]
    grid: Grid = field(repr=False)  # of the labels, and of the scan
    scan: Volume | None = field(default=None, repr=False)
    levels: Levels | None = field(default=None, repr=False)
    notation: str = "fdi"
    case: str | None = None
    series: Series | None = field(default=None, repr=False)  # if a DICOM Segmentation is to be written
    history: History = field(default_factory=History, repr=False)
    given_labels: SparseLabels | None = field(default=None, repr=False)  # if they are at hand
    anatomy: Anatomy | None = field(default=None, repr=False)  # None if the jaws were not looked at

    @cached_property
    def labels(self) -> LabelMap:
        """On the scan's own grid."""
        return self.sparse_labels.dense()

    @cached_property
    def anatomy_labels(self) -> LabelMap | None:
        """The jaws, what is in them and the lesions, on the scan's own grid."""
        return self.sparse_anatomy.dense() if self.sparse_anatomy else None

    @cached_property
    def sparse_labels(self) -> SparseLabels:
        return self.given_labels or paste(self.teeth, self.grid)

    @cached_property
    def sparse_anatomy(self) -> SparseLabels | None:
        return paste_anatomy(self.anatomy, self.teeth, self.sparse_labels) if self.anatomy else None

    @property
    def all_labels(self) -> SparseLabels:
        """The teeth and the anatomy in one map. They share no voxel and no value."""
        return SparseLabels.joined([labels for labels in (self.sparse_labels, self.sparse_anatomy) if labels])

    @property
    def corrected(self) -> bool:
        """Whether any of the labels are a person's work."""
        by_hand = any(step.edit.moves_labels and not step.problem for step in self.history.steps)
        return by_hand or self.provenance["method"] == FROM_LABELS

    @property
    def mouth(self) -> Mouth:
        first = self.history.first or self.teeth
        extracted = any(Flag.EXTRACTED in tooth.flags for tooth in first)
        in_arch = self._segmented or any(tooth.number for tooth in first)
        scan = (self.scan, self.levels) if self.scan and self.levels else None
        in_patient = in_arch and not extracted
        return Mouth(self.teeth, self.grid, scan, self.provenance["bur_mm"], in_patient, extracted, self.anatomy)

    @property
    def _segmented(self) -> bool:
        return bool(self.provenance.get("segmented_by", self.provenance)["method"] != FROM_LABELS)

    @property
    def lasting_notices(self) -> tuple[str, ...]:
        """Those that no edit answers, such as that the scan may be upside down."""
        passing = self._passing_notices()
        return tuple(notice for notice in self.notices if notice not in passing)

    def _passing_notices(self) -> list[str]:
        return notices_of(self.teeth, self.history, self.provenance, float(self.grid.spacing_mm.max()))

    def with_notices(self) -> Result:
        """With those too that follow from its teeth and edits."""
        return replace(self, notices=tuple(dict.fromkeys((*self.notices, *self._passing_notices()))))

    def after(self, history: History) -> Result:
        """The same case, as other edits leave it."""
        labels = self.given_labels if history.teeth == self.teeth else None
        moved = replace(self, teeth=history.teeth, notices=self.lasting_notices, history=history, given_labels=labels)
        return moved.with_notices()

    def document(self) -> dict[str, Any]:
        """teeth.json, but for the names of files."""
        steps = self.history.steps
        return {
            "format_version": tables.FORMAT_VERSION,
            "disclaimer": tables.DISCLAIMER,
            "case": self.case,
            "provenance": self.provenance,
            "notices": self.notices,
            "corrected": self.corrected,
            "edits": [{"kind": type(s.edit).__name__, "text": s.text, "problem": s.problem} for s in steps],
            "teeth": [tables.record_of(tooth, self.notation) for tooth in self.teeth],
            "nerves": tables.nerve_records(self.anatomy),
        }

    def save(self, folder: str | PathLike[str], overwrite: bool = False, progress: Progress = silent) -> list[Path]:
        """As `Case.save`."""
        from pulpseg.case.case import Case  # which is built on this

        return Case(self).save(folder, overwrite, progress)
