"""How near one mask is to another: Equation 3 of Duan et al. (2021), and HD95."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.spatial import KDTree

from pulpseg.anatomy.meshing import surface
from pulpseg.core.grid import Grid
from pulpseg.core.masks import indices_of, rim
from pulpseg.core.mesh import Mesh
from pulpseg.core.volume import Volume

TAUBIN_STEPS = (0.5, -0.52) * 8  # towards the neighbours, then away


@dataclass(frozen=True)
class Agreement:
    """A figure that an empty mask leaves undefined is None."""

    dice: float | None
    asd_mm: float | None
    hd95_mm: float | None
    rvd: float | None  # above 0 if the prediction is the larger
    sa_mm2: float  # of the prediction
    reference_sa_mm2: float


def compare(predicted: np.ndarray, reference: np.ndarray, grid: Grid) -> Agreement:
    ours, theirs, shared = (int(np.count_nonzero(mask)) for mask in (predicted, reference, predicted & reference))
    our_rim, their_rim = (grid.to_mm(indices_of(rim(mask))) for mask in (predicted, reference))
    asd = hd95 = None
    if ours and theirs:
        there, back = _distances(our_rim, their_rim), _distances(their_rim, our_rim)
        asd = float(np.concatenate([there, back]).mean())
        hd95 = float(max(np.percentile(there, 95), np.percentile(back, 95)))
    face_mm2 = grid.voxel_mm3 ** (2 / 3)
    return Agreement(
        dice=2 * shared / (ours + theirs) if ours + theirs else None,
        asd_mm=asd,
        hd95_mm=hd95,
        rvd=(ours - theirs) / theirs if theirs else None,
        sa_mm2=len(our_rim) * face_mm2,
        reference_sa_mm2=len(their_rim) * face_mm2,
    )


def _distances(points_mm: np.ndarray, to_mm: np.ndarray) -> np.ndarray:
    return KDTree(to_mm, balanced_tree=False, compact_nodes=False).query(points_mm)[0]


def mesh_area_mm2(mask: np.ndarray, grid: Grid) -> float:
    """The area of the mask's surface. The paper's SA counts voxels, and reads about 18% low on a sphere."""
    mesh = surface(Volume(mask, grid))
    if mesh is None:
        return 0.0
    # The voxels' steps would add 8%. Taubin's filter takes them off the mesh without shrinking it.
    starts, ends = mesh.faces.ravel(), np.roll(mesh.faces, 1, axis=1).ravel()
    neighbours_mean = sparse.csr_array((1 / np.bincount(starts)[starts], (starts, ends)))
    vertices = np.ascontiguousarray(mesh.vertices)
    for share in TAUBIN_STEPS:
        vertices = (1 - share) * vertices + share * (neighbours_mean @ vertices)
    return Mesh(vertices, mesh.faces).area_mm2
