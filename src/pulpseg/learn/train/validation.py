"""The losses on the held-out patients of each folder of samples, from the same batches every time."""

from __future__ import annotations

import torch
from torch import nn

from pulpseg.learn.train.samples import StoredSamples, names_in, part_of
from pulpseg.learn.train.trainer import Trainer, mean_losses

BATCHES = 16  # shared among the folders
FEWEST_BATCHES = 4  # of a folder


class Validation:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        self._parts = [part_of(folder, trainer.spec.name, held_out=True) for folder, _ in trainer.recipe.samples]
        # A folder's files are fixed once it has any, so that its figures can be compared along the run.
        self.names: list[list[str]] = [[] for _ in self._parts]

    @torch.no_grad()
    def losses(self, network: nn.Module) -> dict[str, float]:
        """Named as `validation2_pulp`, for the second folder's loss of the pulp."""
        trainer = self._trainer
        found: dict[str, float] = {}
        self.names = [names or names_in(part) for names, part in zip(self.names, self._parts, strict=True)]
        for number, (part, names) in enumerate(zip(self._parts, self.names, strict=True), 1):
            if samples := StoredSamples(part, names, trainer.spec, trainer.device):
                count = max(BATCHES // len(self._parts), FEWEST_BATCHES)
                losses = [trainer.losses(network.eval(), trainer.batch(samples, step)) for step in range(count)]
                found |= {f"validation{number}_{name}": mean for name, mean in mean_losses(losses).items()}
        return found
