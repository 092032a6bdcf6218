"""Train networks on simulated patients, with checkpoints that a later call goes on from."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, groupby
from pathlib import Path

import torch

from pulpseg.core.progress import Progress, silent
from pulpseg.networks.device import choose_device
from pulpseg.training import checkpoints
from pulpseg.training.batches import Tensors
from pulpseg.training.learner import Learner
from pulpseg.training.patients import Patients, Sample
from pulpseg.training.pool import Pool
from pulpseg.training.recipe import Recipe

LOG_STEPS = 100
CHECKPOINT_SECONDS = 60.0
FIRST_PATIENTS = 3


def train(
    networks: Sequence[str],
    recipe: Recipe,
    out: Path,
    device: str = "auto",
    workers: int = 0,
    progress: Progress = silent,
    own: Mapping[str, list[Sample]] | None = None,
) -> None:
    """Train into the model folder `out`, going on from its checkpoints if it has any.

    `own` holds the user's samples for each network, which make up half of what it learns from.
    """
    target = prepare(device)
    learners = [Learner.of(name, recipe, target) for name in networks]
    behind = {learner: checkpoints.resume(learner, out) for learner in learners}
    # A tooth's network and its pulp's learn from the same boxes, so they share the drawing.
    for (_, _, _, step), group in groupby(
        learners, lambda x: (x.lesson.draw, x.spec.patch, x.spec.voxel_mm, behind[x][0])
    ):
        together = list(group)
        mine = (own or {}).get(together[0].spec.name, [])
        samples = [{key: torch.from_numpy(value).to(target) for key, value in sample.items()} for sample in mine]
        _train_together(together, step, behind[together[0]][1], out, workers, progress, samples)


def prepare(device: str) -> torch.device:
    torch.backends.cudnn.benchmark = True
    return choose_device(device)


def schedule(
    learner: Learner, samples: Sequence[Tensors], first: int = 0, seconds: float = 0.0
) -> Iterator[tuple[int, float]]:
    """Each step left of the recipe's run, and the share of the run behind it."""
    recipe, began = learner.recipe, time.monotonic() - seconds
    steps = recipe.steps or -(-(recipe.epochs or 0) * learner.lesson.items(samples) // learner.batch_size)
    for step in count(first):
        done = (time.monotonic() - began) / (60 * recipe.minutes) if recipe.minutes else step / steps
        if done >= 1 and step:
            return
        yield step, min(done, 1)


def _train_together(
    learners: list[Learner], first: int, seconds: float, out: Path, workers: int, progress: Progress, own: list[Tensors]
) -> None:
    lead, recipe = learners[0], learners[0].recipe
    if first == recipe.steps or seconds >= 60 * (recipe.minutes or float("inf")):
        return
    stage = f"Training {' and '.join(learner.spec.name for learner in learners)}"
    progress(stage, 0, 100)

    def due(step: int) -> int:
        return recipe.patients or FIRST_PATIENTS + step * lead.batch_size // lead.lesson.seen

    size = recipe.patients or recipe.pool
    patients = Patients(lead.lesson.draw, lead.spec, recipe.seed, recipe.shapes)
    pool = Pool(patients, max(due(first) - size, 0), size, workers, lead.device)
    pool.fill(due(first))
    began = saved = time.monotonic()
    steps = first
    for step, done in schedule(lead, pool.samples + own, first, seconds):
        if steps > first and steps % LOG_STEPS == 0:
            for learner in learners:
                learner.take_stock(steps)
            if time.monotonic() - saved >= CHECKPOINT_SECONDS:
                saved = time.monotonic()
                for learner in learners:
                    checkpoints.save(learner, out, seconds + saved - began)
        progress(stage, int(100 * done), 100)
        if recipe.minutes and not recipe.patients:
            pool.top_up()
        else:
            pool.fill(due(step))
        # Each list is repeated as often as the other is long, so that a sample is as likely to come from either.
        samples = pool.samples * len(own) + own * len(pool.samples) if own else pool.samples
        for learner in learners:
            learner.learn(samples, step, done)
        steps = step + 1
    if steps > first:
        for learner in learners:
            learner.take_stock(steps)
            checkpoints.save(learner, out, seconds + time.monotonic() - began)
    progress(stage, 100, 100)
