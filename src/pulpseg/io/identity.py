"""Hashes by which a scan or a file is known again."""

from __future__ import annotations

import hashlib
from pathlib import Path

import numpy as np
from nibabel.orientations import apply_orientation, io_orientation

from pulpseg.core.volume import Volume

SPACING_STEP_MM = 1e-4  # far coarser than the rounding in any header


def scan_digest(scan: Volume) -> str:
    """Of its grey values and their grid, whatever the file's format, data type and order of axes.

    The origin is left out: headers round it differently, and two patients may share it.
    """
    # Slices towards the head, rows to the back and columns to the left, as most scans are stored.
    order = io_orientation(scan.grid.affine[[2, 1, 0, 3]])
    voxels = apply_orientation(scan.voxels, order)
    steps = np.rint(scan.grid.spacing_mm[np.argsort(order[:, 0])] / SPACING_STEP_MM)
    digest = hashlib.sha256(np.array([*voxels.shape, *steps], "<i8").tobytes())
    for plane in voxels:
        digest.update(np.ascontiguousarray(plane, "<f4").data)
    return digest.hexdigest()


def file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
