"""Draw simulated patients into a folder of samples."""

from __future__ import annotations

import copy
import shutil
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from torch.utils.data import DataLoader

from pulpseg.core.progress import Progress, silent
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train.patients import Patient, Patients, Sample
from pulpseg.learn.train.samples import path_of, write_samples
from pulpseg.nn.model import Spec

HELD_OUT_EVERY = 20  # patients; the second is the first of them, so that a folder can validate early
SPARE_BYTES = 2e9  # left free on the disk, for files still being drawn and for checkpoints


class Drawer:
    """Writes the files of the patient that it is indexed with. The networks share the patient's mouth."""

    def __init__(
        self, folder: Path, specs: Sequence[Spec], seed: int, shapes: Path | None, hold_out: bool = True
    ) -> None:
        self.folder, self.specs, self.seed, self.hold_out = folder, specs, seed, hold_out
        # Only the locator's patients come with skulls.
        widest = next((spec for spec in specs if spec.name == "locator"), specs[0])
        self._patients = Patients(self._draw_missing, widest, seed, shapes)
        self._missing: dict[Path, Spec] = {}

    def missing(self, index: int) -> dict[Path, Spec]:
        held_out = self.hold_out and index % HELD_OUT_EVERY == 1
        paths = {path_of(self.folder, spec.name, f"{self.seed}-{index:06}", held_out): spec for spec in self.specs}
        return {path: spec for path, spec in paths.items() if not path.exists()}

    def disk_is_full(self) -> bool:
        self.folder.mkdir(parents=True, exist_ok=True)
        return shutil.disk_usage(self.folder).free < SPARE_BYTES

    def __getitem__(self, index: int) -> int:
        self._missing = self.missing(index)
        self._patients[index]
        return index

    def _draw_missing(self, rng: np.random.Generator, patient: Patient, _: Spec) -> list[Sample]:
        for path, spec in self._missing.items():
            # With a copy, a network's samples do not depend on which others are drawn.
            samples = TASKS[spec.name].draw(copy.deepcopy(rng), patient, spec)
            write_samples(path, samples, spec, real_shapes=self._patients.shapes is not None)
        return []


def draw(
    drawer: Drawer,
    patients: int | None,
    minutes: float | None,
    workers: int = 0,
    progress: Progress = silent,
    enough: Callable[[], bool] = lambda: False,
) -> int:
    """Draw those of the first `patients` that the folder lacks, for at most `minutes`. Gives how many were drawn.

    It stops too when `enough` says so.
    """
    began = time.monotonic()

    def share_of_time() -> float:
        return (time.monotonic() - began) / (60 * minutes) if minutes else 0.0

    def wanted() -> Iterator[int]:
        for index in range(patients or sys.maxsize):
            if share_of_time() >= 1 or enough():
                return
            if drawer.missing(index):
                yield index

    drawn = 0
    progress("Drawing patients", 0, 100)
    # The loader starts an index only as a worker falls free, so the run ends soon after its time.
    ahead = 1 if workers else None
    loader: DataLoader[int] = DataLoader(
        drawer,  # type: ignore[arg-type]
        batch_size=None,
        sampler=wanted(),
        num_workers=workers,
        prefetch_factor=ahead,
        in_order=False,
    )
    for index in loader:
        drawn += 1
        done = max(share_of_time(), (index + 1) / patients if patients else 0.0)
        progress("Drawing patients", min(int(100 * done), 100), 100)
    progress("Drawing patients", 100, 100)
    return drawn
