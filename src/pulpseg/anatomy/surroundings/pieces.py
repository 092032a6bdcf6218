"""Take one structure out of a network's probabilities."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from pulpseg.core.masks import box_round
from pulpseg.core.pieces import pieces_in
from pulpseg.core.volume import Volume

STRAY = 0.49  # the most probability that is left outside a structure
FAINT = 0.02  # less than this is dropped, so that the rest packs well


def pieces_of(share: Volume, least_mm3: float) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Each piece that is large enough, as the indices of its voxels and as their places."""
    pieces = pieces_in(share.voxels > 0.5)
    for piece in np.flatnonzero(pieces.sizes * share.grid.voxel_mm3 >= least_mm3):
        own = pieces.relabelled(pieces.values == piece).indices()
        yield own, share.grid.to_mm(own)


def mask_of(indices: list[np.ndarray], shape: tuple[int, ...]) -> np.ndarray:
    mask = np.zeros(shape, bool)
    for index in indices:
        mask[*index.T] = True
    return mask


def only(share: Volume, kept: np.ndarray, margin: int = 2) -> Volume:
    """The box round `kept`, which is not empty. Its soft edge stays, and so does any doubt beside it."""
    box = box_round(kept, margin)
    assert box is not None
    part = share.voxels[box]
    voxels = np.minimum(part, STRAY, dtype=np.float32)
    voxels *= part > FAINT
    np.maximum(part, 1 - STRAY, out=voxels, where=kept[box])
    return Volume(voxels, share.grid.crop(box))
