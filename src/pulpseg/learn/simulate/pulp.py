"""A pulp cavity for any tooth shape: chamber, horns and canals, with what treatment and age do to them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.canals import POINTS, draw_canals
from pulpseg.learn.simulate.fields import FAR_MM, add_ellipsoid, axes, empty, noise, smoothstep, union
from pulpseg.learn.simulate.shape import Shape
from pulpseg.learn.simulate.tube import Tube

VOXEL_MM = 0.1
MARGIN_MM = 0.5
VOID_SHARE = 0.25  # of filled roots


@dataclass(frozen=True, eq=False)
class Canal:
    """From the chamber's floor to the foramen."""

    name: str
    root: str
    centreline: np.ndarray  # (n, 3)
    radii_mm: np.ndarray  # (n, 2); 0 where the canal is calcified shut
    filled: np.ndarray  # (n,) of bool

    def where(self, kept: np.ndarray) -> Canal:
        return Canal(self.name, self.root, self.centreline[kept], self.radii_mm[kept], self.filled[kept])


@dataclass(frozen=True, eq=False)
class Root:
    name: str
    vertucci: str | None  # None for a C-shape
    isthmus: bool


@dataclass(frozen=True, eq=False)
class Pulp:
    cavity: Volume
    filling: Volume | None
    stones: Volume | None
    roots: tuple[Root, ...]
    canals: tuple[Canal, ...]
    side_canals: tuple[np.ndarray, ...] = ()  # centrelines, from a canal to the root's surface
    filling_density: float = 0.0  # dentine is 1


def draw_pulp(rng: np.random.Generator, shape: Shape, calibre: float, root_filled: bool = False) -> Pulp:
    chamber = _chamber(rng, shape, calibre)
    horns = [_horn(rng, chamber, tip, calibre) for tip in shape.cusps.values() if shape.kind.position > 2]
    tubes: list[Tube] = []
    fillings: list[Tube] = []
    roots, canals, side_canals = [], [], []
    for name in shape.roots:
        drawn = draw_canals(rng, shape, name, chamber, calibre)
        roots.append(Root(name, drawn.vertucci, bool(drawn.isthmuses)))
        tubes += drawn.isthmuses + drawn.side_canals
        side_canals += [tube.course[_in_root(tube, shape, 0)] for tube in drawn.side_canals]
        # Canals that join share their fate; only separate ones can be shut alone.
        separate = drawn.vertucci in ("IV", "VIII", None)
        reached = _filled_stretches(rng)
        for i, (canal_name, tube) in enumerate(drawn.canals.items()):
            filled = np.zeros(POINTS, bool)
            if root_filled and i and drawn.vertucci not in ("III", "V", "VII") and rng.random() < 0.5:
                pass  # missed by the dentist
            elif root_filled:
                filled = reached
                prepared = np.linspace(rng.uniform(0.45, 0.85), rng.uniform(0.15, 0.3), POINTS)
                prepared[np.flatnonzero(filled)[-1] + 1 :] = 0
                tube = replace(tube, half_mm=np.maximum(tube.half_mm, prepared[:, None]))
                fillings.append(replace(tube, half_mm=tube.half_mm * filled[:, None]))
            elif calibre < 0.65 and not drawn.isthmuses and (separate or drawn.vertucci == "I") and rng.random() < 0.3:
                shut = 1 - smoothstep(np.linspace(0, 1, POINTS) - rng.uniform(0.2, 0.6), 0, 0.15)
                tube = replace(tube, half_mm=tube.half_mm * (1 - shut[:, None]))
            tubes.append(tube)
            kept = _in_root(tube, shape, chamber.path[-1, 2])
            if kept.sum() > 1:
                canals.append(Canal(canal_name, name, tube.course, tube.half_mm, filled).where(kept))

    grid = Grid.around(np.concatenate([tube.bounds(MARGIN_MM) for tube in (chamber, *horns, *tubes)]), VOXEL_MM)
    crown = _chamber_field(rng, shape, chamber, horns, grid)
    flare_mm = 0.4 if len(shape.roots) > 1 else 0.0
    cavity = _with_canals(crown, grid, tubes, flare_mm)
    filling = _with_canals(crown, grid, fillings, flare_mm) if root_filled else None
    stones = None
    if shape.kind.position > 5 and not root_filled and calibre < 1.1 and rng.random() < 0.25:
        stones = empty(Grid.around(chamber.bounds(MARGIN_MM), VOXEL_MM))
        add_ellipsoid(stones, chamber.path.mean(axis=0) + rng.normal(0, 0.3, 3), rng.uniform(0.3, 0.9, 3))
    density = rng.uniform(1.8, 8) * root_filled
    return Pulp(cavity, filling, stones, tuple(roots), tuple(canals), tuple(side_canals), density)


def _filled_stretches(rng: np.random.Generator) -> np.ndarray:
    """A root filling may reach the foramen or stop far short of it, and may have a gap."""
    reach = rng.uniform(0.85, 1.05) if rng.random() < 0.65 else rng.uniform(0.45, 0.85)
    along = np.linspace(0, 1, POINTS)
    filled = along <= reach
    if rng.random() < VOID_SHARE:
        filled &= np.abs(along - reach * rng.uniform(0.35, 0.7)) > reach * rng.uniform(0.04, 0.15)
    return filled


def _in_root(tube: Tube, shape: Shape, floor_mm: float) -> np.ndarray:
    """The points of a canal below the chamber's floor, up to where it leaves the tooth."""
    within = (tube.path[:, 2] <= floor_mm) & (shape.outer.at(tube.course, FAR_MM) < 0)
    entered = np.logical_or.accumulate(within)
    return within & ~np.logical_or.accumulate(entered & ~within)


def _chamber_field(rng: np.random.Generator, shape: Shape, chamber: Tube, horns: list[Tube], grid: Grid) -> Volume:
    """On the top slices of `grid`."""
    lowest = max(int(grid.to_index(chamber.path[-1])[0]) - round(MARGIN_MM / VOXEL_MM), 0)
    field = empty(grid.crop((slice(lowest, None), slice(None), slice(None))))
    for tube in (chamber, *horns):
        tube.add_to(field, MARGIN_MM, 0.5)
    if shape.kind.position > 5 and len(shape.roots) > 1:
        # A molar's floor and roof bulge into its chamber.
        x, y, _ = axes(field.grid)
        middle, half = chamber.path[-1].tolist(), chamber.half_mm[-1].tolist()
        bulge = np.exp(-np.minimum(((x - middle[0]) / half[0]) ** 2 + ((y - middle[1]) / half[1]) ** 2, 9) * 3)
        field.voxels[...] += float(rng.uniform(0.05, 0.3) * np.ptp(chamber.path[:, 2])) * bulge
    field.voxels[...] += 0.06 * noise(rng, field.grid, 0.8)
    # A chamber always keeps a wall, whatever shape it was drawn into.
    np.maximum(field.voxels, shape.outer.resample(field.grid, FAR_MM) + 0.9, out=field.voxels)
    return field


def _with_canals(chamber: Volume, grid: Grid, tubes: list[Tube], flare_mm: float) -> Volume:
    """Canals flare where they meet the chamber, but not where they meet each other."""
    field = empty(grid)
    for tube in tubes:
        tube.add_to(field, MARGIN_MM)
    top = field.voxels[-len(chamber.voxels) :]
    top[...] = union(top, chamber.voxels, flare_mm)
    return field


def _chamber(rng: np.random.Generator, shape: Shape, calibre: float) -> Tube:
    size, position = shape.size, shape.kind.position
    neck = np.array([size.md_neck, size.bl_neck]) / 2
    t = np.linspace(0, 1, 16)[:, None]
    if position > 5:
        roof = rng.uniform(-0.3, 0.9) + 1.3 * (min(calibre, 1.8) - 0.8)
        floor = min(-size.trunk + rng.uniform(2.0, 3.0), roof - 0.9 - 1.1 * min(calibre, 1.3))
        floor = min(max(floor, -size.trunk + 1.0), roof - 0.8)
        half = neck * rng.uniform(0.42, 0.56, 2) * min(calibre, 1.8) ** 0.45 * (1 - 0.1 * np.sin(np.pi * t))
        squareness, cap = rng.uniform(0.1, 0.8), rng.uniform(0.8, 1.6)
    else:
        roof = size.crown * rng.uniform(0.2, 0.33) * min(calibre, 1.6) * (1.3 if position < 4 else 0.8)
        floor = -rng.uniform(1, 2.5) if len(shape.roots) == 1 else -rng.uniform(0.25, 0.6) * size.trunk
        share = np.array([rng.uniform(0.2, 0.28), rng.uniform(0.26, 0.36) if position < 4 else rng.uniform(0.32, 0.46)])
        # An incisor's pulp flattens towards the edge, as its crown does.
        top = {1: (1.3, 0.3), 2: (1.2, 0.3), 3: (0.6, 0.45)}.get(position, (0.8, 0.95))
        half = np.minimum(share * calibre**0.8, 0.62) * neck * (1 + (np.array(top) - 1) * (1 - t) ** 2)
        squareness, cap = 0.0, 0.4
    z = roof + (floor - roof) * t
    xy = np.mean([[root.at(z[:, 0], root.path[:, a]) for a in (0, 1)] for root in shape.roots.values()], axis=0).T
    return Tube(np.hstack([xy * (1.0 if len(shape.roots) == 1 else 0.3), z]), half, 0.0, squareness, cap_mm=cap)


def _horn(rng: np.random.Generator, chamber: Tube, tip: np.ndarray, calibre: float) -> Tube:
    reach = tip[:2] / max(float(np.linalg.norm(tip[:2] / chamber.half_mm[0])) / 0.7, 1)
    base = chamber.path[0] + [*reach, -0.7]
    height = 0.9 + rng.uniform(0.4, 1.6) * min(calibre, 1.4)
    t = np.linspace(1, 0, 6)[:, None]
    radius = 0.15 + (1 - t) * min(0.6, 0.6 * chamber.half_mm[0].min())
    return Tube(base + t * height * (tip - base) / (tip[2] - base[2]), np.hstack([radius, radius]))
