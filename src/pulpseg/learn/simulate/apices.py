"""What may lie at a root's apex: a lesion, or bone so dense that it looks like more root."""

from __future__ import annotations

import numpy as np

from pulpseg.core.grid import Grid, frame_along, transform, unit
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import add_ellipsoid, empty, noise
from pulpseg.learn.simulate.phantom import Lesion, Placed
from pulpseg.learn.simulate.tooth import Stage

VOXEL_MM = 0.35
LESION_SHARES = {Stage.MATURE: 0.04, Stage.ROOT_FILLED: 0.3}  # of teeth
DENSE_MOUTHS = 0.55
DENSE_APICES = 0.25  # of the teeth of such a mouth


def draw_lesions(rng: np.random.Generator, bodies: list[Placed]) -> tuple[Lesion, ...]:
    lesions = []
    for body in bodies:
        pulp = body.tooth.pulp
        if pulp and pulp.canals and body.erupted and rng.random() < LESION_SHARES.get(body.tooth.stage, 0):
            canal = pulp.canals[rng.integers(len(pulp.canals))]
            half = np.exp(rng.uniform(-0.1, 1.5)) * rng.uniform(0.8, 1.2, 3)
            field = _lump(rng, body, canal.centreline, half, rng.uniform(-0.2, 0.5))
            lesions.append(Lesion(body.number, canal.root, field))
    return tuple(lesions)


def draw_islands(rng: np.random.Generator, bodies: list[Placed]) -> tuple[Volume, ...]:
    islands = []
    for body in bodies if rng.random() < DENSE_MOUTHS else ():
        pulp = body.tooth.pulp
        if pulp and pulp.canals and body.erupted and rng.random() < DENSE_APICES:
            canal = pulp.canals[rng.integers(len(pulp.canals))]
            half = rng.uniform([1.0, 1.0, 2.0], [3.5, 3.5, 5.0])
            islands.append(_lump(rng, body, canal.centreline, half, rng.uniform(0.2, 0.95)))
    return tuple(islands)


def add_papillae(rng: np.random.Generator, hollow: Volume, bodies: list[Placed]) -> None:
    """The soft tissue at the open end of a growing root, which looks much like a lesion."""
    for body in bodies:
        if body.tooth.pulp and body.tooth.stage is Stage.IMMATURE:
            for canal in body.tooth.pulp.canals:
                end = transform(body.pose, canal.centreline[-1])
                add_ellipsoid(hollow, end, rng.uniform([1.5, 1.5, 0.8], [2.6, 2.6, 2.0]), body.frame)


def _lump(rng: np.random.Generator, body: Placed, canal: np.ndarray, half_mm: np.ndarray, beyond: float) -> Volume:
    """At a canal's end. `beyond` is how far past it the centre lies, as a share of the lump's half-length."""
    canal = transform(body.pose, canal)
    onward = unit(unit(canal[-1] - canal[len(canal) // 2]) + rng.normal(0, 0.2, 3))
    centre = canal[-1] + beyond * half_mm[2] * onward + rng.normal(0, 0.2 * half_mm[0], 3)
    field = empty(Grid.around(centre[None], VOXEL_MM, half_mm.max() + 2))
    add_ellipsoid(field, centre, half_mm, frame_along(onward, rng.normal(size=3)))
    field.voxels[...] += 0.18 * float(half_mm.min()) * noise(rng, field.grid, rng.uniform(0.7, 1.5))
    return field
