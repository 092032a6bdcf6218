"""A whole mouth: which teeth it has, where they stand and what was done to them."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from itertools import pairwise

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import affine_from
from pulpseg.core.notation import fdi_number
from pulpseg.core.sizes import Kind
from pulpseg.learn.simulate import dentistry
from pulpseg.learn.simulate.arch import Arch, draw_arches, settle
from pulpseg.learn.simulate.bone import draw_surroundings
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.shape import PRIMARY_POSITIONS
from pulpseg.learn.simulate.tooth import SimTooth, Stage, ToothBank, resorbed

UP = np.array([0.0, 0.0, 1.0])
TODDLER_SHARE = 0.25  # of children, who still have their primary incisors
LEAST_POINTS = 120  # of a remnant, which is about 25 mm3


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
    surroundings = draw_surroundings(rng, mouth.sockets, mouth.bodies)
    beads = [bead for body in mouth.bodies for bead in dentistry.extrusions(rng, body)]
    for first, second in mouth.bridges:
        beads += dentistry.connector(mouth.bodies[first], mouth.bodies[second], mouth.material)
    if Feature.BRACES in features:
        beads += dentistry.braces(rng, mouth.bodies)
    return Phantom(tuple(mouth.bodies), surroundings, tuple(beads), beam=int(rng.integers(2**32)))


class _Mouth:
    def __init__(self, rng: np.random.Generator, bank: ToothBank, features: Collection[Feature]) -> None:
        self.rng, self.bank, self.features = rng, bank, features
        self.bodies: list[Placed] = []
        self.sockets: list[Placed] = []  # where teeth stand or once stood; bone grows round these
        self.bridges: list[tuple[int, int]] = []  # the bodies that a connector joins
        self.material = dentistry.draw_material(rng)
        self.child = Feature.CHILD in features
        self.toddler = self.child and rng.random() < TODDLER_SHARE

    def has(self, feature: Feature, chance: float) -> bool:
        return feature in self.features and self.rng.random() < chance

    def take(self, upper: bool, position: int, stage: Stage) -> SimTooth:
        return self.bank.take(self.rng, Kind(upper, position), stage)

    def add_quadrant(self, arch: Arch, left: bool) -> None:
        rng, crowded = self.rng, Feature.CROWDING in self.features
        arc_mm, after_gap = 0.0, False
        row: list[int | None] = []  # each place's body
        for position in range(1, 7 if self.toddler else 8 if self.child else 9):
            if position == 4 and not self.child and rng.random() < 0.05:
                continue  # taken out by an orthodontist, who closed the space
            buried = self._is_buried(arch.upper, position)
            tooth = self._choose(arch.upper, position, buried)
            primary = tooth.stage is Stage.PRIMARY
            width = tooth.shape.size.md * (rng.uniform(0.78, 0.95) if crowded and position < 6 else 0.93)
            pose = arch.pose(rng, tooth, position, arc_mm + width / 2, left, 2.6 if crowded and position < 6 else 1)
            placed = Placed(tooth, pose, fdi_number(arch.upper, left, position, primary))
            if after_gap and position > 5:
                placed = _turned(placed, (0, rng.uniform(0, 25), 0))
            distal = -arch.place(arc_mm + width / 2, left)[1][:, 0]
            settled = settle(placed, self._jaw(arch.upper), distal, 1.6)
            arc_mm += width + float((settled.centre - placed.centre) @ distal) + abs(rng.normal(0, 0.1))
            placed = settle(settled, self._jaw(False), UP, 5) if arch.upper else settled
            self.sockets.append(placed)
            after_gap = self.has(Feature.GAPS, 0.3 if position > 4 else 0.08) or (position == 8 and rng.random() < 0.25)
            body = self._occupant(placed, position, distal, buried, after_gap and not primary)
            row.append(len(self.bodies) if body else None)
            self.bodies += [body] if body else []
            if primary and body:
                self._add_successor(placed, body, fdi_number(arch.upper, left, position))
        self._join_bridges(row)

    def _jaw(self, upper: bool) -> list[Placed]:
        return [body for body in self.bodies if body.tooth.shape.kind.upper == upper]

    def _is_buried(self, upper: bool, position: int) -> bool:
        if self.child:
            return position == (6 if self.toddler else 7)
        return self.has(Feature.UNERUPTED, 0.8 if position == 8 else 0.03 if upper and position == 3 else 0)

    def _choose(self, upper: bool, position: int, buried: bool) -> SimTooth:
        rng = self.rng
        retained = not buried and self.has(Feature.RETAINED, {3: 0.12, 4: 0.08, 5: 0.35}.get(position, 0))
        if retained or (self.child and (1 if self.toddler else 3) <= position <= 5):
            model = next((kind for kind, place in PRIMARY_POSITIONS.items() if place == position), position)
            tooth = self.take(upper, model, Stage.PRIMARY)
            return resorbed(rng, tooth, rng.uniform(0, 0.2 if self.toddler else 0.7))
        if self.child:
            return self.take(upper, position, Stage.GERM if buried else Stage.IMMATURE)
        if buried:
            return self.take(upper, position, Stage(rng.choice([Stage.MATURE, Stage.IMMATURE, Stage.GERM])))
        return self.take(upper, position, Stage.ROOT_FILLED if self.has(Feature.ROOT_FILLINGS, 0.2) else Stage.MATURE)

    def _occupant(self, socket: Placed, position: int, distal: np.ndarray, buried: bool, lost: bool) -> Placed | None:
        """What stands in a tooth's place."""
        if lost and not (position < 8 and self.has(Feature.CROWNS, 0.4)):
            return None
        if buried and not lost:
            return self._buried(socket, distal)
        if lost or (position < 8 and socket.tooth.stage is not Stage.PRIMARY and self.has(Feature.IMPLANTS, 0.13)):
            prosthesis = dentistry.as_prosthesis(self.rng, socket.tooth, self.material, implant=not lost)
            return replace(socket, tooth=prosthesis, number=None)
        return replace(socket, tooth=self._treated(socket.tooth))

    def _treated(self, tooth: SimTooth) -> SimTooth:
        rng, root_filled = self.rng, tooth.stage is Stage.ROOT_FILLED
        if self.has(Feature.REMNANTS, 0.08) or (tooth.stage is Stage.PRIMARY and self.has(Feature.RETAINED, 0.3)):
            remnant = dentistry.as_remnant(rng, tooth)
            return remnant if len(remnant.points) > LEAST_POINTS else tooth
        if self.has(Feature.CROWNS, 0.7 if root_filled else 0.2):
            material = self.material if rng.random() < 0.6 else dentistry.draw_material(rng)
            return dentistry.with_crown(rng, tooth, material)
        if root_filled or self.has(Feature.FILLINGS, 0.45 if tooth.shape.kind.position > 3 else 0.12):
            return dentistry.with_filling(rng, tooth)
        if rng.random() < 0.1:
            return dentistry.with_decay(rng, tooth)
        return dentistry.broken(rng, tooth) if self.has(Feature.GAPS, 0.03) else tooth

    def _join_bridges(self, row: list[int | None]) -> None:
        """A pontic hangs on its neighbours, which are crowned to hold it."""
        for first, second in pairwise(row):
            if first is None or second is None or not any(self.bodies[i].tooth.is_pontic for i in (first, second)):
                continue
            if all(self.bodies[i].erupted and not self.bodies[i].tooth.remnant for i in (first, second)):
                self.bridges.append((first, second))
                for index in (first, second):
                    body = self.bodies[index]
                    if not body.tooth.has("crown") and body.tooth.pulp:
                        crowned = dentistry.with_crown(self.rng, body.tooth, self.material)
                        self.bodies[index] = replace(body, tooth=crowned)

    def _buried(self, placed: Placed, distal: np.ndarray) -> Placed:
        rng, (upper, position) = self.rng, placed.tooth.shape.kind
        depth = rng.uniform(4, 15) if upper else rng.uniform(1, 6)
        tip = rng.uniform(-35, 25) if upper else rng.uniform(-15, 50) if rng.random() < 0.6 else rng.uniform(60, 105)
        if position == 3:  # a canine goes astray towards the palate
            strayed = _turned(placed, (0, rng.uniform(10, 60), 0)).shifted(UP * rng.uniform(7, 13))
            return replace(settle(strayed, self.bodies, -placed.frame[:, 1], 9), erupted=False)
        sunk = _turned(placed, (rng.normal(0, 14), tip * (1 if position == 8 else 0.3), rng.normal(0, 15)))
        sunk = sunk.shifted(UP * (depth if upper else -depth) - 4 * distal)
        return replace(settle(sunk, self.bodies, distal, 12), erupted=False)

    def _add_successor(self, socket: Placed, primary: Placed, number: int) -> None:
        """An adult keeps a primary tooth where its successor is stuck, or never formed."""
        rng = self.rng
        if not self.child and not primary.tooth.remnant and rng.random() < 0.4:
            return
        stage = Stage.GERM if self.child else Stage(rng.choice([Stage.MATURE, Stage.IMMATURE]))
        tooth = self.take(socket.tooth.shape.kind.upper, number % 10, stage)
        rootward = -socket.frame[:, 2]
        placed = Placed(tooth, socket.pose, number, erupted=False).shifted(rootward * tooth.shape.size.crown)
        placed = _turned(placed, rng.normal(0, 5 if self.child else 13, 3))
        self.bodies.append(settle(placed, self.bodies, rootward, 10))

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
