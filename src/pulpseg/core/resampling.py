"""Interpolate an array under an affine map of its indices."""

import numpy as np
import SimpleITK as sitk


def resample(
    voxels: np.ndarray, matrix: np.ndarray, shape: tuple[int, ...], outside: float, nearest: bool
) -> np.ndarray:
    """As float32. The 4x4 `matrix` takes an index of the result to one of `voxels`.

    The outermost voxels hold for half a voxel further, and beyond that lies `outside`.
    """
    # SimpleITK counts axes the other way.
    image = sitk.Resample(
        sitk.GetImageFromArray(voxels),
        size=shape[::-1],  # type: ignore[arg-type]
        transform=sitk.AffineTransform(matrix[2::-1, 2::-1].ravel().tolist(), matrix[2::-1, 3].tolist()),
        interpolator=sitk.sitkNearestNeighbor if nearest else sitk.sitkLinear,
        defaultPixelValue=float(outside),
        outputPixelType=sitk.sitkFloat32,
    )
    return sitk.GetArrayFromImage(image)
