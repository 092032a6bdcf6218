"""One network's run into a model folder: its checkpoint, from which a later call goes on, and the model so far."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path

import torch

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.learn.train.average import Average
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.export import export
from pulpseg.learn.train.learner import Learner
from pulpseg.learn.train.validation import Validation


class Run:
    """Goes on from the folder's checkpoint, if it has one."""

    def __init__(self, learner: Learner, folder: Path) -> None:
        self.learner, self.folder = learner, folder
        self.average = Average(learner)
        self.validation = Validation(learner)
        self.steps = 0
        self.seconds = 0.0  # that the steps took
        self._checkpoint = folder / f"{learner.spec.name}.checkpoint"
        check_free(folder, [self._checkpoint.name], overwrite=True)
        if self._checkpoint.exists():
            self._resume()
        elif any(self._checkpoint.with_suffix(suffix).exists() for suffix in (".onnx", ".json", ".losses.csv")):
            raise InputError(f"{folder} already holds a {learner.spec.name}. Train into a new folder, with --start.")

    def step(self, samples: Sequence[Tensors], done: float) -> None:
        self.learner.learn(samples, self.steps, done)
        self.average.update(done)
        self.steps += 1

    def save(self, samples: Sequence[Tensors], seconds: float) -> None:
        """Validate the averaged weights, and write them as the model. The learner has just taken stock."""
        learner = self.learner
        self.average.measure_statistics(samples)
        learner.log[-1] |= self.validation.losses(self.average.network)
        state = {
            "spec": learner.spec.to_json(),
            "network": learner.network.state_dict(),
            "optimisers": [optimiser.state_dict() for optimiser in learner.optimisers],
            "average": self.average.state_dict(),
            "held_out": self.validation.names,
            "log": learner.log,
            "seconds": seconds,
        }
        with replacing(self._checkpoint) as path:
            torch.save(state, path)
        export(self.average.network, learner.spec, learner.log, self.folder)

    def _resume(self) -> None:
        learner = self.learner
        saved = torch.load(self._checkpoint, map_location="cpu", weights_only=True)
        if saved["spec"] != learner.spec.to_json():
            settings = json.loads(saved["spec"])["training"][-1]
            raise InputError(
                f"{self._checkpoint} is of a run with other settings, {settings}. Repeat those, or use a new folder."
            )
        learner.network.load_state_dict(saved["network"])
        for optimiser, state in zip(learner.optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        if "average" in saved:
            self.average.load_state_dict(saved["average"])
            self.validation.names = saved["held_out"]
        else:  # a checkpoint of pulpseg 0.1.0
            self.average = Average(learner)
        learner.log = saved["log"]
        self.steps, self.seconds = saved["log"][-1]["step"], saved["seconds"]
        # The last call may have stopped between its two writes.
        export(self.average.network, learner.spec, learner.log, self.folder)
