"""One network's run into a model folder: its checkpoint, from which a later call goes on, and the model so far."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.learn.train.average import Average
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.export import export
from pulpseg.learn.train.mixture import Mixture
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.trainer import Trainer
from pulpseg.learn.train.validation import Validation
from pulpseg.nn.model import Spec

SUFFIX = ".checkpoint"


def open_trainer(name: str, recipe: Recipe, device: torch.device, folder: Path) -> tuple[Trainer, dict | None]:
    """Gives too the checkpoint to go on from. A folder that holds another run is refused."""
    checkpoint = folder / f"{name}{SUFFIX}"
    check_free(folder, [checkpoint.name], overwrite=True)
    saved, shape = None, None
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
        shape = Spec.from_json(saved["spec"], checkpoint)
    elif any(checkpoint.with_suffix(suffix).exists() for suffix in (".onnx", ".json", ".losses.csv")):
        raise InputError(f"{folder} already holds a {name}. Train into a new folder, with --start.")
    trainer = Trainer.of(name, recipe, device, shape)
    if shape and shape != trainer.spec:
        raise InputError(
            f"{checkpoint} is of a run with other settings, {shape.training[-1]}. Repeat those, or use a new folder."
        )
    return trainer, saved


class Run:
    """Goes on from the folder's checkpoint, if it has one."""

    def __init__(self, name: str, recipe: Recipe, device: torch.device, folder: Path) -> None:
        self.folder = folder
        self._checkpoint = folder / f"{name}{SUFFIX}"
        self.trainer, saved = open_trainer(name, recipe, device, folder)
        self.mixture = Mixture(recipe.samples, self.trainer.spec, device) if recipe.samples else None
        self.average = Average(self.trainer)
        self.validation = Validation(self.trainer)
        self.steps = 0
        self.seconds = 0.0  # that the steps took
        if saved:
            self._resume(saved)

    def step(self, samples: Sequence[Tensors], done: float) -> None:
        self.trainer.learn(samples, self.steps, done)
        self.average.update(done)
        self.steps += 1

    def save(self, samples: Sequence[Tensors], seconds: float) -> None:
        """Validate the averaged weights, and write them as the model. The trainer has just logged its losses."""
        trainer = self.trainer
        self.average.measure_statistics(samples)
        trainer.log[-1] |= self.validation.losses(self.average.network)
        state = {
            "spec": trainer.spec.to_json(),
            "network": trainer.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in trainer.optimisers],
            "average": self.average.state_dict(),
            "held_out": self.validation.names,
            "log": trainer.log,
            "seconds": seconds,
        }
        with replacing(self._checkpoint) as path:
            torch.save(state, path)
        self._export()

    def _resume(self, saved: dict) -> None:
        trainer = self.trainer
        trainer.network.load_state_dict(saved["network"])
        for optimiser, state in zip(trainer.optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        if "average" in saved:
            self.average.load_state_dict(saved["average"])
            self.validation.names = saved["held_out"]
        else:  # a checkpoint of pulpseg 0.1.0
            self.average = Average(trainer)
        trainer.log = saved["log"]
        self.steps, self.seconds = saved["log"][-1]["step"], saved["seconds"]
        # The last call may have stopped between its two writes.
        self._export()

    def _export(self) -> None:
        spec = self.trainer.spec
        if self.mixture is not None:  # only the samples know how they were drawn
            *earlier, own = spec.training
            spec = replace(spec, training=(*earlier, own | {"real_shapes": self.mixture.real_shapes}))
        export(self.average.network, spec, self.trainer.log, self.folder)
