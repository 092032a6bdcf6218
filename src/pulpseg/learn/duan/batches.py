"""Batches of panoramas and of slices, each changed at random."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from torch.nn import functional

from pulpseg.learn.train.batches import Tensors, one_for_each, retouched, stacked, warped, warps
from pulpseg.learn.train.patches import CANAL_WIDENING_MM
from pulpseg.papers.duan.refiner import ERASED

BOXES_IN_A_BATCH = 16


def detector_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    batch = stacked(rng, samples, size)
    image = batch["image"]
    linear = warps(rng, size, 0.09, 0.05, flip_rows=False).to(image.device)
    shift = torch.tensor(rng.normal(0, [5, 12], (size, 1, 2)), dtype=torch.float32, device=image.device)
    centre = (torch.tensor(image.shape[2:], device=image.device) - 1) / 2

    def moved(points: torch.Tensor) -> torch.Tensor:
        return ((points.flatten(1, 2) - centre) @ linear.mT + centre + shift).view(points.shape)

    shading = functional.interpolate(
        0.12 * torch.randn(size, 1, 3, 7, device=image.device), image.shape[2:], mode="bicubic"
    )
    image = retouched(warped(image, linear, shift, "zeros") * shading.exp(), 2.2)
    outlines = moved(batch["outlines"])
    low, high = outlines.amin(2), outlines.amax(2)
    middles = (low + high) / 2
    return batch | {
        "image": image,
        "rectangles": torch.cat([middles, high - low + 1], 2),
        "ends": torch.cat([moved(batch["ends"][..., :2]), batch["ends"][..., 2:]], 3),
        "present": batch["present"] * ((middles - centre).abs() < centre).all(2),
    }


def slice_batch(
    rng: np.random.Generator,
    samples: Sequence[Tensors],
    size: int,
    views: Sequence[int],
    pulp: bool,
    apices: float = 0.0,
    window: tuple[int, int] | None = None,
) -> Tensors:
    """Slices of tooth boxes. For the pulp they show only the tooth, cut out too tightly or too loosely.

    `apices` is how much more often axial slices near the apex are taken. `window` is the size of a part of each
    slice to keep, as most of a large box is far from its tooth.
    """
    parts = []
    for count in map(len, np.array_split(np.arange(size), min(size, BOXES_IN_A_BATCH))):
        box, axis = samples[int(rng.integers(len(samples)))], int(rng.choice(views))
        chances = box[f"toothed{axis}"] + (1e-3 if pulp else 0.5)
        if apices:
            chances += apices * ((box["height"].flatten() + 0.9).abs() < 0.3)
        chosen = torch.multinomial(chances, count, replacement=True)
        volumes = (box[name].expand(box["grey"].shape) for name in ("grey", "height", "away", "tooth", "pulp"))
        parts.append(torch.stack([volume.index_select(axis, chosen).movedim(axis, 0) for volume in volumes], 1))
    # A long tooth has a longer box.
    rows = min(part.shape[2] for part in parts)
    slices = torch.cat([part.narrow(2, (part.shape[2] - rows) // 2, rows) for part in parts]).float()
    axial = tuple(views) == (0,)
    linear = warps(rng, size, 0.06, 0.15 if axial else 0.06, flip_rows=axial).to(slices.device)
    shift = 2 * torch.randn(size, 1, 2, device=slices.device)
    if window:
        shift = shift * (2 if pulp else 4)
    grey, height, away, tooth, cavity = warped(slices, linear, shift, "border", window).split(1, 1)
    grey, masks = retouched(grey), _inside(tooth, 0.16)
    if pulp:
        error = functional.interpolate(torch.randn(size, 1, 7, 5, device=grey.device), grey.shape[2:], mode="bilinear")
        # Where a root's outline leaks, dark marrow comes with it, and is no pulp.
        leak = (error - 0.2).clamp(0, 1.3) * (height < 0) * (one_for_each(grey).uniform_() < 0.3)
        grey = torch.where(tooth < 0.1 * error + leak + 0.1 * one_for_each(grey).normal_() + 0.04, grey, ERASED)
        masks = masks * _inside(torch.cat([cavity, cavity - CANAL_WIDENING_MM], 1), 0.14)
    return {"image": torch.cat([grey, height, away], 1), "masks": masks}


def _inside(distance: torch.Tensor, edge_mm: float) -> torch.Tensor:
    return (0.5 - distance / edge_mm).clamp(0, 1)
