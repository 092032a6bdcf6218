"""A tooth at each stage: located, numbered, refined, and finished."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from pulpseg.core.canal_graph import Course
from pulpseg.core.grid import Grid
from pulpseg.core.masks import indices_of
from pulpseg.core.measures import Canal, Chamber, Cusp, Lesion, OrificeDistance, Path, PossibleCanal, Reason, Root
from pulpseg.core.notation import FDI_NUMBERS, UNNUMBERED_LABELS, tooth_name
from pulpseg.core.pieces import mask_of, pieces_in
from pulpseg.core.volume import Volume

WHOLE_TOOTH_MM3 = 150.0  # less than this is part of a tooth, or no tooth
LARGEST_ROOT_MM3 = 220.0
ROOT_SHARE = 0.25  # of a tooth's largest root, which each of its others reaches
HARD_TISSUE = 1
CAVITY = 2


class Flag(StrEnum):
    CUT_BY_FIELD = "cut_by_field"
    ROOT_FILLED = "root_filled"
    METAL = "metal"
    NO_PULP_SEEN = "no_pulp_seen"
    LENGTH_DOUBTFUL = "length_doubtful"
    OUTLINE_DOUBTFUL = "outline_doubtful"
    MAY_BE_TWO = "may_be_two"
    IN_PIECES = "in_pieces"
    NUMBER_DOUBTFUL = "number_doubtful"
    MIXED_DENTITION = "mixed_dentition"
    PRIMARY = "primary"
    SUPERNUMERARY = "supernumerary"
    EXTRACTED = "extracted"


@dataclass(frozen=True, eq=False)
class Identity:
    """What a tooth's shape and surroundings say of it, whichever way the head was held."""

    upper: float  # the log-odds that it is an upper tooth
    primary: float  # a probability
    positions: np.ndarray  # the probability of each from central incisor to third molar
    mesial: np.ndarray  # towards the midline, and as long as the log-odds that this is the right way round
    buccal: np.ndarray  # likewise, towards the cheek


@dataclass(frozen=True, eq=False)
class Located:
    """What a locator knows of a tooth."""

    mask: Volume  # rough, on a small grid of its own
    crownward: np.ndarray  # a unit vector
    upper: float  # the probability that it is of the upper jaw, if the patient stands as the header says
    positions: np.ndarray  # the probability of each from central incisor to third molar, then of a primary tooth
    multi_rooted: bool
    identity: Identity | None = None
    prostheses: tuple[Located, ...] = ()  # the scan's implants and pontics, which its outline must keep out of

    @classmethod
    def of(cls, share: Volume, crownward: np.ndarray) -> Located:
        """A tooth that no locator saw, so that only its outline is known."""
        return cls(Volume(share.voxels > 0.5, share.grid), crownward, 0.0, np.zeros(9), False)

    @cached_property
    def points_mm(self) -> np.ndarray:
        return points_in(self.mask)

    @cached_property
    def centre_mm(self) -> np.ndarray:
        return self.points_mm.mean(axis=0)

    @property
    def volume_mm3(self) -> float:
        return len(self.points_mm) * self.mask.grid.voxel_mm3


@dataclass(frozen=True)
class Numbered:
    number: int | None
    confidence: float | None = None  # the share of the likely numberings that agree
    flags: tuple[Flag, ...] = ()


@dataclass(frozen=True, eq=False)
class Refined:
    """Probabilities on the tooth's own fine grid, whose slices run from apex to crown."""

    tooth: Volume  # pulp included
    pulp: Volume
    lumens_mm: tuple[np.ndarray, ...]  # paths along the canals that the scan shows
    grey: Volume | None  # the scan, if there is one, with this tooth's dentine at 1
    canal_maps: Mapping[str, Volume] = field(default_factory=dict)  # what the canals are traced in; values of -1 to 1
    courses: tuple[Course, ...] | None = None  # None until they are traced

    @cached_property
    def points_mm(self) -> np.ndarray:
        return points_in(self.tooth)

    def coincides(self, other: Refined) -> bool:
        """Whether most of this tooth lies in the other."""
        if not other.tooth.grid.contains(self.tooth.grid.corners_mm.mean(axis=0)):
            return False
        return bool((other.tooth.at(self.points_mm[:: 1 + len(self.points_mm) // 300]) > 0.5).mean() > 0.5)


@dataclass(frozen=True, eq=False)
class Findings:
    """A tooth's flags, and where the field's edge and metal lie."""

    flags: tuple[Flag, ...] = ()
    cut_mm: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))
    metal_mm: np.ndarray = field(default_factory=lambda: np.empty((0, 3)))


@dataclass(frozen=True)
class Review:
    """What a person has done to a tooth."""

    changes: tuple[str, ...] = ()  # in words, as in "renumbered from FDI 37"
    note: str = ""
    checked_by: str | None = None
    checked_at: str | None = None  # in ISO 8601
    lesions_accepted: tuple[tuple[float, float, float], ...] = ()  # each by a place in it
    lesions_rejected: tuple[tuple[float, float, float], ...] = ()


@dataclass(frozen=True, eq=False)
class Tooth:
    """A measure that cannot be trusted is None, and `not_measured` gives the reason."""

    label: int
    number: int | None
    number_confidence: float | None
    volume_mm3: float | None
    pulp_volume_mm3: float | None
    pulp_ratio: float | None
    length_mm: float | None
    centre_mm: np.ndarray
    axis: np.ndarray  # from apex to crown
    flags: tuple[Flag, ...]
    not_measured: dict[str, Reason]
    refined: Refined = field(repr=False)
    findings: Findings = field(repr=False)
    surface_mm2: float | None = None
    pulp_surface_mm2: float | None = None
    mesial_lps: np.ndarray | None = None  # None if it has no place in an arch
    buccal_lps: np.ndarray | None = None
    cusps: tuple[Cusp, ...] = ()
    chamber: Chamber | None = None
    access: Path | None = None
    orifice_distances: tuple[OrificeDistance, ...] = ()
    roots: tuple[Root, ...] = ()
    canals: tuple[Canal, ...] = ()
    possible_canals: tuple[PossibleCanal, ...] = ()
    lesions: tuple[Lesion, ...] | None = None  # empty if its apices were seen and are clear
    possible_lesions: tuple[Lesion, ...] = ()  # too faint to stand by
    c_shaped: bool | None = None
    ahmed: str | None = None
    crowned: bool | None = None  # with metal or zirconia
    id: int = 0  # within its case; it stays when the number changes
    review: Review = Review()
    drawn: Volume | None = field(default=None, repr=False)  # its voxels in the label map: HARD_TISSUE or CAVITY
    looked_at_scan: bool = True  # for fillings and metal

    def __post_init__(self) -> None:
        if self.label not in (UNNUMBERED_LABELS if self.number is None else {self.number} & set(FDI_NUMBERS)):
            raise ValueError(f"label {self.label} does not fit tooth number {self.number}")

    @property
    def name(self) -> str:
        return tooth_name(self.number) if self.number else "tooth with no number"


def points_in(mask: Volume) -> np.ndarray:
    return mask.grid.to_mm(indices_of(mask.voxels > 0.5))


def taken_by(masks: Iterable[Volume], grid: Grid) -> np.ndarray:
    """The share of each voxel that any of the masks fills."""
    share = np.zeros(grid.shape, np.float32)
    for mask in masks:
        if box := grid.box_of(mask.grid.corners_mm):
            share[box] = np.maximum(share[box], mask.resample(grid.crop(box)))
    return share


def hint_for(mask: Volume, others: Iterable[Located], grid: Grid) -> np.ndarray:
    """How a network is told which tooth is meant: 1 in it, and -1 in its neighbours."""
    own = taken_by([mask], grid)
    return own - (1 - own) * taken_by((other.mask for other in others), grid)


def tooth_pieces(mask: np.ndarray, voxel_mm3: float) -> np.ndarray:
    """The largest piece, or all the large ones if they are small enough to be the roots of a lost crown."""
    pieces = pieces_in(mask)
    sizes_mm3 = pieces.sizes * voxel_mm3
    if len(sizes_mm3) <= 2:
        return mask
    largest = sizes_mm3.max()
    return mask_of(pieces, sizes_mm3 >= (largest if largest > LARGEST_ROOT_MM3 else ROOT_SHARE * largest))


def is_in_pieces(outline: Volume) -> bool:
    return bool(pieces_in(outline.voxels > 0.5).values.max(initial=0) > 1)
