"""The 2D U-Net of Ronneberger et al. (2015)."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import nn
from torch.nn import functional


def convolution(inputs: int, outputs: int, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, 3, stride, 1, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs, momentum=0.05), nn.ReLU(inplace=True))


def block(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(convolution(inputs, outputs), convolution(outputs, outputs))


class UNet2d(nn.Module):
    """A contracting block for each width, and an expanding block and a skip connection for all but the last.

    `dropout` follows the two deepest blocks.
    """

    def __init__(self, inputs: int, widths: Sequence[int], masks: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.dropout = nn.Dropout(dropout)
        self.contract = nn.ModuleList(block(a, b) for a, b in pairwise((inputs, *widths)))
        self.up = nn.ModuleList(nn.ConvTranspose2d(b, a, 2, 2) for a, b in pairwise(widths))
        self.expand = nn.ModuleList(block(2 * width, width) for width in widths[:-1])
        self.masks = nn.Conv2d(widths[0], masks, 1)
        assert self.masks.bias is not None
        nn.init.constant_(self.masks.bias, -2)  # most of a slice is background

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, ...]:
        levels: list[torch.Tensor] = []
        for contract in self.contract:
            levels.append(contract(functional.max_pool2d(levels[-1], 2, ceil_mode=True) if levels else image))
            if len(levels) > len(self.contract) - 2:
                levels[-1] = self.dropout(levels[-1])
        x = levels.pop()
        for i, skip in reversed([*enumerate(levels)]):
            # An odd side was rounded up on the way down.
            x = self.expand[i](torch.cat([skip, self.up[i](x)[:, :, : skip.shape[2], : skip.shape[3]]], 1))
        return (self.masks(x),)
