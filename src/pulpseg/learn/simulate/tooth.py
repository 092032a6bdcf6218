"""A whole simulated tooth, and the bank that mouths draw theirs from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import IntEnum
from functools import cached_property

import numpy as np

from pulpseg.core.sizes import Kind
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import axes, intersection, noise, smoothstep
from pulpseg.learn.simulate.pulp import Pulp, draw_pulp
from pulpseg.learn.simulate.shape import Shape, draw_shape

REAL_SHARE = 0.4
ODD_SHARE = 0.1  # of teeth, which differ from their twin


class Stage(IntEnum):
    MATURE = 0
    ROOT_FILLED = 1
    IMMATURE = 2  # an open apex and wide canals
    GERM = 3  # little more than a crown
    PRIMARY = 4


@dataclass(frozen=True, eq=False)
class Restoration:
    """Or decay. It shows only within the tooth's outline."""

    kind: str
    field: Volume
    density: float  # dentine is 1
    in_pulp: bool = False  # whether it fills the pulp cavity too, where it meets it
    hides: Volume | None = None  # what a crown encloses, which no ray reaches if the crown is dense


@dataclass(frozen=True, eq=False)
class SimTooth:
    """In the frame of its `Shape`. An implant or a bridge's pontic is one with no pulp."""

    shape: Shape
    stage: Stage
    enamel_mm: Volume  # the thickness of the enamel near each voxel
    pulp: Pulp | None
    restorations: tuple[Restoration, ...] = ()  # each is drawn over those before it
    remnant: bool = False  # whether only roots are left

    def has(self, kind: str) -> bool:
        return any(restoration.kind == kind for restoration in self.restorations)

    @property
    def is_pontic(self) -> bool:
        return self.pulp is None and not self.has("implant")

    @cached_property
    def points(self) -> np.ndarray:
        """Points 0.6 mm apart that fill the tooth."""
        coarse = self.shape.outer.crop((slice(None, None, 3),) * 3)
        return coarse.grid.to_mm(np.argwhere(coarse.voxels < 0))


def cut_to(tooth: SimTooth, kept: np.ndarray) -> SimTooth:
    """What is left of a tooth where the field `kept` is negative."""
    outer = tooth.shape.outer
    # The lost part is taken out of the enamel's depth too, or enamel would line the break.
    enamel = Volume(tooth.enamel_mm.voxels * (outer.voxels > kept), outer.grid)
    left = Volume(intersection(outer.voxels, kept), outer.grid)
    cusps = {name: tip for name, tip in tooth.shape.cusps.items() if left.at([tip])[0] < 0.2}
    pulp = tooth.pulp
    if pulp is not None:
        canals = [canal.where(left.at(canal.centreline, 1) < 0) for canal in pulp.canals]
        sides = tuple(line for line in pulp.side_canals if len(line) and left.at(line[:1], 1)[0] < 0)
        pulp = replace(pulp, canals=tuple(c for c in canals if len(c.centreline) > 1), side_canals=sides)
    return replace(tooth, shape=replace(tooth.shape, outer=left, cusps=cusps), enamel_mm=enamel, pulp=pulp)


def resorbed(rng: np.random.Generator, tooth: SimTooth, share: float) -> SimTooth:
    """A primary tooth that has lost this share of its roots, most on their inner sides."""
    grid = tooth.shape.outer.grid
    x, y, z = axes(grid)
    level = -tooth.shape.size.root * (1 - share) + rng.uniform(0, 3) * np.exp(-np.minimum((x * x + y * y) / 9, 20))
    return cut_to(tooth, 0.8 * (np.minimum(level, -1) - z) + 0.4 * noise(rng, grid, 1.2))


def draw_tooth(rng: np.random.Generator, shape: Shape, stage: Stage = Stage.MATURE) -> SimTooth:
    calibre = {Stage.IMMATURE: rng.uniform(1.5, 2.6), Stage.GERM: 3.0, Stage.PRIMARY: 1.4}.get(
        stage, rng.uniform(0.4, 0.65) if rng.random() < 0.15 else rng.uniform(0.65, 1.5)
    )
    x, _, z = axes(shape.outer.grid)
    if stage in (Stage.IMMATURE, Stage.GERM):
        grown = shape.size.root * (rng.uniform(0.45, 0.92) if stage is Stage.IMMATURE else rng.uniform(0.03, 0.35))
        shape = replace(shape, outer=Volume(intersection(shape.outer.voxels, -z - grown, 0.4), shape.outer.grid))
    size, position = shape.size, shape.kind.position
    # The enamel's edge rises between the teeth, most of all at the front.
    edge = (2.6 if position < 4 else 0.9) * np.minimum((2 * x / size.md_neck) ** 2, 1)
    thickest = rng.uniform(0.85, 1.2) * (1.0 if position < 4 else 1.65) * (0.6 if stage is Stage.PRIMARY else 1)
    enamel = thickest * smoothstep((z - edge) / size.crown, -0.25, 0.8) * (z > edge)
    enamel_mm = Volume(np.broadcast_to(enamel.astype(np.float32), shape.outer.grid.shape), shape.outer.grid)
    return SimTooth(shape, stage, enamel_mm, draw_pulp(rng, shape, calibre, stage is Stage.ROOT_FILLED))


class ToothBank:
    """One patient's teeth, by seed. Left and right are mostly twins."""

    def __init__(self, seed: int, real: Mapping[Kind, Sequence[Shape | SimTooth]] | None = None) -> None:
        self._seed = seed
        self._real = real or {}
        self._teeth: dict[tuple[Kind, Stage, bool], SimTooth] = {}

    def take(self, rng: np.random.Generator, kind: Kind, stage: Stage) -> SimTooth:
        key = (kind, stage, rng.random() < ODD_SHARE)
        if key not in self._teeth:
            self._teeth[key] = self._draw(*key)
        return self._teeth[key]

    def _draw(self, kind: Kind, stage: Stage, odd: bool) -> SimTooth:
        rng = np.random.default_rng([self._seed, kind.upper, kind.position, stage, odd])
        real = self._real.get(kind, ())
        if real and stage is not Stage.PRIMARY and rng.random() < REAL_SHARE:
            chosen = real[int(rng.integers(len(real)))]
            if isinstance(chosen, Shape):
                return draw_tooth(rng, chosen, stage)
            # A micro-CT molar has its own pulp, unless it must be treated or young.
            return chosen if stage is Stage.MATURE else draw_tooth(rng, chosen.shape, stage)
        return draw_tooth(rng, draw_shape(rng, kind, stage is Stage.PRIMARY), stage)
