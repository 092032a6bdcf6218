"""The densities round the teeth: cortex, trabeculae, ligament, mucosa and air. Dentine is about 1."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM, add_field, empty, inside, noise, smoothstep
from pulpseg.learn.simulate.phantom import Phantom

UNSEEN_LIGAMENT_SHARE = 0.3
OPEN_MARROW_SHARE = 0.4


def draw_bone_and_air(
    rng: np.random.Generator,
    phantom: Phantom,
    whole: Grid,
    slab: slice,
    outer: np.ndarray,
    follicle: np.ndarray,
    air: float,
    edge: float,
) -> tuple[np.ndarray, np.ndarray]:
    """The densities, and the distance to the sinuses and the nose as they were drawn.

    `outer` is the distance to the nearest tooth, and `follicle` the further gap round it. They and the results are of
    the slab alone. Each slab makes the same draws from `rng`.
    """
    fields, grid = phantom.surroundings, whole.crop((slab, slice(None), slice(None)))
    lumps = partial(noise, rng, whole, slab=slab)
    slow = lumps(3)
    density = rng.uniform(0, 0.05) * slow
    in_air = inside(fields.air.resample(grid, -FAR_MM), edge)
    if phantom.extracted:
        wax = air + rng.uniform(0.05, 0.35)
        return density * 0.3 + wax + (air - wax) * in_air, empty(grid).voxels

    ligament = rng.uniform(0.08, 0.34) * np.maximum(1 + rng.uniform(0, 0.4) * lumps(1.5), 0.1) + follicle
    socket = outer - np.maximum(ligament, 0)
    # A root that reaches the sinus lifts a shell of bone with it.
    sinus = np.maximum(fields.sinus.resample(grid, FAR_MM) + 0.2 * slow, rng.uniform(0.2, 0.9) - socket)
    hollow = fields.hollow.resample(grid, FAR_MM)
    lesions = joined((lesion.field for lesion in fields.lesions), grid)
    np.maximum(sinus, 0.4 - lesions, out=sinus)  # and so does a lesion
    bone = fields.bone.resample(grid, FAR_MM)
    below_bite = -grid.coordinate(np.eye(3)[2])
    mandible = smoothstep(below_bite, -6, 0) if fields.jaws else np.float32(rng.random())

    cortex = rng.uniform(0.68, 1.15) * (1 + 0.05 * slow) * (1 - rng.uniform(0, 0.2) * (1 - mandible))
    tissue = _spongy_bone(rng, lumps, cortex, slow, below_bite)
    thickness = rng.uniform(0.4, 1.5) + rng.uniform(0.2, 2.2) * mandible * smoothstep(below_bite, 6, 22)
    thickness = thickness * np.maximum(1 + 0.25 * lumps(4), 0.2)
    walls = np.maximum(inside(-bone - thickness, 0.7), inside(sinus - 0.6, edge))
    lamina_dura = inside(socket - rng.uniform(0.15, 0.5), edge) * min(rng.uniform(0.2, 1.5), 1)
    np.maximum(walls, lamina_dura, out=walls)
    # The walls of nerve canals and lesions are faint, and come and go.
    patchy = np.clip(rng.uniform(0.15, 0.95) + 0.25 * slow, 0, 1)
    np.maximum(walls, inside(np.minimum(hollow, lesions + 0.15) - 0.45, edge) * patchy, out=walls)
    tissue += (cortex - tissue) * walls
    if any(_reaches(island, whole) for island in fields.islands):
        tissue += (rng.uniform(0.8, 1.15) - tissue) * inside(joined(fields.islands, grid), rng.uniform(0.3, 1.5))

    share = inside(np.maximum(bone, -np.minimum(sinus, np.minimum(hollow, lesions))), edge)
    gap = inside(socket, edge) - inside(outer, edge)
    shown = rng.uniform(0, 0.4) if rng.random() < UNSEEN_LIGAMENT_SHARE else min(rng.uniform(0.3, 1.3), 1)
    faint = np.where(follicle > 0.05, np.float32(1), np.float32(shown))
    share *= 1 - faint * gap / np.maximum(1 - inside(outer, edge), 1e-3)
    mucosa = rng.uniform(0.5, 6) * (1 + 0.25 * slow) if rng.random() < 0.3 else 0.3
    airway = np.maximum(sinus + mucosa, -fields.lining.resample(grid, FAR_MM)) if fields.lining else sinus + mucosa
    density += (air - density) * np.maximum(in_air, inside(airway, edge))
    return density + (tissue - density) * share, sinus


def _reaches(field: Volume, grid: Grid) -> bool:
    box = grid.box_of(field.grid.corners_mm, 0)
    return box is not None and bool(field.resample(grid.crop(box), FAR_MM).min() < 1)


def joined(parts: Iterable[Volume], grid: Grid) -> np.ndarray:
    """The distance to the nearest of several small fields."""
    field = empty(grid)
    for part in parts:
        add_field(field, part)
    return field.voxels


def _spongy_bone(
    rng: np.random.Generator,
    lumps: Callable[[float], np.ndarray],
    cortex: np.ndarray,
    slow: np.ndarray,
    below_bite: np.ndarray,
) -> np.ndarray:
    marrow = rng.uniform(-0.08, 0.35)
    filled = rng.uniform(0, 0.85) + rng.uniform(0.05, 0.25) * lumps(2.5)
    if rng.random() < OPEN_MARROW_SHARE:  # the mandible's body is often all but empty under the roots
        filled -= 0.6 * smoothstep(below_bite, 14, 24)
    pattern = lumps(rng.uniform(0.18, 0.55))
    # Trabeculae are plates (near the noise's zeros) or rods (its peaks); `filled` is about their share.
    struts = inside(np.abs(pattern) - 1.2 * filled if rng.random() < 0.6 else 1.2 - 2.6 * filled - pattern, 0.9)
    tissue = marrow + (cortex - marrow) * (rng.uniform(0.35, 0.85) * struts + rng.uniform(0, 0.35) * inside(slow, 3))
    if rng.random() < 0.25:  # patches of dense bone
        tissue += (cortex - tissue) * inside(rng.uniform(0.3, 1.5) - lumps(2), 0.8)
    return tissue
