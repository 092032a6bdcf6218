"""What a bundle holds beside its code."""

from __future__ import annotations

import zipfile
from dataclasses import dataclass
from pathlib import Path

NETWORKS = "data/networks.txt"  # the names of those to train, one to a line
START = "data/start"  # a model folder
SHAPES = "data/shapes"  # a folder of real shapes


@dataclass(frozen=True)
class Contents:
    networks: list[str]
    start: Path | None
    shapes: Path | None


def unpack(bundle: Path, folder: Path) -> Contents:
    with zipfile.ZipFile(bundle) as archive:
        archive.extractall(folder)
    start, shapes = (path if path.is_dir() else None for path in (folder / START, folder / SHAPES))
    return Contents((folder / NETWORKS).read_text(encoding="utf-8").split(), start, shapes)
