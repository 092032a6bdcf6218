"""The methods that Gou et al. compare theirs with, and the comparison on drawn masks."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage, sparse
from scipy.sparse import csgraph
from skimage import filters, morphology, segmentation

from pulpseg.papers.gou.automatic import brightest, overlap
from pulpseg.papers.gou.folder import Slice
from pulpseg.papers.gou.pictures import DENTINE

SUCCESS = 0.9  # the overlap above which the paper counts a slice as segmented
STROKE_GAP = 6  # pixels between a tooth and the stroke drawn round it
SMOOTHNESS = 8.0
BINS = 32
Method = Callable[[Slice], np.ndarray]


@dataclass(frozen=True)
class Comparison:
    overlap: float  # the mean Dice
    median: float
    above_90: float  # the share of slices
    strokes: float  # a slice
    seconds: float  # a slice


def watershed(one: Slice) -> np.ndarray:
    markers = np.where(brightest(one.picture), 2, one.picture < 0.2 * DENTINE)
    return ndimage.binary_fill_holes(segmentation.watershed(filters.sobel(one.picture), markers) == 2)


def chan_vese(one: Slice) -> np.ndarray:
    """With scikit-image's defaults. It names neither region, so the brighter is taken."""
    mask = segmentation.chan_vese(one.picture)
    if mask.all() or not mask.any():
        return np.zeros_like(mask)
    return ndimage.binary_fill_holes(mask if one.picture[mask].mean() > one.picture[~mask].mean() else ~mask)


def strokes_for(mask: np.ndarray) -> tuple[np.ndarray, np.ndarray, int]:
    """What a person might draw: a stroke within each tooth, a loop round each group of them, and how many that is."""
    deep = ndimage.binary_erosion(mask, iterations=2)
    inner = morphology.skeletonize(deep)
    # A round tooth's skeleton is a dot in its pulp, so the stroke crosses the tooth too.
    pieces, count = ndimage.label(deep)
    for label, (row, _) in enumerate(ndimage.center_of_mass(deep, pieces, range(1, count + 1)), 1):
        inner[round(row)] |= pieces[round(row)] == label
    away = ndimage.distance_transform_edt(~mask)
    outer = (away > STROKE_GAP - 1) & (away <= STROKE_GAP + 0.5)
    return inner, outer, sum(ndimage.label(stroke, np.ones((3, 3)))[1] for stroke in (inner, outer))


def graph_cut(one: Slice) -> np.ndarray:
    """Boykov and Jolly's cut, from strokes that are derived from the drawn mask."""
    assert one.drawn is not None
    inner, outer, _ = strokes_for(one.drawn)
    return cut_between(one.picture, inner, outer)


def cut_between(picture: np.ndarray, inner: np.ndarray, outer: np.ndarray) -> np.ndarray:
    """The cheapest border between the strokes, less any piece that no inner stroke touches."""
    if not inner.any():
        return inner
    grey, count = picture.astype(float).ravel(), picture.size
    ids, source, sink = np.arange(count).reshape(picture.shape), count, count + 1
    a, b = np.r_[ids[:-1].ravel(), ids[:, :-1].ravel()], np.r_[ids[1:].ravel(), ids[:, 1:].ravel()]
    steps = (grey[a] - grey[b]) ** 2
    links = SMOOTHNESS * np.exp(-steps / (2 * steps.mean() + 1e-6))
    bins = picture.ravel() // (256 // BINS)
    tooth, other = (
        ndimage.gaussian_filter1d(np.bincount(bins[stroke.ravel()], minlength=BINS) / max(stroke.sum(), 1), 1) + 1e-3
        for stroke in (inner, outer)
    )
    pull = np.log(tooth / other)[bins] + 100 * (inner.astype(float) - outer).ravel()
    tails, heads = np.r_[a, b, np.full(count, source), ids.ravel()], np.r_[b, a, ids.ravel(), np.full(count, sink)]
    capacities = np.rint(20 * np.r_[links, links, np.maximum(pull, 0), np.maximum(-pull, 0)]).astype(np.int32)
    graph = sparse.csr_array((capacities, (tails.astype(np.int32), heads.astype(np.int32))), (count + 2,) * 2)
    left = graph - csgraph.maximum_flow(graph, source, sink).flow
    mask = np.isin(ids, csgraph.breadth_first_order(left > 0, source, return_predecessors=False))
    return ndimage.binary_fill_holes(ndimage.binary_propagation(inner & mask, mask=mask))


RIVALS: dict[str, Method] = {"Watershed": watershed, "Chan-Vese": chan_vese, "Graph cut": graph_cut}


def compare(method: Method, slices: Sequence[Slice]) -> Comparison:
    """On the slices whose drawn mask holds a tooth."""
    rows = []
    for one in slices:
        if one.drawn is not None and one.drawn.any():
            began = time.perf_counter()
            mask = method(one)
            seconds, found = time.perf_counter() - began, overlap(mask, one.drawn)
            rows.append((found, found > SUCCESS, strokes_for(one.drawn)[2] if method is graph_cut else 0, seconds))
    mean, *rest = np.mean(rows, axis=0).tolist()
    return Comparison(mean, float(np.median(rows, axis=0)[0]), *rest)
