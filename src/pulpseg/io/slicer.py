"""3D Slicer's .seg.nrrd. Its voxel values are renumbered and may lie in layers, so teeth are known by name."""

from __future__ import annotations

import re
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.notation import LAST_UNIVERSAL, PULP_OFFSET, displayed, is_pulp, whole_teeth
from pulpseg.core.structures import PARTS
from pulpseg.core.volume import LabelMap
from pulpseg.io.geometry import Overrides
from pulpseg.io.images import blaming
from pulpseg.io.label_names import PROSTHESIS, is_universal, label_of
from pulpseg.io.nrrd import read_layers

SUFFIX = ".seg.nrrd"
UNNAMED = re.compile(r"segment[ _](\d+)", re.IGNORECASE)


class Segment(NamedTuple):
    name: str
    layer: int
    value: int


class SegmentNameError(InputError):
    """A name may be a patient's, so what is written to a file is `without_names`."""

    def __init__(self, path: Path, names: dict[int, str]) -> None:
        """`names` are by their places in the list, from 1."""
        fault = f"{path}: these segments' names are not understood"
        advice = 'Rename each, as in "36 tooth", "36 pulp" or "lesion", or delete it.'
        super().__init__(f"{fault}: {', '.join(map(repr, names.values()))}. {advice}")
        self.without_names = f"{fault}: {', '.join(map(str, names))} in the list. {advice}"


def read_segmentation(path: Path) -> tuple[LabelMap, list[str]]:
    """The teeth and pulps, and notices of what else the file holds."""
    with blaming(path):
        nrrd = read_layers(path, Overrides())
        grid, layers, fields = nrrd.grid, nrrd.layers, nrrd.pairs
        # Before layers were shared, each segment had its own, and the value 1.
        segments = [
            Segment(fields[f"{s}Name"], int(fields.get(f"{s}Layer", i)), int(fields.get(f"{s}LabelValue", 1)))
            for i, s in enumerate(takewhile(lambda s: f"{s}Name" in fields, map("Segment{}_".format, count())))
        ]
        if any(not 0 <= segment.layer < layers.shape[3] for segment in segments):
            raise ValueError("a segment lies in a layer that it does not have")
    labels = _labels_of(path, segments, layers)
    voxels = np.zeros(grid.shape, np.uint16)
    teeth = {segment: label for segment, label in labels.items() if label not in (0, PROSTHESIS)}
    # A tooth in a layer of its own may cover its pulp.
    for segment in sorted(teeth, key=lambda segment: bool(is_pulp(np.array(teeth[segment])))):
        voxels[layers[..., segment.layer] == segment.value] = teeth[segment]
    notices = []
    ours = {part.name for part in PARTS.values()}  # a result's own file has these, so they are no news
    if others := [str(segments.index(one) + 1) for one in labels if one not in teeth and one.name not in ours]:
        notices.append(f"{path.name}: these segments are no teeth, and were left out: {', '.join(others)} in the list.")
    if universal := [label for segment, label in teeth.items() if is_universal(segment.name)]:
        numbers = np.unique(whole_teeth(np.array(universal))).tolist()
        pairs = ", ".join(f"{displayed(number, 'universal')} is FDI {number}" for number in numbers)
        notices.append(f"{path.name}: names with # were read as Universal, so {pairs}.")
    return LabelMap(voxels, grid), notices


def _labels_of(path: Path, segments: list[Segment], layers: np.ndarray) -> dict[Segment, int]:
    """Of each segment that is not empty."""
    if not segments:
        raise InputError(f"{path} lists no segments. Save it from 3D Slicer as a segmentation.")
    present = [set(np.unique(layer[layer != 0]).tolist()) for layer in np.moveaxis(layers, 3, 0)]
    names = [segment.name.strip() for segment in segments]
    labels, unclear = {}, {}
    for place, segment in enumerate(segments):
        if segment.value not in present[segment.layer]:
            continue
        label = label_of(segment.name)
        if label is None or _may_be_new(place, names) or _may_be_universal(segment.name, names):
            unclear[place + 1] = segment.name
        else:
            labels[segment] = label
    if unclear:
        raise SegmentNameError(path, unclear)
    return labels


def _may_be_new(place: int, names: list[str]) -> bool:
    """Slicer names a loaded label map's segments after its values, in order, and a new one after its place.

    So Segment_11 is tooth 11 in such a list, or where a pulp with no other tooth bears it out.
    """
    defaults = [UNNAMED.fullmatch(name) for name in names]
    default = defaults[place]
    if default is None or is_pulp(np.array(value := int(default[1]))):
        return False
    values = [int(match[1]) for match in defaults if match]
    if len(values) == len(names) and value == max(values[: place + 1]):
        return False
    labels = [label_of(name) for name in names]
    return value + PULP_OFFSET not in labels or labels.count(value) > 1


def _may_be_universal(name: str, names: list[str]) -> bool:
    """Beside "#14", a plain "15" is as likely to be Universal as FDI."""
    numbers = [int(digits) for digits in re.findall(r"\b\d\d\b", name.replace("_", " "))]
    plain = any(number <= LAST_UNIVERSAL for number in numbers) and not is_universal(name) and "fdi" not in name.lower()
    return plain and label_of(name) not in (0, PROSTHESIS) and any(map(is_universal, names))
