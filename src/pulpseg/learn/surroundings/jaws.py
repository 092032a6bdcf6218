"""Patches of jaws, nerve canals, sinuses and implants, and how a network is judged on them."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch.nn import functional

from pulpseg.core.grid import Grid
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.fields import blurred_within, inside, noise, smoothstep
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.phantom import Phantom
from pulpseg.learn.simulate.truth import jaw_distances
from pulpseg.learn.train.batches import Tensors, rescanned, retouched
from pulpseg.learn.train.patients import Patient, Sample, scan_part
from pulpseg.learn.train.scores import Score, score_masks
from pulpseg.nn import channels
from pulpseg.nn.model import Spec
from pulpseg.nn.runner import Network

MOUTHS = 3  # of each patient's teeth, which take longer to draw than their jaws
PATCHES = 14  # of each mouth
NAMES = ("mandible", "maxilla", "nerve", "sinus", "implant")
WEIGHTS = (1.0, 1.0, 1.5, 1.0, 0.3)
OPEN_MARROW_SHARE = 0.55  # of the patches with a nerve canal
WHOLE = 255  # a mask's share is kept in a byte


def draw_jaw_patches(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    plain = [[feature for feature in (Feature.GAPS, Feature.OPEN_BITE) if rng.random() < 0.5] for _ in range(1, MOUTHS)]
    mouths = [patient.mouth, *(draw_mouth(rng, patient.bank, features) for features in plain)]
    return [_patch(rng, mouth, spec) for mouth in mouths for _ in range(PATCHES)]


def _patch(rng: np.random.Generator, mouth: Phantom, spec: Spec) -> Sample:
    turn = Rotation.from_euler("xyz", rng.standard_t(5, 3) * [11, 7, 16], degrees=True).as_matrix()
    frame = turn * rng.uniform(0.88, 1.12) * rng.normal(1, 0.05, 3)
    grid = Grid.centred(_aim(rng, mouth), spec.patch, spec.voxel_mm, frame)
    image, truth, seen = scan_part(rng, mouth, grid, 0.16, rng.uniform(0.2, 0.45), cut_share=0.3)
    masks = inside(jaw_distances(mouth, grid, truth), spec.voxel_mm) * seen
    return {"image": image[None].astype(np.float16), "masks": np.rint(WHOLE * masks).astype(np.uint8)}


def _aim(rng: np.random.Generator, mouth: Phantom) -> np.ndarray:
    jaws, chance = mouth.surroundings.jaws, rng.random()
    assert jaws is not None
    implants = [body for body in mouth.bodies if body.tooth.has("implant")]
    if implants and rng.random() < 0.35:
        return implants[rng.integers(len(implants))].centre + rng.normal(0, 5, 3)
    if chance < 0.45:
        return rng.choice(jaws.nerve_paths[rng.integers(2)]) + rng.normal([0, 0, 2], 4)
    body = mouth.bodies[rng.integers(len(mouth.bodies))]
    if chance < 0.72:  # the sinus floor, and the nose beside it
        upper = [body.centre for body in mouth.bodies if body.tooth.shape.kind.upper]
        return rng.choice(upper) * [rng.uniform(0.5, 1.1), 1, 1] + rng.normal([0, 3, 14], [4, 5, 6])
    if chance < 0.86:
        return body.centre - 7 * body.frame[:, 2] + rng.normal(0, 5, 3)
    return rng.uniform([-45, 0, -40], [45, 90, 45])


def jaw_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    chosen = [_with_open_marrow(rng, _cropped(rng, samples[i])) for i in rng.integers(len(samples), size=size)]
    batch = {key: torch.stack([sample[key] for sample in chosen]) for key in chosen[0]}
    if rng.random() < 0.5:
        batch = {key: value.flip(-1) for key, value in batch.items()}
    return batch | {"image": retouched(rescanned(rng, batch["image"], 0.5), 1.5)}


def _cropped(rng: np.random.Generator, patch: Tensors) -> Tensors:
    """It keeps its width, which tells a sinus from the nose."""
    side = patch["image"].shape[1]
    kept = side * 3 // 4
    slices, rows = (slice(start, start + kept) for start in rng.integers(side - kept + 1, size=2))
    return {key: value[:, slices, rows] for key, value in patch.items()}


def _with_open_marrow(rng: np.random.Generator, patch: Tensors) -> Tensors:
    """Real marrow is often darker than the canal in it, so that only the canal's wall tells them apart."""
    grey = patch["image"][0].float()
    if not patch["masks"][channels.NERVE].any() or rng.random() > OPEN_MARROW_SHARE:
        return patch | {"image": grey[None]}
    mandible, nerve = patch["masks"][[channels.MANDIBLE, channels.NERVE]].cpu().numpy() / np.float32(WHOLE)
    wall = np.minimum(rng.uniform(2.2, 4) * blurred_within(nerve, rng.uniform(0.6, 1)), 1)
    under_cortex = smoothstep(blurred_within(mandible, 3.5) - rng.uniform(0.7, 0.88), 0, 0.08)
    blotches = noise(rng, Grid(nerve.shape, np.eye(4)), rng.uniform(2, 6))
    emptied = (
        under_cortex
        * smoothstep(blurred_within(nerve, 7), 0.001, 0.005)
        * smoothstep(blotches + rng.uniform(0, 2), 0, 1)
    )
    emptied = blurred_within(emptied * (1 - wall), 0.5) * rng.uniform(0.6, 1)
    added = (
        rng.uniform(0, 0.2) * nerve + rng.uniform(0, 0.3) * np.maximum(wall - blurred_within(nerve, 0.5), 0)
    ) * mandible
    grey = grey.lerp(grey.new_tensor(rng.uniform(-0.05, 0.15)), grey.new_tensor(emptied)) + grey.new_tensor(added)
    return patch | {"image": grey[None]}


def jaw_losses(outputs: tuple[torch.Tensor, ...], batch: Tensors) -> Tensors:
    """Dice is taken over the batch, as most patches lack most structures."""
    logits, target = outputs[0], batch["masks"] / WHOLE
    probability, over = logits.sigmoid(), (0, 2, 3, 4)
    dice = (2 * (probability * target).sum(over) + 300) / ((probability.square() + target.square()).sum(over) + 300)
    entropy = functional.binary_cross_entropy_with_logits(logits, target, reduction="none").mean(over)
    # A nerve canal fills a hundredth of a patch, so its cross-entropy would count for nothing.
    scales = [12 if index in (channels.NERVE, channels.IMPLANT) else 2 for index in range(channels.JAW_MASKS)]
    return {name: WEIGHTS[i] * (scales[i] * entropy[i] + 1 - dice[i]) for i, name in enumerate(NAMES)}


def score_jaws(network: Network, patch: Sample) -> Score:
    found, true = network.run_one(patch["image"])[0] > 0, patch["masks"] > WHOLE / 2
    return {
        f"{name}_dice": score_masks(found[i], true[i], network.spec.voxel_mm)["dice"] for i, name in enumerate(NAMES)
    }
