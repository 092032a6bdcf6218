"""teeth.npz: each tooth's fine grid, by which `measure` leaves alone the teeth that were not edited."""

from __future__ import annotations

import hashlib
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cattrs
import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.notation import PULP_OFFSET
from pulpseg.core.tooth import Findings, Flag, Refined, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.segments import segments_of
from pulpseg.export.tables import FORMAT_VERSION

FILE = "teeth.npz"
PARTS = ("tooth", "pulp")


@dataclass(frozen=True, eq=False)
class Earlier:
    folder: Path
    document: dict[str, Any]  # its teeth.json
    grid: Grid  # of its labels
    teeth: dict[str, Tooth]  # by their voxels' digest

    @property
    def provenance(self) -> dict[str, Any]:
        return dict(self.document["provenance"])

    def unedited(self, labels: LabelMap) -> dict[int, Tooth]:
        """The teeth whose voxels are unchanged, by their labels now.

        Pasting a tooth onto the scan's voxels loses detail, so measuring its labels would move every figure a little.
        """
        digests = digests_of(labels.on(self.grid))
        return {label: self.teeth[digest] for label, digest in digests.items() if digest in self.teeth}


def digests_of(labels: LabelMap) -> dict[int, str]:
    """Of each tooth's voxels and its pulp's, whatever their values."""
    drawn = labels.drawn_box()
    part = labels.crop(drawn)
    digests: dict[int, Any] = {}
    for segment in segments_of(part):
        place = [(outer.start + s.start, outer.start + s.stop) for outer, s in zip(drawn, segment.box, strict=True)]
        digest = digests.setdefault(segment.label, hashlib.sha256())
        digest.update(np.array(place, "<i4").tobytes())
        digest.update(np.packbits(part.voxels[segment.box] == segment.label + PULP_OFFSET * segment.is_pulp).tobytes())
    return {label: digest.hexdigest() for label, digest in digests.items()}


def write_fine(path: Path, teeth: Sequence[Tooth], labels: LabelMap) -> None:
    digests = digests_of(labels)
    arrays: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "shape": labels.grid.shape,
        "affine": labels.grid.affine,
    }
    for tooth in teeth:
        own = {
            # Rounded so that no voxel crosses one half.
            **{part: np.ceil(255 * getattr(tooth.refined, part).voxels - 0.5).astype(np.uint8) for part in PARTS},
            "affine": tooth.refined.tooth.grid.affine,
            "digest": digests.get(tooth.label, ""),
            "cut_mm": tooth.findings.cut_mm.astype(np.float32),
            "metal_mm": tooth.findings.metal_mm.astype(np.float32),
        }
        arrays |= {f"{tooth.label}_{name}": value for name, value in own.items()}
    np.savez_compressed(path, **arrays)


def read_earlier(folder: Path) -> Earlier:
    try:
        document = json.loads((folder / "teeth.json").read_bytes())
        if document["format_version"] > FORMAT_VERSION:
            raise InputError(f"The result in {folder} is from a later pulpseg. Upgrade to measure it again.")
        with np.load(folder / FILE) as arrays:
            teeth = {str(arrays[f"{r['label']}_digest"]): _tooth(r, arrays) for r in document["teeth"]}
            return Earlier(folder, document, Grid(tuple(arrays["shape"]), arrays["affine"]), teeth)
    except (OSError, ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile, zlib.error) as error:
        raise InputError(
            f"The earlier result in {folder} cannot be read: {error!r}. Restore its teeth.json and {FILE}, "
            "or move the labels elsewhere to measure every tooth anew."
        ) from error


_CONVERTER = cattrs.Converter(detailed_validation=False)
_CONVERTER.register_structure_hook(np.ndarray, lambda v, _: np.array(v, bool if isinstance(v[0], bool) else float))
_CONVERTER.register_structure_hook_func(lambda kind: kind in (Refined, Findings), lambda value, _: value)


def _tooth(record: Mapping[str, Any], arrays: Mapping[str, np.ndarray]) -> Tooth:
    def own(name: str) -> np.ndarray:
        return arrays[f"{record['label']}_{name}"]

    tooth, pulp = (own(part) / np.float32(255) for part in PARTS)
    grid = Grid(tooth.shape, own("affine"))
    parts = {
        "centre_mm": record["centre_lps_mm"],
        "axis": record["axis_lps"],
        "refined": Refined(Volume(tooth, grid), Volume(pulp, grid), (), None),
        "findings": Findings(tuple(map(Flag, record["flags"])), own("cut_mm"), own("metal_mm")),
    }
    return _CONVERTER.structure({**record, **parts}, Tooth)
