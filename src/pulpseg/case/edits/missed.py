"""Add a tooth that the locator missed, from one click on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from pulpseg.anatomy.refine.volume import HINT_MM, VolumeRefiner
from pulpseg.case import doubts, packing
from pulpseg.case.edits.edit import Edit, Outcome, revising
from pulpseg.case.edits.sculpting import swept
from pulpseg.case.mouth import Mouth, Point, outline_of
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.notation import called, checked_numbers, is_upper, twin_of
from pulpseg.core.sizes import usual_size
from pulpseg.core.tooth import Findings, Located, Numbered, Refined
from pulpseg.core.volume import Volume
from pulpseg.measure.size import measure_tooth
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import open_network

SEED_ENDS_MM = (-7.0, 1.0)  # from the click, towards the crown
SEED_WIDTHS = (0.67, 0.84)  # at those ends, of a usual crown's
PREMOLAR = 35  # whose size stands in for a tooth with no number
NEIGHBOURS_MM = 25.0  # teeth further from the click do not reach into its box


@dataclass(frozen=True, eq=False)
class Found:
    refined: Refined
    findings: Findings


@dataclass(frozen=True)
class AddTooth(Edit):
    at: Point
    number: int | None = None
    found: str = ""  # what the refiner saw there, packed; the case fills it in
    moves_labels = True

    def __post_init__(self) -> None:
        if self.number is not None:
            checked_numbers([self.number])

    def prepared(self, mouth: Mouth) -> Self:
        self._check_free(mouth)
        if mouth.scan is None:
            raise InputError("Adding a tooth needs the scan. Open the case with it.")
        at = np.array(self.at)
        if not mouth.grid.contains(at):
            raise InputError("That place lies outside the scan.")
        crownward = self._crownward(mouth)
        refined = _refined_from(_seed(at, crownward, self.number), mouth)
        if refined is None or refined.tooth.at([at])[0] <= 0.5:
            raise InputError("No tooth was found at that place. Click in the middle of it, near its neck.")
        own = Located.of(refined.tooth, crownward)
        by_number = mouth.outlines([twin_of(self.number)]) | {self.number: own} if self.number else {}
        findings = mouth.look(refined)
        findings = doubts.raising(findings, doubts.outline_doubts(refined, self.number, findings, by_number))
        return replace(self, found=packing.to_text(Found(packing.pack_refined(refined), findings)))

    def apply(self, mouth: Mouth) -> Outcome:
        self._check_free(mouth)
        try:
            found = packing.from_text(self.found, Found)
        except packing.DAMAGE as error:
            raise InputError("The edit's outline is damaged.") from error
        label = self.number or next(mouth.free_labels())
        tooth = measure_tooth(label, Numbered(self.number), found.refined, found.findings)
        return revising(mouth, replace(tooth, id=next(mouth.free_ids())), "added")

    def _check_free(self, mouth: Mouth) -> None:
        if tooth := mouth.find(self.at):
            raise InputError(f"{called(tooth.label)} is already at that place.")
        if any(tooth.label == self.number for tooth in mouth.teeth):
            raise InputError(f"Another tooth is already FDI {self.number}. Renumber that one first.")

    def _crownward(self, mouth: Mouth) -> np.ndarray:
        """As the nearest tooth of its jaw."""
        teeth = mouth.teeth
        if self.number and not mouth.extracted:
            upright = np.array([0, 0, -1.0 if is_upper(self.number) else 1.0])
            teeth = tuple(tooth for tooth in teeth if tooth.axis @ upright > 0)
            if not teeth:
                return upright
        return min(teeth, key=lambda tooth: np.linalg.norm(tooth.centre_mm - self.at)).axis


def _seed(at_mm: np.ndarray, crownward: np.ndarray, number: int | None) -> Located:
    """A tapered rod, nearly as thick as a usual tooth of its type."""
    size = usual_size(number or PREMOLAR)
    radii = np.array(SEED_WIDTHS) * min(size.md, size.bl) / 2
    ends = at_mm + np.outer(SEED_ENDS_MM, crownward)
    grid = Grid.around(ends, HINT_MM, radii.max() + 1)
    return Located.of(Volume(swept(grid, ends, radii), grid), crownward)


def _refined_from(seed: Located, mouth: Mouth) -> Refined | None:
    """The refiner expects a hint that is shaped like the tooth, so its first answer is its second hint."""
    assert mouth.scan is not None
    near = [tooth for tooth in mouth.teeth if np.linalg.norm(tooth.centre_mm - seed.centre_mm) < NEIGHBOURS_MM]
    others = [*map(outline_of, near)]
    refiner = VolumeRefiner(open_network(load_network("refiner"), "cpu", []))
    first = refiner(*mouth.scan, seed, others)
    if first is None:
        return None
    return refiner(*mouth.scan, Located.of(first.tooth.binned(HINT_MM), seed.crownward), others)
