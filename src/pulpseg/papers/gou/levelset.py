"""The level set of Gou et al. (2019), for pictures and volumes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from pulpseg.core.compiled import FIRST, compiled, given, step
from pulpseg.core.errors import InputError
from pulpseg.core.masks import box_round
from pulpseg.core.volume import signed_distance

Values = TypeVar("Values", np.ndarray, np.float32)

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
    phi, grey, weight = (np.array(values[box], np.float32, order="C") for values in (whole, image, free))
    moving, before, strides = np.flatnonzero(weight), phi > 0, settings.step * weight
    own_grey = grey.take(moving)
    count, total = len(moving), float(own_grey.sum())
    for iteration in range(1, settings.iterations + 1):
        inside = heaviside(phi.take(moving), settings.epsilon)
        count_inside, total_inside = float(inside.sum()), float(np.vdot(inside, own_grey))
        c1, c2 = total_inside / (count_inside + 1e-9), (total - total_inside) / (count - count_inside + 1e-9)
        constants = (c1, c2, settings.lambda1, settings.lambda2, settings.mu, settings.epsilon)
        _descend(phi.ravel(), grey.ravel(), strides.ravel(), distance_force(phi).ravel(), *constants)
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


@step
def dirac(phi: Values, epsilon: float) -> Values:
    return np.float32(1 / np.pi) * epsilon / (epsilon * epsilon + phi * phi)


@step
def region_force(grey: Values, c1: float, c2: float, lambda1: float, lambda2: float) -> Values:
    """Equation 5 prints H for both regions, which would only shrink the curve. The outside takes 1 - H."""
    return lambda2 * (grey - c2) * (grey - c2) - lambda1 * (grey - c1) * (grey - c1)


@compiled("float32[::1]", *[given("float32", 1)] * 3, *["float32"] * 6)
def _descend(
    phi: np.ndarray,
    grey: np.ndarray,
    strides: np.ndarray,
    distance: np.ndarray,
    c1: float,
    c2: float,
    lambda1: float,
    lambda2: float,
    mu: float,
    epsilon: float,
) -> None:
    for i in range(len(phi)):
        region = dirac(phi[i], epsilon) * region_force(grey[i], c1, c2, lambda1, lambda2)
        phi[i] += (region + mu * distance[i]) * strides[i]


def distance_force(phi: np.ndarray) -> np.ndarray:
    """The exact descent of the sum of (|grad phi| - 1) squared, by forward differences."""
    planes = phi.reshape(-1, math.prod(phi.shape[-2:]))
    return _distance_force(np.concatenate([planes, planes[-1:]]).ravel(), planes.shape[1], phi.shape[-1]).reshape(
        phi.shape
    )


@compiled(given(FIRST, 1), "intp", "intp")
def _distance_force(phi: np.ndarray, size: int, columns: int) -> np.ndarray:
    """Plane by plane, each of `size` and taken as one row. The last plane is given twice, so that it has no slope."""
    force = np.empty(len(phi) - size, phi.dtype)
    # The pulls towards the next plane, row and column. The last two start with zeros, for what lies before the first.
    earlier, deep = np.zeros(size, phi.dtype), np.zeros(size, phi.dtype)
    down, along = np.zeros(columns + size, phi.dtype), np.zeros(1 + size, phi.dtype)
    has_below, has_beside = np.zeros(size, phi.dtype), np.zeros(size, phi.dtype)
    for i in range(size):
        has_below[i], has_beside[i] = i + columns < size, (i + 1) % columns > 0
    for start in range(0, len(force), size):
        here, behind, below, own = phi[start:], phi[start + size :], phi[start + columns :], force[start:]
        own_down = down[columns:]
        for i in range(size):
            z, y, x = behind[i] - here[i], (below[i] - here[i]) * has_below[i], (here[i + 1] - here[i]) * has_beside[i]
            pull = np.float32(2) - np.float32(2) / np.sqrt(z * z + y * y + x * x + np.float32(1e-8))
            deep[i], own_down[i], along[i + 1] = z * pull, y * pull, x * pull
        for i in range(size):
            own[i] = deep[i] - earlier[i] + own_down[i] - down[i] + along[i + 1] - along[i]
            earlier[i] = deep[i]
    return force
