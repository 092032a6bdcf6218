"""Where the level set starts. The paper gives no first curve, and a level set is only as good as its start."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.refine import Refiner
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.tooth import Located
from pulpseg.core.volume import Volume
from pulpseg.nn.runner import Network
from pulpseg.papers.gou.band import LOOSE_PULL, SETTINGS, settled
from pulpseg.papers.gou.folder import Slice
from pulpseg.papers.gou.unet import predict

FILLS_BOX = 0.15  # the share of a box that a mask must cover to be its tooth
FILLS_STROKE = 0.5  # likewise, of a stroke
BOX_SLACK_MM = 0.8  # by which a rough box is taken to clear its tooth
STROKE_RADIUS_MM = 1.5  # half the width of a thin root
ROUNDS = 3  # of the level set from a bare mark, each from where the last ended


def find_outlines(
    scan: Volume, levels: Levels, locator: Locator, refiner: Refiner, progress: Progress = silent
) -> list[Volume]:
    """Each tooth's probability, in 3D. One slice often cannot tell a root from dense bone, and its neighbours can."""
    located, levels = locator(scan, levels, progress)

    def outline(rough: Located) -> Volume | None:
        refined = refiner(scan, levels, rough, [other for other in located if other is not rough])
        return refined.tooth if refined else None

    return [found for found in each(outline, located, "Outlining teeth", progress) if found]


def with_start(one: Slice, network: Network) -> Slice:
    """With the start that it was exported with, and the teeth that a person marked. Failing both, the U-Net's mask."""
    if one.marks is None:
        return one if one.start is not None else replace(one, start=predict(network, one.picture, one.pixel_mm))
    kept = np.zeros(one.picture.shape, bool) if one.start is None else one.start
    guesses = (kept, predict(network, one.picture, one.pixel_mm))
    teeth = [_in_box(one, box, guesses) for box in one.marks.boxes]
    teeth += [_round_stroke(one, stroke, guesses) for stroke in one.marks.strokes]
    return replace(one, start=np.any([kept, *teeth], axis=0))


def _in_box(one: Slice, box: np.ndarray, guesses: tuple[np.ndarray, ...]) -> np.ndarray:
    oval = _oval_in(box, BOX_SLACK_MM / one.pixel_mm)
    for guess in guesses:
        # What only reaches into a corner is a neighbour.
        tooth = _pieces_at(oval, guess & box)
        if tooth.sum() >= FILLS_BOX * box.sum():
            return tooth
    return _grown(one, oval) & box


def _round_stroke(one: Slice, stroke: np.ndarray, guesses: tuple[np.ndarray, ...]) -> np.ndarray:
    for guess in guesses:
        if guess[stroke].mean() >= FILLS_STROKE:
            return _pieces_at(stroke, guess)
    return _grown(one, ndimage.distance_transform_edt(~stroke, one.pixel_mm) <= STROKE_RADIUS_MM)


def _pieces_at(places: np.ndarray, mask: np.ndarray) -> np.ndarray:
    pieces, _ = ndimage.label(mask)
    return mask & np.isin(pieces, pieces[places])


def _oval_in(box: np.ndarray, slack: float) -> np.ndarray:
    """The ellipse that fits the box less `slack` pixels all round, or half of a small box."""
    places = np.argwhere(box)
    low, high = places.min(axis=0) - 0.5, places.max(axis=0) + 0.5
    middle, half = (low + high) / 2, (high - low) / 2
    radii = np.maximum(half - slack, half / 2)
    rows, columns = np.ogrid[: box.shape[0], : box.shape[1]]
    return box & (np.hypot((rows - middle[0]) / radii[0], (columns - middle[1]) / radii[1]) <= 1)


def _grown(one: Slice, seed: np.ndarray) -> np.ndarray:
    """By the level set alone, for a tooth that no network saw."""
    for _ in range(ROUNDS):
        seed = settled(one.picture, seed, one.pixel_mm, SETTINGS, LOOSE_PULL)
    return seed
