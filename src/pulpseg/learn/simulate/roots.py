"""The roots of one tooth: how they spread, curve, taper and end."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from pulpseg.core.sizes import Kind, Size
from pulpseg.learn.simulate.norms import RootPlan
from pulpseg.learn.simulate.tube import Hook, Tube

POINTS = 48
HOOKED_SHARE = 0.3  # of back teeth's roots; half as many of front teeth's
PINCER_SHARE = 0.4  # of teeth with several roots, whose tips turn back towards each other
POINTED_SHARE = 0.5
FLAT_TIP_SHARE = 0.35
SPEAR_SHARE = 0.35  # of roots, whose last millimetres run out to a fine point


def draw_roots(
    rng: np.random.Generator, plans: Sequence[RootPlan], kind: Kind, size: Size, primary: bool
) -> dict[str, Tube]:
    # Second and third molars' roots draw together, and often fuse.
    splay = 1.7 if primary else rng.uniform(*{7: (-0.5, 1.1), 8: (-0.9, 0.9)}.get(kind.position, (-0.1, 1.4)))
    sweep = np.array([-abs(rng.normal(0, 2.4 if kind.position > 5 else 1.3)), rng.normal(0, 0.7)])
    pincer = rng.uniform(0.2, 1.0) if rng.random() < PINCER_SHARE else 0.0
    pointed = primary or rng.random() < POINTED_SHARE
    roots = {}
    for plan in plans:
        length = size.root * (rng.uniform(0.86, 1.06) if len(plans) > 1 else 1)
        path = _path(rng, plan, size, length, splay, sweep, pincer)
        half = _half_widths(rng, plan, size, pointed, len(plans) > 1)
        hooked = rng.random() < HOOKED_SHARE * (1 if kind.position > 3 else 0.5) and plan.name != "C"
        roots[plan.name] = Tube(
            path,
            half,
            turn=rng.normal(0, 0.2) * np.linspace(0, 1, POINTS),
            squareness=rng.uniform(0, 0.45),
            groove_mm=plan.groove_mm * rng.uniform(0.2, 1.5),
            cap_mm=1.3 * float(half[-1].min()),
            hook=_hook(rng, path, half) if hooked else None,
        )
    return roots


def _path(
    rng: np.random.Generator, plan: RootPlan, size: Size, length: float, splay: float, sweep: np.ndarray, pincer: float
) -> np.ndarray:
    t = np.linspace(0, 1, POINTS)[:, None]
    place = np.array([size.md_neck, size.bl_neck]) / 2 * plan.place
    xy = place * (1 - pincer * t**3) + np.array(plan.splay_mm) * splay * np.sin(t * rng.uniform(1.3, 2.4 + pincer))
    xy += sweep * t**2.2 + rng.normal(0, 0.22, 2) * np.sin(2 * np.pi * t) * t
    if plan.name in ("M", "MB"):
        xy[:, :1] -= rng.uniform(0, 1.8) * t**3
    xy += rng.normal(0, 0.45, 2) * np.clip((t - 0.68) / 0.32, 0, 1) ** 2
    return np.hstack([xy, 0.5 - (length + 0.5) * t])


def _half_widths(rng: np.random.Generator, plan: RootPlan, size: Size, pointed: bool, several: bool) -> np.ndarray:
    t = np.linspace(0, 1, POINTS)[:, None]
    start = np.array([size.md_neck, size.bl_neck]) / 2 * plan.half * (rng.uniform(1, 1.1) if several else 1)
    tip = 0.05 * start + rng.uniform(0.28, 0.6) if pointed else 0.12 * start + rng.uniform(0.55, 1.0)
    if start[1] > 1.25 * start[0] and rng.random() < FLAT_TIP_SHARE:
        tip[1] = rng.uniform(0.35, 0.65) * start[1]
    tip = np.minimum(tip, start)
    powers = np.array([rng.uniform(0.9, 2.0), rng.uniform(1.3, 3.0)])
    half = tip + (start - tip) * (1 - t**powers)
    ending = rng.random()
    if ending < 0.06:  # a club of cementum
        half += rng.uniform(0.2, 0.7) * np.exp(-(((t - 0.85) / 0.18) ** 2))
    elif ending > 1 - SPEAR_SHARE:
        from_tip = size.root * (1 - t)
        cone = 0.4 * tip.min() + (0.13 * powers + 0.025 * start * from_tip) * from_tip
        half = (half**-4 + cone**-4) ** -0.25
    return half


def _hook(rng: np.random.Generator, path: np.ndarray, half_mm: np.ndarray) -> Hook:
    """Most turn distally."""
    length_mm = min(rng.uniform(1.8, 5), 0.4 * np.ptp(path[:, 2]))
    start = int(np.argmax(path[:, 2] < path[-1, 2] + length_mm))
    heading = rng.normal(np.pi, 0.9) if rng.random() < 0.7 else rng.uniform(0, 2 * np.pi)
    towards = np.array([np.cos(heading), np.sin(heading), 0])
    # A bend tighter than the root is wide would fold it into itself.
    radius_mm = float(np.linalg.norm(half_mm[start] * towards[:2])) + rng.uniform(0.3, 1.8)
    return Hook(path[start], towards, radius_mm, np.radians(rng.uniform(25, 85)))
