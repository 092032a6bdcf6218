"""Training patches for the two 3D networks, and their targets."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core import channels
from pulpseg.core.grid import Grid, affine_from, transform, unit
from pulpseg.core.model import Spec
from pulpseg.core.volume import Volume
from pulpseg.simulate.extracted import draw_extracted
from pulpseg.simulate.fields import FAR_MM, inside, noise
from pulpseg.simulate.phantom import Phantom, Placed
from pulpseg.simulate.strays import draw_strays
from pulpseg.simulate.tooth import Stage
from pulpseg.training.patients import IGNORED, Patient, Sample, choose, is_multi_rooted, position_of, scan_part

PATCHES = 32  # of each patient
EXTRACTED_SHARE = 0.09
STRAY_SHARE = 0.13
FINE_SHARE = 0.17
SCANNERS_MM = (0.16, 0.16, 0.16, 0.2, 0.2, 0.2, 0.25, 0.25, 0.3, 0.3, 0.4, 0.5)
CORE_MM = 0.6
CANAL_WIDENING_MM = 0.16


def draw_patches(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    patches = []
    for chance in rng.random(PATCHES):
        phantom = patient.mouth
        if chance < EXTRACTED_SHARE:
            phantom = draw_extracted(rng, patient.bank)
        elif chance < EXTRACTED_SHARE + STRAY_SHARE and spec.name == "locator":
            phantom = draw_strays(rng, patient.skulls)
        patches.append((locator_patch if spec.name == "locator" else refiner_patch)(rng, phantom, spec))
    return patches


def locator_patch(rng: np.random.Generator, phantom: Phantom, spec: Spec) -> Sample:
    if not phantom.bodies:
        centre = np.zeros(3)
    elif phantom.extracted or rng.random() < 0.91:
        centre = choose(rng, list(phantom.bodies)).centre + rng.normal(0, [3.5, 3.5, 4.5])
    else:
        bone = phantom.surroundings.bone
        places = rng.uniform(0, bone.grid.shape, (400, 3)).astype(int)
        centre = bone.grid.to_mm(places[np.argmax(bone.voxels[tuple(places.T)] < 0)])
    grid, frame = locator_grid(rng, centre, spec)
    image, truth, seen = scan_part(rng, phantom, grid, grey_error=0.2)

    real = np.array([body.tooth.pulp is not None for body in phantom.bodies] + [False])[truth.owner] & seen
    tooth = inside(truth.outer, spec.voxel_mm) * real
    core = inside(np.maximum(truth.outer + CORE_MM, CORE_MM + 0.2 - truth.second), spec.voxel_mm) * real
    table = [
        [*b.centre, *b.frame[:, 2], IGNORED if phantom.extracted else b.tooth.shape.kind.upper, position_of(b)]
        for b in phantom.bodies
    ]
    return locator_sample(grid, frame, image, np.stack([tooth, core]), truth.owner, table)


def locator_grid(rng: np.random.Generator, centre: np.ndarray, spec: Spec) -> tuple[Grid, np.ndarray]:
    """The patient sits in the scanner a little turned and nodding."""
    frame = Rotation.from_euler("xyz", rng.normal(0, [10, 5, 10]), degrees=True).as_matrix() * rng.uniform(0.92, 1.08)
    return Grid.centred(centre, spec.patch, spec.voxel_mm, frame), frame


def locator_sample(
    grid: Grid, frame: np.ndarray, image: np.ndarray, masks: np.ndarray, owner: np.ndarray, table: list[list[float]]
) -> Sample:
    """`owner` is each voxel's row of `table`, or -1. A row has a centre, a crownward direction, jaw and position."""
    half, owner = grid.binned(2), owner[::2, ::2, ::2]
    weight = masks[channels.TOOTH].reshape(half.shape[0], 2, half.shape[1], 2, half.shape[2], 2).mean(axis=(1, 3, 5))
    to_patch = np.linalg.inv(frame)
    rows = np.array([*table, [0] * 8], np.float32)
    rows[:, :3], rows[:, 3:6] = rows[:, :3] @ to_patch.T, unit(rows[:, 3:6] @ to_patch.T)
    facts = np.moveaxis(rows[owner], -1, 0)
    places = np.stack([half.coordinate(row) for row in to_patch])
    return {
        "image": image[None].astype(np.float16),
        "masks": masks.astype(np.float16),
        "weight": (weight * (weight > 0.5) * (owner >= 0)).astype(np.float32),
        "offset": (facts[:3] - places) / channels.OFFSET_MM,
        "crownward": facts[3:6].astype(np.float16),
        "upper": facts[6].astype(np.float16),
        "position": facts[7].astype(np.int8),
    }


def refiner_patch(rng: np.random.Generator, phantom: Phantom, spec: Spec) -> Sample:
    body = choose(rng, _hard_teeth(rng, phantom) or phantom.teeth)
    assert body.tooth.pulp is not None
    canals = body.tooth.pulp.canals
    if canals and rng.random() < 0.6:
        # Most often the apical third, and a canal that its dentist missed.
        canal = min(rng.choice(np.array(canals), 2), key=lambda canal: canal.filled.any())
        centre = transform(body.pose, canal.centreline[int(len(canal.centreline) * rng.beta(1.6, 1))])
    else:
        centre = body.points[rng.integers(len(body.points))]
    fine = rng.random() < (0.7 if phantom.extracted else FINE_SHARE)
    scanner_mm = rng.uniform(0.08, 0.15) if fine else rng.choice(SCANNERS_MM)
    voxel_mm = spec.voxel_for(scanner_mm)
    border = 2  # blur needs what lies just outside the patch
    grid = refiner_grid(rng, centre, body.frame, spec.patch + 2 * border, voxel_mm)
    image, truth, seen = scan_part(rng, phantom, grid, 0.09, scanner_mm)

    mine = truth.owner == phantom.bodies.index(body)
    solid = inside(truth.outer, voxel_mm) * seen
    pulp, widened = (inside(truth.pulp - more, voxel_mm * 0.75) * solid for more in (0, CANAL_WIDENING_MM))
    others, apex_mm = np.where(mine, truth.second, truth.outer), body.tooth.points[:, 2].min()
    islands = phantom.surroundings.islands.resample(grid, FAR_MM) if phantom.surroundings.islands else None
    hint = rough_hint(rng, body.tooth.shape.outer, body.local(grid), apex_mm, others, islands) * seen
    inner = (slice(None), *[slice(border, -border)] * 3)
    return {
        "image": np.stack([image, hint], dtype=np.float16)[inner].copy(),
        "masks": np.stack([solid * mine, pulp, widened], dtype=np.float16)[inner].copy(),
    }


def _hard_teeth(rng: np.random.Generator, phantom: Phantom) -> list[Placed]:
    """Now and then, the root-filled molars or the teeth with dense bone at an apex."""
    chance, islands = rng.random(), phantom.surroundings.islands
    if chance < 0.3:
        return [body for body in phantom.teeth if body.tooth.stage is Stage.ROOT_FILLED and is_multi_rooted(body)]
    if chance < 0.5 and islands is not None:
        return [body for body in phantom.teeth if islands.at(body.points[::3], FAR_MM).min() < 0]
    return []


def refiner_grid(rng: np.random.Generator, centre: np.ndarray, frame: np.ndarray, size: int, voxel_mm: float) -> Grid:
    """As at inference: along the tooth, give or take, and any way round."""
    turn = Rotation.from_euler("zxy", [rng.uniform(0, 360), *rng.normal(0, 9, 2)], degrees=True).as_matrix()
    frame = frame @ turn * rng.choice([-1, 1], 3) * rng.uniform(0.92, 1.08)
    return Grid.centred(centre + rng.normal(0, 1.2, 3), size, voxel_mm, frame)


def rough_hint(
    rng: np.random.Generator,
    outer: Volume,
    local: Grid,
    apex_mm: float,
    others: np.ndarray,
    islands: np.ndarray | None = None,
) -> np.ndarray:
    """What a locator with faults would say: 1 in this tooth and -1 in its neighbours.

    `outer` and `local` are in the tooth's frame, where z runs to the crown from 0 at the neck. The rest are distances.
    """
    own = outer.resample(local.moved(affine_from(np.eye(3), rng.normal(0, 0.15, 3))), FAR_MM)
    error = rng.uniform(0.05, 0.4) * noise(rng, local, rng.uniform(0.9, 2.2)) + rng.normal(0, 0.15)
    fault = rng.random()
    if fault < 0.3:  # a root cut short
        slant = unit(np.array([*rng.normal(0, 0.35, 2), 1]))
        own = np.maximum(own, apex_mm + rng.uniform(0, 5) - local.coordinate(slant))
    elif fault < 0.5:  # a root drawn on into the bone
        beyond = local.moved(affine_from(np.eye(3), (*rng.normal(0, 0.3, 2), rng.uniform(0.5, 2.5))))
        own = np.minimum(own, outer.resample(beyond, FAR_MM) + FAR_MM * inside(-local.coordinate(np.eye(3)[2]) - 5, 2))
    if islands is not None and rng.random() < 0.5:
        own = np.minimum(own, np.maximum(islands + 0.3, 1 - others))
    if rng.random() < 0.25:  # a leak into bone or a neighbour
        own = own - 1.6 * inside(1.2 - noise(rng, local, 1.6), 1)
    mine = inside(own + error, 0.4)
    return mine - (1 - mine) * inside(others + error, 0.4) * float(rng.random() < 0.9)
