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
# Of each method. ST and MT are the single-rooted and multi-rooted teeth of Duan et al.
METHODS = {
    "volume": ("locator", "identifier", "refiner"),
    "panorama": ("detector", "st_tooth", "st_pulp", "mt_tooth", "mt_pulp"),
}
NETWORKS = tuple(name for names in METHODS.values() for name in names)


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
    finest_mm: float | None = None  # if it learnt finer voxels too, down to which

    def voxel_for(self, scan_mm: float) -> float:
        """A fine scan was taken to see fine canals, so it keeps its own voxels."""
        return min(max(scan_mm, self.finest_mm or self.voxel_mm), self.voxel_mm)

    @property
    def multiple(self) -> int:
        """Each side of an input is a multiple of this. The 2D U-Net takes any size."""
        return 2 ** len(self.widths)

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)}, indent=2) + "\n"


@dataclass(frozen=True)
class StoredNetwork:
    spec: Spec
    weights: bytes  # ONNX

    @property
    def sha256(self) -> str:
        return hashlib.sha256(self.weights).hexdigest()


def load_method(method: str, folder: Path | None = None) -> dict[str, StoredNetwork]:
    if method not in METHODS:
        raise InputError(f"Expected the method {' or '.join(METHODS)}, but got {method!r}.")
    networks = {name: load_network(name, folder) for name in METHODS[method]}
    if folder is not None and not any((folder / f"{name}.json").is_file() for name in networks):
        raise InputError(
            f"{folder} holds no network of the {method} method. Give the --method that it was trained for."
        )
    return networks


def load_network(name: str, folder: Path | None = None) -> StoredNetwork:
    """A network from a model folder. A folder may hold only some; the shipped ones stand in for the rest."""
    if folder is not None and not any((folder / f"{other}.json").is_file() for other in NETWORKS):
        raise InputError(f"{folder} is not a model folder: expected one from `pulpseg train`, as with locator.json.")
    if folder is None or not any((folder / f"{name}.{suffix}").exists() for suffix in ("json", "onnx")):
        folder = SHIPPED
    return read_network(name, folder)


def read_network(name: str, folder: Path) -> StoredNetwork:
    path = folder / f"{name}.json"
    try:
        stored = json.loads(path.read_bytes())
        version = stored.pop("format_version")
        if version != FORMAT_VERSION:
            raise InputError(f"{path} has format {version}; this pulpseg reads format {FORMAT_VERSION}. Upgrade it.")
        spec = Spec(**{**stored, "widths": tuple(stored["widths"]), "training": tuple(stored["training"])})
        return StoredNetwork(spec, path.with_suffix(".onnx").read_bytes())
    except (OSError, ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"The {name} in {folder} is damaged or incomplete: {error!r}") from error
