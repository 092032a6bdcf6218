"""What decay and dentists do to a tooth."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from pulpseg.core.volume import Volume
from pulpseg.simulate.fields import add_ellipsoid, axes, empty, intersection, noise, smoothstep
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
    amalgam = tooth.shape.kind.position > 3 and rng.random() < 0.45
    return replace(tooth, restoration=Restoration(field, rng.uniform(4, 10) if amalgam else rng.uniform(0.8, 3)))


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
