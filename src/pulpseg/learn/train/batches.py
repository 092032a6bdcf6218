"""Batches from a pool of samples. Each is changed at random, as a sample is used many times."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from pulpseg.nn import channels

Tensors = dict[str, torch.Tensor]
DULLED_SHARE = 0.12
SHADOWED_SHARE = 0.6  # of the patches with metal
METAL_LEVEL = 2.1  # of dentine
LEAST_METAL = 0.01  # of a patch
SLIDE_VOXELS = 4.5  # a standard deviation


def locator_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    batch = stacked(rng, samples, size)
    if rng.random() < 0.5:
        batch = {key: value.flip(-1) for key, value in batch.items()}
        for key in ("offset", "crownward"):
            batch[key][:, 0] *= -1
    return batch | {"image": retouched(rescanned(rng, batch["image"], 0.4))}


def refiner_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    flips, swap = [axis for axis in (2, 3, 4) if rng.random() < 0.5], int(rng.integers(3, 5))
    batch = {key: value.flip(flips).transpose(3, swap) for key, value in stacked(rng, samples, size).items()}
    direction = batch["fields"][:, channels.DIRECTION]
    direction[:, [axis - 2 for axis in flips]] *= -1
    direction[:, [1, swap - 2]] = direction[:, [swap - 2, 1]]
    grey = retouched(rescanned(rng, shadowed(rng, batch["image"][:, :1]), 0.2))
    return batch | {"image": torch.cat([grey, slid(rng, batch["image"][:, 1:])], 1)}


def slid(rng: np.random.Generator, hints: torch.Tensor) -> torch.Tensor:
    """With each tooth's hint moved along its axis. One that often ends at the apex is believed over the scan."""
    moved = []
    for hint in hints:
        slices = torch.arange(hint.shape[1], device=hint.device)
        own = hint[:, (slices + round(rng.normal(0, SLIDE_VOXELS))).clamp(0, len(slices) - 1)].clamp(min=0)
        others = (-hint).clamp(min=0)
        moved.append(own * (1 - others) - others)
    return torch.stack(moved)


def stacked(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    chosen = [samples[i] for i in rng.integers(len(samples), size=size)]
    batch = {key: torch.stack([sample[key] for sample in chosen]) for key in chosen[0]}
    return {key: value.float() if value.is_floating_point() else value.long() for key, value in batch.items()}


def one_for_each(images: torch.Tensor) -> torch.Tensor:
    """Room for one number to each image."""
    return images.new_empty(len(images), *[1] * (images.ndim - 1))


def retouched(grey: torch.Tensor, amount: float = 1.0) -> torch.Tensor:
    """Another contrast, level and grain."""
    gamma, gain = ((amount * spread * one_for_each(grey).normal_()).exp() for spread in (0.07, 0.04))
    grey = torch.where(grey > 0, grey.abs() ** gamma, grey) * gain + amount * 0.025 * one_for_each(grey).normal_()
    return (grey + amount * 0.03 * one_for_each(grey).uniform_() ** 2 * torch.randn_like(grey)).clamp(
        *channels.GREY_RANGE
    )


def shadowed(rng: np.random.Generator, grey: torch.Tensor) -> torch.Tensor:
    """With a dark band at each end of what is as bright as metal. A real one can be deeper than the simulator's."""
    volumes = []
    for volume in grey:
        metal = (volume > METAL_LEVEL).float()
        if metal.mean() > LEAST_METAL and rng.random() < SHADOWED_SHARE:
            shift = int(rng.integers(2, 8))
            padded = functional.pad(metal, (0, 0, 0, 0, shift, shift))
            ends = torch.maximum(padded[:, 2 * shift :], padded[:, : -2 * shift])
            beside = (3 * _blurred(ends, rng.uniform(0.7, 2.5))).clamp(max=1)
            volume = volume - rng.uniform(0.2, 1.0) * beside * (METAL_LEVEL - volume).clamp(0, 1)
        volumes.append(volume)
    return torch.stack(volumes)


def rescanned(rng: np.random.Generator, grey: torch.Tensor, voxel_mm: float) -> torch.Tensor:
    """Some volumes as a duller or noisier scanner would show them."""
    volumes = []
    for volume in grey:
        if rng.random() < DULLED_SHARE:
            glare = rng.uniform(0, 0.45)
            volume = _blurred(volume, rng.uniform(0.05, 0.3) / voxel_mm)
            volume = volume.lerp(_blurred(volume, rng.uniform(0.7, 1.5) / voxel_mm), glare) / (1 - 0.25 * glare)
        if rng.random() < 0.5:
            grain = _blurred(torch.randn_like(volume), rng.uniform(0.1, 0.3) / voxel_mm)
            volume = volume + grain * (rng.uniform(0, 0.04) / grain.std())
        volumes.append(volume)
    return torch.stack(volumes)


def _blurred(volume: torch.Tensor, sigma: float) -> torch.Tensor:
    """Of (channel, slice, row, column), in voxels."""
    for size in volume.shape[1:]:
        places = torch.arange(size, device=volume.device)
        weights = (-(((places[:, None] - places) / sigma) ** 2) / 2).clamp(min=-30).softmax(1)
        volume = torch.tensordot(volume, weights, ([1], [1]))
    return volume


def warps(rng: np.random.Generator, size: int, stretch: float, turn: float, flip_rows: bool) -> torch.Tensor:
    """Linear maps of (row, column), half of them mirrored."""
    scales = np.exp(rng.normal(0, stretch, (size, 2, 1))) * rng.choice([-1, 1], (size, 2, 1))
    if not flip_rows:
        scales[:, 0] = np.abs(scales[:, 0])
    turns = np.eye(2) + rng.normal(0, turn, (size, 1, 1)) * [[0, 1], [-1, 0]] + rng.normal(0, turn / 2, (size, 2, 2))
    return torch.tensor(scales * turns, dtype=torch.float32)


def warped(
    images: torch.Tensor, linear: torch.Tensor, shift: torch.Tensor, padding: str, shape: Sequence[int] | None = None
) -> torch.Tensor:
    """Each image with its content moved by `linear` about its centre, then by `shift`. `shape` keeps its middle."""
    shape = shape or images.shape[2:]
    rows, columns = (torch.arange(n, device=images.device) - (n - 1) / 2 for n in shape)
    sources = (torch.cartesian_prod(rows, columns) - shift) @ torch.linalg.inv_ex(linear)[0].mT
    places = (2 * sources / (images.new_tensor(images.shape[2:]) - 1)).flip(2).view(len(images), *shape, 2)
    return functional.grid_sample(images, places, padding_mode=padding, align_corners=True)
