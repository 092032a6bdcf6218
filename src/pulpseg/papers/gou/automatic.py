"""A slice's mask by level set, and the search for settings that suit a few drawn ones."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

import numpy as np
from scipy import ndimage

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.papers.gou.band import FIRM_PULL, settled
from pulpseg.papers.gou.folder import Slice
from pulpseg.papers.gou.levelset import Settings, evolve
from pulpseg.papers.gou.pictures import DENTINE

MOST_TUNING_SLICES = 8
# Each step multiplies the named settings by each factor, and keeps the best.
SEARCH = (
    (("lambda1", "lambda2"), (0.001, 0.01, 0.1)),
    (("lambda1",), (0.5, 2, 4, 8, 16)),
    (("epsilon",), (0.3, 3)),
    (("mu",), (0.25, 2)),
    (("step",), (0.3,)),
    (("iterations",), (0.1, 0.3)),
)


def brightest(picture: np.ndarray) -> np.ndarray:
    """The brightest hard tissue. A slice with none has no tooth, and two regions would only split its noise."""
    smooth = ndimage.gaussian_filter(picture, 1.5)
    return smooth > np.clip(0.8 * smooth.max(), 0.35 * DENTINE, 0.9 * DENTINE)


def level_set_mask(one: Slice, settings: Settings) -> np.ndarray:
    """Near the slice's start, or bare if it has none. What a person outlined stays as it was drawn."""
    if one.start is None:
        mask = bare_mask(one.picture, settings)
    else:
        mask = settled(one.picture, one.start, one.pixel_mm, settings, FIRM_PULL)
    return mask if one.marks is None else (mask | one.marks.mask) & ~one.marks.erased


def bare_mask(picture: np.ndarray, settings: Settings, stop_early: bool = True) -> np.ndarray:
    """The paper's own: one grey level for each region, over the whole slice. Holes are pulps, and are filled."""
    return ndimage.binary_fill_holes(evolve(picture, brightest(picture), settings, stop_early=stop_early).phi > 0)


def overlap(mask: np.ndarray, reference: np.ndarray) -> float:
    """Dice. Two empty masks agree."""
    total = np.count_nonzero(mask) + np.count_nonzero(reference)
    return 2 * np.count_nonzero(mask & reference) / total if total else 1.0


def tune(slices: Sequence[Slice], settings: Settings, progress: Progress = silent) -> tuple[Settings, float, float]:
    """The best settings found, and the mean overlap with the drawn masks before and after."""
    drawn = [(one, one.drawn) for one in slices if one.drawn is not None and one.drawn.any()]
    if not drawn:
        raise InputError("--tune needs a drawn mask or a few: LabelMe files in images/, or PNG files in drawn/.")
    drawn = drawn[:: -(-len(drawn) // MOST_TUNING_SLICES)]

    def merit(tried: Settings) -> float:
        return fmean(overlap(level_set_mask(one, tried), mask) for one, mask in drawn)

    first = best = merit(settings)
    for names, factors in track(SEARCH, "Tuning", progress):
        base = settings
        for factor in factors:
            values = {name: type(getattr(base, name))(float(f"{getattr(base, name) * factor:.3g}")) for name in names}
            try:
                tried = replace(base, **values)
            except InputError:  # past a setting's limit
                continue
            if (found := merit(tried)) > best:
                settings, best = tried, found
    return settings, first, best
