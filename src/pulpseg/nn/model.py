"""A model folder: for each network, an ONNX file and a JSON file that describes it."""

from __future__ import annotations

import hashlib
import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pulpseg.core.errors import InputError

FORMAT_VERSION = 1
SHIPPED = Path(__file__).parent.parent / "models"


@dataclass(frozen=True)
class Spec:
    name: str
    voxel_mm: float
    patch: int  # voxels along each side of a training patch; 0 if it learns from whole pictures
    inputs: int
    widths: tuple[int, ...]
    masks: int
    fields: int
    training: tuple[dict[str, Any], ...] = ()  # the settings of each run that led to these weights
    architecture: str = "unet3d"  # or "classifier3d", "unet2d" or "rpn"
    finest_mm: float | None = None  # if it runs at finer voxels too, down to which

    def voxel_for(self, scan_mm: float) -> float:
        """A fine scan was taken to see fine canals, so it keeps its own voxels."""
        return min(max(scan_mm, self.finest_mm or self.voxel_mm), self.voxel_mm)

    @property
    def multiple(self) -> int:
        """Each side of an input is a multiple of this. The 2D U-Net takes any size."""
        return 2 ** len(self.widths)

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)}, indent=2) + "\n"

    @staticmethod
    def from_json(text: str | bytes, path: Path) -> Spec:
        stored = json.loads(text)
        version = stored.pop("format_version")
        if version != FORMAT_VERSION:
            raise InputError(f"{path} has format {version}; this pulpseg reads format {FORMAT_VERSION}. Upgrade it.")
        return Spec(**{**stored, "widths": tuple(stored["widths"]), "training": tuple(stored["training"])})


@dataclass(frozen=True)
class StoredNetwork:
    spec: Spec
    weights: bytes  # ONNX

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.weights).hexdigest()


def load_network(name: str, folder: Path | None = None) -> StoredNetwork:
    """A network from a model folder. A folder may hold only some; the shipped ones stand in for the rest."""
    if folder is not None and not any(folder.glob("*.onnx")) and not (folder / f"{name}.json").is_file():
        raise InputError(f"{folder} is not a model folder: expected one from `pulpseg train`, as with locator.json.")
    if folder is None or not any((folder / f"{name}.{suffix}").exists() for suffix in ("json", "onnx")):
        folder = SHIPPED
    return read_network(name, folder)


def read_network(name: str, folder: Path) -> StoredNetwork:
    path = folder / f"{name}.json"
    try:
        return StoredNetwork(Spec.from_json(path.read_bytes(), path), path.with_suffix(".onnx").read_bytes())
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"The {name} in {folder} is damaged or incomplete: {error!r}") from error
