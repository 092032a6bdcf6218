"""One network in training."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np
import torch
from torch import nn

from pulpseg.core.errors import PulpsegError
from pulpseg.learn.networks import SPECS
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.muon import Muon
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.tasks import SimulatedTask, TrainingTask
from pulpseg.nn import storage
from pulpseg.nn.device import has_bfloat16
from pulpseg.nn.model import Spec, load_network

T = TypeVar("T", bound=TrainingTask)


@contextmanager
def _without_denormals() -> Iterator[None]:
    """They are slow. But SciPy's k-d tree, which scoring uses, overflows the stack without them."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


class Trainer(Generic[T]):
    def __init__(self, spec: Spec, network: nn.Module, task: T, recipe: Recipe, device: torch.device) -> None:
        self.spec, self.task, self.recipe, self.device = spec, task, recipe, device
        volumetric = any(isinstance(module, nn.Conv3d) for module in network.modules())
        self.layout = torch.channels_last_3d if volumetric else torch.channels_last
        self.network = network.to(device, memory_format=self.layout)  # type: ignore[call-overload]
        self.optimisers = _optimisers(network, recipe)
        self.batch_size = recipe.batch or task.batch_size
        self.log: list[dict[str, float]] = []
        self._recent: list[Tensors] = []
        self._bfloat16 = has_bfloat16(device)

    @staticmethod
    def of(name: str, recipe: Recipe, device: torch.device, shape: Spec | None = None) -> Trainer[SimulatedTask]:
        """One of the product's networks, from the recipe's start or from random weights.

        `shape` is that of a run which is resumed, as the release that began it may have had another.
        """
        torch.manual_seed(recipe.seed)
        start = load_network(name, recipe.start) if recipe.start else None
        spec = start.spec if start else SPECS[name]
        network = storage.restore(start) if start and not shape else storage.build(shape or spec)
        runs = (*spec.training, recipe.record())
        return Trainer(replace(shape or spec, training=runs), network, TASKS[name], recipe, device)

    def batch(self, samples: Sequence[Tensors], step: int) -> Tensors:
        """It depends only on the seed, the step and the samples."""
        rng = np.random.default_rng([self.recipe.seed, step])
        torch.manual_seed(rng.integers(2**62))
        batch = self.task.batch(rng, samples, self.batch_size)
        return batch | {"image": batch["image"].contiguous(memory_format=self.layout)}

    def arithmetic(self) -> torch.autocast:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self._bfloat16)

    def losses(self, network: nn.Module, batch: Tensors) -> Tensors:
        with self.arithmetic():
            outputs = network(batch["image"])
        return self.task.losses(tuple(output.float() for output in outputs), batch)

    @_without_denormals()
    def learn(self, samples: Sequence[Tensors], step: int, done: float) -> None:
        """Take one step. `done` is the share of the run behind."""
        for module in self.network.train().modules():
            if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d | nn.BatchNorm3d):
                module.train(not self.recipe.is_frozen(done))
        losses = self.losses(self.network, self.batch(samples, step))
        self.network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.recipe.rate(step, done)
            optimiser.step()
        self._recent.append({name: loss.detach() for name, loss in losses.items()})  # reading now would stall a card

    def log_losses(self, steps: int) -> None:
        """Log the mean of each loss since the last call."""
        if not all(parameter.isfinite().all() for parameter in self.network.parameters()):
            raise PulpsegError(f"Training diverged by step {steps}. Start again with a lower --learning-rate.")
        self.log.append({"step": steps, **mean_losses(self._recent)})
        self._recent.clear()


def mean_losses(batches: Sequence[Tensors]) -> dict[str, float]:
    names = dict.fromkeys(name for losses in batches for name in losses)
    columns = {name: [losses[name] for losses in batches if name in losses] for name in names}
    return {name: round(torch.stack(column).mean().item(), 4) for name, column in columns.items()}


def _optimisers(network: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    if recipe.optimiser == "adam":
        return [torch.optim.Adam(network.parameters(), 0.0)]
    hidden = [p for name, p in network.named_parameters() if p.ndim > 1 and name.endswith(".0.weight")]
    rest = [p for p in network.parameters() if all(p is not other for other in hidden)]
    return [Muon(hidden, 0.0, weight_decay=0.05), torch.optim.AdamW(rest, 0.0, betas=(0.9, 0.98), weight_decay=0.0)]
