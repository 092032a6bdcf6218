"""Segment slices and scans with a trained U-Net."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from skimage.transform import rescale, resize

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.geometry import check_size
from pulpseg.nn.model import SHIPPED, read_network
from pulpseg.nn.runner import Network, open_network, resolve_device
from pulpseg.papers.gou.pictures import DENTINE, Stack

NAME = "slices"
MIRRORS = ((), (0,), (1,), (0, 1))
LOGIT_STEPS = 16  # to a unit, where a scan's logits are kept as bytes
EVEN_ODDS = 127.5  # in those bytes


def open_model(folder: Path | None = None, device: str = "auto") -> Network:
    """The shipped one, unless a folder is given."""
    folder = folder or SHIPPED
    if not (folder / f"{NAME}.onnx").is_file():
        raise InputError(f"{folder} holds no {NAME}.onnx. Make a model with `pulpseg slices train`.")
    return open_network(read_network(NAME, folder), resolve_device(device))


def resized(values: np.ndarray, from_mm: float, to_mm: float) -> np.ndarray:
    """As float32, at another pixel size. A size of 0 is unknown."""
    values = values.astype(np.float32)
    return rescale(values, from_mm / to_mm, order=1) if from_mm and to_mm and from_mm != to_mm else values


def predict(network: Network, picture: np.ndarray, pixel_mm: float = 0.0) -> np.ndarray:
    return _logits(network, picture, pixel_mm) > 0


def _logits(network: Network, picture: np.ndarray, pixel_mm: float = 0.0) -> np.ndarray:
    """The mean of four mirror images, which agree on a root more often than on an island of bone."""
    image = resized(picture, pixel_mm, network.spec.voxel_mm) / DENTINE
    (outputs,) = network.run(np.stack([np.flip(image, axes)[None] for axes in MIRRORS]))
    logits = np.mean([np.flip(output[0], axes) for output, axes in zip(outputs, MIRRORS, strict=True)], axis=0)
    return logits if logits.shape == picture.shape else resize(logits, picture.shape, order=1)


def segment_scan(network: Network, scan: Volume, progress: Progress = silent) -> LabelMap:
    """1 for tooth, on the scan's own grid."""
    check_size(scan.grid)
    stack, grid = Stack.of(scan, network.spec.voxel_mm or None), scan.grid
    indices = track(range(stack.grid.shape[0]), "Segmenting", progress)
    # Logits, not masks, so that the edge lands between the network's pixels on a finer scan.
    logits = Volume(np.stack([_as_bytes(_logits(network, stack.picture(index))) for index in indices]), stack.grid)
    # A slice at a time, as a float copy of a whole scan is large.
    planes = (grid.crop((slice(k, k + 1), slice(None), slice(None))) for k in range(grid.shape[0]))
    return LabelMap(np.concatenate([logits.resample(plane) > EVEN_ODDS for plane in planes]).view(np.uint8), grid)


def _as_bytes(logits: np.ndarray) -> np.ndarray:
    return np.clip(np.ceil(LOGIT_STEPS * logits) + int(EVEN_ODDS), 0, 255).astype(np.uint8)
