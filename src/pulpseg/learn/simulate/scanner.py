"""What a cone-beam scanner does to densities: streaks, blur, noise, shading and saturation."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.learn.simulate.fields import blurred_within, noise
from pulpseg.learn.simulate.metal import reconstruct_metal
from pulpseg.learn.simulate.phantom import Phantom

DULL_SHARE = 0.2  # of scanners, whose glare all but hides ligaments and canals
STREAK_RANGE = (-1.0, 0.4)  # what a reconstruction adds beyond this is the metal itself


@dataclass(frozen=True)
class Scanner:
    blur_mm: float
    noise: float  # standard deviation, with dentine at 1
    grain_mm: float
    sharpening: float
    glare: float  # the share of each voxel that spreads over millimetres
    shading: float
    streaks: float  # 1 leaves them as reconstructed
    ceiling: float


def draw_scanner(rng: np.random.Generator, voxel_mm: float) -> Scanner:
    """A scanner that would reconstruct at this voxel size."""
    blur = float(np.hypot(rng.uniform(0.05, 0.36), voxel_mm * rng.uniform(0.35, 1.1)))
    return Scanner(
        blur_mm=blur,
        noise=rng.uniform(0.01, 0.06) if rng.random() < 0.8 else rng.uniform(0.06, 0.13) * min(0.25 / blur, 1),
        grain_mm=blur * rng.uniform(0.4, 1.0),
        sharpening=rng.uniform(0, 0.7) if rng.random() < 0.4 else 0.0,
        glare=rng.uniform(0.3, 0.65) if rng.random() < DULL_SHARE else max(rng.uniform(-0.15, 0.3), 0),
        shading=rng.uniform(0, 0.15),
        streaks=rng.uniform(0.4, 2.0),
        ceiling=rng.uniform(1.25, 2.2) if rng.random() < 0.3 else rng.uniform(2.2, 7),
    )


def acquire(
    rng: np.random.Generator, scanner: Scanner, density: np.ndarray, phantom: Phantom, grid: Grid
) -> np.ndarray:
    image = density.copy()
    if metal := reconstruct_metal(phantom):
        added = metal.resample(grid)
        image += added + (scanner.streaks - 1) * np.clip(added, *STREAK_RANGE)
    if scanner.glare:
        image += scanner.glare * (blurred_within(image, rng.uniform(0.6, 1.6) / grid.spacing_mm) - image)
    sigmas = scanner.blur_mm / grid.spacing_mm
    # Drawing with partial volume has already blurred by about a third of a voxel.
    image = blurred_within(image, np.sqrt(np.maximum(sigmas**2 - 0.1, 0.01)))
    if scanner.sharpening:
        image += scanner.sharpening * (image - blurred_within(image, 2 * sigmas))
    image += scanner.noise * noise(rng, grid, scanner.grain_mm)
    image += scanner.shading * noise(rng, grid, 7) * (0.4 + 0.7 * np.clip(image, 0, 2))
    return np.clip(image, -1.3, scanner.ceiling)
