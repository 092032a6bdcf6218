"""The level set of Gou et al. (2019), for arrays of any number of dimensions."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.masks import box_round
from pulpseg.core.volume import signed_distance

CHECK_EVERY = 25  # iterations
SETTLED = 3e-3  # the share of the inside that may still change between two checks
MOST_ITERATIONS = 10_000
BAND_REACH = 11  # pixels; a curve that is confined needs no distance beyond this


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
    whole = signed_distance(start, None if free is None else BAND_REACH)
    free = np.ones(image.shape, bool) if free is None else free
    box = box_round(free, 1)
    if not start.any() or start.all() or not box:
        return Evolved(whole, 0)
    phi, grey, weight = (np.array(values[box], np.float32) for values in (whole, image, free))
    weighted, before = grey * weight, phi > 0
    count, total, strides = float(weight.sum()), float(weighted.sum()), settings.step * weight
    for iteration in range(1, settings.iterations + 1):
        inside = heaviside(phi, settings.epsilon)
        count_inside, total_inside = float(np.vdot(inside, weight)), float(np.vdot(inside, weighted))
        c1, c2 = total_inside / (count_inside + 1e-9), (total - total_inside) / (count - count_inside + 1e-9)
        change = dirac(phi, settings.epsilon) * region_force(grey, c1, c2, settings)
        change += settings.mu * distance_force(phi)
        change *= strides
        phi += change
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
    # Along the flat array, each axis is one stride, and every operation runs over unbroken memory.
    flat, strides = phi.ravel(), [math.prod(phi.shape[axis + 1 :]) for axis in range(phi.ndim)]
    slopes = np.empty((phi.ndim, flat.size), phi.dtype)
    for axis, (slope, stride) in enumerate(zip(slopes, strides, strict=True)):
        np.subtract(flat[stride:], flat[:-stride], out=slope[:-stride])
        slope.reshape(phi.shape).swapaxes(0, axis)[-1] = 0
    slopes *= 2 - 2 / np.sqrt(np.einsum("ij,ij->j", slopes, slopes) + np.float32(1e-8))
    force = slopes.sum(axis=0)
    for slope, stride in zip(slopes, strides, strict=True):
        force[stride:] -= slope[:-stride]
    return force.reshape(phi.shape)
