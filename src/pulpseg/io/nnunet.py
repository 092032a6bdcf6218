"""A data set in nnU-Net's layout. Converted copies renumber the teeth, so dataset.json's names are what counts."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.volume import LabelMap
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import Overrides
from pulpseg.io.images import READABLE, read_image, stem_of
from pulpseg.io.label_names import TEETH, label_of

INDEX, IMAGES, LABELS = "dataset.json", "imagesTr", "labelsTr"


@dataclass(frozen=True, eq=False)
class Dataset:
    folder: Path
    table: dict[int, int]  # from its values to this product's

    @classmethod
    def read(cls, folder: Path) -> Dataset:
        path = folder / INDEX
        try:
            pairs = json.loads(path.read_bytes())["labels"].items()
            # The first nnU-Net maps values to names, and the second names to values.
            names = (
                {int(a): b for a, b in pairs} if all(_is_v1(*p) for p in pairs) else {_whole(b): a for a, b in pairs}
            )
        except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
            raise InputError(f'{path} must give "labels", each name with one whole value: {error!r}') from error
        table = {value: label_of(name) for value, name in names.items() if value}
        unknown = [names[value] for value, label in table.items() if label is None]
        if unknown or not TEETH & set(table.values()):
            raise InputError(
                f'{path} must name each tooth, as in "36" or "lower left first molar", '
                f"but has {unknown[:4] or 'no tooth'}. Name anything else background."
            )
        return cls(folder, {value: label or 0 for value, label in table.items()})

    def pairs(self) -> dict[str, tuple[Path, Path | None]]:
        """Each case's image, and its labels if it has any."""
        images, labels = (
            {stem_of(f): f for f in sorted((self.folder / part).glob("[!.]*")) if has_suffix(f, READABLE)}
            for part in (IMAGES, LABELS)
        )
        images = {name.removesuffix("_0000"): file for name, file in images.items()}
        if orphans := [file for name, file in labels.items() if name not in images]:
            raise InputError(f"{orphans[0]} has no image in {self.folder / IMAGES}.")
        return {name: (file, labels.get(name)) for name, file in images.items()}

    def labels(self, path: Path, overrides: Overrides) -> LabelMap:
        """Teeth, pulps and `PROSTHESIS`."""
        volume = read_image(path, overrides)
        drawn = volume.voxels != 0
        values, places = np.unique(volume.voxels[drawn], return_inverse=True)
        if not len(values):
            raise InputError(f"{path} is empty: every voxel is 0.")
        if unknown := [f"{value:g}" for value in values.tolist() if value not in self.table]:
            raise InputError(f"{path} holds the values {', '.join(unknown[:6])}, which {INDEX} does not name.")
        voxels = np.zeros(drawn.shape, np.uint16)
        voxels[drawn] = np.array([self.table[value] for value in values.tolist()], np.uint16)[places]
        return LabelMap(voxels, volume.grid)


def _is_v1(key: str, value: object) -> bool:
    return key.isdecimal() and isinstance(value, str)


def _whole(value: object) -> int:
    if float(str(value)) % 1:
        raise ValueError(f"{value!r} is not whole")
    return int(float(str(value)))
