"""Paint a metal crown onto a real tooth, as one reads in a real scan. It shares nothing with the simulator's metal."""

import numpy as np
from scipy import ndimage

from pulpseg.core.sizes import usual_size
from pulpseg.core.volume import Volume

# Grey values have soft tissue at 0 and dentine at 1.
BLOCK = 2.6
RIM = 3.2
RIM_MM = 0.7
BLOOM_MM = 0.4
SPIKE_MM = 2.5  # how far the brightness runs down the canals
BAND_MM = 1.3  # of shadow under the margin
BAND_DEPTH = 0.55
NOISE = 0.06


def with_crown(scan: Volume, labels: np.ndarray, number: int, axis: np.ndarray) -> Volume:
    spacing, grey = scan.grid.spacing_mm, scan.voxels.astype(np.float32)
    tooth, pulp = np.isin(labels, (number, number + 100)), labels == number + 100
    height = scan.grid.coordinate(axis)
    height -= height[tooth].max() - 0.95 * usual_size(number).crown  # from the margin
    dentine = np.median(grey[tooth & ~pulp & (height < 0)])
    soft = np.percentile(grey[ndimage.maximum_filter(tooth & (height > 0), 25) & (labels == 0)], 60)

    crown = tooth & (height > 0)
    depth = ndimage.distance_transform_edt(crown, spacing)
    metal = np.where(depth < RIM_MM, RIM, BLOCK) + np.random.default_rng(number).normal(0, NOISE, grey.shape)
    spikes = pulp * np.clip(1 + height / SPIKE_MM, 0, 1)
    near = ndimage.gaussian_filter(ndimage.maximum_filter(crown, round(3 / spacing[0])).astype(np.float32), 1 / spacing)
    band = BAND_DEPTH * np.minimum(2 * near, 1) * np.exp(-(((height + BAND_MM / 2) / (BAND_MM / 2)) ** 2))
    scaled = (grey - soft) / (dentine - soft) - band
    share = np.maximum(crown, spikes).astype(np.float32)
    bloom = ndimage.gaussian_filter(share * metal, BLOOM_MM / spacing)
    scaled = bloom + scaled * (1 - ndimage.gaussian_filter(share, BLOOM_MM / spacing))
    return Volume((soft + scaled * (dentine - soft)).astype(np.float32), scan.grid)
