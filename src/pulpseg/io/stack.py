"""Stacks of ordinary pictures, which hold no geometry."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise

import numpy as np
from PIL import Image

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, track
from pulpseg.core.threads import each
from pulpseg.core.volume import Volume
from pulpseg.io.blanks import check_slices
from pulpseg.io.files import File
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.scan import FEW_PICTURES, Scan, choose_series, is_volume

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp")


def has_stack(files: Sequence[File]) -> bool:
    """Whether the pictures are more than a few screenshots."""
    return _has_numbered_stack(files) or any(map(_has_many_pages, files))


def _has_numbered_stack(files: Sequence[File]) -> bool:
    return any(len(group) > FEW_PICTURES for group in (_stacks(files, 1) or _stacks(files, 2)).values())


def _has_many_pages(file: File) -> bool:
    with suppress(InputError), _opened(file) as picture:
        return getattr(picture, "n_frames", 1) > FEW_PICTURES
    return False


def read_stack(files: Sequence[File], overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    if not _has_numbered_stack(files) and (whole := [*filter(_has_many_pages, files)]):
        paths = [choose_series(whole, [str(file) for file in whole], series)]
    else:
        paths = _in_order(files, series) if len(files) > 1 else [*files]
    with _opened(paths[0]) as picture:
        count = len(paths) if len(paths) > 1 else getattr(picture, "n_frames", 1)
        grid = resolve((count, *picture.size[::-1]), Header(), overrides)
        voxels = np.empty(grid.shape, _grey(picture).dtype.newbyteorder("="))

        def place(index: int, page: Image.Image) -> None:
            if page.size[::-1] != voxels.shape[1:] or (pixels := _grey(page)).itemsize != voxels.itemsize:
                raise InputError(f"{paths[index % len(paths)]} differs in size or bit depth from {paths[0].name}.")
            voxels[index] = pixels

        def read(index: int) -> None:
            with _opened(paths[index]) as page:
                place(index, page)

        if len(paths) > 1:
            each(read, range(count), "Reading", progress)
        else:
            for index in track(range(count), "Reading", progress):
                picture.seek(index)
                place(index, picture)
    check_slices(voxels, [str(paths[index % len(paths)]) for index in range(count)])
    left_out = len(files) - len(paths)
    notices = (f"Left out {left_out} picture(s) that are not part of the numbered stack.",) if left_out else ()
    return Scan(Volume(voxels, grid), "image stack", notices)


@contextmanager
def _opened(path: File) -> Iterator[Image.Image]:
    try:
        with path.open("rb") as file, Image.open(file) as picture:
            yield picture
    except (OSError, SyntaxError, ValueError, TypeError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} is damaged or cut short: {error}. Copy or export it again.") from error


def _grey(picture: Image.Image) -> np.ndarray:
    return np.asarray(picture if picture.mode[0] in "IF" else picture.convert("L"))


def _in_order(files: Sequence[File], series: int | None) -> list[File]:
    """The files whose names differ in one number alone, the last that does differ, by that number."""
    stacks = _stacks(files, 1) or _stacks(files, 2)
    if not stacks:
        raise InputError(
            "The pictures' names do not give their order. Expected names as in slice1.png, slice2.png. "
            "A 2D radiograph cannot be used."
        )
    descriptions = [f"{name}: {len(group)} slices" for name, group in stacks.items()]
    chosen = choose_series(list(stacks.values()), descriptions, series)
    for (before, a), (after, b) in pairwise(chosen):
        if after != before + 1:
            problem = "have the same number" if after == before else "follow each other, so slices are missing"
            raise InputError(f"{a.name} and {b.name} {problem}. Copy or export the scan again.")
    return [file for _, file in chosen]


def _stacks(files: Sequence[File], from_end: int) -> dict[str, list[tuple[int, File]]]:
    groups: dict[str, list[tuple[int, File]]] = defaultdict(list)
    for file in files:
        if len(numbers := [*re.finditer(r"\d+", file.name)]) >= from_end:
            start, end = numbers[-from_end].span()
            name = f"{str(file).removesuffix(file.name)}{file.name[:start]}#{file.name[end:]}"
            groups[name.lower()].append((int(file.name[start:end]), file))
    longest = max(map(len, groups.values()), default=0)
    return {
        name: sorted(group, key=lambda pair: pair[0])
        for name, group in sorted(groups.items())
        if is_volume(len(group), longest)
    }
