"""The 3D U-Net of both phases of the volume method."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import nn


def conv_block(conv: nn.Conv3d | nn.ConvTranspose3d) -> nn.Sequential:
    return nn.Sequential(conv, nn.BatchNorm3d(conv.out_channels, momentum=0.02), nn.ReLU(inplace=True))


def same_block(width: int) -> nn.Sequential:
    return conv_block(nn.Conv3d(width, width, 3, padding=1, bias=False))


class UNet(nn.Module):
    """A U-Net whose top level runs at half the input's resolution.

    A CBCT is blurred over two or more voxels, so a strided first layer loses little and saves most of the work.
    `masks` channels come back at full resolution, and `fields` channels at half. Each side of the input must be
    a multiple of 2 ** len(widths).
    """

    def __init__(self, inputs: int, widths: Sequence[int], masks: int, fields: int) -> None:
        super().__init__()
        self.stem = nn.Sequential(conv_block(nn.Conv3d(inputs, widths[0], 4, 2, 1, bias=False)), same_block(widths[0]))
        self.down = nn.ModuleList(conv_block(nn.Conv3d(a, b, 3, 2, 1, bias=False)) for a, b in pairwise(widths))
        self.deepen = nn.ModuleList(same_block(width) for width in widths[1:])
        self.bottom = same_block(widths[-1])
        self.up = nn.ModuleList(conv_block(nn.ConvTranspose3d(b, a, 2, 2, bias=False)) for a, b in pairwise(widths))
        self.merge = nn.ModuleList(same_block(width) for width in widths[:-1])
        self.mix = conv_block(nn.Conv3d(widths[0], 2 * widths[0], 1, bias=False))
        self.masks = nn.Conv3d(2 * widths[0], 8 * masks, 1)
        # Fields vary slowly and need context, so they also read the level below.
        self.context = nn.ConvTranspose3d(widths[1], fields, 2, 2) if fields else None
        self.fields = nn.Conv3d(2 * widths[0], fields, 1) if fields else None

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, ...]:
        levels = [self.stem(image)]
        for down, deepen in zip(self.down, self.deepen, strict=True):
            x = down(levels[-1])
            levels.append(x + deepen(x))
        levels[-1] = levels[-1] + self.bottom(levels[-1])
        for i in reversed(range(len(self.up))):
            x = levels[i] + self.up[i](levels[i + 1])
            levels[i] = x + self.merge[i](x)
        features = self.mix(levels[0])
        masks = _unfold(self.masks(features))
        if self.fields is None or self.context is None:
            return (masks,)
        return masks, self.fields(features) + self.context(levels[1])


def _unfold(x: torch.Tensor) -> torch.Tensor:
    """Spread each eight channels over a 2x2x2 block of voxels."""
    n, c, d, h, w = x.shape
    return x.reshape(-1, 2, 2, 2, d, h, w).permute(0, 4, 1, 5, 2, 6, 3).reshape(n, c // 8, 2 * d, 2 * h, 2 * w)
