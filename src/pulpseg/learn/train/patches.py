"""Training patches for the two 3D networks, and their targets."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import Grid, transform, unit
from pulpseg.learn.simulate.extracted import draw_extracted
from pulpseg.learn.simulate.fields import FAR_MM, inside
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.strays import draw_strays
from pulpseg.learn.simulate.texture import joined
from pulpseg.learn.simulate.tooth import Stage
from pulpseg.learn.train.canal_targets import canal_targets
from pulpseg.learn.train.hints import rough_hint
from pulpseg.learn.train.patients import IGNORED, Patient, Sample, choose, is_multi_rooted, position_of, scan_part
from pulpseg.nn import channels
from pulpseg.nn.model import Spec

PATCHES = {"locator": 14, "refiner": 64}  # of each patient
EXTRACTED_SHARE = 0.13
STRAY_SHARE = 0.09
FINE_SHARE = 0.2
BINNED_SHARE = 0.55  # of fine scans, which are looked at in the usual voxels too
APEX_SHARE = 0.48
CANAL_SHARE = 0.34
UPSIDE_DOWN_SHARE = 0.12
SCANNERS_MM = (0.16, 0.16, 0.16, 0.2, 0.2, 0.2, 0.25, 0.25, 0.3, 0.3, 0.4, 0.5)
CORE_MM = 0.6
CANAL_WIDENING_MM = 0.16


def draw_patches(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    patches = []
    extracted = draw_extracted(rng, patient.bank)
    for chance in rng.random(PATCHES[spec.name]):
        phantom = patient.mouth
        if chance < EXTRACTED_SHARE:
            phantom = extracted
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
    upside_down = bool(rng.random() < UPSIDE_DOWN_SHARE)
    grid, frame = locator_grid(rng, centre, spec, upside_down)
    image, truth, seen = scan_part(rng, phantom, grid, grey_error=0.2, cut_share=0.25)

    real = np.array([body.tooth.pulp is not None for body in phantom.bodies] + [False])[truth.owner] & seen
    tooth = inside(truth.outer, spec.voxel_mm) * real
    core = inside(np.maximum(truth.outer + CORE_MM, CORE_MM + 0.2 - truth.second), spec.voxel_mm) * real
    # The locator gives the jaw that the header implies. Whether the anatomy agrees is for the identifier to say.
    jaws = [IGNORED if phantom.extracted else body.tooth.shape.kind.upper != upside_down for body in phantom.bodies]
    table = [[*b.centre, *b.frame[:, 2], jaw, position_of(b)] for b, jaw in zip(phantom.bodies, jaws, strict=True)]
    return locator_sample(grid, frame, image, np.stack([tooth, core]), truth.owner, table)


def locator_grid(
    rng: np.random.Generator, centre: np.ndarray, spec: Spec, upside_down: bool = False
) -> tuple[Grid, np.ndarray]:
    """The patient sits in the scanner turned and nodding."""
    angles = rng.standard_t(5, 3) * [10, 6, 24] + [0, 180 * upside_down, 0]
    frame = Rotation.from_euler("xyz", angles, degrees=True).as_matrix() * rng.uniform(0.9, 1.12)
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
    aim = rng.random()
    if canals and aim < APEX_SHARE + CANAL_SHARE:
        # Most often a canal that its dentist missed.
        line = min(rng.choice(np.array(canals), 2), key=lambda canal: canal.filled.any()).centreline
        along = rng.uniform(0.8, 1) if aim < APEX_SHARE else 0.8 * rng.random() ** 1.5
        centre = transform(body.pose, line[int(len(line) * along)])
    else:
        centre = body.points[rng.integers(len(body.points))]
    fine = rng.random() < (0.7 if phantom.extracted else FINE_SHARE)
    scanner_mm = rng.uniform(0.08, 0.15) if fine else rng.choice(SCANNERS_MM)
    voxel_mm = spec.voxel_mm if rng.random() < BINNED_SHARE else spec.voxel_for(scanner_mm)
    border = 2  # blur needs what lies just outside the patch
    grid = refiner_grid(rng, centre, body.frame, spec.patch + 2 * border, voxel_mm)
    image, truth, seen = scan_part(rng, phantom, grid, 0.09, scanner_mm)

    mine = truth.owner == phantom.bodies.index(body)
    solid = inside(truth.outer, voxel_mm) * seen
    pulp, widened = (inside(truth.pulp - more, voxel_mm * 0.75) * solid for more in (0, CANAL_WIDENING_MM))
    others, apex_mm = np.where(mine, truth.second, truth.outer), body.tooth.points[:, 2].min()
    islands = joined(phantom.surroundings.islands, grid)
    hint = rough_hint(rng, body.tooth.shape.outer, body.local(grid), apex_mm, others, islands) * seen
    inner = (slice(None), *[slice(border, -border)] * 3)
    kept = grid.crop(inner[1:])
    shown = [phantom.bodies[index] for index in np.unique(truth.owner[truth.outer < 0.5])]
    canal_masks, fields = canal_targets(shown, kept, voxel_mm)
    fields *= seen[inner[1:]][::2, ::2, ::2]
    masks = np.concatenate([np.stack([solid * mine, pulp, widened])[inner], canal_masks * seen[inner[1:]]])
    return {
        "image": np.stack([image, hint], dtype=np.float16)[inner].copy(),
        "masks": masks.astype(np.float16),
        "fields": fields.astype(np.float16),
    }


def _hard_teeth(rng: np.random.Generator, phantom: Phantom) -> list[Placed]:
    """Now and then, the teeth of one kind that is hard to outline."""
    chance, teeth = rng.random(), phantom.teeth
    if chance < 0.15:
        return [body for body in teeth if body.tooth.stage is Stage.ROOT_FILLED and is_multi_rooted(body)]
    if chance < 0.33:
        return [body for body in teeth if any(root.hook for root in body.tooth.shape.roots.values())]
    if chance < 0.45:
        islands = phantom.surroundings.islands
        return [body for body in teeth if any(field.at(body.points[::5], FAR_MM).min() < 0.5 for field in islands)]
    if chance < 0.75:
        return [body for body in teeth if (pulp := body.tooth.pulp) and len(pulp.canals) > len(pulp.roots)]
    return []


def refiner_grid(rng: np.random.Generator, centre: np.ndarray, frame: np.ndarray, size: int, voxel_mm: float) -> Grid:
    """As at inference: along the tooth, give or take, and any way round."""
    turn = Rotation.from_euler("zxy", [rng.uniform(0, 360), *rng.normal(0, 9, 2)], degrees=True).as_matrix()
    frame = frame @ turn * rng.choice([-1, 1], 3) * rng.uniform(0.9, 1.14)
    return Grid.centred(centre + rng.normal(0, 1.2, 3), size, voxel_mm, frame)
