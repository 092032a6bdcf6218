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
    """Its first output has its channels last, as OpenVINO holds them."""
    from openvino import Model, opset13

    outputs = (output for node in model.get_ops() for output in node.outputs())
    folded = next(output for output in outputs if LAST_LAYER in output.get_names())
    masks = opset13.transpose(folded, [0, 2, 3, 4, 1]).output(0)
    return Model([masks, *(result.input_value(0) for result in model.get_results()[1:])], model.get_parameters())


@compiled(given("float32", 5))
def unfolded(folded: np.ndarray) -> np.ndarray:
    images, slices, rows, columns, channels = folded.shape
    masks = np.empty((images, channels // 8, 2 * slices, 2 * rows, 2 * columns), np.float32)
    for n in range(images):
        for k in range(slices):
            for j in range(rows):
                for channel in range(0, channels, 2):
                    row = masks[n, channel >> 3, 2 * k + (channel >> 2 & 1), 2 * j + (channel >> 1 & 1)]
                    for i in range(columns):
                        row[2 * i], row[2 * i + 1] = folded[n, k, j, i, channel], folded[n, k, j, i, channel + 1]
    return masks
