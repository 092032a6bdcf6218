"""What a bundle holds in place of `core.resampling`: the same by SciPy, which takes twice as long as SimpleITK."""

import numpy as np
from scipy import ndimage


def resample(
    voxels: np.ndarray, matrix: np.ndarray, shape: tuple[int, ...], outside: float, nearest: bool
) -> np.ndarray:
    values = np.empty(shape, np.float32)
    ndimage.affine_transform(voxels, matrix, output=values, order=0 if nearest else 1, mode="nearest")
    slices, rows, columns = np.indices(shape, sparse=True)
    for row, size in zip(matrix[:3], voxels.shape, strict=True):
        index = row[0] * slices + row[1] * rows + row[3] + row[2] * columns
        values[(index < -0.5) | (index >= size - 0.5)] = outside
    return values
