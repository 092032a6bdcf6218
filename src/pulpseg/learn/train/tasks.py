"""What a network learns from and how it is judged, and those tasks of the default method."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
import torch

from pulpseg.learn.train.batches import Tensors, locator_batch, refiner_batch
from pulpseg.learn.train.losses import identifier_losses, locator_losses, refiner_losses
from pulpseg.learn.train.mouths import draw_mouths, identifier_batch
from pulpseg.learn.train.patches import draw_patches
from pulpseg.learn.train.patients import Draw, Sample
from pulpseg.learn.train.scores import Score, score_mouth, score_patch
from pulpseg.nn.runner import Network


@dataclass(frozen=True)
class TrainingTask:
    batch: Callable[[np.random.Generator, Sequence[Tensors], int], Tensors]
    losses: Callable[[tuple[torch.Tensor, ...], Tensors], Tensors]
    batch_size: int  # one that suits a processor

    def items(self, samples: Sequence[Tensors]) -> int:
        """How many of a batch's items make one epoch."""
        return len(samples)


@dataclass(frozen=True)
class SimulatedTask(TrainingTask):
    """A task whose samples the simulator draws."""

    draw: Draw
    score: Callable[[Network, Sample], Score]
    seen: int  # how many of a batch's items are learnt from for each new patient


TASKS = {
    "locator": SimulatedTask(locator_batch, locator_losses, 3, draw_patches, score_patch, seen=64),
    "identifier": SimulatedTask(identifier_batch, identifier_losses, 16, draw_mouths, score_mouth, seen=200),
    "refiner": SimulatedTask(refiner_batch, refiner_losses, 4, draw_patches, score_patch, seen=96),
}
