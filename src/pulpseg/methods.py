"""The methods that `--method` chooses among, and their stored networks."""

from __future__ import annotations

from pathlib import Path

from pulpseg.anatomy import surroundings
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.method import Method
from pulpseg.anatomy.refine.volume import VolumeRefiner
from pulpseg.core.errors import InputError
from pulpseg.nn.model import StoredNetwork, load_network
from pulpseg.papers.duan.method import PANORAMA

METHODS = {
    "volume": Method(VolumeLocator, ("locator", "identifier"), VolumeRefiner, ("refiner",)),
    "panorama": PANORAMA,
}


def load_method(method: str, folder: Path | None = None) -> dict[str, StoredNetwork]:
    """With the networks for what lies round the teeth, which serve every method."""
    if method not in METHODS:
        raise InputError(f"Expected the method {' or '.join(METHODS)}, but got {method!r}.")
    networks = {name: load_network(name, folder) for name in (*METHODS[method].networks, *surroundings.NETWORKS)}
    if folder is not None and not any((folder / f"{name}.json").is_file() for name in networks):
        raise InputError(
            f"{folder} holds no network of the {method} method. Give the --method that it was trained for."
        )
    return networks
