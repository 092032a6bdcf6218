"""Interpolate an array under an affine map of its indices."""

import numpy as np
import SimpleITK as sitk

from pulpseg.core.threads import cores

SLAB_VOXELS = 400_000
LEAST_SLAB = 4  # slices
SQUARE = 1e-7  # voxels of drift for each step, below which two grids share their axes

sitk.ProcessObject.SetGlobalDefaultNumberOfThreads(cores())


def resample(
    voxels: np.ndarray, matrix: np.ndarray, shape: tuple[int, ...], outside: float, nearest: bool
) -> np.ndarray:
    """As float32. The 4x4 `matrix` takes an index of the result to one of `voxels`.

    The outermost voxels hold for half a voxel further, and beyond that lies `outside`.
    """
    steps = matrix.diagonal()[:3]
    if not nearest and np.abs(matrix[:3, :3] - np.diag(steps)).max() < SQUARE:
        return _axis_by_axis(voxels, steps, matrix[:3, 3], shape, outside)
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


def _axis_by_axis(
    voxels: np.ndarray, steps: np.ndarray, starts: np.ndarray, shape: tuple[int, ...], outside: float
) -> np.ndarray:
    """Several times quicker, a slab at a time so that it stays in the processor's cache."""
    places = [start + step * np.arange(size) for start, step, size in zip(starts, steps, shape, strict=True)]
    within = [np.clip(own, 0, size - 1) for own, size in zip(places, voxels.shape, strict=True)]
    # Columns are the slowest to pick, so they are done when there are fewest rows.
    order = (0, 1, 2) if abs(steps[0] * steps[1]) > 1 else (2, 1, 0)
    result = np.empty(shape, np.float32)
    thickness = max(SLAB_VOXELS // max(shape[1] * shape[2], voxels[0].size), LEAST_SLAB)
    for start in range(0, shape[0], thickness):
        slices = within[0][start : start + thickness]
        first = int(slices.min())
        slab = np.ascontiguousarray(voxels[first : int(slices.max()) + 2])
        for axis in order:
            slab = _along(slab, axis, within[axis] if axis else slices - first)
        result[start : start + thickness] = slab
    for axis, (own, size) in enumerate(zip(places, voxels.shape, strict=True)):
        result.swapaxes(0, axis)[(own < -0.5) | (own >= size - 0.5)] = outside
    return result


def _along(voxels: np.ndarray, axis: int, places: np.ndarray) -> np.ndarray:
    share, lower = np.modf(places)
    below, above = (
        voxels.take(lower.astype(int) + step, axis, mode="clip").astype(np.float32, copy=False) for step in (0, 1)
    )
    above -= below
    above *= share.astype(np.float32).reshape(-1, *[1] * (2 - axis))
    above += below
    return above
