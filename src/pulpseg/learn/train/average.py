"""A moving average of a network's weights. It lacks the noise of the last steps, so any checkpoint can be used."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch.optim.swa_utils import AveragedModel, update_bn

from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.trainer import Trainer

HORIZON_SHARE = 0.1  # of the steps so far, which the average spans, so that it does not lag behind a short run
LONGEST_HORIZON = 500  # steps
STATISTICS_BATCHES = 16  # from which batch norm's statistics are measured


class Average:
    def __init__(self, trainer: Trainer) -> None:
        self._trainer = trainer
        self._averaged = AveragedModel(trainer.network, multi_avg_fn=_move_towards)
        self.network = self._averaged.module
        self._frozen = False

    def update(self, done: float) -> None:
        """After each step. `done` is the share of the run that was behind it."""
        frozen = self._trainer.recipe.is_frozen(done)
        if frozen and not self._frozen:
            # Earlier weights were not fitted to the statistics that are fixed from here on.
            self._averaged.n_averaged.zero_()
        self._frozen = frozen
        self._averaged.update_parameters(self._trainer.network)

    def measure_statistics(self, samples: Sequence[Tensors]) -> None:
        """Before the average is used. Its features vary less than any step's, so batch norm needs its own figures."""
        if not self._frozen:
            images = [self._trainer.batch(samples, step)["image"] for step in range(STATISTICS_BATCHES)]
            with self._trainer.arithmetic():
                update_bn(images, self.network)

    def state_dict(self) -> dict:
        return {"weights": self._averaged.state_dict(), "frozen": self._frozen}

    def load_state_dict(self, state: dict) -> None:
        self._averaged.load_state_dict(state["weights"])
        self._frozen = state["frozen"]


def _move_towards(averages: Sequence[torch.Tensor], weights: Sequence[torch.Tensor], steps: torch.Tensor | int) -> None:
    horizon = min(1 + HORIZON_SHARE * int(steps), LONGEST_HORIZON)
    for average, weight in zip(averages, weights, strict=True):
        average.lerp_(weight, 1 / horizon)
