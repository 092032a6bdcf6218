"""The identifier's network: one answer for a whole crop."""

from collections.abc import Sequence
from itertools import pairwise

import torch
from torch import nn

from pulpseg.nn.unet import conv_block, same_block

HIDDEN = 128


class Classifier(nn.Module):
    """Each level halves the crop. `cells` is the side of the last, which is read whole: where a thing lies matters."""

    def __init__(self, inputs: int, widths: Sequence[int], cells: int, outputs: int) -> None:
        super().__init__()
        self.stem = conv_block(nn.Conv3d(inputs, widths[0], 4, 2, 1, bias=False))
        self.down = nn.ModuleList(conv_block(nn.Conv3d(a, b, 3, 2, 1, bias=False)) for a, b in pairwise(widths))
        self.deepen = nn.ModuleList(same_block(width) for width in widths[1:])
        self.read = nn.Sequential(nn.Linear(widths[-1] * cells**3, HIDDEN), nn.ReLU(), nn.Dropout(0.15))
        self.answers = nn.Linear(HIDDEN, outputs)

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor, ...]:
        x = self.stem(image)
        for down, deepen in zip(self.down, self.deepen, strict=True):
            x = down(x)
            x = x + deepen(x)
        return (self.answers(self.read(x.flatten(1))),)
