"""Read a label map in this product's values."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.notation import FDI_NUMBERS, LAST_UNIVERSAL, PULP_OFFSET, UNNUMBERED_LABELS
from pulpseg.core.sparse import SparseLabels
from pulpseg.core.volume import LabelMap
from pulpseg.io import slicer
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import MissingGeometryError, describe
from pulpseg.io.images import READABLE, read_image

# Jaws, sinuses, nerve canals and prostheses in the ToothFairy sets.
OTHER_ANATOMY = {*range(1, 11), 103, 104, 105}
JAWS = (1, 2)
JAW_TO_TOOTH = 2  # a jaw has more than this many times the volume of the largest tooth
EXPECTED = "FDI numbers for teeth, 100 more for their pulps, and 91 to 99 for teeth with no number"


def read_labels(path: Path) -> tuple[LabelMap, list[str]]:
    labels, notices = read_sparse_labels(path)
    return labels.dense(), notices


def read_sparse_labels(path: Path) -> tuple[SparseLabels, list[str]]:
    """The teeth and pulps, and notices of what else the file holds."""
    if not has_suffix(path, READABLE):
        raise InputError(f"Expected a label map that ends in {', '.join(READABLE)}, but got {path}.")
    try:
        if has_suffix(path, (slicer.SUFFIX,)):
            dense, notices = slicer.read_segmentation(path)
            return SparseLabels.of(dense), notices
        labels = SparseLabels.of(read_image(path))
    except MissingGeometryError as error:
        raise InputError(f"{path} does not record its voxel size and orientation. Save it with both.") from error
    values = set(np.unique(labels.runs.values).tolist())
    # Labels from 201 are used only once those up to 99 are taken; a lone 255 is a plain mask.
    teeth = {*FDI_NUMBERS, *(label for label in UNNUMBERED_LABELS if label < PULP_OFFSET or 99 in values)}
    ours = teeth | {label + PULP_OFFSET for label in teeth}
    if unknown := sorted(values - ours - (OTHER_ANATOMY if values & ours else set())):
        shown = ", ".join(f"{value:g}" for value in unknown[:6]) + " and more" * (len(unknown) > 6)
        raise InputError(f"{path} holds the values {shown}. Expected {EXPECTED}.")
    labels, others = labels.relabelled(labels.runs.values.astype(np.uint16)), sorted(map(int, values - ours))
    if not others:
        return labels, []
    if _are_counted(labels.runs.sizes, others):
        raise InputError(
            f"{path} holds values from {others[0]} to {max(values):g}, as if its teeth were counted off or had "
            f"Universal numbers. Expected {EXPECTED}. If the values up to 10 are no teeth, erase them."
        )
    labels = labels.relabelled(labels.runs.values * ~np.isin(labels.runs.values, others))
    return labels, [f"{path.name}: the values {others} are no teeth, and were left out."]


def _are_counted(sizes: np.ndarray, others: list[int]) -> bool:
    """Whether the values up to 10 may be teeth like the rest, and not ToothFairy's jaws and what goes with them."""
    lone_jaw = len(others) == 1 and others[0] in JAWS
    if lone_jaw or len(sizes) - 1 > LAST_UNIVERSAL:
        return False
    has_jaw = sizes[others].max() > JAW_TO_TOOTH * sizes[min(FDI_NUMBERS) :].max()
    return bool(sizes[1:].all() or not has_jaw)


def fits(labels: LabelMap | SparseLabels, grid: Grid) -> bool:
    """Whether they lie on the grid's voxels. They may be cropped, or have their axes in another order."""
    # 3D Slicer may save a margin that reaches past the scan.
    return labels.grid.coincides(grid) and bool(grid.contains(labels.grid.crop(labels.drawn_box()).corners_mm).all())


def check_fits(labels: LabelMap | SparseLabels, path: Path, grid: Grid, scan: Path) -> None:
    if not fits(labels, grid):
        raise InputError(f"{path} ({describe(labels.grid)}) is not on the grid of {scan} ({describe(grid)}).")
