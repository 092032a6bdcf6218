"""Marching cubes. That of scikit-image holds the interpreter's lock, so teeth could not be meshed side by side.

A cube's corners are numbered by three bits: 4 for the next slice, 2 for the next row and 1 for the next column.
An edge is the pair of its corners. A case has a bit for each corner that lies inside.
"""

from __future__ import annotations

from functools import cache
from itertools import pairwise

import numpy as np

from pulpseg.core.compiled import compiled, given, step

Edge = tuple[int, int]
# Each face's corners, which all run the same way round as seen from outside.
FACES = ((0, 1, 3, 2), (4, 6, 7, 5), (0, 4, 5, 1), (2, 3, 7, 6), (0, 2, 6, 4), (1, 5, 7, 3))
MOST_TRIANGLES = 5
# A vertex on a voxel's centre would be shared by faces that STL readers then weld wrongly.
CLEARANCE = 0.01


def marching_cubes(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vertices, as indices, and the faces of the level of one half. The array's border must lie below that."""
    flat, (_, rows, columns) = np.ascontiguousarray(values, np.float32).ravel(), values.shape
    cases = (flat > 0.5).view(np.uint8)
    for stride, factor in ((1, 2), (columns, 4), (rows * columns, 16)):
        cases = cases[:-stride] + cases[stride:] * np.uint8(factor)
    cubes = np.flatnonzero((cases != 0) & (cases != 255))
    vertices, faces = _march(flat, rows, columns, cubes, cases[cubes], _table())
    return vertices.T, faces


@cache
def _table() -> np.ndarray:
    """For each case, the edges of its triangles, each as its first corner and its axis. The rest are -1."""
    table = np.full((256, 3 * MOST_TRIANGLES, 2), -1, np.intp)
    for case in range(256):
        edges = [edge for loop in _loops(case) for edge in _triangles(loop)]
        for place, (first, second) in enumerate(edges):
            table[case, place] = first, (4, 2, 1).index(second - first)
    return table


def _loops(case: int) -> list[list[Edge]]:
    """Where the surface meets the cube's faces. Diagonal inside corners are joined, as in a thin canal."""
    following: dict[Edge, Edge] = {}
    for face in FACES:
        crossed = [(a, b) for a, b in pairwise((*face, face[0])) if case >> a & 1 != case >> b & 1]
        for (a, b), (c, d) in pairwise((*crossed, *crossed[:1])):
            if case >> a & 1:
                following[min(a, b), max(a, b)] = min(c, d), max(c, d)
    loops = []
    while following:
        loop = [min(following)]
        while (edge := following.pop(loop[-1])) != loop[0]:
            loop.append(edge)
        loops.append(loop)
    return loops


def _triangles(loop: list[Edge]) -> list[Edge]:
    """A fan with no side in a face of the cube, which the next cube might use as well."""
    fans = (loop[start:] + loop[:start] for start in range(len(loop)))
    hub, *rim = next(fan for fan in fans if not any(_share_a_face(fan[0], edge) for edge in fan[2:-1]))
    return [edge for pair in pairwise(rim) for edge in (hub, *pair)]


def _share_a_face(first: Edge, second: Edge) -> bool:
    return any({*first, *second} <= {*face} for face in FACES)


@step
def _above_half(value: float) -> float:
    return max(value - 0.5, CLEARANCE) if value > 0.5 else min(value - 0.5, -CLEARANCE)


@compiled(given("float32", 1), "intp", "intp", given("intp", 1), given("uint8", 1), given("intp", 3))
def _march(
    flat: np.ndarray, rows: int, columns: int, cubes: np.ndarray, cases: np.ndarray, table: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A cube makes the vertices on the edges from its first corner. Going backwards, it finds the others made."""
    strides, kept = (rows * columns, columns, 1), 1
    while kept < 2 * rows * columns:
        kept *= 2
    made = np.empty((kept, 3), np.int32)  # the vertices of the last two slices, by their corner and axis
    vertices, faces = np.empty((3, 3 * len(cubes))), np.empty(3 * MOST_TRIANGLES * len(cubes), np.int32)
    vertex = corners = 0
    for n in range(len(cubes) - 1, -1, -1):
        cube, case = cubes[n], cases[n]
        for axis in range(3):
            if case & 1 != case >> (4 >> axis) & 1:
                here, there = _above_half(flat[cube]), _above_half(flat[cube + strides[axis]])
                vertices[0, vertex], rest = divmod(cube, rows * columns)
                vertices[1, vertex], vertices[2, vertex] = divmod(rest, columns)
                vertices[axis, vertex] += here / (here - there)
                made[cube & (kept - 1), axis] = vertex
                vertex += 1
        for place in range(3 * MOST_TRIANGLES):
            corner, axis = table[case, place, 0], table[case, place, 1]
            if corner < 0:
                break
            owner = cube + (corner >> 2) * rows * columns + (corner >> 1 & 1) * columns + (corner & 1)
            faces[corners] = made[owner & (kept - 1), axis]
            corners += 1
    return vertices[:, :vertex], faces[:corners].reshape(-1, 3)
