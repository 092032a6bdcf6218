"""Join what a file says about its geometry with what the user says. Nothing is guessed."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from, unit

Spacing = float | Sequence[float]  # one size, or the steps between columns, rows and slices
LETTERS = "LPSRAI"
DIRECTIONS = np.vstack([np.eye(3), -np.eye(3)])
COARSEST_VOXEL_MM = 0.8
WIDEST_FIELD_MM = 400.0
MOST_VOXELS = 2_000_000_000
VOXEL_RANGE_MM = (1e-4, 1e4)  # outside it, a header's size is no size
FARTHEST_ORIGIN_MM = 1e6
FLATTEST = 0.5  # the volume between a grid's unit axes; a gantry tilts by 30 degrees at most, which leaves 0.87
SAME_SIZE = 0.01  # as a share
LEAST_SHEAR = 0.005  # the cosine between two axes; less comes of rounded headers
UNIT_SLACK = 0.01  # in the length of a direction, from rounding
SPACING_HELP = "--spacing MM (the voxel size, or X,Y,Z between columns, rows and slices)"
ORIENTATION_HELP = (
    "--orientation XYZ (the patient directions in which columns, rows and slices grow: "
    "LPS is an axial series from the feet up, LPI from the head down; a wrong letter can swap left and right)"
)


class MissingGeometryError(InputError):
    """The file gives no voxel size, or no orientation."""


@dataclass(frozen=True)
class Overrides:
    """The user's word, which beats the header's."""

    spacing_mm: Spacing | None = None
    orientation: str | None = None

    def __post_init__(self) -> None:
        if self.spacing_mm is not None:
            sizes = np.ravel(self.spacing_mm)
            if len(sizes) not in (1, 3) or not all(0.005 <= size <= 5 for size in sizes):
                raise InputError(
                    "--spacing takes one size or three, from 0.005 to 5 mm and with a decimal point, "
                    f"as in 0.2 or 0.2,0.2,0.4, but got {','.join(f'{size:g}' for size in sizes)}."
                )
        if self.orientation is not None:
            used = sorted(LETTERS.find(letter) % 3 if letter in LETTERS else -1 for letter in self.orientation.upper())
            if used != [0, 1, 2]:
                raise InputError(
                    "--orientation takes three letters, one each of L or R, P or A, and S or I, "
                    f"but got {self.orientation!r}."
                )


@dataclass(frozen=True, eq=False)
class Header:
    """In the order column, row, slice; None, or NaN for one size, where the file is silent."""

    spacing_mm: np.ndarray | None = None
    directions: np.ndarray | None = None  # unit vectors in LPS, as columns
    origin_mm: np.ndarray | None = None
    step_from_positions: bool = False  # each slice says where it lies
    size_conflict: str | None = None  # what the header gives, if that contradicts itself
    direction_conflict: str | None = None
    notices: tuple[str, ...] = ()

    @classmethod
    def from_steps(cls, steps: np.ndarray, origin_mm: np.ndarray) -> Header:
        spacing = np.linalg.norm(steps, axis=0)
        return cls(spacing, steps / np.maximum(spacing, 1e-12), origin_mm)


def resolve(shape: tuple[int, ...], header: Header, overrides: Overrides) -> Grid:
    """The grid of an array of (slice, row, column) shape. Call it before reading voxels: it checks their number."""
    if len(shape) != 3 or min(shape) < 2:
        size = "x".join(map(str, shape))
        raise InputError(
            f"Expected one 3D volume, not {size}. A radiograph cannot be used; for a stack, give its folder."
        )
    check_count(shape)
    spacing, directions = _spacing(header, overrides.spacing_mm), _directions(header, overrides.orientation)
    if spacing is None or directions is None:
        missing = [text for value, text in ((spacing, SPACING_HELP), (directions, ORIENTATION_HELP)) if value is None]
        raise MissingGeometryError(f"The scan does not record enough of its geometry. Give {' and '.join(missing)}.")
    origin = np.zeros(3) if header.origin_mm is None else header.origin_mm
    if not (np.abs(origin) < FARTHEST_ORIGIN_MM).all():
        raise InputError(f"The scan's header is damaged: it puts the first voxel at {origin}. Export it again.")
    return Grid(shape, affine_from((directions * spacing)[:, ::-1], origin))


def _spacing(header: Header, given: Spacing | None) -> np.ndarray | None:
    own = np.full(3, np.nan) if header.spacing_mm is None else header.spacing_mm
    if given is None:
        if header.size_conflict:
            raise InputError(
                f"The scan's header gives {header.size_conflict}. Give the right sizes as --spacing X,Y,Z."
            )
        return own if ((own > VOXEL_RANGE_MM[0]) & (own < VOXEL_RANGE_MM[1])).all() else None
    spacing = np.resize(np.array(given, float), 3)
    # One size rescales a header that has one size. It does not undo a step that the slices' own positions give.
    if np.size(given) == 1 and header.step_from_positions and not same_sizes(own[2], spacing[2]):
        if np.isnan(own[0]) and own[2] <= COARSEST_VOXEL_MM:
            return np.array([*spacing[:2], own[2]])
        if not same_sizes(own, own[2]):
            size = f"{spacing[0]:g}"
            raise InputError(
                f"--spacing gives {size} mm, but the slices' positions lie {own[2]:.4g} mm apart. To keep that step, "
                f"give --spacing {size},{size},{own[2]:.4g}. If the positions are wrong, give all three sizes."
            )
    return spacing


def _directions(header: Header, given: str | None) -> np.ndarray | None:
    if given is not None:
        return DIRECTIONS[[LETTERS.index(letter) for letter in given.upper()]].T
    if header.direction_conflict:
        raise InputError(f"The scan's header gives {header.direction_conflict}. Give {ORIENTATION_HELP}.")
    own = header.directions
    return own if own is not None and np.isfinite(own).all() and abs(np.linalg.det(own)) > FLATTEST else None


def notices_on(header: Header, overrides: Overrides) -> tuple[str, ...]:
    """Of how the header was read, and of a step that one given size kept or replaced."""
    own, given = header.spacing_mm, overrides.spacing_mm
    if given is None:
        return header.notices
    if own is None or np.size(given) > 1 or np.isnan(own[2]) or same_sizes(own, own[2]) or same_sizes(own[2], given):
        return ()
    if header.step_from_positions:
        return (f"--spacing gave the pixels' size. The slices' positions lie {own[2]:.4g} mm apart, which was kept.",)
    return (f"--spacing replaced the step of {own[2]:.4g} mm between slices too. To keep it, give X,Y,Z.",)


def same_sizes(first: ArrayLike, second: ArrayLike) -> bool:
    return bool((np.abs(np.subtract(first, second)) <= SAME_SIZE * np.abs(second)).all())


def sizes_text(sizes_mm: np.ndarray) -> str:
    return " x ".join(f"{size:.4g}" for size in sizes_mm) + " mm"


def has_unit_length(rows: np.ndarray) -> bool:
    return bool(np.abs(np.linalg.norm(rows, axis=1) - 1).max() <= UNIT_SLACK)


def has_shear(steps: np.ndarray) -> bool:
    """Whether the columns, a grid's axes, are not at right angles."""
    axes = unit(steps.T)
    return bool(np.abs(axes @ axes.T - np.eye(3)).max() > LEAST_SHEAR)


def check_count(shape: tuple[int, ...]) -> None:
    if min(shape) < 1:
        raise InputError("The scan's header gives it no voxels. Export it again.")
    if (voxels := math.prod(shape)) > MOST_VOXELS:
        raise InputError(f"The scan has {voxels:,} voxels; the limit is {MOST_VOXELS:,}. Export a smaller region.")


def check_size(grid: Grid) -> None:
    """Refuse a scan in which teeth cannot be looked for."""
    voxel, field = grid.spacing_mm.max(), (grid.spacing_mm * grid.shape).max()
    sizes = sizes_text(grid.spacing_mm[::-1])
    if voxel > COARSEST_VOXEL_MM:
        raise InputError(
            f"The scan is too coarse: its voxels are {sizes}, and the limit is {COARSEST_VOXEL_MM} mm on each side. "
            "Export it again at the scanner's full resolution, with thin slices."
        )
    if field > WIDEST_FIELD_MM:
        raise InputError(
            f"With voxels of {sizes}, the scan is {field:.0f} mm across; the limit is {WIDEST_FIELD_MM:.0f} mm. "
            "Export a smaller region. If its header is wrong, give --spacing."
        )


def describe(grid: Grid) -> str:
    spacing, first = (", ".join(f"{value + 0:.4g}" for value in v) for v in (grid.spacing_mm[::-1], grid.affine[:3, 3]))
    return f"{'x'.join(map(str, grid.shape[::-1]))}, {orientation_of(grid)}, steps of {spacing} mm, starting at {first}"


def geometry_record(grid: Grid) -> dict[str, object]:
    spacing = grid.spacing_mm[::-1].round(5).tolist()
    return {"size": grid.shape[::-1], "spacing_mm": spacing, "orientation": orientation_of(grid)}


def orientation_of(grid: Grid) -> str:
    """The nearest three letters, in the order column, row, slice."""
    return "".join(LETTERS[i] for i in (DIRECTIONS @ grid.affine[:3, 2::-1]).argmax(axis=0))


def tilt_deg(grid: Grid) -> float:
    """The largest angle between one of the grid's axes and the patient's nearest."""
    cosines = np.abs(grid.affine[:3, :3] / grid.spacing_mm).max(axis=0)
    return float(np.degrees(np.arccos(min(cosines.min(), 1))))
