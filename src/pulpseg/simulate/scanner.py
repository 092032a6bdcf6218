"""What a cone-beam scanner does to densities: streaks, blur, noise, shading and saturation."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Grid, transform
from pulpseg.simulate.dentistry import METAL_DENSITY
from pulpseg.simulate.fields import noise
from pulpseg.simulate.hardening import hardening
from pulpseg.simulate.phantom import Phantom
from pulpseg.simulate.tooth import Stage

STREAK_SOURCES = 5  # the nearest; more add time and little else
HARDENING = (0.4, 1.6)
_hardening = lru_cache(maxsize=8)(hardening)  # training draws many patches of one tooth


@dataclass(frozen=True)
class Scanner:
    blur_mm: float
    noise: float  # standard deviation, with dentine at 1
    grain_mm: float
    sharpening: float
    glare: float  # the share of each voxel that spreads over millimetres
    shading: float
    streaks: float
    ceiling: float


def draw_scanner(rng: np.random.Generator, voxel_mm: float) -> Scanner:
    """A scanner that would reconstruct at this voxel size."""
    blur = float(np.hypot(rng.uniform(0.05, 0.36), voxel_mm * rng.uniform(0.35, 1.1)))
    return Scanner(
        blur_mm=blur,
        noise=rng.uniform(0.01, 0.06) if rng.random() < 0.8 else rng.uniform(0.06, 0.13) * min(0.25 / blur, 1),
        grain_mm=blur * rng.uniform(0.4, 1.0),
        sharpening=rng.uniform(0, 0.7) if rng.random() < 0.4 else 0.0,
        glare=rng.uniform(0, 0.3) if rng.random() < 0.6 else 0.0,
        shading=rng.uniform(0, 0.15),
        streaks=rng.uniform(0.2, 1.7),
        ceiling=rng.uniform(1.25, 2.2) if rng.random() < 0.3 else rng.uniform(2.2, 7),
    )


def acquire(
    rng: np.random.Generator, scanner: Scanner, density: np.ndarray, phantom: Phantom, grid: Grid
) -> np.ndarray:
    image = density + scanner.streaks * (_streaks(rng, phantom, grid) + _hardened(rng, phantom, grid))
    if scanner.glare:
        size = 2 * round(rng.uniform(0.6, 1.4) / grid.spacing_mm[0]) + 1
        image += scanner.glare * (ndimage.uniform_filter(ndimage.uniform_filter(image, size), size) - image)
    sigmas = scanner.blur_mm / grid.spacing_mm
    # Drawing with partial volume has already blurred by about a third of a voxel.
    image = ndimage.gaussian_filter(image, np.sqrt(np.maximum(sigmas**2 - 0.1, 0.01)), truncate=3)
    if scanner.sharpening:
        image += scanner.sharpening * (image - ndimage.gaussian_filter(image, 2 * sigmas, truncate=2))
    image += scanner.noise * noise(rng, grid, scanner.grain_mm)
    image += scanner.shading * noise(rng, grid, 7) * (0.4 + 0.7 * np.clip(image, 0, 2))
    return np.minimum(image, scanner.ceiling)


def _hardened(rng: np.random.Generator, phantom: Phantom, grid: Grid) -> np.ndarray:
    total = np.zeros(grid.shape, np.float32)
    for body in phantom.bodies:
        if body.tooth.stage is Stage.ROOT_FILLED and grid.box_of(body.points, margin=12):
            error = _hardening(body)
            if error is not None and (box := grid.box_of(error.grid.corners_mm)):
                total[box] += rng.uniform(*HARDENING) * error.resample(grid.crop(box))
    return total


def _sources(phantom: Phantom) -> list[tuple[np.ndarray, float, float, float]]:
    """Each dense object's centre, radius, half-height and strength."""
    sources = [(bead.centre, 1.8, 1.4, 1.0) for bead in phantom.braces if bead.streaks]
    for body in phantom.bodies:
        tooth, size = body.tooth, body.tooth.shape.size
        if tooth.restoration is not None and tooth.restoration.density > METAL_DENSITY:
            sources.append((transform(body.pose, (0, 0, size.crown * 0.55)), size.md * 0.4, size.crown * 0.42, 1.0))
        if tooth.pulp is None:
            sources.append((body.centre, 2.0, size.root / 2, 0.4))
            continue
        for canal in tooth.pulp.canals:
            if canal.filled.any():
                line = transform(body.pose, canal.centreline[canal.filled])
                sources.append((line.mean(axis=0), 0.8, np.ptp(line[:, 2]) / 2 + 0.5, 0.7))
    return sources


def _streaks(rng: np.random.Generator, phantom: Phantom, grid: Grid) -> np.ndarray:
    """Rays from each piece of metal and dark bands between pairs, in the planes that hold them."""
    total = np.zeros(grid.shape, np.float32)
    corners = grid.corners_mm
    sources = [s for s in _sources(phantom) if corners[:, 2].min() - s[2] < s[0][2] < corners[:, 2].max() + s[2]]
    sources.sort(key=lambda source: float(np.linalg.norm(source[0] - corners.mean(axis=0))))
    if np.ptp(corners[:, 0]) < 45:
        sources = sources[:STREAK_SOURCES]
    if not sources:
        return total
    x, y, z = (grid.coordinate(axis).ravel() for axis in np.eye(3))
    flat = total.reshape(-1)

    def slab(height: float, half: float) -> tuple[np.ndarray, np.ndarray]:
        where = np.flatnonzero(np.abs(z - height) < half + 0.7)
        return where, np.clip((half + 0.7 - np.abs(z[where] - height)) / 1.4, 0, 1)

    for centre, radius, half, strength in sources:
        cx, cy, cz = centre.tolist()
        where, weight = slab(cz, float(half))
        dx, dy = x[where] - cx, y[where] - cy
        rays = ndimage.gaussian_filter(rng.standard_normal((8, 180)), (1, rng.uniform(1, 5)), mode="wrap")
        angle = (np.arctan2(dy, dx) * (180 / np.pi)).astype(int) % 180
        level = np.clip((z[where] - cz) / (half + 0.7) * 4 + 4, 0, 7.99).astype(int)
        far = np.sqrt(dx * dx + dy * dy) / radius
        pattern = 0.3 * rays[level, angle] / rays.std() * np.minimum(far, 1) / np.maximum(far, 1) - rng.uniform(
            -0.3, 0.5
        ) * np.exp(-far * far / 4)
        flat[where] += strength * weight * pattern
    for (a, radius_a, half_a, strength_a), (b, radius_b, half_b, strength_b) in combinations(sources, 2):
        low, high = max(a[2] - half_a, b[2] - half_b), min(a[2] + half_a, b[2] + half_b)
        apart = float(np.linalg.norm((b - a)[:2]))
        if high > low and 1 < apart < 25 and rng.random() < 0.6:
            where, weight = slab(float(low + high) / 2, float(high - low) / 2)
            ux, uy = ((b - a)[:2] / apart).tolist()
            dx, dy = x[where] - float(a[0] + b[0]) / 2, y[where] - float(a[1] + b[1]) / 2
            across = ((dx * uy - dy * ux) / min(radius_a, radius_b)) ** 2
            band = (1 - across) * np.exp(-np.minimum(across, 20)) / (1 + ((dx * ux + dy * uy) / apart) ** 2 * 2)
            flat[where] -= rng.uniform(0.2, 0.8) * strength_a * strength_b * weight * band
    return total
