"""One scan's folder of slices, with their starts and their drawn and automatic masks."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.folder import publishing
from pulpseg.papers.gou.drawn import Drawing, read_drawing
from pulpseg.papers.gou.pictures import Stack, read_picture, write_picture

FORMAT_VERSION = 2  # format 1 is the same with no starts
INDEX = "slices.json"
IMAGES = "images"
DRAWN = "drawn"
STARTS = "starts"
AUTO = "auto"


@dataclass(frozen=True, eq=False)
class Slice:
    name: str
    picture: np.ndarray
    drawn: np.ndarray | None = None
    auto: np.ndarray | None = None
    pixel_mm: float = 0.0  # 0 for a picture that was not exported here
    start: np.ndarray | None = None
    marks: Drawing | None = None  # a person's rough boxes and strokes

    @property
    def mask(self) -> np.ndarray | None:
        return self.auto if self.drawn is None else self.drawn


@dataclass(frozen=True, eq=False)
class Folder:
    path: Path
    slices: tuple[Slice, ...]

    def check_exported(self, otherwise: str) -> None:
        """The shipped U-Net and the starts need the pixel's size, and dentine at its usual grey."""
        if not self.slices[0].pixel_mm:
            raise InputError(
                f"{self.path} has no {INDEX}, so the pictures' scale and grey levels are unknown. "
                f"Make them with `pulpseg slices export`, or {otherwise}."
            )


def export(
    stack: Stack,
    out: Path,
    every: int,
    labels: LabelMap | None,
    outlines: Sequence[Volume],
    progress: Progress = silent,
) -> int:
    """Gives the number of slices. `labels` become the drawn masks, and the teeth's `outlines` the starts."""
    check_export(out, every)
    indices = range(0, stack.grid.shape[0], every)
    with publishing(out, INDEX, overwrite=False) as scratch:
        for index in track(indices, "Writing slices", progress):
            name = f"{index:04}.png"
            write_picture(scratch / IMAGES / name, stack.picture(index))
            if labels is not None:
                write_picture(scratch / DRAWN / name, labels.resample(stack.plane(index))[0] > 0)
            if outlines:
                write_picture(scratch / STARTS / name, stack.mask(index, outlines))
        document = {"format_version": FORMAT_VERSION, "pixel_mm": round(stack.pixel_mm, 6)}
        (scratch / INDEX).write_text(json.dumps(document) + "\n", encoding="utf-8")
    return len(indices)


def check_export(out: Path, every: int) -> None:
    """A used folder is refused: its masks would pass for this scan's."""
    if every < 1:
        raise InputError(f"--every must be at least 1, but got {every}.")
    if any((out / name).exists() for name in (INDEX, IMAGES, DRAWN, STARTS, AUTO)):
        raise InputError(f"{out} already holds slices or masks. Choose a new folder.")


def write_masks(out: Path, masks: Iterable[tuple[str, np.ndarray]], overwrite: bool) -> None:
    with publishing(out, "", overwrite) as scratch:
        for name, mask in masks:
            write_picture(scratch / f"{name}.png", mask)


def read_folders(paths: Sequence[Path], masks: Sequence[str] = (DRAWN, AUTO)) -> list[Folder]:
    """Each path is a scan's folder, or a folder of those."""
    found: dict[Path, Path] = {}
    for path in paths:
        own = [path] if (path / IMAGES).is_dir() else sorted(images.parent for images in path.glob(f"*/{IMAGES}/"))
        if not own:
            raise InputError(f"{path} holds no {IMAGES} folder. Make one with `pulpseg slices export`.")
        found |= {folder.resolve(): folder for folder in own}
    return [_read_folder(path, masks) for path in found.values()]


def read_one(path: Path) -> Folder:
    """The pictures of a scan's folder, or a single one, with no masks."""
    if path.is_dir():
        return _read_folder(path, ())
    home = path.resolve().parent.parent
    pixel_mm = _pixel_mm(home / INDEX) if path.resolve().parent.name == IMAGES else 0.0
    return Folder(home, (Slice(path.stem, read_picture(path), pixel_mm=pixel_mm),))


def _read_folder(path: Path, masks: Sequence[str]) -> Folder:
    pictures = _by_name(path / IMAGES, ".png")
    if not pictures:
        raise InputError(f"{path / IMAGES} holds no PNG file.")
    files: dict[str, dict[str, Path]] = {kind: {} for kind in masks}
    # LabelMe saves beside the picture unless told otherwise.
    places = [(DRAWN, IMAGES, ".json"), (DRAWN, DRAWN, ".json"), (DRAWN, DRAWN, ".png")]
    places += [(STARTS, STARTS, ".png"), (AUTO, AUTO, ".png")]
    for kind, place, suffix in places:
        for name, file in _by_name(path / place, suffix).items() if kind in masks else ():
            if name not in pictures:
                raise InputError(f"{file} has no slice of the same name in {path / IMAGES}.")
            if files[kind].setdefault(name, file) != file:
                raise InputError(f"{file} and {files[kind][name]} are both masks of one slice. Remove one.")
    pixel_mm = _pixel_mm(path / INDEX)
    slices = tuple(
        _read_slice(file, {kind: found[name] for kind, found in files.items() if name in found}, pixel_mm)
        for name, file in pictures.items()
    )
    # One slice may well show no tooth.
    drawn = {one.name: one.drawn for one in slices if one.drawn is not None}
    if drawn and not any(mask.any() for mask in drawn.values()) and not any(one.marks for one in slices):
        raise InputError(f"{files[DRAWN][min(drawn)]} is empty, as is every other drawn mask of {path}.")
    return Folder(path, slices)


def _read_slice(file: Path, others: Mapping[str, Path], pixel_mm: float) -> Slice:
    picture = read_picture(file)
    drawings = {kind: read_drawing(path, picture.shape) for kind, path in others.items()}
    marks = drawings.pop(DRAWN) if DRAWN in drawings and drawings[DRAWN].is_rough else None
    masks = {kind: drawing.mask for kind, drawing in drawings.items()}
    return Slice(file.stem, picture, masks.get(DRAWN), masks.get(AUTO), pixel_mm, masks.get(STARTS), marks)


def _by_name(folder: Path, suffix: str) -> dict[str, Path]:
    files = (file for file in sorted(folder.glob("*")) if file.suffix.lower() == suffix)
    return {file.stem: file for file in files if not file.name.startswith(".")}


def _pixel_mm(path: Path) -> float:
    if not path.exists():
        return 0.0
    try:
        document = json.loads(path.read_bytes())
        if document["format_version"] not in (1, FORMAT_VERSION) or not 0 < document["pixel_mm"] <= 5:
            raise ValueError(f"expected format 1 or {FORMAT_VERSION}, and a pixel of up to 5 mm")
        return float(document["pixel_mm"])
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged, or from a later release: {error!r}") from error
