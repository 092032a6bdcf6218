"""Voxels and meshes as text for the page. viewer/data/unpack.ts unpacks them."""

from __future__ import annotations

import base64
import io
from typing import Any

import numpy as np
from isal import isal_zlib
from PIL import Image

from pulpseg.anatomy.meshing import tight
from pulpseg.core.grid import Grid
from pulpseg.core.mesh import Mesh
from pulpseg.core.volume import Volume

GREY_RANGE = (-0.6, 2.6)  # with soft tissue at 0 and dentine at 1
JPEG_QUALITY = 92
SLICES_ACROSS = 12
VERTEX_STEP_MM = 0.005


def deflated(values: np.ndarray) -> str:
    return base64.b64encode(isal_zlib.compress(values.tobytes(), 1)).decode()


def jpeg(pixels: np.ndarray) -> str:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "JPEG", quality=JPEG_QUALITY)
    return base64.b64encode(file.getvalue()).decode()


def pack_grey(grey: Volume) -> dict[str, Any]:
    low, high = GREY_RANGE
    slices, rows, columns = grey.grid.shape
    voxels = np.clip((grey.voxels - low) * (255 / (high - low)) + 0.5, 0, 255).astype(np.uint8)
    tiles = np.pad(voxels, [(0, -slices % SLICES_ACROSS), (0, 0), (0, 0)]).reshape(-1, SLICES_ACROSS, rows, columns)
    return place_of(grey.grid) | {"jpeg": jpeg(tiles.swapaxes(1, 2).reshape(-1, SLICES_ACROSS * columns))}


def pack_field(probability: Volume) -> dict[str, Any] | None:
    """In sixteen levels, which pack well and keep each voxel on its side of one half."""
    field = tight(probability)
    if field is None:
        return None
    return place_of(field.grid) | {"voxels": deflated(np.ceil(field.voxels * 15 - 0.5).astype(np.uint8) * np.uint8(17))}


def pack_mesh(mesh: Mesh) -> dict[str, Any]:
    centre = mesh.vertices.mean(axis=0).round(3)
    return {
        "centre": centre.tolist(),
        "step": VERTEX_STEP_MM,
        "vertices": deflated(np.rint((mesh.vertices - centre) / VERTEX_STEP_MM).astype("<i2")),
        "faces": deflated(mesh.faces.astype("<u4")),
    }


def place_of(grid: Grid) -> dict[str, Any]:
    return {"shape": grid.shape, "toIndex": np.linalg.inv(grid.affine)[:3].tolist()}
