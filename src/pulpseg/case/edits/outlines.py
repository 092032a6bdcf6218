"""Edits that give teeth new outlines from a label map."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.case import packing
from pulpseg.case.edits.edit import Edit, Outcome
from pulpseg.case.labels.drawn import teeth_of
from pulpseg.case.labels.patching import origins_of
from pulpseg.case.labels.sizing import drafts_of
from pulpseg.case.mouth import Mouth, Point, numbered_by_hand
from pulpseg.core.errors import InputError
from pulpseg.core.notation import called
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.structures import PULPS
from pulpseg.core.tooth import CAVITY, HARD_TISSUE
from pulpseg.core.volume import LabelMap
from pulpseg.io.labels import fits


@dataclass(frozen=True)
class ReplaceOutline(Edit):
    """Make one with `ReplaceOutline.of`."""

    tooth: Point
    labels: str  # packed
    moves_labels = True

    @classmethod
    def of(cls, tooth: Point, labels: LabelMap) -> ReplaceOutline:
        """`labels` lie on the scan's voxels, and may be cropped: 1 is hard tissue, and 2 is pulp."""
        if labels.voxels.max() not in (HARD_TISSUE, CAVITY):
            raise InputError(f"Expected 1 for hard tissue and 2 for pulp, but got values up to {labels.voxels.max()}.")
        return cls(tooth, packed_labels(labels))

    def apply(self, mouth: Mouth) -> Outcome:
        tooth, given = mouth.at(self.tooth), _unpacked(self.labels, mouth)
        values = np.array([0, tooth.label, PULPS[tooth.label].value], np.uint16)
        notices: list[str] = []
        drawn = teeth_of(given.relabelled(values.take(given.runs.values, mode="clip")), mouth.grid, notices)
        if not drawn:
            raise InputError(" ".join(notices) or "The outline is empty.")
        if origins_of(drawn[0], mouth) != [tooth]:
            raise InputError(
                f"The outline is not that of {called(tooth.label)} alone. Remove any other tooth in it first."
            )
        return mouth.revised(drafts_of({drawn[0]: [tooth]}, mouth)), f"{called(tooth.label)}: outline replaced"


@dataclass(frozen=True)
class Relabel(Edit):
    """All that a label file changes at once, as `measure` finds it."""

    labels: str  # packed: the teeth whose voxels are new
    numbers: tuple[tuple[Point, int], ...]  # other teeth, with the label that each is given
    removed: tuple[Point, ...]
    confirmed: tuple[int, ...]  # the labels that `--renumber` gave
    moves_labels = True

    def apply(self, mouth: Mouth) -> Outcome:
        origins = {one: origins_of(one, mouth) for one in teeth_of(_unpacked(self.labels, mouth), mouth.grid, [])}
        removed = [tooth for tooth in map(mouth.find, self.removed) if tooth]
        gone = [*removed, *(tooth for own in origins.values() for tooth in own)]
        drafts = [numbered_by_hand(mouth.at(point), label) for point, label in self.numbers]
        drafts += drafts_of(origins, mouth, self.confirmed)
        done = [f"{called(draft.label)}: {draft.review.changes[-1]}" for draft in drafts]
        done += [f"{called(tooth.label)}: removed" for tooth in removed]
        return mouth.revised(drafts, gone), f"From a label file. {'; '.join(done)}"


def packed_labels(labels: LabelMap) -> str:
    return packing.to_text(packing.pack(labels.crop(labels.drawn_box()), packing.LABELS).codes)


def _unpacked(text: str, mouth: Mouth) -> SparseLabels:
    try:
        packed = packing.Packed.of(packing.from_text(text, packing.Codes))
        labels = LabelMap(packed.voxels.astype(np.uint16), packed.grid)
    except packing.DAMAGE as error:
        raise InputError("The edit's outline is damaged.") from error
    if labels.voxels.any() and not fits(labels, mouth.grid):
        raise InputError("The outline does not lie on the scan's voxels.")
    return SparseLabels.of(labels)
