"""Draw teeth in 3D from their meshes, with no graphics card."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.meshing import kept_surface
from pulpseg.core.grid import Grid
from pulpseg.core.structures import PULP, colour_of
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume

PIXEL_MM = 0.2
LIGHT = np.array([-0.35, 0.35, 0.87])


def render(teeth: Sequence[Tooth], view: np.ndarray) -> tuple[np.ndarray, Grid]:
    """An RGBA picture of translucent teeth, and its grid. `view`'s columns are right, up and towards the eye."""
    grid = Grid.around(np.concatenate([tooth.refined.points_mm[::20] for tooth in teeth]), PIXEL_MM, 2.5, view)
    picture = np.zeros((*grid.shape[1:], 4))
    for tooth in sorted(teeth, key=lambda tooth: tooth.centre_mm @ view[:, 2]):
        box = grid.box_of(tooth.refined.points_mm[::20], margin=8)
        assert box is not None
        (shown, shade), (pulp, pulp_shade) = (
            _surface(field, grid.crop(box)) for field in (tooth.refined.tooth, tooth.refined.pulp)
        )
        colours = 0.85 * shade[..., None] * colour_of(tooth.label)
        colours[pulp] = 0.25 * colours[pulp] + 0.75 * pulp_shade[pulp, None] * PULP
        behind = picture[box[1:]]
        behind[shown, :3] = 0.88 * colours[shown] + 0.12 * behind[shown, :3]
        behind[shown, 3] = 1
    return picture, grid


def _surface(field: Volume, grid: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Where each ray from the eye meets the field, and how bright it is there. Its vertices are as dense as pixels."""
    mesh, nearest = kept_surface(field), np.zeros(grid.shape[1:])
    if mesh is not None:
        height, *place = grid.to_index(mesh.vertices).T
        pixels = np.ravel_multi_index(np.rint(place).astype(int), nearest.shape, mode="clip")
        np.maximum.at(nearest.reshape(-1), pixels, height + 1)
    nearest = ndimage.grey_closing(nearest, 2)
    shown = nearest > 0
    depth = -ndimage.gaussian_filter(nearest, 1.3) / np.maximum(ndimage.gaussian_filter(shown.astype(float), 1.3), 1e-3)
    up, right = np.gradient(depth)
    facing = (right * LIGHT[0] + up * LIGHT[1] + LIGHT[2]) / np.sqrt(right**2 + up**2 + 1)
    return shown, 0.35 + 0.65 * np.clip(facing, 0, 1)
