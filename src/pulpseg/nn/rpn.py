"""A region proposal network (Ren et al., 2015) on a feature pyramid (Lin et al., 2017)."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import nn
from torch.nn import functional

from pulpseg.nn.unet2d import block, convolution

PYRAMID_WIDTH = 64
LEVELS = 3  # of the pyramid, at strides of 4, 8 and 16 pixels
ANCHORS = 3  # at each place of a level


class _Stage(nn.Module):
    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.down, self.deepen = convolution(inputs, outputs, 2), block(outputs, outputs)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        x = self.down(x)
        return x + self.deepen(x)


class ProposalNetwork(nn.Module):
    """Each of the five stages halves the picture. One head, shared by the levels, gives (batch, anchor, field).

    Anchors go level by level, then by row and column. The first field is the logit that an anchor holds an object.
    """

    def __init__(self, inputs: int, widths: Sequence[int], fields: int) -> None:
        super().__init__()
        self.fields = fields
        self.stages = nn.ModuleList(_Stage(a, b) for a, b in pairwise((inputs, *widths)))
        self.lateral = nn.ModuleList(nn.Conv2d(width, PYRAMID_WIDTH, 1) for width in widths[1:])
        self.smooth = nn.ModuleList(convolution(PYRAMID_WIDTH, PYRAMID_WIDTH) for _ in range(LEVELS))
        # No batch norm here, as each level would need statistics of its own.
        self.head = nn.Sequential(nn.Conv2d(PYRAMID_WIDTH, 2 * PYRAMID_WIDTH, 3, padding=1), nn.ReLU(inplace=True))
        self.propose = nn.Conv2d(2 * PYRAMID_WIDTH, ANCHORS * fields, 1)
        assert self.propose.bias is not None
        nn.init.constant_(self.propose.bias[::fields], -4)  # few anchors hold an object

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, ...]:
        maps = [image]
        for stage in self.stages:
            maps.append(stage(maps[-1]))
        levels = [lateral(x) for lateral, x in zip(self.lateral, maps[2:], strict=True)]
        for i, smooth in reversed([*enumerate(self.smooth)]):
            levels[i] = smooth(levels[i] + functional.interpolate(levels[i + 1], scale_factor=2.0))
        predicted = [self.propose(self.head(level)).permute(0, 2, 3, 1) for level in levels[: len(self.smooth)]]
        return (torch.cat([level.reshape(image.shape[0], -1, self.fields) for level in predicted], 1),)
