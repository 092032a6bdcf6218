"""Cubes round apices. Each is kept without noise, so that every batch can give it another lesion and another grain."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch.nn import functional

from pulpseg.core.grid import Grid, transform
from pulpseg.learn.simulate.fields import FAR_MM, blurred_within, inside, noise
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.scanner import acquire, draw_scanner
from pulpseg.learn.simulate.texture import joined
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import Stage
from pulpseg.learn.surroundings.specs import LESIONS
from pulpseg.learn.train.batches import Tensors, retouched
from pulpseg.learn.train.patients import Patient, Sample
from pulpseg.learn.train.scores import Score, score_masks
from pulpseg.nn import channels
from pulpseg.nn.model import Spec
from pulpseg.nn.runner import Network

CUBES = 44  # of each patient
SCANNERS_MM = (0.1, 0.15, 0.2, 0.2, 0.25, 0.3, 0.3, 0.4)
TRIMMED = 8  # voxels that a batch cuts off each side's length
LESION_SHARE = 0.45  # of the clear apices in a batch, which are given one
VOID_SHARE = 0.2  # of all, which are given a marrow space that spares the socket's wall
OPEN_MARROW_SHARE = 0.25  # and which have little left between the plates of bone but that wall


def draw_apices(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    mouth = patient.mouth
    diseased = {(lesion.number, lesion.root) for lesion in mouth.surroundings.lesions}
    roots = [(body, name) for body in mouth.teeth for name in body.tooth.shape.roots]
    hard = (Stage.ROOT_FILLED, Stage.IMMATURE)
    weights = np.array([1 + (body.tooth.stage in hard) + 2 * ((body.number, name) in diseased) for body, name in roots])
    chosen = [roots[int(index)] for index in rng.choice(len(roots), CUBES, p=weights / weights.sum())]
    return [_cube(rng, mouth, body, name, spec) for body, name in chosen]


def _cube(rng: np.random.Generator, mouth: Phantom, body: Placed, root: str, spec: Spec) -> Sample:
    # A growing or resorbed root ends before its course does.
    course = transform(body.pose, body.tooth.shape.roots[root].course)
    apex = body.points[np.linalg.norm(body.points - course[-1], axis=1).argmin()]
    turn = Rotation.from_euler("zxy", [rng.uniform(0, 360), *rng.normal(0, 10, 2)], degrees=True).as_matrix()
    frame = body.frame @ turn * rng.uniform(0.88, 1.14)
    centre = apex - channels.BEYOND_APEX_MM * body.frame[:, 2] + rng.normal(0, 0.8, 3)
    grid = Grid.centred(centre, spec.patch, spec.voxel_mm, frame)
    density, truth = draw_tissue(rng, mouth, grid)
    scanner = draw_scanner(rng, rng.choice(SCANNERS_MM))
    image = acquire(rng, replace(scanner, noise=0.0), density, mouth, grid) / (1 - 0.25 * scanner.glare)
    bone = mouth.surroundings.bone.resample(grid, FAR_MM)
    lesions = joined((lesion.field for lesion in mouth.surroundings.lesions), grid)
    distances = np.stack([truth.outer, bone, truth.airway, np.maximum(lesions, bone)])
    return {
        "image": image.astype(np.float16),
        "distances": distances.astype(np.float16),
        "apex": (grid.to_index(apex) * spec.voxel_mm).astype(np.float32),
        "scanner": np.array([scanner.blur_mm, scanner.glare], np.float32),
        "closed": np.array(body.tooth.stage in (Stage.MATURE, Stage.ROOT_FILLED)),
    }


def lesion_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    chosen = [samples[i] for i in rng.integers(len(samples), size=size)]
    cubes = np.stack(
        [_varied(rng, {key: value.float().cpu().numpy() for key, value in cube.items()}) for cube in chosen]
    )
    batch = torch.from_numpy(cubes).to(chosen[0]["image"].device)
    batch = batch.flip([axis for axis in (3, 4) if rng.random() < 0.5]).transpose(3, int(rng.integers(3, 5)))
    grey, spot, masks = batch.split(1, 1)
    return {"image": torch.cat([retouched(grey, 2.0), spot], 1), "masks": masks}


def _varied(rng: np.random.Generator, cube: Sample) -> np.ndarray:
    """Its grey values, the spot on its apex, and its lesions. Places are in millimetres along the array's axes."""
    voxel_mm, corner = LESIONS.voxel_mm, rng.integers([TRIMMED // 2 + 1, TRIMMED + 1, TRIMMED + 1])
    box = tuple(slice(start, start + len(cube["image"]) - TRIMMED) for start in corner)
    image = cube["image"][box].copy()
    tooth, bone, airway, drawn = cube["distances"][:, *box].copy()
    grid = Grid(image.shape, np.diag([voxel_mm] * 3 + [1]))
    (blur_mm, glare), apex = cube["scanner"].tolist(), cube["apex"] - corner * voxel_mm
    lesions = inside(np.maximum(drawn, -tooth), voxel_mm)
    clear = drawn[tuple(np.clip(grid.to_index(apex).astype(int), 0, len(drawn) - 1))] > 2

    def hollow_out(distance: np.ndarray, level: float) -> None:
        share = blurred_within(inside(distance, voxel_mm), blur_mm * rng.uniform(0.5, 1.2) / voxel_mm)
        image[...] += (level - image) * share

    if rng.random() < VOID_SHARE:
        void = _lump(rng, grid, apex + rng.normal([-2, 0, 0], 2), rng.uniform(1, 4), 0.3)
        spared = np.maximum(rng.uniform(0.8, 1.6) - tooth, np.maximum(bone + 1, 0.7 - airway))
        hollow_out(np.maximum(np.maximum(void, spared), -drawn), rng.uniform(0, 0.3))
    if rng.random() < OPEN_MARROW_SHARE:
        bays = noise(rng, grid, rng.uniform(1.2, 3)) - rng.uniform(0, 1.5)
        struts = rng.uniform(-0.1, 0.2) - np.abs(noise(rng, grid, rng.uniform(0.6, 1.2)))
        socket, plates = rng.uniform(0.4, 0.9) - tooth, np.maximum(bone + rng.uniform(0.7, 1.8), 0.6 - airway)
        hollow_out(np.max([bays, struts, socket, plates, -drawn], axis=0), rng.uniform(0.03, 0.35))
    if clear and cube["closed"] and rng.random() < LESION_SHARE:
        radius = float(np.exp(rng.uniform(-0.1, 1.7)))
        centre = apex + radius * rng.normal([-0.3, 0, 0], [0.25, 0.2, 0.2])
        lump = _lump(rng, grid, centre, radius, rng.uniform(0.03, 0.22))
        if rng.random() < 0.3:  # a rim of denser bone
            rim = inside(np.maximum(np.maximum(lump - 0.4, bone), -tooth), voxel_mm)
            image += np.maximum(rng.uniform(0.5, 0.9) - image, 0) * blurred_within(rim, blur_mm / voxel_mm)
        else:
            lump = np.maximum(lump, -airway)
        tip = np.float32(rng.uniform(0, 1.5) * (rng.random() < 0.3))  # how much of the root is resorbed
        root = np.maximum(tooth - rng.uniform(-0.15, 0.25), apex[0] + tip - 0.5 - grid.coordinate(np.eye(3)[0]))
        lesion = np.maximum(np.maximum(lump, bone), -root)
        hollow_out(
            np.maximum(lesion if rng.random() < 0.5 else lump, -root),
            rng.uniform(-0.06, 0.2) + 0.25 * glare * rng.random(),
        )
        lesions = np.maximum(lesions, inside(lesion, voxel_mm))
    image += rng.uniform(0.01, 0.09) * noise(rng, grid, blur_mm * rng.uniform(0.3, 0.9))
    # An outline's apex is off, and most often short.
    marked = apex + rng.normal(0, 0.4, 3) + [min(rng.exponential(0.5), 2.5), 0, 0]
    spot = channels.apex_spot(np.sqrt(_squared(grid, marked, np.eye(3))))
    return np.stack([image, spot, lesions], dtype=np.float32)


def _lump(rng: np.random.Generator, grid: Grid, centre: np.ndarray, radius: float, lumpiness: float) -> np.ndarray:
    """About the distance to a lumpy ellipsoid."""
    axes = Rotation.random(rng=rng).as_matrix() * np.exp(rng.normal(0, 0.15, (3, 1)))
    bumps = lumpiness * radius * noise(rng, grid, max(radius * rng.uniform(0.3, 0.7), 0.5))
    return np.sqrt(_squared(grid, centre, axes)) - radius + bumps


def _squared(grid: Grid, centre: np.ndarray, axes: np.ndarray) -> np.ndarray:
    return np.sum([grid.coordinate(axis, centre) ** 2 for axis in axes], axis=0)


def lesion_losses(outputs: tuple[torch.Tensor, ...], batch: Tensors) -> Tensors:
    """Dice is taken for each cube, so that a small lesion counts. `found` makes the surest voxel a confidence."""
    logits, target = outputs[0].flatten(1), batch["masks"].flatten(1)
    probability = logits.sigmoid()
    dice = (2 * (probability * target).sum(1) + 40) / ((probability.square() + target.square()).sum(1) + 40)
    near = batch["image"][:, 1].flatten(1) > 0.1
    surest = torch.where(near, logits, -30).amax(1)
    return {
        "lesion": 8 * functional.binary_cross_entropy_with_logits(logits, target) + 1 - dice.mean(),
        "found": 0.1 * functional.binary_cross_entropy_with_logits(surest, (target * near).amax(1)),
    }


def score_apex(network: Network, cube: Sample) -> Score:
    batch = lesion_batch(np.random.default_rng(0), [{k: torch.tensor(v) for k, v in cube.items()}], 1)
    found = network.run_one(batch["image"][0].numpy())[0][0] > 0
    return {"lesion_dice": score_masks(found, batch["masks"][0, 0].numpy() > 0.5, network.spec.voxel_mm)["dice"]}
