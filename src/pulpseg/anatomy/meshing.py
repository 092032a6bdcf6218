"""Closed surfaces from probabilities."""

from __future__ import annotations

from weakref import WeakKeyDictionary

import numpy as np
import trimesh
from scipy import ndimage
from skimage.measure import marching_cubes

from pulpseg.core.volume import Volume

_MESHES: WeakKeyDictionary[Volume, trimesh.Trimesh | None] = WeakKeyDictionary()


def kept_surface(probability: Volume) -> trimesh.Trimesh | None:
    """Measuring and writing both need it."""
    if probability not in _MESHES:
        _MESHES[probability] = surface(probability)
    mesh = _MESHES[probability]
    # A mesh holds on to all that is worked out from it, which is many times its size.
    return None if mesh is None else trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)


def tight(probability: Volume) -> Volume | None:
    """Just what lies round the level of one half, closed by zeros; None if there is none."""
    boxes = ndimage.find_objects((probability.voxels > 0.5).view(np.uint8))
    if not boxes:
        return None
    return probability.crop(tuple(slice(max(s.start - 1, 0), s.stop + 1) for s in boxes[0])).padded(1)


def surface(probability: Volume) -> trimesh.Trimesh | None:
    """The level of one half in LPS millimetres, facing outwards; None if there is none.

    The field is meshed as it is: smoothing a mask would erase thin canals.
    """
    field = tight(probability)
    if field is None:
        return None
    # A vertex on a voxel's centre would be shared by faces that STL readers then weld wrongly.
    values = np.where(field.voxels > 0.5, np.maximum(field.voxels, 0.51), np.minimum(field.voxels, 0.49))
    vertices, faces, _, _ = marching_cubes(values, 0.5, method="lewiner")
    # A mirroring affine turns the faces inside out.
    outwards = faces[:, ::-1] if np.linalg.det(field.grid.affine) > 0 else faces
    return trimesh.Trimesh(field.grid.to_mm(vertices), outwards, process=False)


def stl_bytes(mesh: trimesh.Trimesh, note: str = "") -> bytes:
    """Binary STL, with the header by which 3D Slicer knows the coordinates."""
    copy = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False)
    return f"pulpseg SPACE=LPS {note}".encode().ljust(80) + bytes(trimesh.exchange.stl.export_stl(copy))[80:]
