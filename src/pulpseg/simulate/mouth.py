"""A whole mouth: which teeth it has, where they stand and what was done to them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import affine_from
from pulpseg.core.notation import fdi_number
from pulpseg.core.sizes import Kind
from pulpseg.simulate import dentistry
from pulpseg.simulate.arch import Arch, draw_arches, settle
from pulpseg.simulate.bone import draw_surroundings
from pulpseg.simulate.features import Feature
from pulpseg.simulate.phantom import Phantom, Placed
from pulpseg.simulate.tooth import SimTooth, Stage, ToothBank

UP = np.array([0.0, 0.0, 1.0])


def draw_mouth(rng: np.random.Generator, bank: ToothBank, features: Collection[Feature]) -> Phantom:
    mouth = _Mouth(rng, bank, features)
    lower, upper = draw_arches(rng)
    for arch in (lower, upper):
        for left in (True, False):
            mouth.add_quadrant(arch, left)
    if Feature.SUPERNUMERARY in features:
        for _ in range(rng.integers(1, 3)):
            mouth.add_supernumerary()
    if Feature.OPEN_BITE in features:
        mouth.open_bite(rng.uniform(1, 8))
    surroundings = draw_surroundings(rng, mouth.sockets, mouth.bodies, lower)
    return Phantom(
        tuple(mouth.bodies), surroundings, dentistry.braces(rng, mouth.bodies) if Feature.BRACES in features else ()
    )


@dataclass
class _Mouth:
    rng: np.random.Generator
    bank: ToothBank
    features: Collection[Feature]
    bodies: list[Placed] = field(default_factory=list)
    sockets: list[Placed] = field(default_factory=list)  # where teeth stand or once stood; bone grows round these

    def has(self, feature: Feature, chance: float) -> bool:
        return feature in self.features and self.rng.random() < chance

    def take(self, upper: bool, position: int, stage: Stage) -> SimTooth:
        return self.bank.take(self.rng, Kind(upper, position), stage)

    def add_quadrant(self, arch: Arch, left: bool) -> None:
        rng, child = self.rng, Feature.CHILD in self.features
        crowded = Feature.CROWDING in self.features
        arc_mm, after_gap = 0.0, False
        for position in range(1, 8 if child else 9):
            if position == 4 and not child and rng.random() < 0.05:
                continue  # taken out by an orthodontist, who closed the space
            buried = (position == 8 and self.has(Feature.UNERUPTED, 0.8)) or (child and position == 7)
            tooth = self._choose(arch.upper, position, buried)
            width = tooth.shape.size.md * (rng.uniform(0.78, 0.95) if crowded and position < 6 else 0.95)
            pose = arch.pose(rng, tooth, arc_mm + width / 2, left, 2.6 if crowded and position < 6 else 1)
            number = fdi_number(arch.upper, left, position)
            placed = Placed(tooth, pose, None if tooth.stage is Stage.PRIMARY else number)
            if after_gap and position > 5:
                placed = _turned(placed, (0, rng.uniform(0, 25), 0))
            distal = -arch.place(arc_mm + width / 2, left)[1][:, 0]
            settled = settle(placed, self._jaw(arch.upper), distal, 1.6)
            arc_mm += width + float((settled.centre - placed.centre) @ distal) + abs(rng.normal(0, 0.1))
            placed = settle(settled, self._jaw(False), UP, 5) if arch.upper else settled
            self.sockets.append(placed)
            after_gap = self.has(Feature.GAPS, 0.3 if position > 4 else 0.08) or (position == 8 and rng.random() < 0.25)
            if after_gap:
                if position < 8 and self.has(Feature.CROWNS, 0.3):
                    self.bodies.append(replace(placed, tooth=dentistry.as_prosthesis(rng, tooth, False), number=None))
            elif buried:
                self.bodies.append(self._buried(placed, distal))
            elif position < 8 and self.has(Feature.IMPLANTS, 0.13):
                self.bodies.append(replace(placed, tooth=dentistry.as_prosthesis(rng, tooth, True), number=None))
            else:
                self.bodies.append(replace(placed, tooth=self._treated(tooth)))
            if tooth.stage is Stage.PRIMARY:
                self._add_under(placed, self.take(arch.upper, position, Stage.GERM), number)

    def _jaw(self, upper: bool) -> list[Placed]:
        return [body for body in self.bodies if body.tooth.shape.kind.upper == upper]

    def _choose(self, upper: bool, position: int, buried: bool) -> SimTooth:
        if Feature.CHILD in self.features:
            if position in (3, 4, 5):
                return self.take(upper, {3: 3, 4: 7, 5: 6}[position], Stage.PRIMARY)
            return self.take(upper, position, Stage.GERM if buried else Stage.IMMATURE)
        if buried:
            return self.take(upper, position, Stage(self.rng.choice([Stage.MATURE, Stage.IMMATURE, Stage.GERM])))
        return self.take(upper, position, Stage.ROOT_FILLED if self.has(Feature.ROOT_FILLINGS, 0.2) else Stage.MATURE)

    def _treated(self, tooth: SimTooth) -> SimTooth:
        root_filled = tooth.stage is Stage.ROOT_FILLED
        if self.has(Feature.CROWNS, 0.6 if root_filled else 0.17):
            return dentistry.with_crown(self.rng, tooth)
        if root_filled or self.has(Feature.FILLINGS, 0.45 if tooth.shape.kind.position > 3 else 0.12):
            return dentistry.with_filling(self.rng, tooth)
        if self.rng.random() < 0.1:
            return dentistry.with_decay(self.rng, tooth)
        return dentistry.broken(self.rng, tooth) if self.has(Feature.GAPS, 0.03) else tooth

    def _buried(self, placed: Placed, distal: np.ndarray) -> Placed:
        rng, upper = self.rng, placed.tooth.shape.kind.upper
        depth = rng.uniform(4, 15) if upper else rng.uniform(1, 6)
        tip = rng.uniform(-35, 25) if upper else rng.uniform(-15, 85)
        sunk = _turned(placed, (rng.normal(0, 14), tip, rng.normal(0, 15))).shifted(
            UP * (depth if upper else -depth) - 4 * distal
        )
        return replace(settle(sunk, self.bodies, distal, 12), erupted=False)

    def _add_under(self, host: Placed, tooth: SimTooth, number: int | None) -> None:
        placed = Placed(tooth, host.pose, number, erupted=False).shifted(-host.frame[:, 2] * tooth.shape.size.crown)
        self.bodies.append(settle(placed, self.bodies, -host.frame[:, 2], 10))

    def add_supernumerary(self) -> None:
        rng = self.rng
        hosts = [socket for socket in self.sockets if socket.tooth.shape.kind.position in (1, 4, 5)]
        host = hosts[rng.integers(len(hosts))]
        kind = host.tooth.shape.kind
        tooth = self.take(kind.upper, 2 if kind.position == 1 else 4, Stage(rng.choice([0, 2, 3])))
        pose = host.pose @ affine_from(
            np.eye(3) * rng.uniform(0.75, 0.95), (rng.normal(0, 2.5), -2, -rng.uniform(7, 15))
        )
        placed = _turned(Placed(tooth, pose, None, erupted=False), rng.normal(0, 20, 3))
        self.bodies.append(settle(placed, self.bodies, -host.frame[:, 1], 9))

    def open_bite(self, gap_mm: float) -> None:
        for group in (self.bodies, self.sockets):
            group[:] = [body.shifted(UP * gap_mm) if body.tooth.shape.kind.upper else body for body in group]


def _turned(placed: Placed, degrees: tuple[float, float, float] | np.ndarray) -> Placed:
    """Turned about its neck, round its own mesial, buccal and long axes."""
    turn = Rotation.from_euler("xyz", degrees, degrees=True).as_matrix()
    return replace(placed, pose=placed.pose @ affine_from(turn, (0, 0, 0)))
