"""The outcome of segmenting a scan."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.folder import check_free, publishing
from pulpseg.io.images import write_image
from pulpseg.meshing import stl_bytes, surface
from pulpseg.normalise import Levels
from pulpseg.report import tables
from pulpseg.report.labels import paste
from pulpseg.report.overview import draw_overview

FILES = ("teeth.json", "teeth.csv", "labels.nii.gz", "overview.png")
PARTS = ("tooth", "pulp")


@dataclass(frozen=True, eq=False)
class Result:
    teeth: tuple[Tooth, ...]
    notices: tuple[str, ...]
    provenance: dict[str, Any]
    scan: Volume = field(repr=False)
    levels: Levels = field(repr=False)

    @cached_property
    def labels(self) -> LabelMap:
        """On the scan's own grid."""
        return paste(self.teeth, self.scan.grid)

    def save(self, folder: str | PathLike[str], overwrite: bool = False, progress: Progress = silent) -> None:
        """Write every file of the result, or none."""
        folder = Path(folder)
        check_free(folder, FILES, overwrite)
        with publishing(folder, FILES[0], overwrite, _earlier_meshes(folder)) as scratch:
            (scratch / "meshes").mkdir()
            for tooth in track(self.teeth, "Meshing", progress):
                for part in PARTS:
                    if (mesh := surface(getattr(tooth.refined, part))) is not None:
                        (scratch / _mesh_name(tooth.label, part)).write_bytes(stl_bytes(mesh))
            progress("Writing", 0, 2)
            write_image(self.labels, scratch / "labels.nii.gz", f"pulpseg labels, format {tables.FORMAT_VERSION}")
            tables.write_json(scratch / "teeth.json", self.teeth, self.provenance, self.notices)
            tables.write_csv(scratch / "teeth.csv", self.teeth)
            progress("Writing", 1, 2)
            draw_overview(scratch / "overview.png", self.teeth, self.scan, self.levels)
        progress("Writing", 2, 2)


def _mesh_name(label: int, part: str) -> str:
    return f"meshes/{label}_{part}.stl"


def _earlier_meshes(folder: Path) -> list[str]:
    """The meshes of the result now in the folder. Left behind, they would pass for this scan's."""
    try:
        teeth = json.loads((folder / FILES[0]).read_bytes())["teeth"]
        return [_mesh_name(int(tooth["label"]), part) for tooth in teeth for part in PARTS]
    except (OSError, ValueError, KeyError, TypeError):
        return []
