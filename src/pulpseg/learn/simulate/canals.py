"""The canals of one root, by Vertucci type or as a C."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
from scipy import ndimage

from pulpseg.core.sizes import VERTUCCI
from pulpseg.learn.simulate.fields import smoothstep
from pulpseg.learn.simulate.norms import vertucci_weights
from pulpseg.learn.simulate.shape import Shape, pick
from pulpseg.learn.simulate.tube import Tube

POINTS = 96
RIBBON_SHARE = 0.35  # of the lone canals of flat roots
SIDE_FORAMEN_SHARE = 0.4
SIDE_CANAL_SHARE = 0.2
FORAMINA_APART_MM = (0.6, 2.0)  # the least room between two canals that end apart


@dataclass(frozen=True, eq=False)
class RootCanals:
    """Each canal runs from the chamber to past the apex; canals that join share that stretch."""

    vertucci: str | None  # None for a C-shape
    canals: dict[str, Tube]
    isthmuses: list[Tube]
    side_canals: list[Tube]  # hair-thin branches to the root's surface


def draw_canals(rng: np.random.Generator, shape: Shape, name: str, chamber: Tube, calibre: float) -> RootCanals:
    """`calibre` scales the widths: 1 in a young adult, less with age, 2 or more in a growing tooth."""
    root = shape.roots[name]
    floor = chamber.path[-1, 2]
    # Where roots have fused, the surface lies beyond this root's own apex.
    below = root.path[-1] - np.arange(0, 5, 0.1)[:, None] * [0, 0, 1]
    outside = shape.outer.at(root.hook.bent(below) if root.hook else below, 1) > 0.4
    z = np.linspace(floor + 1.0, below[np.argmax(outside), 2] - 0.3, POINTS)
    t = np.linspace(0, 1, POINTS)
    centre = np.stack([root.at(z, root.path[:, a]) for a in (0, 1)], axis=1)
    room = np.stack([root.at(z, root.half_mm[:, a]) for a in (0, 1)], axis=1)
    turn = root.at(z, root.turn)
    # The foramen seldom lies at the very apex.
    centre = centre + rng.normal(0, 0.2, 2) * smoothstep(t, 0.85, 1.1)[:, None]
    if rng.random() < SIDE_FORAMEN_SHARE:
        heading, last_mm = rng.uniform(0, 2 * np.pi), rng.uniform(1.2, 2.8)
        swerve = rng.uniform(0.4, 0.7) * last_mm * np.clip(1 - (z - z[-1]) / last_mm, 0, 1) ** 2
        centre = centre + np.outer(swerve, [np.cos(heading), np.sin(heading)])

    if name == "C":
        vertucci, parted = None, np.ones(POINTS)
        angles = np.radians([-35, 25, 90, 155, 215])
        places = [0.52 * np.array([np.cos(a), np.sin(a)]) for a in angles]
    else:
        vertucci = pick(rng, list(vertucci_weights(shape.kind, name).items()))
        parted = _parting(rng, VERTUCCI[vertucci], t)
        spread = rng.uniform(0.42, 0.55)
        offsets = {1: [0.0], 2: [spread, -spread], 3: [0.58, 0.0, -0.58]}[max(VERTUCCI[vertucci])]
        places = [np.array([0, y]) for y in offsets]

    apical = rng.uniform(0.1, 0.19, 1) * [1, rng.uniform(1, 1.5)] * max(calibre, 0.7)
    taper = (1 - t[:, None]) ** rng.uniform(0.7, 1.3)
    whole = np.minimum(apical + taper * room * calibre * [rng.uniform(0.17, 0.27), rng.uniform(0.2, 0.42)], 0.62 * room)
    if len(places) == 1 and room[:, 1].mean() > 1.4 * room[:, 0].mean() and rng.random() < RIBBON_SHARE:
        flat = smoothstep(t, -0.05, 0.25) - smoothstep(t, rng.uniform(0.4, 0.7), 1)
        whole[:, 0] *= 1 - rng.uniform(0.2, 0.55) * flat
        whole[:, 1] = np.maximum(whole[:, 1], rng.uniform(0.42, 0.62) * room[:, 1] * flat)
    drift = _wander(rng)
    aside = np.zeros((len(places), POINTS))
    if vertucci and VERTUCCI[vertucci][-1] > 1:
        aside = _kept_apart(rng, np.array(places)[:, 1:] * room[:, 1]) * parted * smoothstep(t, 0.5, 0.75)
    tubes = []
    for i, place in enumerate(places):
        half = whole
        if len(places) > 1:
            # The second canal of a mesiobuccal root is the thinner.
            thin = rng.uniform(0.55, 0.9) if name == "MB" and i else 1.0
            own = (0.85 * apical + taper * calibre * rng.uniform(0.2, 0.4)) * thin
            own = np.minimum(own, room * [0.5, 0.3 if len(places) == 2 else 0.18])
            half = own * parted[:, None] + whole * (1 - parted[:, None])
        u, v = ((place + _wander(rng)) * room * parted[:, None] + drift * room).T
        v += aside[i]
        xy = centre + np.stack([u * np.cos(turn) - v * np.sin(turn), u * np.sin(turn) + v * np.cos(turn)], axis=1)
        tubes.append(Tube(np.column_stack([_into_chamber(xy, z, chamber), z]), half, turn, hook=root.hook))

    isthmuses = []
    if name == "C" or (len(tubes) > 1 and VERTUCCI[vertucci or "I"][0] > 1 and rng.random() < 0.4):
        isthmuses = [_isthmus(rng, a, b, name == "C") for a, b in pairwise(tubes)]
    if name == "C":
        tubes = tubes[::2]  # the two between only shape the ribbon
    side_canals = [_side_canal(rng, tubes[0])] if rng.random() < SIDE_CANAL_SHARE else []
    named = dict(zip(_names(name, len(tubes), shape.kind.upper), tubes, strict=True))
    return RootCanals(vertucci, named, isthmuses, side_canals)


def _kept_apart(rng: np.random.Generator, offsets_mm: np.ndarray) -> np.ndarray:
    """How far each canal moves aside so that the taper does not join them. Some then leave by the root's flank."""
    gap_mm = rng.uniform(*FORAMINA_APART_MM) * (len(offsets_mm) - 1) ** 0.5
    lacking = np.logaddexp(4 * (gap_mm - np.ptp(offsets_mm, axis=0)), 0) / 4
    shares = np.linspace(0, -1, len(offsets_mm)) + rng.choice([0, 0, 0.5, 1])
    return np.outer(shares, lacking)


def _wander(rng: np.random.Generator) -> np.ndarray:
    """A canal does not keep to its place in the root. This is its offset at each point, in the root's half-widths."""
    waves = np.sin(np.linspace(0, np.pi, POINTS)[:, None] * [0.5, 1, 2, 3] + rng.uniform(0, 2 * np.pi, 4))
    return waves @ rng.normal(0, [[0.06], [0.05], [0.035], [0.02]], (4, 2)) * [1, 0.7] * rng.uniform(0, 1.2)


def _parting(rng: np.random.Generator, counts: tuple[int, ...], t: np.ndarray) -> np.ndarray:
    """1 where the canals run apart and 0 where they are one."""
    latest = 0.65 if counts == VERTUCCI["II"] else 0.25  # two canals often join only in the last millimetres
    changes = 0.08 + 0.92 * (np.arange(1, len(counts)) + rng.uniform(-0.15, latest, len(counts) - 1)) / len(counts)
    apart = (np.array(counts) > 1)[np.searchsorted(changes, t)]
    return ndimage.gaussian_filter1d(apart.astype(float), POINTS * 0.14 / len(counts), mode="nearest")


def _into_chamber(xy: np.ndarray, z: np.ndarray, chamber: Tube) -> np.ndarray:
    """Bend the top of a canal so that it opens inside the chamber."""
    offset = xy[0] - chamber.path[-1, :2]
    beyond = max(float(np.linalg.norm(offset / chamber.half_mm[-1])) / 0.8, 1)
    return xy - offset * (1 - 1 / beyond) * (1 - smoothstep(z[0] - z, 0, 4.5))[:, None]


def _isthmus(rng: np.random.Generator, a: Tube, b: Tube, ribbon: bool) -> Tube:
    start = 0 if ribbon or rng.random() < 0.5 else int(rng.integers(POINTS // 2))
    part = slice(start, start + int(POINTS * rng.uniform(*((0.5, 0.9) if ribbon else (0.15, 0.45)))))
    across = (a.path - b.path)[part, :2]
    thickness = np.minimum(a.half_mm, b.half_mm)[part].min(axis=1) * (0.8 if ribbon else rng.uniform(0.3, 0.6))
    half = np.column_stack([np.linalg.norm(across, axis=1) / 2 + thickness, thickness])
    turn = np.unwrap(np.arctan2(across[:, 1], across[:, 0]))
    return replace(a, path=(a.path + b.path)[part] / 2, half_mm=half, turn=turn, squareness=1.0)


def _side_canal(rng: np.random.Generator, canal: Tube) -> Tube:
    heading, slope = rng.uniform(0, 2 * np.pi), rng.uniform(0.4, 0.9)
    start = canal.path[int(POINTS * rng.uniform(0.72, 0.9))]
    path = start + np.linspace(0, 2.4, 16)[:, None] * [np.cos(heading), np.sin(heading), -slope]
    return replace(canal, path=path, half_mm=np.full((16, 2), rng.uniform(0.04, 0.09)), turn=0.0, cap_mm=0.05)


def _names(root: str, count: int, upper: bool) -> list[str]:
    if root == "C":
        return ["ML", "MB", "D"]
    if count == 1:
        return [root]
    if root == "MB":
        return [f"MB{i + 1}" for i in range(count)]
    prefix, inner = ("" if root == "single" else root), ("P" if upper else "L")
    return [prefix + side for side in (("B", inner) if count == 2 else ("B", "M", inner))]
