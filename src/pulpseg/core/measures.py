"""What is measured inside a tooth. A value that cannot be trusted is None, and `not_measured` gives the reason."""

from __future__ import annotations

from dataclasses import dataclass, field, fields
from enum import Enum, StrEnum, auto
from typing import Any

import numpy as np

from pulpseg.core.volume import Volume

THIRDS = ("coronal", "middle", "apical")


class Reason(StrEnum):
    CUT_BY_FIELD = "cut_by_field"
    METAL = "metal"
    VOXELS_TOO_COARSE = "voxels_too_coarse"
    LENGTH_DOUBTFUL = "length_doubtful"
    IN_PIECES = "in_pieces"
    NO_PULP_SEEN = "no_pulp_seen"
    NO_ROOT_SEEN = "no_root_seen"
    CHAMBER_NOT_SEEN = "chamber_not_seen"
    CANAL_NOT_SEEN = "canal_not_seen"
    CANAL_FADES = "canal_fades"
    TOO_SHORT = "too_short"
    C_SHAPED = "c_shaped"
    FORAMEN_NOT_SEEN = "foramen_not_seen"
    MEET_AT_APEX = "meet_at_apex"
    POSSIBLE_CANAL = "possible_canal"
    FITS_NO_TYPE = "fits_no_type"
    NOT_NAMED = "not_named"
    NO_SCAN = "no_scan"
    NOT_FILLED = "not_filled"
    FILLING_FADES = "filling_fades"
    SATURATED = "saturated"
    FAILED = "failed"
    EARLIER_VERSION = "earlier_version"
    NO_SAFE_PATH = "no_safe_path"
    STRAIGHT = "straight"
    ONE_ROOT = "one_root"
    DRAWN = "drawn"
    TREATED = "treated"
    MAY_BE_TWO = "may_be_two"
    OTHER_JAW = "other_jaw"
    NOT_SEEN_NEARBY = "not_seen_nearby"
    NOT_LOOKED_AT = "not_looked_at"
    POSSIBLE_LESION = "possible_lesion"


class Need(Enum):
    """What a measure rests on."""

    APEX = auto()  # its root ends where the outline does
    FORAMEN = auto()  # and the canal where its trace does
    CROWN = auto()  # the crown lies within the field
    CUSP = auto()  # and its top is sure
    LUMEN = auto()  # most of the canal is seen
    NO_METAL = auto()
    FAIR_VOXELS = auto()
    FINE_VOXELS = auto()


LENGTH = (Need.APEX, Need.NO_METAL, Need.FAIR_VOXELS)
CURVE = (*LENGTH, Need.LUMEN)
FORM = (Need.APEX, Need.NO_METAL, Need.FINE_VOXELS)


def needs(*what: Need) -> Any:
    """Declares a measure, which is withheld when one of these is missing."""
    return field(default=None, metadata={"needs": what})


def needing(record: type, need: Need) -> list[str]:
    return [measure.name for measure in fields(record) if need in measure.metadata.get("needs", ())]


class Hint(StrEnum):
    """What deserves a look in a root, a canal or a path."""

    OFF_CENTRE_CANAL = "off_centre_canal"
    TRACE_OF_ANOTHER_CANAL = "trace_of_another_canal"
    UNFILLED_IN_TREATED_TOOTH = "unfilled_in_treated_tooth"
    FADES_BEFORE_APEX = "fades_before_apex"
    ORIFICE_NOT_SEEN = "orifice_not_seen"
    FORAMEN_FAR_FROM_APEX = "foramen_far_from_apex"
    OPEN_APEX = "open_apex"
    THIN_WALL = "thin_wall"
    PERFORATES = "perforates"
    UNUSUAL_LENGTH = "unusual_length"
    UNUSUAL_CURVE = "unusual_curve"
    UNUSUAL_CANAL_COUNT = "unusual_canal_count"
    UNUSUAL_DEPTH = "unusual_depth"
    PULP_STONE = "pulp_stone"


class Filling(StrEnum):
    FILLED = "filled"
    PARTLY_FILLED = "partly_filled"
    UNFILLED = "unfilled"


@dataclass(frozen=True, eq=False)
class Cusp:
    name: str
    tip_lps_mm: np.ndarray


@dataclass(frozen=True, eq=False)
class Chamber:
    has_floor: bool  # without one, the chamber is taken to end just below the neck
    roof_lps_mm: np.ndarray
    floor_lps_mm: np.ndarray
    cusp_to_roof_mm: float
    cusp_to_floor_mm: float
    height_mm: float
    volume_mm3: float
    flags: tuple[Hint, ...] = ()


@dataclass(frozen=True, eq=False)
class Path:
    """A straight way for a bur."""

    target: str  # "chamber", "orifice" or "first_lumen"
    entry_lps_mm: np.ndarray
    target_lps_mm: np.ndarray
    direction_lps: np.ndarray
    depth_mm: float
    bur_mm: float
    least_wall_mm: float
    flags: tuple[Hint, ...] = ()


@dataclass(frozen=True, eq=False)
class Wall:
    """The thinnest dentine of a stretch of canal."""

    thickness_mm: float
    from_orifice_mm: float
    side: str | None
    canal_lps_mm: np.ndarray
    surface_lps_mm: np.ndarray


@dataclass(frozen=True, eq=False)
class Centreline:
    """From orifice to foramen, a value a point. NaN is a value that was not measured."""

    points_lps_mm: np.ndarray
    inferred: np.ndarray  # of bool: the scan shows no lumen here
    long_diameter_mm: np.ndarray
    short_diameter_mm: np.ndarray
    dentine_mm: np.ndarray


@dataclass(frozen=True)
class Stretch:
    """Of a canal, from its orifice."""

    from_mm: float
    to_mm: float


@dataclass(frozen=True)
class Isthmus:
    canals: tuple[str, str]
    from_mm: float  # along the first
    to_mm: float


@dataclass(frozen=True, eq=False, kw_only=True)
class Canal:
    name: str
    root: str
    joins: tuple[str, ...]  # the canals of its root with which it shares a stretch
    confidence: float | None = needs()
    length_mm: float | None = needs(*LENGTH, Need.FORAMEN, Need.LUMEN)
    seen_length_mm: float | None = needs(*LENGTH)
    inferred_length_mm: float | None = needs(*LENGTH, Need.FORAMEN)
    working_length_mm: float | None = needs(*LENGTH, Need.FORAMEN, Need.LUMEN, Need.CUSP)
    reference_cusp: str | None = needs(*LENGTH, Need.LUMEN, Need.CUSP)
    reference_lps_mm: np.ndarray | None = needs(*LENGTH, Need.LUMEN, Need.CUSP)
    schneider_deg: float | None = needs(*CURVE)
    schneider_buccal_deg: float | None = needs(*CURVE)  # as seen from the cheek
    schneider_proximal_deg: float | None = needs(*CURVE)  # as seen from the next tooth
    bend_from_orifice_mm: float | None = needs(*CURVE)
    bend_towards: str | None = needs(*CURVE)  # as a wall's side
    curve_radius_mm: float | None = needs(*FORM, Need.LUMEN)
    s_curve: bool | None = needs(*FORM, Need.LUMEN)
    min_dentine_mm: float | None = needs(*FORM)
    coronal_dentine: Wall | None = needs(*FORM)
    middle_dentine: Wall | None = needs(*FORM)
    apical_dentine: Wall | None = needs(*FORM)
    danger_zone: Wall | None = needs(*FORM)  # the thinnest wall that faces the furcation
    calcified: tuple[Stretch, ...] | None = needs(*FORM)
    filling: Filling | None = needs(Need.NO_METAL)
    filling_to_foramen_mm: float | None = needs(*LENGTH, Need.FORAMEN)  # below 0 if the filling passes the foramen
    filling_gaps: tuple[Stretch, ...] | None = needs(Need.NO_METAL, Need.FAIR_VOXELS)
    extruded_mm: float | None = needs(*LENGTH, Need.FORAMEN)  # how far from the foramen filling lies outside the root
    post_mm: float | None = needs(Need.FAIR_VOXELS)  # how far below the orifice a post ends; 0 if none is seen
    orifice_lps_mm: np.ndarray
    foramen_lps_mm: np.ndarray | None = needs(*LENGTH, Need.FORAMEN)
    access: Path | None = needs(Need.CROWN, Need.NO_METAL, Need.FAIR_VOXELS)
    centreline: Centreline
    flags: tuple[Hint, ...] = ()
    not_measured: dict[str, Reason] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class PossibleCanal:
    """Where a dentist should look. It enters no count, type or plan."""

    name: str
    root: str
    confidence: float
    evidence: str  # "faint_lumen" or "root_form"
    orifice_lps_mm: np.ndarray
    centreline: Centreline


@dataclass(frozen=True, eq=False)
class Root:
    name: str
    fused: bool  # with another, so that only their canals tell them apart
    canals_seen: int
    sequence: str | None = needs(*FORM)  # the canals in its sections, from chamber to apex, as in "2-1"
    vertucci: str | None = needs(*FORM)
    apex_lps_mm: np.ndarray | None = needs(Need.APEX)
    isthmuses: tuple[Isthmus, ...] | None = needs(*FORM)
    to_nerve_mm: float | None = None  # from the apex to the nerve canal's wall; below 0 inside it
    nerve_lps_mm: np.ndarray | None = None  # the nearest point of that wall
    to_sinus_mm: float | None = None  # likewise, to the sinus floor
    sinus_lps_mm: np.ndarray | None = None
    into_sinus_mm: float | None = None  # how far the apex stands above the floor round it, in a dome of its own
    buccal_bone_mm: float | None = None  # from the apex to the jaw's surface, square to the tooth
    lingual_bone_mm: float | None = None
    radix: str = ""  # "entomolaris" or "paramolaris", if it is a lower molar's third root
    flags: tuple[Hint, ...] = ()
    not_measured: dict[str, Reason] = field(default_factory=dict)


class Breach(StrEnum):
    BUCCAL_CORTEX = "buccal_cortex"
    LINGUAL_CORTEX = "lingual_cortex"
    SINUS_FLOOR = "sinus_floor"


@dataclass(frozen=True, eq=False)
class Lesion:
    """A radiolucency at an apex. It is what the scan shows, and no diagnosis."""

    roots: tuple[str, ...]
    centre_lps_mm: np.ndarray
    diameter_mm: float  # the largest
    volume_mm3: float
    pai: int  # the CBCT periapical index, from 1 to 5
    breach: tuple[Breach, ...] | None  # None if the jaw round it was not seen
    confidence: float
    accepted: bool  # by a person
    outline: Volume = field(repr=False)  # the share of each voxel that it fills
    cut_by_field: bool = False  # so it may be larger


@dataclass(frozen=True)
class OrificeDistance:
    canals: tuple[str, str]
    distance_mm: float
