"""Several folders of samples as one sequence, in which each has its weight."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

import torch

from pulpseg.core.errors import InputError
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.samples import StoredSamples, names_in, part_of
from pulpseg.nn.model import Spec

LENGTH = 2**48  # so far above any folder's count that its samples are all but equally likely


class Mixture(Sequence[Tensors]):
    """To be indexed at random. Each folder fills its weight's share of the indices, by repeating its samples."""

    def __init__(self, folders: Sequence[tuple[Path, float]], spec: Spec, device: torch.device) -> None:
        self._parts = [part_of(folder, spec.name, held_out=False) for folder, _ in folders]
        self.sources = [StoredSamples(part, names_in(part), spec, device) for part in self._parts]
        for (folder, _), source in zip(folders, self.sources, strict=True):
            if not source:
                raise InputError(f"{folder} holds no samples for the {spec.name}. Draw some with `pulpseg draw`.")
        if len({source[0]["image"].shape for source in self.sources if "image" in source[0]}) > 1:
            raise InputError(f"The {spec.name}'s samples differ in size. Draw them all with this run's --start.")
        totals = [*accumulate(weight for _, weight in folders)]
        self._ends = [round(LENGTH * (total / totals[-1])) for total in totals]

    def refresh(self) -> None:
        """Take in the files that were written since."""
        for part, source in zip(self._parts, self.sources, strict=True):
            source.add(names_in(part))

    @property
    def real_shapes(self) -> bool | None:
        """Whether any sample was drawn with them. None if a file does not say, and no other has them."""
        said = set().union(*(source.real_shapes for source in self.sources))
        return True if True in said else None if None in said else False

    def __len__(self) -> int:
        return LENGTH

    def __getitem__(self, index: int) -> Tensors:  # type: ignore[override]
        source = self.sources[bisect_right(self._ends, index)]
        return source[index % len(source)]
