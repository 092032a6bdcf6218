"""What decay and dentists do to a tooth. Densities have dentine at 1."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from pulpseg.core.grid import transform
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, add_ellipsoid, axes, empty, intersection, noise, smoothstep
from pulpseg.learn.simulate.phantom import Bead, Placed
from pulpseg.learn.simulate.shape import pick
from pulpseg.learn.simulate.tooth import Restoration, SimTooth, Stage, cut_to
from pulpseg.learn.simulate.tube import Tube

STEEL = 10.0
POST_SHARE = 0.35  # of crowned, root-filled teeth
EXTRUDED_SHARE = 0.4  # of fillings that reach the foramen


@dataclass(frozen=True)
class Material:
    """Of a crown, whatever it stands on: a tooth, an implant or nothing."""

    density: float
    veneer_mm: float  # of porcelain over it


def draw_material(rng: np.random.Generator) -> Material:
    gold, base_metal, zirconia, ceramic = (30, 70), (11, 22), (8, 15), (1.2, 2.6)
    low, high = pick(rng, [(gold, 35), (base_metal, 30), (zirconia, 22), (ceramic, 13)])
    return Material(rng.uniform(low, high), rng.uniform(0.4, 1.2) if low > 3 and rng.random() < 0.4 else 0.0)


def restored(tooth: SimTooth, *restorations: Restoration) -> SimTooth:
    return replace(tooth, restorations=(*tooth.restorations, *restorations))


def with_filling(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    size = tooth.shape.size
    field = empty(tooth.shape.outer.grid)
    if tooth.stage is Stage.ROOT_FILLED:
        add_ellipsoid(field, (0, 0, size.crown * 0.6), (size.md * 0.27, size.bl * 0.27, size.crown * 0.65))
    if tooth.shape.kind.position > 3:
        add_ellipsoid(field, (0, 0, size.crown - 1), rng.uniform(0.15, 0.42, 3) * [size.md, size.bl, size.crown + 2])
    for side in (-1, 1):
        if rng.random() < 0.45:
            add_ellipsoid(field, (side * size.md * 0.42, 0, size.crown * 0.6), rng.uniform(1.3, 3, 3))
    if rng.random() < 0.25:  # at the neck
        add_ellipsoid(field, (0, size.bl_neck / 2, rng.normal(0, 0.7)), rng.uniform([1, 0.8, 0.7], [2.5, 1.6, 1.5]))
    if tooth.shape.kind.position > 3 and rng.random() < 0.45:
        return restored(tooth, Restoration("amalgam", field, rng.uniform(10, 30)))
    return restored(tooth, Restoration("composite", field, rng.uniform(0.8, 3)))


def with_decay(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    """Dark, like pulp, but hard tissue."""
    size = tooth.shape.size
    field = empty(tooth.shape.outer.grid)
    places = [
        (0, 0, size.crown - 2.8),
        (rng.choice([-0.4, 0.4]) * size.md, 0, size.crown / 2),
        (0, size.bl_neck / 2, 0),
    ]
    add_ellipsoid(field, places[rng.integers(3)] + rng.normal(0, 0.4, 3), rng.uniform(0.5, 1.7, 3))
    return restored(tooth, Restoration("decay", field, rng.uniform(0.1, 0.7)))


def with_crown(rng: np.random.Generator, tooth: SimTooth, material: Material) -> SimTooth:
    outer = tooth.shape.outer
    x, y, z = axes(outer.grid)
    below_margin = rng.uniform(-0.8, 1.2) + rng.normal(0, 0.08) * x + rng.normal(0, 0.08) * y - z
    # Porcelain thins out towards the margin, where the metal comes to the surface.
    under_veneer = outer.voxels + material.veneer_mm * smoothstep(-below_margin, 0.5, 3)
    thickness = rng.uniform(0.4, 0.8) if material.veneer_mm else rng.uniform(0.6, 1.1) + 0.08 * np.maximum(z, 0)
    shell = np.maximum(np.maximum(under_veneer, -under_veneer - thickness), below_margin)
    stump = Volume(np.maximum(under_veneer, below_margin), outer.grid)
    parts = [Restoration("crown", Volume(shell, outer.grid), material.density, hides=stump)]
    if material.veneer_mm:
        veneer = Volume(np.maximum(-under_veneer, below_margin), outer.grid)
        parts.insert(0, Restoration("veneer", veneer, rng.uniform(0.9, 1.7)))
    if tooth.stage is Stage.ROOT_FILLED:
        parts = [*_core_and_post(rng, tooth), *parts]
    no_enamel = Volume(tooth.enamel_mm.voxels * (below_margin > 0), outer.grid)
    return restored(replace(tooth, enamel_mm=no_enamel), *parts)


def _core_and_post(rng: np.random.Generator, tooth: SimTooth) -> list[Restoration]:
    """The core fills the chamber and the canals' mouths. A post goes on down the widest canal."""
    assert tooth.pulp is not None
    size, grid = tooth.shape.size, tooth.shape.outer.grid
    metal = rng.random() < 0.5
    density = rng.uniform(10, 30) if metal else rng.uniform(0.9, 3)
    core = empty(grid)
    add_ellipsoid(core, (0, 0, size.crown * 0.4), (size.md * 0.3, size.bl * 0.3, size.crown * 0.5))
    filled = [canal for canal in tooth.pulp.canals if canal.filled.any()]
    if not filled:
        return [Restoration("core", core, density)]
    floor_mm = filled[0].centreline[0, 2] - rng.uniform(0, 2.5)
    chamber = np.maximum(tooth.pulp.cavity.resample(grid, FAR_MM), floor_mm - axes(grid)[2])
    parts = [Restoration("core", Volume(np.minimum(core.voxels, chamber), grid), density, in_pulp=True)]
    if rng.random() < POST_SHARE:
        line = max(filled, key=lambda canal: canal.radii_mm.mean()).centreline
        tip = line[int(len(line) * rng.uniform(0.3, 0.6))]
        post = empty(grid)
        radii = np.linspace(rng.uniform(0.6, 1.0), rng.uniform(0.35, 0.6), 8)[:, None] * [1, 1]
        Tube(np.linspace([*line[0, :2] * 0.6, size.crown * 0.5], tip, 8), radii).add_to(post, 1.0)
        fibre = not metal and rng.random() < 0.6
        parts.append(Restoration("post", post, rng.uniform(0.6, 1.8) if fibre else rng.uniform(5, 25), in_pulp=True))
    return parts


def broken(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    """With part of the crown lost."""
    outer, size = tooth.shape.outer, tooth.shape.size
    if rng.random() < 0.5:
        x, y, z = axes(outer.grid)
        kept = z - rng.uniform(0, 0.55) * size.crown - rng.normal(0, 0.4) * x - rng.normal(0, 0.3) * y
    else:
        hole = empty(outer.grid)
        add_ellipsoid(hole, (*rng.normal(0, 2.2, 2), size.crown * 0.8), rng.uniform(2.5, 5.5, 3))
        kept = -hole.voxels
    return cut_to(tooth, kept + 0.3 * noise(rng, outer.grid, 0.9))


def as_remnant(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    """Only the roots are left. A molar's may lie apart."""
    grid = tooth.shape.outer.grid
    x, y, z = axes(grid)
    depth_mm = rng.uniform(-0.05, 0.42) * -tooth.points[:, 2].min()
    kept = z + depth_mm - rng.normal(0, 0.2) * x - rng.normal(0, 0.15) * y
    return replace(cut_to(tooth, kept + rng.uniform(0, 0.5) * noise(rng, grid, 1.1)), remnant=True)


def as_prosthesis(rng: np.random.Generator, tooth: SimTooth, material: Material, implant: bool) -> SimTooth:
    """A crown of this tooth's shape, on a threaded implant or (a bridge's pontic) on nothing."""
    grid = tooth.shape.outer.grid
    x, y, z = axes(grid)
    crown = intersection(tooth.shape.outer.voxels, rng.uniform(-0.8, 1) - z, 2.0)
    frame = Volume(crown + material.veneer_mm * smoothstep(z, 0.5, 3), grid)
    parts = [Restoration("crown", frame, material.density)]
    outer = crown
    if implant:
        length = min(rng.uniform(8, 14), tooth.shape.size.root)
        radius = rng.uniform(1.6, 2.3) * (1 - 0.3 * smoothstep(-z, length / 2, length)) + 0.15 * np.sin(7 * z)
        screw = intersection(np.hypot(x, y) - radius, np.maximum(z - rng.uniform(0, 4), -z - length), 0.6)
        crowned = rng.random() < 0.8
        outer = np.minimum(crown, screw) if crowned else screw
        parts = [*parts[:crowned], Restoration("implant", Volume(screw, grid), rng.uniform(3.5, 7))]
    no_enamel = Volume(np.zeros(grid.shape, np.float32), grid)
    return SimTooth(replace(tooth.shape, outer=Volume(outer, grid)), Stage.MATURE, no_enamel, None, tuple(parts))


def connector(a: Placed, b: Placed, material: Material) -> list[Bead]:
    """What joins two crowns of a bridge."""
    ends = [transform(body.pose, (0, 0, body.tooth.shape.size.crown * 0.55)) for body in (a, b)]
    return [Bead(point, 1.3, material.density) for point in np.linspace(ends[0], ends[1], 9)[3:6]]


def extrusions(rng: np.random.Generator, body: Placed) -> list[Bead]:
    """Sealer that was pressed out through a foramen."""
    beads = []
    pulp = body.tooth.pulp
    for canal in pulp.canals if pulp else ():
        if pulp and canal.filled[-1] and rng.random() < EXTRUDED_SHARE:
            way = canal.centreline[-1] - canal.centreline[-2]
            steps = 0.4 * way / np.linalg.norm(way) + rng.normal(0, 0.2, (rng.integers(1, 6), 3))
            for point in transform(body.pose, canal.centreline[-1] + steps.cumsum(axis=0)):
                beads.append(Bead(point, rng.uniform(0.25, 0.7), pulp.filling_density))
    return beads


def braces(rng: np.random.Generator, bodies: list[Placed]) -> list[Bead]:
    """A bracket on each crown, some with a hook, and a wire from each to the next."""
    radius, wire = rng.uniform(0.6, 1.1), rng.uniform(0.22, 0.4)
    beads: list[Bead] = []
    slots = {}
    for body in bodies:
        if body.number and body.erupted and body.number % 10 < 8 and not body.tooth.remnant:
            height = body.tooth.shape.size.crown * rng.uniform(0.48, 0.62)
            ray = np.linspace((0, 0, height), (0, 8, height), 41)
            slot = ray[np.argmax(body.tooth.shape.outer.at(ray, 1) > 0)] + [0, radius * 0.8, 0]
            slots[body.number] = transform(body.pose, slot)
            wings = [(0, 0, 0), *((x, 0, z) for x in (-0.8, 0.8) for z in (-0.6, 0.6))]
            beads += [Bead(point, radius, STEEL) for point in transform(body.pose, slot + wings)]
            if rng.random() < 0.3:
                hook = slot + np.array([[1, 0.6, -z] for z in (2, 2.7, 3.4, 4.1)])
                beads += [Bead(point, 0.45, STEEL) for point in transform(body.pose, hook)]
    for number, slot in slots.items():
        before = {11: 21, 31: 41}.get(number, number - 1)
        if before in slots:
            beads += [Bead(point, wire, STEEL) for point in np.linspace(slot, slots[before], 22)]
    return beads
