"""Draw a phantom's densities on a grid. Soft tissue is about 0 and dentine about 1."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.grid import Grid, transform
from pulpseg.simulate.fields import FAR_MM, inside, noise
from pulpseg.simulate.phantom import Phantom, Placed

BRACES_DENSITY = 7.0


@dataclass(frozen=True, eq=False)
class Truth:
    """What each voxel really is. Distances are signed, in millimetres."""

    owner: np.ndarray  # the index in `Phantom.bodies` of the nearest body; -1 far from all
    outer: np.ndarray  # the distance to that body
    second: np.ndarray  # the distance to the next nearest
    pulp: np.ndarray  # the distance to the nearest body's pulp cavity


def draw_tissue(rng: np.random.Generator, phantom: Phantom, grid: Grid) -> tuple[np.ndarray, Truth]:
    edge = float(grid.spacing_mm.min())
    owner = np.full(grid.shape, -1, np.int8)
    outer, second, pulp, follicle = (np.full(grid.shape, value, np.float32) for value in (FAR_MM, FAR_MM, FAR_MM, 0))
    hard = np.ones(grid.shape, np.float32)
    air = -rng.uniform(0, 0.35) if phantom.extracted else -rng.uniform(0.25, 1.0)
    enamel = 1 + float(np.exp(rng.uniform(-1.6, 0.2)))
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

    density = _surroundings(rng, phantom, grid, outer, follicle, air, edge)
    # Touching teeth meet in a crease, not a seam, where both outlines are drawn.
    density += (hard - density) * np.minimum(inside(outer, edge) + inside(second, edge), 1)
    _add_braces(density, phantom, grid, edge)
    return density, Truth(owner, outer, second, pulp)


def _inner(
    rng: np.random.Generator, body: Placed, grid: Grid, outer: np.ndarray, edge: float, enamel: float, soft_pulp: float
) -> tuple[np.ndarray, np.ndarray]:
    """The density inside one body, and the distance to its pulp cavity."""
    tooth = body.tooth
    height = grid.coordinate(np.eye(3)[2])
    # Dentine thins out towards the apex and the cementum.
    density = rng.normal(1, 0.04) + rng.uniform(-0.002, 0.012) * np.minimum(height, 0)
    density -= rng.uniform(0, 0.1) * inside(-outer - 0.4, 0.8)
    if height.max() > 0:
        thickness = tooth.enamel_mm.resample(grid)
        # Dentine is least mineralised just under the enamel.
        density -= rng.uniform(0, 0.25) * inside(-outer - thickness - 0.8, 1.2) * np.minimum(thickness, 1)
        density += (enamel - density) * inside(-outer - thickness, edge) * np.minimum(thickness / edge, 1)
    cavity = np.full(grid.shape, FAR_MM, np.float32)
    if tooth.pulp is not None:
        cavity = tooth.pulp.cavity.resample(grid, FAR_MM)
        # A wide ramp would make a hair-thin canal as dark as a whole voxel.
        thin = min(edge, 0.2)
        density += (soft_pulp - density) * inside(cavity, thin)
        for part, value in ((tooth.pulp.stones, rng.uniform(0.6, 1)), (tooth.pulp.filling, rng.uniform(1.8, 7))):
            if part is not None:
                density += (value - density) * inside(part.resample(grid, FAR_MM), thin)
    if tooth.restoration is not None:
        share = inside(np.maximum(tooth.restoration.field.resample(grid, FAR_MM), -cavity), edge)
        density += (tooth.restoration.density - density) * share
    return density, cavity


def _surroundings(
    rng: np.random.Generator,
    phantom: Phantom,
    grid: Grid,
    outer: np.ndarray,
    follicle: np.ndarray,
    air: float,
    edge: float,
) -> np.ndarray:
    fields = phantom.surroundings
    slow = noise(rng, grid, 3)
    density = rng.uniform(0, 0.05) * slow
    in_air = inside(fields.air.resample(grid, -FAR_MM), edge)
    if phantom.extracted:
        wax = air + rng.uniform(0.05, 0.35)
        return density * 0.3 + wax + (air - wax) * in_air

    ligament = rng.uniform(0.08, 0.34) * np.maximum(1 + 0.35 * noise(rng, grid, 1.5), 0.1) + follicle
    socket = outer - np.maximum(ligament, 0)
    # A root that reaches the sinus lifts a shell of bone with it.
    sinus = np.maximum(fields.sinus.resample(grid, FAR_MM) + 0.4 * slow, rng.uniform(0.2, 0.9) - socket)
    hollow = fields.hollow.resample(grid, FAR_MM)
    bone = fields.bone.resample(grid, FAR_MM)

    marrow, cortex = rng.uniform(-0.05, 0.35), rng.uniform(0.68, 1.2) * (1 + 0.05 * slow)
    strut_mm, filled = rng.uniform(0.2, 0.55), rng.uniform(-0.1, 0.75) + 0.22 * noise(rng, grid, 2.5)
    pattern = noise(rng, grid, strut_mm)
    # Trabeculae are plates (near the noise's zeros) or rods (its peaks); `filled` is about their share.
    struts = inside(np.abs(pattern) - 1.2 * filled if rng.random() < 0.6 else 1.2 - 2.6 * filled - pattern, 0.9)
    tissue = marrow + (cortex - marrow) * (rng.uniform(0.35, 0.8) * struts + rng.uniform(0, 0.35) * inside(slow, 3))
    if rng.random() < 0.2:  # islands of dense bone
        tissue += (cortex - tissue) * inside(1.5 - noise(rng, grid, 2), 0.6)
    thickness = float(np.exp(rng.uniform(-0.7, 1.2))) * np.maximum(1 + 0.3 * noise(rng, grid, 4), 0.2)
    walls = np.maximum(inside(-bone - thickness, 0.7), inside(sinus - 0.6, edge))
    lamina = inside(np.minimum(socket, hollow + 0.1) - rng.uniform(0.15, 0.6), edge) * rng.uniform(0.2, 1)
    tissue += (cortex - tissue) * np.maximum(walls, lamina)
    if fields.islands is not None and (island := fields.islands.resample(grid, FAR_MM)).min() < 1:
        tissue += (rng.uniform(0.8, 1.15) - tissue) * inside(island + 0.35 * noise(rng, grid, 0.9), rng.uniform(0.3, 1))

    share = inside(np.maximum(bone, -np.minimum(sinus, hollow)), edge)
    # In many scans the ligament barely shows.
    gap = inside(socket, edge) - inside(outer, edge)
    faint = np.where(follicle > 0.05, np.float32(1), np.float32(rng.uniform(0.2, 1)))
    share *= 1 - faint * gap / np.maximum(1 - inside(outer, edge), 1e-3)
    lining = rng.choice([0.3, rng.uniform(0.5, 7)], p=[0.6, 0.4])
    density += (air - density) * np.maximum(in_air, inside(sinus + float(lining), edge))
    return density + (tissue - density) * share


def _add_braces(density: np.ndarray, phantom: Phantom, grid: Grid, edge: float) -> None:
    if not phantom.braces:
        return
    centres = np.array([bead.centre for bead in phantom.braces])
    for i in np.flatnonzero(grid.contains(centres)):
        centre, radius, _ = phantom.braces[i]
        box = grid.box_of([centre], int(radius / edge) + 2)
        assert box is not None
        part = grid.crop(box)
        distance = np.sqrt(sum(part.coordinate(axis, centre) ** 2 for axis in np.eye(3))) - radius
        np.maximum(
            density[box], density[box] + (BRACES_DENSITY - density[box]) * inside(distance, edge), out=density[box]
        )
