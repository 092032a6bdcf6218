"""Draw a phantom's densities on a grid. Soft tissue is about 0 and dentine about 1."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.grid import Grid, transform
from pulpseg.learn.simulate.fields import FAR_MM, inside, slabs_of
from pulpseg.learn.simulate.metal import DRAWN, add_beads
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.texture import draw_bone_and_air
from pulpseg.learn.simulate.tooth import Stage

OPAQUE_DENSITY = 22.0  # of a crown through which nothing shows
CEMENTUM_SHARE = 0.65  # of grown teeth


@dataclass(frozen=True, eq=False)
class Truth:
    """What each voxel really is. Distances are signed, in millimetres."""

    owner: np.ndarray  # the index in `Phantom.bodies` of the nearest body; -1 far from all
    outer: np.ndarray  # the distance to that body
    second: np.ndarray  # the distance to the next nearest
    pulp: np.ndarray  # the distance to the nearest body's pulp cavity
    airway: np.ndarray  # the distance to the sinuses and the nose

    def within(self, slab: slice) -> Truth:
        return Truth(*(values[slab] for values in vars(self).values()))


def draw_tissue(rng: np.random.Generator, phantom: Phantom, grid: Grid) -> tuple[np.ndarray, Truth]:
    edge = float(grid.spacing_mm.min())
    owner = np.full(grid.shape, -1, np.int8)
    outer, second, pulp, follicle = (np.full(grid.shape, value, np.float32) for value in (FAR_MM, FAR_MM, FAR_MM, 0))
    hard = np.ones(grid.shape, np.float32)
    air = -rng.uniform(0, 0.35) if phantom.extracted else -rng.uniform(0.25, 1.0)
    enamel = 1 + float(np.exp(rng.uniform(-1.5, 0.2)))
    soft_pulp = air * rng.random() if phantom.extracted else rng.uniform(-0.05, 0.38)
    for index, body in enumerate(phantom.bodies):
        box = grid.box_of(transform(body.pose, body.tooth.shape.outer.grid.corners_mm), 0)
        if box is None:
            continue
        local = body.local(grid.crop(box))
        distance = body.tooth.shape.outer.resample(local, FAR_MM)
        second[box] = np.minimum(second[box], np.maximum(outer[box], distance))
        mine = distance < np.minimum(outer[box], 2.5)
        if not mine.any():
            continue
        density, cavity = _inner(rng, body, local, distance, edge, enamel, soft_pulp)
        if body.tooth.pulp is None:
            gap: np.ndarray | float = -1.0  # bone grows right up to an implant
        else:
            gap = 0.0 if body.erupted else rng.uniform(0.2, 1.2) * inside(-local.coordinate(np.eye(3)[2]), 2)
        for target, values in ((owner, index), (outer, distance), (pulp, cavity), (hard, density), (follicle, gap)):
            np.copyto(target[box], values, where=mine, casting="unsafe")

    # Each slab of these two is read before it is written over.
    density, airway, start = hard, follicle, rng.bit_generator.state
    for slab in slabs_of(grid):
        rng.bit_generator.state = start
        around, airway[slab] = draw_bone_and_air(rng, phantom, grid, slab, outer[slab], follicle[slab], air, edge)
        # Touching teeth meet in a crease, not a seam, where both outlines are drawn.
        share = np.minimum(inside(outer[slab], edge) + inside(second[slab], edge), 1)
        density[slab] = around + (hard[slab] - around) * share
    add_beads(density, phantom.beads, grid, DRAWN)
    return density, Truth(owner, outer, second, pulp, airway)


def _cementum_dimming(rng: np.random.Generator, body: Placed, grid: Grid, outer: np.ndarray) -> np.ndarray | float:
    """Cementum thickens with age into a cap over each apex, which is much dimmer than dentine."""
    if body.tooth.stage not in (Stage.MATURE, Stage.ROOT_FILLED) or rng.random() > CEMENTUM_SHARE:
        return 0.0
    x, y, z = (grid.coordinate(axis) for axis in np.eye(3))
    reach_mm = rng.uniform(1.5, 4.5)
    thickness = np.zeros(grid.shape, np.float32)
    for root in body.tooth.shape.roots.values():
        tip_x, tip_y, tip_z = root.course[-1].tolist()
        squared = (x - tip_x) ** 2 + (y - tip_y) ** 2 + np.maximum(z - tip_z, 0) ** 2
        np.maximum(thickness, rng.uniform(0.3, 1.4) / (1 + (squared / reach_mm**2) ** 2), out=thickness)
    return rng.uniform(0.08, 0.33) * inside(-outer - thickness, 0.4) * np.minimum(thickness / 0.2, 1)


def _inner(
    rng: np.random.Generator, body: Placed, grid: Grid, outer: np.ndarray, edge: float, enamel: float, soft_pulp: float
) -> tuple[np.ndarray, np.ndarray]:
    """The density inside one body, and the distance to its pulp cavity."""
    tooth = body.tooth
    height = grid.coordinate(np.eye(3)[2])
    # Dentine thins out towards the apex and the cementum.
    density = rng.normal(1, 0.04) + min(rng.exponential(0.008) - 0.002, 0.025) * np.clip(height, -16, 0)
    density -= rng.uniform(0, 0.1) * inside(-outer - 0.4, 0.8)
    density = density * (1 - _cementum_dimming(rng, body, grid, outer))
    if height.max() > 0:
        thickness = tooth.enamel_mm.resample(grid)
        # Dentine is least mineralised just under the enamel.
        density -= rng.uniform(0, 0.25) * inside(-outer - thickness - 0.8, 1.2) * np.minimum(thickness, 1)
        density += (enamel - density) * inside(-outer - thickness, edge) * np.minimum(thickness / edge, 1)
    cavity = np.full(grid.shape, FAR_MM, np.float32)
    if (pulp := tooth.pulp) is not None:
        cavity = pulp.cavity.resample(grid, FAR_MM)
        # A wide ramp would make a hair-thin canal as dark as a whole voxel.
        thin = min(edge, 0.2)
        density += (soft_pulp - density) * inside(cavity, thin)
        for part, value in ((pulp.stones, rng.uniform(0.6, 1)), (pulp.filling, pulp.filling_density)):
            if part is not None:
                density += (value - density) * inside(part.resample(grid, FAR_MM), thin)
    for restoration in tooth.restorations:
        if restoration.hides is not None:
            opacity = min(restoration.density / OPAQUE_DENSITY, 1)
            density += (DRAWN - density) * opacity * inside(restoration.hides.resample(grid, FAR_MM), edge)
        field = restoration.field.resample(grid, FAR_MM)
        if restoration.kind == "post":
            cavity = np.minimum(cavity, np.maximum(field, height))
        share = inside(field if restoration.in_pulp else np.maximum(field, -cavity), edge)
        density += (min(restoration.density, DRAWN) - density) * share
    return density, cavity
