"""A tooth's outer shape, drawn from the norms."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import TypeVar

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.core.sizes import PRIMARY_SIZES, SIZES, Kind, Size
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import axes, empty, intersection, noise, smoothstep, union
from pulpseg.learn.simulate.norms import root_plans
from pulpseg.learn.simulate.roots import draw_roots
from pulpseg.learn.simulate.tube import Tube

T = TypeVar("T")
VOXEL_MM = 0.2
PRIMARY_POSITIONS = {7: 4, 6: 5}  # primary molars are shaped much like these permanent ones
MARGIN_MM = 1.8  # the ligament, lamina dura and follicle are drawn from the distance outside


@dataclass(frozen=True, eq=False)
class Shape:
    """In the tooth's own frame: x mesial, y buccal, z to the crown, the neck's centre at the origin."""

    kind: Kind
    size: Size
    outer: Volume
    roots: dict[str, Tube]
    cusps: dict[str, np.ndarray]


def pick(rng: np.random.Generator, weighted: list[tuple[T, float]]) -> T:
    weights = np.array([weight for _, weight in weighted], float)
    return weighted[rng.choice(len(weights), p=weights / weights.sum())][0]


def draw_shape(rng: np.random.Generator, kind: Kind, primary: bool = False) -> Shape:
    size = _draw_size(rng, kind, primary)
    roots = draw_roots(rng, pick(rng, root_plans(kind)), kind, size, primary)
    crown, cusps = _crown(rng, kind, size), _cusps(rng, kind, size)
    corners = np.concatenate([tube.bounds(MARGIN_MM) for tube in (crown, *roots.values())])
    outer = empty(Grid.around(corners, VOXEL_MM))

    fusion_mm = rng.uniform(0.5, 1.5)
    for root in roots.values():
        root.add_to(outer, MARGIN_MM, fusion_mm)
    if len(roots) > 1:
        neck = np.array([size.md_neck, size.bl_neck]) / 2
        path = np.array([[0, 0, 1], [0, 0, -size.trunk / 2], [0, 0, -size.trunk]])
        Tube(path, neck * [[0.9], [0.8], [0.5]], squareness=0.4, cap_mm=1.5).add_to(outer, MARGIN_MM, 1.0)
    x, y, z = axes(outer.grid)
    if "C" in roots:
        root = roots["C"]
        u = (x - root.at(z, root.path[:, 0])) / root.at(z, root.half_mm[:, 0])
        v = (y - root.at(z, root.path[:, 1])) / root.at(z, root.half_mm[:, 1])
        outer.voxels[...] += 2.2 * smoothstep(-z, 1.5, 5) * np.exp(-14 * u * u) * smoothstep(-v, 0, 0.7)

    top = slice(int(np.searchsorted(z.ravel(), -2.5)), None)
    cap = intersection(
        crown.distance(outer.grid.crop((top, slice(None), slice(None)))),
        0.8 * (z[top] - _occlusal_height(rng, kind, size, cusps, x, y)),
        0.8,
    )
    outer.voxels[top] = union(outer.voxels[top], cap, 0.3)
    outer.voxels[...] += rng.uniform(0.04, 0.11) * noise(rng, outer.grid, rng.uniform(1.0, 2.0))
    return Shape(kind, size, outer, roots, {name: on_surface(outer, tip) for name, tip in cusps.items()})


def _draw_size(rng: np.random.Generator, kind: Kind, primary: bool) -> Size:
    # The carving norms run about a millimetre longer than measured teeth.
    scales = rng.normal(1, 0.04) * rng.normal(
        [0.96, 0.99, 1, 0.97, 1, 1, 1], [0.07, 0.125, 0.04, 0.06, 0.05, 0.05, 0.15]
    )
    usual = (
        PRIMARY_SIZES[Kind(kind.upper, PRIMARY_POSITIONS.get(kind.position, kind.position))] if primary else SIZES[kind]
    )
    size = Size(*(usual * scales).tolist())
    return size._replace(trunk=min(size.trunk, 0.65 * size.root))


def _crown(rng: np.random.Generator, kind: Kind, size: Size) -> Tube:
    t = np.linspace(1.15, -0.15, 40)

    def profile(knots: list[float], values: list[float]) -> np.ndarray:
        return np.mean([np.interp(t + shift, knots, values) for shift in (-0.08, -0.04, 0, 0.04, 0.08)], axis=0)

    md = profile([-0.2, 0, 0.35, 0.7, 1.1], [size.md_neck * 0.85, size.md_neck, size.md * 0.93, size.md, size.md * 0.9])
    if kind.position <= 3:
        waist, edge = (0.74, 2.6) if kind.position == 3 else (rng.uniform(0.5, 0.64), 1.7)
        bl = profile([-0.2, 0, 0.17, 0.55, 1], [size.bl_neck * 0.85, size.bl_neck, size.bl, size.bl * waist, edge])
        lean = profile([0.15, 0.55, 1], [0, 0.7, rng.uniform(0, 0.7)])
    else:
        bl = profile(
            [-0.2, 0, 0.3, 0.6, 1.1], [size.bl_neck * 0.85, size.bl_neck, size.bl, size.bl * 0.97, size.bl * 0.66]
        )
        lean = profile([0, 1], [0, 0 if kind.upper else -0.7])
    squareness = {3: 0.1, 4: 0.2, 5: 0.3}.get(kind.position, 0.7) * rng.uniform(0.6, 1.3)
    tube = Tube(np.stack([0 * t, lean, t * size.crown], axis=1), np.stack([md, bl], axis=1) / 2, 0.0, squareness)
    return replace(tube, turn=rng.uniform(0, 0.2)) if kind.upper and kind.position > 5 else tube


def _cusps(rng: np.random.Generator, kind: Kind, size: Size) -> dict[str, np.ndarray]:
    """Each tip's x and y as shares of the crown's half-widths, and its drop below the highest."""
    match kind:
        case (_, 1 | 2 | 3):
            tips = {"incisal": (0.0, 0.1, 0.0)}
        case (True, 4 | 5):
            tips = {"B": (0, 0.55, 0), "P": (0.05, -0.52, 0.9 if kind.position == 4 else 0.2)}
        case (False, 4 | 5):
            tips = {"B": (0, 0.25, 0), "L": (0.05, -0.62, 2.2 if kind.position == 4 else 1.1)}
        case (True, _):
            tips = {"MB": (0.5, 0.55, 0.2), "DB": (-0.48, 0.55, 0.3), "MP": (0.25, -0.5, 0), "DP": (-0.58, -0.52, 0.8)}
        case _:
            tips = {"MB": (0.5, 0.38, 0.2), "DB": (-0.3, 0.42, 0.3), "ML": (0.5, -0.62, 0), "DL": (-0.45, -0.62, 0.1)}
            if kind.position == 6:
                tips["D"] = (-0.72, 0.2, 0.7)
    scale = np.array([size.md / 2, size.bl / 2, -1])
    return {name: scale * tip + [0, 0, size.crown] + rng.normal(0, 0.15, 3) for name, tip in tips.items()}


def _occlusal_height(
    rng: np.random.Generator, kind: Kind, size: Size, cusps: dict[str, np.ndarray], x: np.ndarray, y: np.ndarray
) -> np.ndarray:
    if kind.position <= 3:
        slope = rng.uniform(0.35, 0.8) if kind.position == 3 else rng.uniform(0, 0.12)
        return size.crown + slope * (0.7 - np.sqrt(x * x + 0.5))
    slope = rng.uniform(0.45, 0.85)  # worn cusps are flatter
    peaks = [
        c + slope * (0.6 - np.sqrt((x - a) ** 2 + (y - b) ** 2 + 0.36))
        for a, b, c in np.array([*cusps.values()], np.float32)
    ]
    ridges = size.crown - 3.2 + 1.5 * np.minimum(np.abs(x) / (0.4 * size.md), 1) ** 2
    fissure = rng.uniform(0, 1.3) * np.exp(-np.minimum(10 * y * y + (3 * x / size.md) ** 4, 20))
    return np.maximum(np.max(peaks, axis=0), ridges) - fissure


def on_surface(outer: Volume, tip: np.ndarray) -> np.ndarray:
    """The highest point of the tooth near a planned cusp, as rounding moves it."""
    steps = np.mgrid[-0.6:0.61:0.2, -1.2:1.21:0.2, -3.5:1.6:0.1].reshape(3, -1).T
    points = tip + steps
    merit = points[:, 2] - 0.2 * np.linalg.norm(steps[:, :2], axis=1) - 100 * np.maximum(outer.at(points, 1), 0)
    return points[merit.argmax()]
