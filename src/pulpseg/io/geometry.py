"""Join what a file says about its geometry with what the user says. Nothing is guessed."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from

Spacing = float | Sequence[float]  # one size, or the steps between columns, rows and slices
LETTERS = "LPSRAI"
DIRECTIONS = np.vstack([np.eye(3), -np.eye(3)])
COARSEST_VOXEL_MM = 0.8
WIDEST_FIELD_MM = 400.0
MOST_VOXELS = 2_000_000_000
SPACING_HELP = "--spacing MM (the voxel size)"
ORIENTATION_HELP = (
    "--orientation XYZ (the patient directions in which columns, rows and slices grow: "
    "LPS is an axial series from the feet up, LPI from the head down)"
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
    """In the order column, row, slice; None where the file is silent."""

    spacing_mm: np.ndarray | None = None
    directions: np.ndarray | None = None  # unit vectors in LPS, as columns
    origin_mm: np.ndarray | None = None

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
    spacing, directions = header.spacing_mm, header.directions
    if overrides.spacing_mm is not None:
        spacing = np.full(3, overrides.spacing_mm)
    if overrides.orientation is not None:
        directions = DIRECTIONS[[LETTERS.index(letter) for letter in overrides.orientation.upper()]].T
    if spacing is not None and not (np.isfinite(spacing).all() and spacing.min() > 1e-4):
        spacing = None
    if directions is not None and not (np.isfinite(directions).all() and abs(np.linalg.det(directions)) > 0.1):
        directions = None
    if spacing is None or directions is None:
        missing = [text for value, text in ((spacing, SPACING_HELP), (directions, ORIENTATION_HELP)) if value is None]
        raise MissingGeometryError(f"The scan does not record enough of its geometry. Give {' and '.join(missing)}.")
    origin = np.zeros(3) if header.origin_mm is None else header.origin_mm
    return Grid(shape, affine_from((directions * spacing)[:, ::-1], origin))


def check_count(shape: tuple[int, ...]) -> None:
    if (voxels := np.prod(shape, dtype=float)) > MOST_VOXELS:
        raise InputError(f"The scan has {voxels:,.0f} voxels; the limit is {MOST_VOXELS:,}. Export a smaller region.")


def check_size(grid: Grid) -> None:
    """Refuse a scan in which teeth cannot be looked for."""
    voxel, field = grid.spacing_mm.max(), (grid.spacing_mm * grid.shape).max()
    if voxel > COARSEST_VOXEL_MM or field > WIDEST_FIELD_MM:
        raise InputError(
            f"The scan has voxels of {voxel:.3g} mm and is {field:.0f} mm across; the limits are "
            f"{COARSEST_VOXEL_MM} mm and {WIDEST_FIELD_MM:.0f} mm. If its header is wrong, give --spacing."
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
