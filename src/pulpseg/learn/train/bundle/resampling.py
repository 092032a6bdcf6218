"""What a bundle holds in place of `core.resampling`: the same by SciPy, which takes twice as long as SimpleITK."""

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import Grid


def resample(
    voxels: np.ndarray, matrix: np.ndarray, shape: tuple[int, ...], outside: float, nearest: bool
) -> np.ndarray:
    values = np.empty(shape, np.float32)
    ndimage.affine_transform(voxels, matrix, output=values, order=0 if nearest else 1, mode="nearest")
    values[~Grid(voxels.shape, np.eye(4)).covers(Grid(shape, matrix))] = outside
    return values
