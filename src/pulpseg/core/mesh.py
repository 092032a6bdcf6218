"""A closed surface of triangles."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.compiled import compiled, given
from pulpseg.core.grid import unit

VERTICES, FACES = given("float64", 2, "A"), given("int32", 2, "A")
FACET = np.dtype([("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("unused", "<u2")])  # of a binary STL


@dataclass(frozen=True, eq=False)
class Mesh:
    vertices: np.ndarray  # in LPS millimetres
    faces: np.ndarray  # int32; seen from outside, each runs anticlockwise

    @property
    def area_vectors(self) -> np.ndarray:
        """For each face, outwards and as long as its area."""
        return _area_vectors(self.vertices, self.faces).T

    @property
    def face_centres(self) -> np.ndarray:
        return self.vertices[self.faces].mean(axis=1)

    @property
    def area_mm2(self) -> float:
        return float(np.linalg.norm(self.area_vectors, axis=1).sum())

    @property
    def volume_mm3(self) -> float:
        return float((self.face_centres * self.area_vectors).sum() / 3)

    @property
    def vertex_normals(self) -> np.ndarray:
        corners = self.faces.T.ravel()
        return unit(np.array([np.bincount(corners, np.tile(part, 3)) for part in self.area_vectors.T]).T)

    def stl(self, note: str = "") -> bytes:
        """Binary, with the header by which 3D Slicer knows the coordinates."""
        facets = np.zeros(len(self.faces), FACET)
        facets["normal"] = unit(self.area_vectors)
        facets["corners"] = self.vertices.astype(np.float32, order="C").take(self.faces, axis=0)
        header = f"pulpseg SPACE=LPS {note}".encode().ljust(80)
        return b"".join([header, len(facets).to_bytes(4, "little"), facets.data])


@compiled(VERTICES, FACES)
def _area_vectors(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    vectors = np.empty((3, len(faces)))
    for n in range(len(faces)):
        a, b, c = np.uintp(faces[n, 0]), np.uintp(faces[n, 1]), np.uintp(faces[n, 2])
        for axis, u, v in ((0, 1, 2), (1, 2, 0), (2, 0, 1)):
            forwards = (vertices[b, u] - vertices[a, u]) * (vertices[c, v] - vertices[a, v])
            backwards = (vertices[b, v] - vertices[a, v]) * (vertices[c, u] - vertices[a, u])
            vectors[axis, n] = (forwards - backwards) / 2
    return vectors
