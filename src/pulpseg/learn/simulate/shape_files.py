"""The files of a folder of real shapes, each read as a volume.

A bundle carries them converted to arrays, as its machine has no reader of NIfTI or of meshes. So those readers are
imported only by the functions that use them.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Grid, principal_frame
from pulpseg.core.notation import type_name
from pulpseg.core.sizes import KINDS, SIZES, Kind
from pulpseg.core.volume import Volume

CONVERTED = ".npz"  # added to a file's whole name
MESH_SUFFIXES = ("ply", "stl", "obj")
MESH_VOXEL_MM = 0.25
SURFACE_POINTS = 150_000  # enough to leave no hole in a molar's shell


def find_label_maps(folder: Path, name: str = "*") -> list[Path]:
    """Those anywhere under the folder whose names, less `.nii.gz`, match the pattern `name`."""
    return _find(folder, f"{name}.nii.gz")


def read_label_map(path: Path) -> Volume:
    if path.suffix == CONVERTED:
        return _read_converted(path)
    from pulpseg.io.images import read_image

    return read_image(path)


def meshes(folder: Path) -> Iterator[tuple[Kind, Volume]]:
    """Those named as in `upper-first-molar.ply`, filled, and scaled to the usual length of that tooth."""
    for kind, path in _find_meshes(folder):
        yield kind, _read_mesh(path, kind)


def convert(folder: Path, target: Path) -> None:
    """Write a folder that reads the same, with NumPy alone."""
    for path in find_label_maps(folder):
        _write_converted(read_label_map(path), target / path.relative_to(folder))
    for kind, path in _find_meshes(folder):
        _write_converted(_read_mesh(path, kind), target / path.relative_to(folder))


def _find(folder: Path, pattern: str) -> list[Path]:
    return sorted([*folder.rglob(pattern), *folder.rglob(pattern + CONVERTED)])


def _find_meshes(folder: Path) -> list[tuple[Kind, Path]]:
    found = []
    for kind in KINDS:
        name = type_name(*kind).replace(" ", "-")
        found += [(kind, path) for suffix in MESH_SUFFIXES for path in _find(folder, f"{name}*.{suffix}")]
    return found


def _read_mesh(path: Path, kind: Kind) -> Volume:
    if path.suffix == CONVERTED:
        return _read_converted(path)
    import trimesh

    mesh = trimesh.load_mesh(path)
    length = np.ptp(mesh.vertices @ principal_frame(mesh.vertices)[:, 2])
    mesh.apply_scale(0.97 * SIZES[kind].length / length)
    grid = Grid.around(mesh.bounds, MESH_VOXEL_MM, 1.0)
    points = trimesh.sample.sample_surface(mesh, SURFACE_POINTS, seed=0)[0]
    shell = np.zeros(grid.shape, bool)
    shell[tuple(np.rint(grid.to_index(points)).astype(int).T)] = True
    # Half of the shell's voxels lie outside the surface.
    return Volume(ndimage.binary_fill_holes(shell) - np.float32(0.5) * shell, grid)


def _read_converted(path: Path) -> Volume:
    with np.load(path) as arrays:
        voxels = arrays["voxels"]
        return Volume(voxels, Grid(voxels.shape, arrays["affine"]))


def _write_converted(volume: Volume, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    name = path.name.removesuffix(CONVERTED) + CONVERTED
    np.savez_compressed(path.with_name(name), voxels=volume.voxels, affine=volume.grid.affine)
