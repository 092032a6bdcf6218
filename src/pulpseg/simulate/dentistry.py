"""What decay and dentists do to a tooth."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from pulpseg.core.grid import transform
from pulpseg.core.volume import Volume
from pulpseg.simulate.fields import add_ellipsoid, axes, empty, intersection, noise, smoothstep
from pulpseg.simulate.phantom import Bead, Placed
from pulpseg.simulate.tooth import Restoration, SimTooth, Stage

METAL_DENSITY = 3.5  # anything denser throws streaks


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
    amalgam = tooth.shape.kind.position > 3 and rng.random() < 0.45
    return replace(tooth, restoration=Restoration(field, rng.uniform(4, 10) if amalgam else rng.uniform(0.8, 3)))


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
    return replace(tooth, restoration=Restoration(field, rng.uniform(0.1, 0.7)))


def with_crown(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    outer = tooth.shape.outer
    _, _, z = axes(outer.grid)
    shell = np.maximum(-outer.voxels - rng.uniform(0.6, 1.2) - 0.1 * z, rng.uniform(-0.5, 1) - z)
    density = rng.uniform(4, 10) if rng.random() < 0.75 else rng.uniform(1.5, 3)
    return replace(tooth, restoration=Restoration(Volume(shell, outer.grid), density))


def broken(rng: np.random.Generator, tooth: SimTooth) -> SimTooth:
    """With part or all of the crown lost."""
    outer, size = tooth.shape.outer, tooth.shape.size
    if rng.random() < 0.5:
        x, y, z = axes(outer.grid)
        kept = z - rng.uniform(0, 0.55) * size.crown - rng.normal(0, 0.4) * x - rng.normal(0, 0.3) * y
    else:
        hole = empty(outer.grid)
        add_ellipsoid(hole, (*rng.normal(0, 2.2, 2), size.crown * 0.8), rng.uniform(2.5, 5.5, 3))
        kept = -hole.voxels
    # The lost part is taken out of the enamel's depth too, or enamel would line the break.
    enamel = Volume(tooth.enamel_mm.voxels * (outer.voxels > kept), outer.grid)
    left = Volume(intersection(outer.voxels, kept + 0.3 * noise(rng, outer.grid, 0.9)), outer.grid)
    cusps = {name: tip for name, tip in tooth.shape.cusps.items() if left.at([tip])[0] < 0.2}
    return replace(tooth, shape=replace(tooth.shape, outer=left, cusps=cusps), enamel_mm=enamel, restoration=None)


def as_prosthesis(rng: np.random.Generator, tooth: SimTooth, implant: bool) -> SimTooth:
    """A crown of this tooth's shape, on a threaded implant or (a bridge's pontic) on nothing."""
    grid = tooth.shape.outer.grid
    x, y, z = axes(grid)
    outer = np.maximum(tooth.shape.outer.voxels, 0.5 - z)
    if implant:
        length = min(rng.uniform(8, 14), tooth.shape.size.root)
        radius = rng.uniform(1.6, 2.3) * (1 - 0.3 * smoothstep(-z, length / 2, length)) + 0.15 * np.sin(7 * z)
        screw = intersection(np.hypot(x, y) - radius, np.maximum(z - rng.uniform(-1, 4), -z - length), 0.6)
        outer = np.minimum(outer, screw) if rng.random() < 0.8 else screw
    field = Volume(outer, grid)
    solid = Restoration(Volume(outer - 1, grid), rng.uniform(2.6, 7))
    return SimTooth(replace(tooth.shape, outer=field), Stage.MATURE, tooth.enamel_mm, None, solid)


def braces(rng: np.random.Generator, bodies: list[Placed]) -> tuple[Bead, ...]:
    """A bracket on each crown, some with a hook, and a wire from each to the next."""
    radius, wire = rng.uniform(0.7, 1.3), rng.uniform(0.25, 0.55)
    beads: list[Bead] = []
    slots = {}
    for body in bodies:
        if body.number and body.erupted and body.number % 10 < 8:
            height = body.tooth.shape.size.crown * rng.uniform(0.48, 0.62)
            ray = np.linspace((0, 0, height), (0, 8, height), 41)
            slot = ray[np.argmax(body.tooth.shape.outer.at(ray, 1) > 0)] + [0, radius * 0.8, 0]
            slots[body.number] = transform(body.pose, slot)
            wings = [(x, 0, z) for x in (-0.8, 0.8) for z in (-0.6, 0.6)]
            beads += [Bead(point, radius) for point in transform(body.pose, slot + wings)]
            beads.append(Bead(slots[body.number], radius, streaks=True))
            if rng.random() < 0.3:
                beads += [Bead(transform(body.pose, slot + np.array([1, 0.6, -z])), 0.5) for z in (2, 2.7, 3.4, 4.1)]
    for number, slot in slots.items():
        before = {11: 21, 31: 41}.get(number, number - 1)
        if before in slots:
            beads += [Bead(point, wire) for point in np.linspace(slot, slots[before], 18)]
    return tuple(beads)
