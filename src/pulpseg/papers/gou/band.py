"""The level set in a narrow band round a good start, with each region's grey level taken locally. For 2D and 3D."""

from __future__ import annotations

import numpy as np

from pulpseg.core.blur import blurred, box_means
from pulpseg.core.masks import box_round
from pulpseg.core.pieces import filled
from pulpseg.core.volume import signed_distance
from pulpseg.papers.gou.levelset import Settings, evolve
from pulpseg.papers.gou.pictures import DENTINE

# Weak enough that the curve moves only where it lies, and does not jump the ligament to the bone beyond.
SETTINGS = Settings(lambda1=0.002, lambda2=0.002)
REACH_MM = 0.7  # how far the curve may move from its start
NEARBY_MM = 1.2  # to each side of a place, over which the two regions' levels are taken
RIM_MM = (0.15, 0.9)  # the depths, to either side of the start, that give those levels
BRIGHTEST = 1.5  # of dentine; metal counts for no more
LEAST_CONTRAST = 0.45  # of dentine; a fainter edge is not stretched further
FAINT_CONTRAST = 0.3  # below this, grey counts for less
# The pull towards the start, as a share of the contrast for each millimetre.
LOOSE_PULL = 0.3  # for a rough start
FIRM_PULL = 1.0  # for one that is seldom a pixel out, which a blurred edge would only mislead


def settled(picture: np.ndarray, start: np.ndarray, pixel_mm: float, settings: Settings, pull: float) -> np.ndarray:
    """`evolve_near` in the part of a slice that holds the start. The pulp is part of its tooth, so holes are filled."""
    mask = np.zeros(picture.shape, bool)
    margin = round((REACH_MM + NEARBY_MM) / pixel_mm) + 1
    if near := box_round(start, margin):
        grey = picture[near] / np.float32(DENTINE)
        mask[near] = filled(evolve_near(grey, start[near], pixel_mm, settings, pull))
    return mask


def evolve_near(
    grey: np.ndarray,
    start: np.ndarray,
    voxel_mm: float,
    settings: Settings,
    pull: float,
    allowed: np.ndarray | bool = True,
) -> np.ndarray:
    """The mask that `start` settles to. `grey` has soft tissue at 0 and dentine at 1."""
    depth = signed_distance(start, round(RIM_MM[1] / voxel_mm) + 2) * voxel_mm
    # Enamel against air and a root against bone are not the same two regions, until each is put on its own scale.
    rims = ((side > RIM_MM[0]) & (side < RIM_MM[1]) for side in (depth, -depth))
    inner, outer = (_nearby(np.minimum(grey, BRIGHTEST), rim, voxel_mm) for rim in rims)
    even = np.clip((grey - (inner + outer) / 2) / np.maximum(inner - outer, LEAST_CONTRAST), -0.5, 0.5)
    # Where the outside is the brighter, as beside a neighbour's enamel, grey says nothing of the edge.
    even *= np.clip((inner - outer) / FAINT_CONTRAST, 0, 1)
    # The further from the start, the clearer the edge must be.
    even += pull * np.clip(depth, -REACH_MM, REACH_MM)
    phi = evolve(255 * (even + 0.5), start, settings, allowed & (np.abs(depth) < REACH_MM)).phi
    return blurred(np.tanh(phi), 1) > 0


def _nearby(grey: np.ndarray, mask: np.ndarray, voxel_mm: float) -> np.ndarray:
    """The mean grey of the mask's voxels round each place."""
    size = 2 * round(NEARBY_MM / voxel_mm) + 1
    total, count = (box_means(values, size) for values in (grey * mask, mask))
    return total / np.maximum(count, 1e-3)
