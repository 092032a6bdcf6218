"""Training patches and their targets, each a pure function of the seed and the step."""

from __future__ import annotations

from functools import lru_cache
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core import channels
from pulpseg.core.grid import Grid, affine_from, transform, unit
from pulpseg.core.model import Spec
from pulpseg.simulate.extracted import draw_extracted
from pulpseg.simulate.features import draw_features
from pulpseg.simulate.fields import FAR_MM, inside, noise
from pulpseg.simulate.mouth import draw_mouth
from pulpseg.simulate.phantom import Phantom, Placed
from pulpseg.simulate.real_shapes import load_shapes
from pulpseg.simulate.scanner import acquire, draw_scanner
from pulpseg.simulate.strays import draw_strays, load_skulls
from pulpseg.simulate.tissue import Truth, draw_tissue
from pulpseg.simulate.tooth import Stage, ToothBank

Patch = dict[str, np.ndarray]
LIVE_MOUTHS = 10
STEPS_PER_MOUTH = 20
REUSE_AFTER = 12  # steps
EXTRACTED_SHARE = 0.07
STRAY_SHARE = 0.13
CORE_MM = 0.6
CANAL_WIDENING_MM = 0.16
IGNORED = -1


class Patches:
    def __init__(self, spec: Spec, seed: int, shapes: Path | None) -> None:
        self.spec, self.seed = spec, seed
        self.bank = ToothBank(seed, load_shapes(shapes) if shapes else None)
        self.skulls = load_skulls(shapes) if shapes and spec.name == "locator" else []
        self._mouth = lru_cache(maxsize=LIVE_MOUTHS + 4)(self._draw_mouth)
        self._batch = lru_cache(maxsize=REUSE_AFTER)(self._draw_batch)

    def batch(self, step: int, size: int) -> Patch:
        """Drawing costs nearly as much as learning, so each batch comes a second time, mirrored."""
        if step // REUSE_AFTER % 2 == 0:
            return self._batch(step, size)
        batch = self._batch(step - REUSE_AFTER, size)
        if self.spec.name == "refiner":
            return {key: np.flip(value, (2, 3, 4)).swapaxes(3, 4).copy() for key, value in batch.items()}
        mirrored = {key: np.flip(value, -1).copy() for key, value in batch.items()}
        for key in ("offset", "crownward"):
            mirrored[key][:, 0] *= -1
        return mirrored

    def _draw_batch(self, step: int, size: int) -> Patch:
        draw = locator_patch if self.spec.name == "locator" else refiner_patch
        first = step // STEPS_PER_MOUTH
        patches = []
        for item in range(size):
            rng = np.random.default_rng([self.seed, step, item])
            chance = rng.random()
            if chance < EXTRACTED_SHARE:
                phantom = draw_extracted(rng, self.bank, first // 2)
            elif chance < EXTRACTED_SHARE + STRAY_SHARE and self.spec.name == "locator":
                phantom = draw_strays(rng, self.skulls)
            else:
                phantom = self._mouth(first + int(rng.integers(LIVE_MOUTHS)))
            patches.append(draw(rng, phantom, self.spec))
        return {key: np.stack([patch[key] for patch in patches]) for key in patches[0]}

    def _draw_mouth(self, index: int) -> Phantom:
        rng = np.random.default_rng([self.seed, index])
        return draw_mouth(rng, self.bank, draw_features(rng), index // 2)


def locator_patch(rng: np.random.Generator, phantom: Phantom, spec: Spec) -> Patch:
    if not phantom.bodies:
        centre = np.zeros(3)
    elif phantom.extracted or rng.random() < 0.91:
        centre = _choose(rng, list(phantom.bodies)).centre + rng.normal(0, [3.5, 3.5, 4.5])
    else:
        bone = phantom.surroundings.bone
        places = rng.uniform(0, bone.grid.shape, (400, 3)).astype(int)
        centre = bone.grid.to_mm(places[np.argmax(bone.voxels[tuple(places.T)] < 0)])
    # The patient sits in the scanner a little turned and nodding.
    frame = Rotation.from_euler("xyz", rng.normal(0, [10, 5, 10]), degrees=True).as_matrix() * rng.uniform(0.92, 1.08)
    grid = Grid.centred(centre, spec.patch, spec.voxel_mm, frame)
    image, truth, seen = _scan(rng, phantom, grid, grey_error=0.2)

    real = np.array([body.tooth.pulp is not None for body in phantom.bodies] + [False])[truth.owner] & seen
    tooth = inside(truth.outer, spec.voxel_mm) * real
    core = inside(np.maximum(truth.outer + CORE_MM, CORE_MM + 0.2 - truth.second), spec.voxel_mm) * real

    owner = truth.owner[::2, ::2, ::2]
    half = grid.binned(2)
    weight = tooth.reshape(half.shape[0], 2, half.shape[1], 2, half.shape[2], 2).mean(axis=(1, 3, 5))
    to_patch = np.linalg.inv(frame)
    # A row for each body, and a last one for voxels far from all.
    table = np.array([*(_facts(body, to_patch, phantom.extracted) for body in phantom.bodies), [0] * 8], np.float32)
    facts = np.moveaxis(table[owner], -1, 0)
    places = np.stack([half.coordinate(row) for row in to_patch])
    return {
        "image": image[None],
        "masks": np.stack([tooth, core]),
        "weight": weight * (weight > 0.5),
        "offset": (facts[:3] - places) / channels.OFFSET_MM,
        "crownward": facts[3:6],
        "upper": facts[6],
        "position": facts[7].astype(np.int64),
    }


def refiner_patch(rng: np.random.Generator, phantom: Phantom, spec: Spec) -> Patch:
    body = _choose(rng, phantom.teeth)
    assert body.tooth.pulp is not None
    canals = body.tooth.pulp.canals
    if canals and rng.random() < 0.5:
        line = canals[rng.integers(len(canals))].centreline
        centre = transform(body.pose, line[rng.integers(len(line))])
    else:
        centre = body.points[rng.integers(len(body.points))]
    # As at inference: along the tooth, give or take, and any way round.
    turn = Rotation.from_euler("zxy", [rng.uniform(0, 360), *rng.normal(0, 9, 2)], degrees=True).as_matrix()
    frame = body.frame @ turn * rng.choice([-1, 1], 3) * rng.uniform(0.92, 1.08)
    border = 2  # blur needs what lies just outside the patch
    grid = Grid.centred(centre + rng.normal(0, 1.2, 3), spec.patch + 2 * border, spec.voxel_mm, frame)
    image, truth, seen = _scan(rng, phantom, grid, grey_error=0.09)

    mine = truth.owner == phantom.bodies.index(body)
    solid = inside(truth.outer, spec.voxel_mm) * seen
    pulp, canal = (inside(truth.pulp - more, spec.voxel_mm * 0.75) * solid for more in (0, CANAL_WIDENING_MM))
    hint = _rough_hint(rng, body, grid, np.where(mine, truth.second, truth.outer)) * seen
    inner = (slice(None), *[slice(border, -border)] * 3)
    return {
        "image": np.stack([image, hint], dtype=np.float32)[inner],
        "masks": np.stack([solid * mine, pulp, canal])[inner],
    }


def _choose(rng: np.random.Generator, bodies: list[Placed]) -> Placed:
    """Molars, buried teeth and root-filled teeth are the harder, and so are seen more."""
    hard = [(b.tooth.shape.kind.position > 5, not b.erupted, b.tooth.stage is Stage.ROOT_FILLED) for b in bodies]
    weights = 1 + 0.7 * np.sum(hard, axis=1)
    return bodies[rng.choice(len(bodies), p=weights / weights.sum())]


def _facts(body: Placed, to_patch: np.ndarray, extracted: bool) -> list[float]:
    """The body's centre, its crownward direction, whether it is upper, and its position."""
    position = 8 if body.tooth.stage is Stage.PRIMARY else body.number % 10 - 1 if body.number else IGNORED
    upper = IGNORED if extracted else body.tooth.shape.kind.upper
    return [*to_patch @ body.centre, *unit(to_patch @ body.frame[:, 2]), upper, position]


def _scan(
    rng: np.random.Generator, phantom: Phantom, grid: Grid, grey_error: float
) -> tuple[np.ndarray, Truth, np.ndarray]:
    """The normalised image, the truth, and which voxels lie in the field of view."""
    density, truth = draw_tissue(rng, phantom, grid)
    voxel_mm = rng.uniform(0.08, 0.2) if phantom.extracted else rng.choice([0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5])
    image = acquire(rng, draw_scanner(rng, voxel_mm), density, phantom, grid)
    image = image * float(np.exp(rng.normal(0, grey_error))) + rng.normal(0.02, grey_error * 0.6)
    seen = np.ones(grid.shape, bool)
    if rng.random() < 0.13:
        normal = unit(rng.normal(size=3) * ([0.05, 0.05, 1] if rng.random() < 0.6 else [1, 1, 0.05]))
        seen = (
            grid.coordinate(normal, grid.corners_mm.mean(axis=0))
            < rng.uniform(0, 0.4) * grid.spacing_mm[0] * grid.shape[0]
        )
        # Past the array is read as soft tissue; past the scanner's cylinder is its darkest value.
        image[~seen] = 0 if rng.random() < 0.6 else -rng.uniform(0.2, 1)
    return np.clip(image, *channels.GREY_RANGE), truth, seen


def _rough_hint(rng: np.random.Generator, body: Placed, grid: Grid, others: np.ndarray) -> np.ndarray:
    """What a locator with faults would say: 1 in this tooth and -1 in its neighbours."""
    local = body.local(grid)
    own = body.tooth.shape.outer.resample(local.moved(affine_from(np.eye(3), rng.normal(0, 0.15, 3))), FAR_MM)
    error = rng.uniform(0.05, 0.4) * noise(rng, grid, rng.uniform(0.9, 2.2)) + rng.normal(0, 0.15)
    fault = rng.random()
    if fault < 0.3:  # a root cut short
        slant = unit(np.array([*rng.normal(0, 0.35, 2), 1]))
        own = np.maximum(own, body.tooth.points[:, 2].min() + rng.uniform(0, 5) - local.coordinate(slant))
    elif fault < 0.5:  # a root drawn on into the bone
        beyond = local.moved(affine_from(np.eye(3), (*rng.normal(0, 0.3, 2), rng.uniform(0.5, 2.5))))
        own = np.minimum(
            own,
            body.tooth.shape.outer.resample(beyond, FAR_MM) + FAR_MM * inside(-local.coordinate(np.eye(3)[2]) - 5, 2),
        )
    if rng.random() < 0.25:  # a leak into bone or a neighbour
        own = own - 1.6 * inside(1.2 - noise(rng, grid, 1.6), 1)
    mine = inside(own + error, 0.4)
    return mine - (1 - mine) * inside(others + error, 0.4) * float(rng.random() < 0.9)
