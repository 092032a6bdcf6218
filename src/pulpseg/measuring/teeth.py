"""Sort a label map's teeth into kept, edited and new, and measure those that need it."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from pulpseg.anatomy.flags import are_extracted
from pulpseg.anatomy.levels import Levels
from pulpseg.core.notation import FDI_NUMBERS
from pulpseg.core.threads import each
from pulpseg.core.tooth import Flag, Located, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.labels import read_labels
from pulpseg.measure.interior import measure_interiors
from pulpseg.measuring import history
from pulpseg.measuring.drawn import Drawn, teeth_of
from pulpseg.measuring.edited import origins_of
from pulpseg.measuring.sizing import Sizer, outline_of
from pulpseg.report.earlier import Earlier
from pulpseg.report.result import LABELS, SEGMENTATION, edited_in_place

FEW_TEETH = 4  # more than this with numbers stood in a mouth


@dataclass(frozen=True, eq=False)
class Teeth:
    kept: dict[int, Tooth]  # the earlier teeth whose voxels are unchanged, by their labels now
    drawn: dict[Drawn, list[Tooth]]  # the rest, each with the earlier teeth that it was edited from
    earlier: Earlier | None  # None if no tooth comes from it

    @cached_property
    def outlines(self) -> dict[int, Located]:
        kept = {label: outline_of(tooth) for label, tooth in self.kept.items()}
        return kept | {drawn.label: drawn.located for drawn in self.drawn}

    @property
    def origins(self) -> dict[int, Tooth]:
        """By each label now, the earlier tooth that it is."""
        return {drawn.label: origins[0] for drawn, origins in self.drawn.items() if origins} | self.kept

    @property
    def labels_now(self) -> dict[int, int]:
        return {tooth.label: label for label, tooth in self.origins.items()}

    @property
    def measured_without_scan(self) -> set[int]:
        """The labels now of the teeth in which the earlier result did not look for fillings and metal."""
        blind = history.measured_without_scan(self.earlier) if self.earlier else set()
        return {label for label, tooth in self.origins.items() if tooth.label in blind}


def sort_teeth(labels: LabelMap, earlier: Earlier | None, notices: list[str]) -> Teeth:
    kept = earlier.unedited(labels) if earlier else {}
    rest = [tooth for tooth in earlier.teeth.values() if tooth not in kept.values()] if earlier else []
    drawn = {one: origins_of(one, rest) for one in teeth_of(labels, kept, notices)}
    return Teeth(kept, drawn, earlier if kept or any(drawn.values()) else None)


def measure_teeth(
    found: Teeth,
    scan: tuple[Volume, Levels] | None,
    confirmed: Collection[int],
    in_patient: bool,
    voxel_mm: float,
    bur_mm: float,
) -> tuple[tuple[Tooth, ...], set[int]]:
    """Every tooth, and the labels of those that were measured now. `confirmed` are the numbers of `--renumber`."""
    unseen = found.measured_without_scan if scan else set()
    same_bur = found.earlier is not None and found.earlier.provenance["bur_mm"] == bur_mm
    standing = {
        label: tooth
        for label, tooth in found.kept.items()
        if same_bur and label == tooth.label and label not in confirmed and label not in unseen
    }
    sizer = Sizer(scan, found.outlines, _are_extracted(found, scan), confirmed)
    labels_before = _as_written(found.earlier) if found.earlier and any(found.drawn.values()) else None
    again = [label for label in found.kept if label not in standing]
    fresh = [
        *each(lambda label: sizer.kept(label, found.kept[label], label in unseen), again),
        *each(lambda drawn: sizer.drawn(drawn, found.drawn[drawn], labels_before), [*found.drawn]),
    ]
    in_arch = in_patient and not sizer.extracted
    centres = {tooth.number: tooth.centre_mm for tooth in (*standing.values(), *fresh) if tooth.number and in_arch}
    teeth = (*standing.values(), *measure_interiors(fresh, centres, voxel_mm, bur_mm))
    return tuple(sorted(teeth, key=lambda tooth: tooth.label)), {tooth.label for tooth in fresh}


def _are_extracted(found: Teeth, scan: tuple[Volume, Levels] | None) -> bool:
    if any(Flag.EXTRACTED in tooth.flags for tooth in found.origins.values()):
        return True
    seen_in_bone = found.origins.keys() - found.measured_without_scan
    if scan is None or seen_in_bone or sum(label in FDI_NUMBERS for label in found.outlines) > FEW_TEETH:
        return False
    return are_extracted(*scan, [*found.outlines.values()])


def _as_written(earlier: Earlier) -> LabelMap | None:
    """The earlier result's labels, if one of its two files still holds them."""
    edited = edited_in_place(earlier.folder)
    for name in (SEGMENTATION, LABELS):  # the first is cropped, and quicker to read
        if name not in edited and (earlier.folder / name).is_file():
            return read_labels(earlier.folder / name)[0].on(earlier.grid)
    return None
