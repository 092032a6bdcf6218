"""The samples that training draws its batches from."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import torch
from torch.utils.data import DataLoader

from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.patients import Patients


def drawn(patients: Patients, indices: range, workers: int) -> Iterator[list[Tensors]]:
    """Each patient's samples, in order."""
    return iter(DataLoader(patients, batch_size=None, sampler=indices, num_workers=workers))  # type: ignore[arg-type]


def on_device(samples: list[Tensors], device: torch.device) -> list[Tensors]:
    # A copy even on the processor: each tensor from a worker holds a file open.
    return [{key: value.to(device, copy=True) for key, value in sample.items()} for sample in samples]


class Pool:
    """The latest `size` patients, from `first` on. Drawing one costs more than learning from it."""

    def __init__(self, patients: Patients, first: int, size: int, workers: int, device: torch.device) -> None:
        self.samples: list[Tensors] = []
        self.drawn = first
        self._device = device
        self._coming = drawn(patients, range(first, sys.maxsize), workers)
        self._kept: deque[list[Tensors]] = deque(maxlen=size)
        self._thread = ThreadPoolExecutor(1)
        self._next: Future[list[Tensors]] | None = None

    def fill(self, count: int) -> None:
        """Wait until `count` patients have been drawn."""
        while self.drawn < count or not self.samples:
            self._add(next(self._coming))

    def top_up(self) -> None:
        """Take a new patient if one is ready, so that neither learning nor drawing waits for the other."""
        if self._next is None or self._next.done():
            if self._next is not None:
                self._add(self._next.result())
                self.fill(0)  # a patient may give no samples
            self._next = self._thread.submit(next, self._coming)

    def _add(self, samples: list[Tensors]) -> None:
        self._kept.append(on_device(samples, self._device))
        self.samples = [sample for patient in self._kept for sample in patient]
        self.drawn += 1
