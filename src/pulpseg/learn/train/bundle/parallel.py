"""Train several networks at once, each in a process of its own, while other processes draw patients for them all.

The networks are small, so one alone would leave the card idle while Python prepares its next step.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import torch
from torch.multiprocessing import ProcessExitedException, ProcessRaisedException, start_processes

from pulpseg.core.errors import PulpsegError
from pulpseg.learn.train import drawing, loop
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.run import open_trainer
from pulpseg.nn.device import choose_device

FEWEST_PATIENTS = 2  # before training starts: one to learn from, and one held out


def train_while_drawing(recipes: Mapping[str, Recipe], samples: Path, out: Path, device: str, workers: int) -> int:
    """The recipes share their seed and shapes. Gives how many patients were drawn into `samples`."""
    device = choose_device(device).type
    jobs = [(name, replace(recipe, samples=((samples, 1.0),))) for name, recipe in recipes.items()]
    # What the folder would refuse is refused now, before anything is drawn.
    specs = [open_trainer(name, recipe, torch.device("cpu"), out)[0].spec for name, recipe in jobs]
    _, first = jobs[0]
    drawer = drawing.Drawer(samples, specs, first.seed, first.shapes)
    drawn = drawing.draw(drawer, max(workers, FEWEST_PATIENTS), None, workers)
    trainers = start_processes(_train, (jobs, out, device), nprocs=len(jobs), join=False, daemon=True)
    assert trainers is not None
    try:
        drawn += drawing.draw(drawer, None, None, workers, enough=lambda: trainers.join(0) or drawer.disk_is_full())
        while not trainers.join():
            pass  # it returns whenever one of them ends
    except (ProcessExitedException, ProcessRaisedException) as error:
        raise PulpsegError(f"The training of the {specs[error.error_index].name} failed. {error}") from error
    return drawn


def _train(index: int, jobs: list[tuple[str, Recipe]], out: Path, device: str) -> None:
    name, recipe = jobs[index]
    loop.train([name], recipe, out, device)
