"""The 3D U-Net's last step, which spreads each eight channels over a block of voxels.

OpenVINO takes up to half of a network's whole time over it, so it is cut off and done here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from pulpseg.core.compiled import compiled, given

if TYPE_CHECKING:
    from openvino import Model

LAST_LAYER = "/masks/Conv_output_0"  # as torch names it


def without_unfolding(model: Model) -> Model:
    from openvino import Model

    outputs = (output for node in model.get_ops() for output in node.outputs())
    folded = next(output for output in outputs if LAST_LAYER in output.get_names())
    return Model([folded, *(result.input_value(0) for result in model.get_results()[1:])], model.get_parameters())


@compiled(given("float32", 5))
def unfolded(folded: np.ndarray) -> np.ndarray:
    images, channels, slices, rows, columns = folded.shape
    masks = np.empty((images, channels // 8, 2 * slices, 2 * rows, 2 * columns), np.float32)
    for n in range(images):
        for channel in range(0, channels, 2):
            mask, deep, down = channel >> 3, channel >> 2 & 1, channel >> 1 & 1
            for k in range(slices):
                for j in range(rows):
                    for i in range(columns):
                        masks[n, mask, 2 * k + deep, 2 * j + down, 2 * i] = folded[n, channel, k, j, i]
                        masks[n, mask, 2 * k + deep, 2 * j + down, 2 * i + 1] = folded[n, channel + 1, k, j, i]
    return masks
