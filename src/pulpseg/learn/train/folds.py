"""k-fold cross-validation, split by patient: two teeth of one mouth are too alike to test each other."""

from __future__ import annotations

import json
import statistics
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.io.atomic import replacing
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.loop import prepare, schedule
from pulpseg.learn.train.patients import Patients
from pulpseg.learn.train.pool import drawn, on_device
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn.device import on_arrays
from pulpseg.nn.runner import Network

FORMAT_VERSION = 1
Row = dict[str, Any]


def split(patients: int, folds: int, seed: int) -> list[list[int]]:
    """The patients that each fold holds out."""
    if not 2 <= folds <= patients:
        raise InputError(f"--folds takes 2 to {patients}, the number of patients, but got {folds}.")
    return [sorted(part.tolist()) for part in np.array_split(np.random.default_rng(seed).permutation(patients), folds)]


def cross_validate(
    network: str, recipe: Recipe, folds: int, device: str = "auto", workers: int = 0, progress: Progress = silent
) -> list[Row]:
    """A row of scores for each sample of the recipe's patients, from the fold that held that patient out."""
    assert recipe.patients
    held_out, target = split(recipe.patients, folds, recipe.seed), prepare(device)
    first = Trainer.of(network, recipe, target)
    coming = drawn(Patients(first.task.draw, first.spec, recipe.seed, recipe.shapes), range(recipe.patients), workers)
    patients = [on_device(next(coming), target) for _ in track(range(recipe.patients), "Simulating patients", progress)]
    return [*run_folds(lambda: Trainer.of(network, recipe, target), patients, held_out, progress)]


def run_folds(
    start: Callable[[], Trainer],
    patients: Sequence[list[Tensors]],
    held_out: list[list[int]],
    progress: Progress = silent,
) -> Iterator[Row]:
    for fold, held in enumerate(held_out):
        trainer = start()
        samples = [sample for index, patient in enumerate(patients) if index not in held for sample in patient]
        stage = f"Cross-validating {trainer.spec.name}"
        for step, done in schedule(trainer, samples):
            progress(stage, int(100 * (fold + done)), 100 * len(held_out))
            trainer.learn(samples, step, done)
        trainer.log_losses(step + 1)
        network = Network(trainer.spec, on_arrays(trainer.network))
        for index in held:
            for sample in patients[index]:
                arrays = {key: value.cpu().numpy() for key, value in sample.items()}
                yield {"fold": fold + 1, "patient": index, **trainer.task.score(network, arrays)}
        progress(stage, 100 * (fold + 1), 100 * len(held_out))


def summarise(rows: Sequence[Row]) -> dict[str, tuple[float, float]]:
    """Each score's mean and standard deviation over the samples that have it."""
    names = dict.fromkeys(name for row in rows for name in row if name not in ("fold", "patient"))
    columns = {name: [row[name] for row in rows if row.get(name) is not None] for name in names}
    return {name: (statistics.fmean(v), statistics.pstdev(v)) for name, v in columns.items() if v}


def write_scores(path: Path, recipe: Recipe, folds: int, rows: Sequence[Row]) -> None:
    summary = {name: {"mean": mean, "sd": spread} for name, (mean, spread) in summarise(rows).items()}
    document = {
        "format_version": FORMAT_VERSION,
        **recipe.record(),
        "folds": folds,
        "summary": summary,
        "samples": rows,
    }
    with replacing(path) as scratch:
        scratch.write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
