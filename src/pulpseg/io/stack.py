"""Stacks of ordinary pictures, which hold no geometry."""

from __future__ import annotations

import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import numpy as np
from PIL import Image

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, track
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.scan import Scan, choose_series

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp")
NUMBERED = re.compile(r"(.*?)(\d+)(\D*)")


def read_stack(files: list[Path], overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    paths = _in_order(files, series) if len(files) > 1 else files
    path = paths[0]
    try:
        with Image.open(path) as picture:
            pages = (
                [(path, n) for n in range(getattr(picture, "n_frames", 1))]
                if len(paths) == 1
                else [(p, 0) for p in paths]
            )
        first = _page(path, 0)
        grid = resolve((len(pages), *first.shape), Header(), overrides)
        voxels = np.empty(grid.shape, first.dtype.newbyteorder("="))
        for index, (path, page) in enumerate(track(pages, "Reading", progress)):
            pixels = _page(path, page)
            if (pixels.shape, pixels.dtype) != (first.shape, first.dtype):
                raise InputError(f"{path} differs in size or bit depth from {paths[0].name}.")
            voxels[index] = pixels
    except (OSError, SyntaxError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is damaged or cut short: {error}") from error
    left_out = len(files) - len(paths)
    notices = (f"Left out {left_out} picture(s) that are not part of the numbered stack.",) if left_out else ()
    return Scan(Volume(voxels, grid), "image stack", notices)


def _page(path: Path, page: int) -> np.ndarray:
    with Image.open(path) as picture:
        picture.seek(page)
        return np.asarray(picture if picture.mode[0] in "IF" else picture.convert("L"))


def _in_order(files: list[Path], series: int | None) -> list[Path]:
    """The files whose names differ only in their last number, by that number."""
    groups: dict[Path, list[tuple[int, Path]]] = defaultdict(list)
    for file in files:
        if match := NUMBERED.fullmatch(file.stem):
            groups[file.with_name(f"{match[1]}#{match[3]}{file.suffix}".lower())].append((int(match[2]), file))
    stacks = {name: sorted(group) for name, group in sorted(groups.items()) if len(group) > 1}
    if not stacks:
        raise InputError("The pictures' names do not give their order. Expected names as in slice1.png, slice2.png.")
    descriptions = [f"{name}: {len(group)} slices" for name, group in stacks.items()]
    chosen = choose_series(list(stacks.values()), descriptions, series)
    for (before, a), (after, b) in pairwise(chosen):
        if after != before + 1:
            problem = "have the same number" if after == before else "follow each other, so slices are missing"
            raise InputError(f"{a.name} and {b.name} {problem}.")
    return [file for _, file in chosen]
