"""The rough outline that the refiner is given in training, with a locator's faults.

Its ends are wrong so often that the refiner must find them in the scan.
"""

from __future__ import annotations

import numpy as np

from pulpseg.core.grid import Grid, affine_from, unit
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, inside, noise

SHORT_SHARE = 0.45
LONG_SHARE = 0.25
CROWNLESS_SHARE = 0.1
UP = np.array([0.0, 0.0, 1.0])


def rough_hint(
    rng: np.random.Generator,
    outer: Volume,
    local: Grid,
    apex_mm: float,
    others: np.ndarray,
    islands: np.ndarray | None = None,
) -> np.ndarray:
    """1 in this tooth and -1 in its neighbours.

    `outer` and `local` are in the tooth's frame, where z runs to the crown from 0 at the neck. The rest are distances.
    """
    own = outer.resample(local.moved(affine_from(np.eye(3), rng.normal(0, 0.15, 3))), FAR_MM)
    error = rng.uniform(0.03, 0.35) * noise(rng, local, rng.uniform(0.9, 2.2)) + rng.normal(0, 0.15)
    height = local.coordinate(UP)
    fault = rng.random()
    if fault < SHORT_SHARE:
        lost_mm = min(rng.exponential(3), 8, -0.75 * apex_mm)
        tilt = unit(np.array([*rng.normal(0, 0.3, 2), 1]))
        beyond_end = apex_mm + lost_mm - local.coordinate(tilt, [*local.corners_mm.mean(axis=0)[:2], 0])
        # A faint root tapers away; it is not sawn off.
        own = np.maximum(own + rng.uniform(0, 1) * inside(-beyond_end - 1.5, 3), beyond_end)
        if rng.random() < 0.5:
            others = np.maximum(others, beyond_end + rng.normal(0, 2))
    elif fault < SHORT_SHARE + LONG_SHARE:
        shift = np.array([*rng.normal(0, 0.25, 2), 1]) * rng.uniform(0.5, 5)
        drawn_on = outer.resample(local.moved(affine_from(np.eye(3), shift)), FAR_MM)
        own = np.minimum(own, np.maximum(drawn_on, height - 0.7 * apex_mm))
    if rng.random() < CROWNLESS_SHARE:
        own = np.maximum(own, height - rng.uniform(0, 6))
    if islands is not None and rng.random() < 0.5:
        own = np.minimum(own, np.maximum(islands + 0.3, 1 - others))
    if rng.random() < 0.25:  # a leak into bone or a neighbour
        own = own - 1.6 * inside(1.2 - noise(rng, local, 1.6), 1)
    mine = inside(own + error, 0.4)
    return mine - (1 - mine) * inside(others + error, 0.4) * float(rng.random() < 0.9)
