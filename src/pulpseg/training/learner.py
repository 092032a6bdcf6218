"""One network in training."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Generic, TypeVar

import numpy as np
import torch
from torch import nn

from pulpseg.core.errors import PulpsegError
from pulpseg.core.model import Spec, load_network
from pulpseg.networks import storage
from pulpseg.networks.device import has_bfloat16
from pulpseg.training.batches import Tensors
from pulpseg.training.lessons import LESSONS, Lesson, Task
from pulpseg.training.muon import Muon
from pulpseg.training.recipe import Recipe
from pulpseg.training.specs import SPECS

T = TypeVar("T", bound=Task)


@contextmanager
def _without_denormals() -> Iterator[None]:
    """They are slow. But SciPy's k-d tree, which scoring uses, overflows the stack without them."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


class Learner(Generic[T]):
    def __init__(self, spec: Spec, network: nn.Module, lesson: T, recipe: Recipe, device: torch.device) -> None:
        self.spec, self.lesson, self.recipe, self.device = spec, lesson, recipe, device
        self.layout = torch.channels_last_3d if spec.architecture == "unet3d" else torch.channels_last
        self.network = network.to(device, memory_format=self.layout)  # type: ignore[call-overload]
        self.optimisers = _optimisers(network, recipe)
        self.batch_size = recipe.batch or lesson.batch_size
        self.log: list[dict[str, float]] = []
        self._recent: dict[str, list[torch.Tensor]] = defaultdict(list)
        self._bfloat16 = has_bfloat16(device)

    @staticmethod
    def of(name: str, recipe: Recipe, device: torch.device) -> Learner[Lesson]:
        """One of the product's networks, from the recipe's start or from random weights."""
        torch.manual_seed(recipe.seed)
        start = load_network(name, recipe.start) if recipe.start else None
        spec = start.spec if start else SPECS[name]
        network = storage.restore(start) if start else storage.build(spec)
        return Learner(
            replace(spec, training=(*spec.training, recipe.record())), network, LESSONS[name], recipe, device
        )

    @_without_denormals()
    def learn(self, samples: Sequence[Tensors], step: int, done: float) -> None:
        """Take one step. `done` is the share of the run behind."""
        rng = np.random.default_rng([self.recipe.seed, step])
        torch.manual_seed(rng.integers(2**62))
        batch = self.lesson.batch(rng, samples, self.batch_size)
        for module in self.network.train().modules():
            if isinstance(module, nn.BatchNorm2d | nn.BatchNorm3d):
                module.train(done < self.recipe.frozen_from)
        with torch.autocast(self.device.type, torch.bfloat16, enabled=self._bfloat16):
            outputs = self.network(batch["image"].contiguous(memory_format=self.layout))
        losses = self.lesson.losses(tuple(output.float() for output in outputs), batch)
        self.network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        nn.utils.clip_grad_norm_(self.network.parameters(), 2.0)
        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = self.recipe.rate(step, done)
            optimiser.step()
        for name, loss in losses.items():
            self._recent[name].append(loss.detach())  # reading it now would stall a card

    def take_stock(self, steps: int) -> None:
        """Log the mean of each loss since the last call."""
        if not all(parameter.isfinite().all() for parameter in self.network.parameters()):
            raise PulpsegError(f"Training diverged by step {steps}. Start again with a lower --learning-rate.")
        self.log.append({"step": steps, **{k: round(torch.stack(v).mean().item(), 4) for k, v in self._recent.items()}})
        self._recent.clear()


def _optimisers(network: nn.Module, recipe: Recipe) -> list[torch.optim.Optimizer]:
    if recipe.optimiser == "adam":
        return [torch.optim.Adam(network.parameters(), 0.0)]
    hidden = [p for name, p in network.named_parameters() if p.ndim > 1 and name.endswith(".0.weight")]
    rest = [p for p in network.parameters() if all(p is not other for other in hidden)]
    return [Muon(hidden, 0.0, weight_decay=0.05), torch.optim.AdamW(rest, 0.0, betas=(0.9, 0.98), weight_decay=0.0)]
