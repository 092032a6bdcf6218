"""3D Slicer's .seg.nrrd. Its voxel values are renumbered and may lie in layers, so teeth are known by name."""

from __future__ import annotations

import re
from itertools import count, takewhile
from pathlib import Path

import numpy as np
import SimpleITK as sitk

from pulpseg.core.errors import InputError
from pulpseg.core.notation import is_pulp
from pulpseg.core.volume import LabelMap
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.label_names import PROSTHESIS, label_of

SUFFIX = ".seg.nrrd"
UNNAMED = re.compile(r"Segment_(\d+)")


def read_segmentation(path: Path) -> tuple[LabelMap, list[str]]:
    """The teeth and pulps, and notices of what else the file holds."""
    reader = sitk.ImageFileReader()
    reader.SetFileName(str(path))
    try:
        reader.ReadImageInformation()
        if reader.GetDimension() != 3 or min(reader.GetSize()) < 2:
            raise InputError(f"{path} is empty, or is no 3D segmentation.")
        steps = np.reshape(reader.GetDirection(), (3, 3)) * reader.GetSpacing()
        grid = resolve(reader.GetSize()[::-1], Header.from_steps(steps, np.array(reader.GetOrigin())), Overrides())
        layers = sitk.GetArrayFromImage(reader.Execute()).reshape(*grid.shape, -1)
        fields = {key: reader.GetMetaData(key) for key in reader.GetMetaDataKeys()}
        # Before layers were shared, each segment had its own, and the value 1.
        segments = [
            (fields[f"{s}Name"], int(fields.get(f"{s}Layer", i)), int(fields.get(f"{s}LabelValue", 1)))
            for i, s in enumerate(takewhile(lambda s: f"{s}Name" in fields, map("Segment{}_".format, count())))
        ]
        named, others = _named(path, segments, layers)
    except (RuntimeError, ValueError, IndexError) as error:
        raise InputError(f"{path} is damaged or cut short: {str(error).strip().splitlines()[-1]}") from error
    voxels = np.zeros(grid.shape, np.uint16)
    # A tooth in a layer of its own may cover its pulp.
    for label, layer, value in sorted(named, key=lambda row: bool(is_pulp(np.array(row[0])))):
        voxels[layers[..., layer] == value] = label
    notices = [f"{path.name}: the segments {others} are no teeth, and were left out."] if others else []
    return LabelMap(voxels, grid), notices


def _named(
    path: Path, segments: list[tuple[str, int, int]], layers: np.ndarray
) -> tuple[list[tuple[int, int, int]], list[str]]:
    """Each tooth's or pulp's label, layer and value, and the names of the other segments."""
    if not segments:
        raise InputError(f"{path} lists no segments. Save it from 3D Slicer as a segmentation.")
    present = [set(np.unique(layer[layer != 0]).tolist()) for layer in np.moveaxis(layers, 3, 0)]
    named, others, highest = [], [], 0
    for name, layer, value in segments:
        if value not in present[layer]:
            continue
        label = label_of(name)
        if default := UNNAMED.fullmatch(name):
            # A loaded label map's segments are named after its values, in order. A new one is named after its place.
            if int(default[1]) < highest and int(default[1]) != value:
                label = None
            highest = max(highest, int(default[1]))
        if label is None:
            raise InputError(f'{path}: the segment {name!r} names no tooth. Rename it, as in "36" or "36 pulp".')
        if label in (0, PROSTHESIS):
            others.append(name)
        else:
            named.append((label, layer, value))
    return named, others
