"""The outcome of segmenting a scan, or of measuring a label map."""

from __future__ import annotations

import json
import re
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
from pulpseg.report import markups, tables
from pulpseg.report.labels import paste
from pulpseg.report.overview import draw_overview

FILES = ("teeth.json", "teeth.csv", "roots.csv", "canals.csv", "labels.nii.gz", "overview.png")
PARTS = ("tooth", "pulp")
TOOTH_FILE = re.compile(r"meshes/\d+_\w+\.stl|markups/\d+_\w+\.mrk\.json")


@dataclass(frozen=True, eq=False)
class Result:
    teeth: tuple[Tooth, ...]
    notices: tuple[str, ...]
    provenance: dict[str, Any]
    scan: Volume | None = field(repr=False)
    levels: Levels | None = field(repr=False)
    given_labels: LabelMap | None = field(default=None, repr=False)
    notation: str = "fdi"

    @cached_property
    def labels(self) -> LabelMap:
        """On the scan's own grid."""
        if self.given_labels is not None:
            return self.given_labels
        assert self.scan is not None
        return paste(self.teeth, self.scan.grid)

    def save(self, folder: str | PathLike[str], overwrite: bool = False, progress: Progress = silent) -> None:
        """Write every file of the result, or none."""
        folder = Path(folder)
        check_free(folder, FILES, overwrite)
        with publishing(folder, FILES[0], overwrite, _earlier_files(folder)) as scratch:
            records = []
            for tooth in track(self.teeth, "Meshing", progress):
                meshes = {f"meshes/{tooth.label}_{part}.stl": surface(getattr(tooth.refined, part)) for part in PARTS}
                files = {name: stl_bytes(mesh) for name, mesh in meshes.items() if mesh} | markups.files_of(tooth)
                for name, content in files.items():
                    (scratch / name).parent.mkdir(exist_ok=True)
                    (scratch / name).write_bytes(content)
                records.append(tables.record_of(tooth, self.notation) | {"files": [*files]})
            progress("Writing", 0, 2)
            write_image(self.labels, scratch / "labels.nii.gz", f"pulpseg labels, format {tables.FORMAT_VERSION}")
            tables.write_json(scratch / "teeth.json", records, self.provenance, self.notices)
            tables.write_tables(scratch, records)
            progress("Writing", 1, 2)
            draw_overview(scratch / "overview.png", self.teeth, self.scan, self.levels, self.notation)
        progress("Writing", 2, 2)


def _earlier_files(folder: Path) -> list[str]:
    """The meshes and markups of the result now in the folder. Left behind, they would pass for this scan's."""
    try:
        teeth = json.loads((folder / FILES[0]).read_bytes())["teeth"]
        return [name for tooth in teeth for name in tooth["files"] if TOOTH_FILE.fullmatch(name)]
    except (OSError, ValueError, KeyError, TypeError):
        return []
