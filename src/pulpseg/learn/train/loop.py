"""Train networks on folders of samples, or on patients that are simulated as it goes."""

from __future__ import annotations

import math
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count, groupby
from pathlib import Path

import torch
from torch.utils.data import ConcatDataset

from pulpseg.core.progress import Progress, silent
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.mixture import Mixture
from pulpseg.learn.train.patients import Patients
from pulpseg.learn.train.pool import Pool
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.run import Run
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn.device import choose_device

LOG_STEPS = 100
CHECKPOINT_SECONDS = 60.0
FIRST_PATIENTS = 3
Supply = Callable[[int], Sequence[Tensors]]  # the samples for a step


def train(
    networks: Sequence[str],
    recipe: Recipe,
    out: Path,
    device: str = "auto",
    workers: int = 0,
    progress: Progress = silent,
) -> None:
    """Train into the model folder `out`, going on from its checkpoints if it has any."""
    target = prepare(device)
    # Every run is opened now, so that a folder which lacks a network's samples is refused before hours of training.
    runs = [Run(name, recipe, target, out) for name in networks]
    for _, group in groupby(runs, _kind_of_samples):
        together = list(group)
        lead = together[0]
        if lead.steps == recipe.steps or lead.seconds >= 60 * (recipe.minutes or float("inf")):
            continue
        if lead.mixture is not None:
            _train_together(together, _stored(lead.mixture), ConcatDataset(lead.mixture.sources), progress)  # type: ignore[arg-type]
        else:
            _train_together(together, *_simulated(lead, workers), progress)


def _kind_of_samples(run: Run) -> tuple[object, ...]:
    """A tooth's network and its pulp's learn from the same boxes, so they share them, if they are equally far on."""
    spec = run.trainer.spec
    return run.trainer.task.draw, spec.patch, spec.voxel_mm, run.steps


def prepare(device: str) -> torch.device:
    torch.backends.cudnn.benchmark = True
    return choose_device(device)


def schedule(
    trainer: Trainer, samples: Sequence[Tensors], first: int = 0, seconds: float = 0.0
) -> Iterator[tuple[int, float]]:
    """Each step left of the recipe's run, and the share of the run behind it."""
    recipe, began = trainer.recipe, time.monotonic() - seconds
    steps = recipe.steps or 0
    if recipe.epochs:
        steps = math.ceil(recipe.epochs * trainer.task.items(samples) / trainer.batch_size)
    for step in count(first):
        done = (time.monotonic() - began) / (60 * recipe.minutes) if recipe.minutes else step / steps
        if done >= 1 and step:
            return
        yield step, min(done, 1)


def _stored(mixture: Mixture) -> Supply:
    def supply(step: int) -> Sequence[Tensors]:
        if step % LOG_STEPS == 0:
            mixture.refresh()
        return mixture

    return supply


def _simulated(run: Run, workers: int) -> tuple[Supply, Sequence[Tensors]]:
    """Gives too the samples of the first step."""
    trainer, recipe = run.trainer, run.trainer.recipe

    def due(step: int) -> int:
        return recipe.patients or FIRST_PATIENTS + step * trainer.batch_size // trainer.task.seen

    size = recipe.patients or recipe.pool
    patients = Patients(trainer.task.draw, trainer.spec, recipe.seed, recipe.shapes)
    pool = Pool(patients, max(due(run.steps) - size, 0), size, workers, trainer.device)
    pool.fill(due(run.steps))

    def supply(step: int) -> Sequence[Tensors]:
        if recipe.minutes and not recipe.patients:
            pool.top_up()
        else:
            pool.fill(due(step))
        return pool.samples

    return supply, pool.samples


def _train_together(runs: list[Run], supply: Supply, epoch: Sequence[Tensors], progress: Progress) -> None:
    first = runs[0].steps
    stage = f"Training {' and '.join(run.trainer.spec.name for run in runs)}"
    saved = time.monotonic()
    began = saved - runs[0].seconds
    samples = epoch
    for step, done in schedule(runs[0].trainer, epoch, first, runs[0].seconds):
        if step > first and step % LOG_STEPS == 0:
            for run in runs:
                run.trainer.log_losses(step)
            if time.monotonic() - saved >= CHECKPOINT_SECONDS:
                saved = time.monotonic()
                for run in runs:
                    run.save(samples, saved - began)
        progress(stage, int(100 * done), 100)
        samples = supply(step)
        for run in runs:
            run.step(samples, done)
    if runs[0].steps > first:
        seconds = time.monotonic() - began
        for run in runs:
            run.trainer.log_losses(run.steps)
            run.save(samples, seconds)
    progress(stage, 100, 100)
