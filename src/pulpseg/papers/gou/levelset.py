"""The level set of Gou et al. (2019), for arrays of any number of dimensions."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from pulpseg.core.errors import InputError
from pulpseg.core.volume import signed_distance

CHECK_EVERY = 25  # iterations
SETTLED = 3e-3  # the share of the inside that may still change between two checks
MOST_ITERATIONS = 10_000


@dataclass(frozen=True)
class Settings:
    """Those of the paper's Equation 5, for grey values from 0 to 255 and distances in pixels."""

    mu: float = 0.4  # keeps the function a signed distance
    lambda1: float = 1.0  # pulls the inside to one grey value
    lambda2: float = 1.0  # and the outside to another
    epsilon: float = 1.0  # the width of the Heaviside step
    step: float = 0.1
    iterations: int = 500

    def __post_init__(self) -> None:
        for name in ("lambda1", "lambda2", "epsilon", "step"):
            if not 1e-6 <= getattr(self, name) <= 1e3:
                raise InputError(f"--{name} takes 0.000001 to 1000, but got {getattr(self, name)}.")
        if not 1 <= self.iterations <= MOST_ITERATIONS:
            raise InputError(f"--iterations takes 1 to {MOST_ITERATIONS}, but got {self.iterations}.")
        # The distance term is a diffusion, and an explicit step of it blows up past this in 3D.
        if not 0 <= self.mu * self.step <= 1 / 12:
            raise InputError(f"--mu times --step must lie from 0 to 0.083, but is {self.mu * self.step:g}.")


class Evolved(NamedTuple):
    phi: np.ndarray  # above 0 inside
    iterations: int


def evolve(
    image: np.ndarray, start: np.ndarray, settings: Settings, free: np.ndarray | None = None, stop_early: bool = True
) -> Evolved:
    """Descend the energy from the mask `start`. With `free`, only those pixels move and give the two means."""
    whole = signed_distance(start)
    free = np.ones(image.shape, bool) if free is None else free
    if not start.any() or start.all() or not free.any():
        return Evolved(whole, 0)
    box = tuple(slice(max(s.start - 1, 0), s.stop + 1) for s in ndimage.find_objects(free.view(np.uint8))[0])
    phi, grey, weight = (np.array(values[box], np.float32) for values in (whole, image, free))
    weighted, before = grey * weight, phi > 0
    for iteration in range(1, settings.iterations + 1):
        inside = heaviside(phi, settings.epsilon)
        c1, c2 = (float(np.vdot(h, weighted) / (np.vdot(h, weight) + 1e-9)) for h in (inside, 1 - inside))
        change = dirac(phi, settings.epsilon) * region_force(grey, c1, c2, settings)
        change += settings.mu * distance_force(phi)
        phi += settings.step * weight * change
        if stop_early and iteration % CHECK_EVERY == 0:
            now = phi > 0
            if np.count_nonzero(now != before) <= SETTLED * np.count_nonzero(now):
                break
            before = now
    whole[box] = phi
    return Evolved(whole, iteration)


def heaviside(phi: np.ndarray, epsilon: float) -> np.ndarray:
    """Equation 4."""
    return 0.5 + np.arctan(phi / epsilon) / np.pi


def dirac(phi: np.ndarray, epsilon: float) -> np.ndarray:
    return (epsilon / np.pi) / (epsilon**2 + phi * phi)


def region_force(grey: np.ndarray, c1: float, c2: float, settings: Settings) -> np.ndarray:
    """Equation 5 prints H for both regions, which would only shrink the curve. The outside takes 1 - H."""
    return settings.lambda2 * (grey - c2) ** 2 - settings.lambda1 * (grey - c1) ** 2


def distance_force(phi: np.ndarray) -> np.ndarray:
    """The exact descent of the sum of (|grad phi| - 1) squared, by forward differences."""
    padded = np.pad(phi, [(0, 1)] * phi.ndim, mode="edge")
    whole = [slice(-1)] * phi.ndim
    slopes = [padded[(*whole[:axis], slice(1, None), *whole[axis + 1 :])] - phi for axis in range(phi.ndim)]
    gain = 2 - 2 / np.sqrt(sum(slope * slope for slope in slopes) + np.float32(1e-8))
    force = np.zeros_like(phi)
    for axis, slope in enumerate(slopes):
        slope *= gain
        force += slope
        force.swapaxes(0, axis)[1:] -= slope.swapaxes(0, axis)[:-1]
    return force
