"""Simulated patients, each a pure function of the seed and their index, and how a part of one is scanned."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pulpseg.core.grid import Grid, unit
from pulpseg.learn.simulate.features import draw_features
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.real_shapes import load_shapes
from pulpseg.learn.simulate.scanner import acquire, draw_scanner
from pulpseg.learn.simulate.strays import Skull, load_skulls
from pulpseg.learn.simulate.tissue import Truth, draw_tissue
from pulpseg.learn.simulate.tooth import Stage, ToothBank
from pulpseg.nn import channels
from pulpseg.nn.model import Spec

Sample = dict[str, np.ndarray]
Scanning = Callable[[np.random.Generator, Phantom, Grid, float], tuple[np.ndarray, Truth, np.ndarray]]
SCANNER_VOXELS_MM = (0.1, 0.15, 0.2, 0.25, 0.3, 0.4, 0.5)
IGNORED = -1


@dataclass(frozen=True, eq=False)
class Patient:
    mouth: Phantom
    bank: ToothBank
    skulls: list[Skull]


Draw = Callable[[np.random.Generator, Patient, Spec], list[Sample]]


class Patients:
    """Gives the samples drawn from each."""

    def __init__(self, draw: Draw, spec: Spec, seed: int, shapes: Path | None) -> None:
        self.draw, self.spec, self.seed = draw, spec, seed
        self.shapes = load_shapes(shapes) if shapes else None
        self.skulls = load_skulls(shapes) if shapes and spec.name == "locator" else []

    def __getitem__(self, index: int) -> list[Sample]:
        rng = np.random.default_rng([self.seed, index])
        bank = ToothBank(int(rng.integers(2**62)), self.shapes)  # no tooth is shared with another patient
        return self.draw(rng, Patient(draw_mouth(rng, bank, draw_features(rng)), bank, self.skulls), self.spec)


def choose(rng: np.random.Generator, bodies: list[Placed]) -> Placed:
    """The harder teeth are seen more."""
    weights = np.array([_difficulty(body) for body in bodies])
    return bodies[rng.choice(len(bodies), p=weights / weights.sum())]


def _difficulty(body: Placed) -> float:
    tooth, (upper, position) = body.tooth, body.tooth.shape.kind
    hard = (position > 5, not upper and position < 4, not body.erupted, tooth.stage is Stage.ROOT_FILLED)
    rare = (tooth.has("crown"), tooth.remnant, tooth.stage is Stage.PRIMARY)
    return 1 + 0.7 * sum(hard) + 1.5 * sum(rare) + 3 * _has_missed_canal(body)


def _has_missed_canal(body: Placed) -> bool:
    pulp = body.tooth.pulp
    return pulp is not None and len({canal.filled.any() for canal in pulp.canals}) > 1


def position_of(body: Placed) -> int:
    """The index in `Located.positions`."""
    return 8 if body.tooth.stage is Stage.PRIMARY else body.number % 10 - 1 if body.number else IGNORED


def is_multi_rooted(body: Placed) -> bool:
    """A molar counts even if its roots are fused, as it needs the larger box."""
    return body.tooth.shape.kind.position > 5 or len(body.tooth.shape.roots) > 1


def scan_part(
    rng: np.random.Generator,
    phantom: Phantom,
    grid: Grid,
    grey_error: float,
    voxel_mm: float | None = None,
    cut_share: float = 0.13,
) -> tuple[np.ndarray, Truth, np.ndarray]:
    """The normalised image, the truth, and which voxels lie in the field of view. `voxel_mm` is the scanner's."""
    density, truth = draw_tissue(rng, phantom, grid)
    voxel_mm = voxel_mm or (rng.uniform(0.08, 0.2) if phantom.extracted else rng.choice(SCANNER_VOXELS_MM))
    scanner = draw_scanner(rng, voxel_mm)
    # Glare and blur dim a root, and a scan is scaled by its roots as they show.
    image = acquire(rng, scanner, density, phantom, grid) / (1 - 0.25 * scanner.glare - 0.1 * scanner.blur_mm)
    image = image * float(np.exp(rng.normal(0, grey_error))) + rng.normal(0.02, grey_error * 0.6)
    seen = np.ones(grid.shape, bool)
    if rng.random() < cut_share:
        normal = unit(rng.normal(size=3) * ([0.05, 0.05, 1] if rng.random() < 0.6 else [1, 1, 0.05]))
        reach_mm = rng.uniform(0, 0.4) * grid.spacing_mm[0] * grid.shape[0]
        seen = grid.coordinate(normal, grid.corners_mm.mean(axis=0)) < reach_mm
        # Past the array is read as soft tissue; past the scanner's cylinder is its darkest value.
        image[~seen] = 0 if rng.random() < 0.6 else -rng.uniform(0.2, 1)
    return np.clip(image, *channels.GREY_RANGE), truth, seen
