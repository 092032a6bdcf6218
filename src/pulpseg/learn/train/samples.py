"""Folders of samples on disk, simulated or real: a safetensors file for each network and each patient or scan."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import replacing
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.patients import Sample
from pulpseg.nn.model import Spec

FORMAT_VERSION = 1
SUFFIX = ".safetensors"
HELD_OUT = "held-out"  # the subfolder of patients that validate, and are never learnt from
FREE_SHARE = 0.5  # of a card's memory, which kept samples leave for the steps


def part_of(folder: Path, network: str, held_out: bool) -> Path:
    """Where a folder keeps one network's samples for training, or those for validation."""
    return folder / network / HELD_OUT if held_out else folder / network


def path_of(folder: Path, network: str, patient: str, held_out: bool) -> Path:
    return part_of(folder, network, held_out) / f"{patient}{SUFFIX}"


def names_in(part: Path) -> list[str]:
    return sorted(file.name for file in part.glob(f"[!.]*{SUFFIX}"))


def write_samples(path: Path, samples: Sequence[Sample], spec: Spec, real_shapes: bool = False) -> None:
    """The file appears whole or not at all, so a training may read its folder meanwhile."""
    # safetensors writes an array's memory as it lies, whatever its strides.
    arrays = {
        f"{number}/{key}": np.asarray(value, order="C")
        for number, sample in enumerate(samples)
        for key, value in sample.items()
    }
    metadata = {
        "format_version": FORMAT_VERSION,
        "samples": len(samples),
        "voxel_mm": spec.voxel_mm,
        "real_shapes": real_shapes,
    }
    with replacing(path) as scratch:
        save_file(arrays, scratch, {key: str(value) for key, value in metadata.items()})


class StoredSamples(Sequence[Tensors]):
    """The samples of some files in one subfolder. Each is read from disk when it is asked for.

    A card keeps those that it has room for, as it would otherwise wait for each to be copied to it.
    """

    def __init__(self, part: Path, names: Iterable[str], spec: Spec, device: torch.device) -> None:
        self._part, self._spec, self._device = part, spec, device
        self._counts: dict[str, int] = {}
        self._places: list[tuple[str, int]] = []
        self._kept: dict[tuple[str, int], Tensors] = {}
        self.real_shapes: set[bool | None] = set()  # what the files say; None for one that does not
        self.add(names)

    def add(self, names: Iterable[str]) -> None:
        """Take in those of these files that are new."""
        new = {name: self._enter(self._part / name) for name in names if name not in self._counts}
        if new:
            self._counts |= new
            self._places = [(name, number) for name in sorted(self._counts) for number in range(self._counts[name])]

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, index: int) -> Tensors:  # type: ignore[override]
        place = self._places[index]
        if place in self._kept:
            return self._kept[place]
        sample = self._read(*place)
        if _has_room(self._device):
            self._kept[place] = sample
        return sample

    def _read(self, name: str, number: int) -> Tensors:
        prefix = f"{number}/"
        with _opened(self._part / name) as file:
            every_key = file.keys()
            keys = [key for key in every_key if key.startswith(prefix)]
            return {key.removeprefix(prefix): file.get_tensor(key).to(self._device) for key in keys}

    def _enter(self, path: Path) -> int:
        """Check a new file, and give its count of samples."""
        with _opened(path) as file:
            metadata = file.metadata() or {}
        if (version := metadata.get("format_version")) != str(FORMAT_VERSION):
            raise InputError(f"{path} has format {version}; this pulpseg reads samples of format {FORMAT_VERSION}.")
        if float(metadata["voxel_mm"]) != self._spec.voxel_mm:
            raise InputError(
                f"{path} is for a {self._spec.name} of {metadata['voxel_mm']} mm voxels, "
                f"but this one has {self._spec.voxel_mm}. Draw the samples with the same --start."
            )
        self.real_shapes.add({"True": True, "False": False}.get(metadata.get("real_shapes", "")))
        return int(metadata["samples"])


def _has_room(device: torch.device) -> bool:
    """The processor needs none, as the system keeps the files that it reads often."""
    if device.type != "cuda":
        return False
    free, total = torch.cuda.mem_get_info()
    return free > FREE_SHARE * total


@contextmanager
def _opened(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, framework="pt") as file:
            yield file
    except SafetensorError as error:
        raise InputError(f"{path} is damaged: {error}. Delete it.") from error
