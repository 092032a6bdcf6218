"""A mask's connected pieces. They are joined run by run, far quicker than by SciPy, and numbered alike."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from pulpseg.core.compiled import compiled, given, step
from pulpseg.core.masks import box_round
from pulpseg.core.runs import PLACES, ROW, SLICE, START, STOP, Runs

# Which earlier rows a run may touch, as slices back, rows back, and how far past its ends.
Touching = tuple[tuple[int, int, int], ...]
FACES = ((0, 1, 0), (1, 0, 0))
CORNERS = ((0, 1, 1), (1, 1, 1), (1, 0, 1), (1, -1, 1))
IN_SLICE = CORNERS[:1]


def pieces_in(mask: np.ndarray, touching: Touching = FACES) -> Runs:
    """Each run's value is its piece's number, from 1."""
    runs = Runs.of(mask)
    return replace(runs, values=_numbered(runs.places, np.array(touching, np.intp)))


def mask_of(pieces: Runs, chosen: np.ndarray) -> np.ndarray:
    """`chosen` says of each number whether it is kept."""
    return pieces.relabelled(chosen[pieces.values]).painted()


def largest_piece(mask: np.ndarray, touching: Touching = FACES) -> np.ndarray:
    pieces = pieces_in(mask, touching)
    return pieces.relabelled(pieces.values == pieces.sizes.argmax()).painted()


def filled(mask: np.ndarray) -> np.ndarray:
    """With no holes."""
    whole = np.zeros(mask.shape, bool)
    if box := box_round(mask):
        gaps = pieces_in(np.pad(~mask[box], 1, constant_values=True))
        whole[box] = ~gaps.relabelled(gaps.values == 1).painted((slice(1, -1),) * mask.ndim)
    return whole


@step
def _root(parents: np.ndarray, run: int) -> int:
    while parents[run] != run:
        parents[run] = parents[parents[run]]
        run = parents[run]
    return run


@step
def _order(k: int, j: int) -> int:
    return (k << 32) + j


@compiled(PLACES, given("intp", 2))
def _numbered(places: np.ndarray, touching: np.ndarray) -> np.ndarray:
    parents = np.empty(len(places), np.intp)
    for run in range(len(places)):
        parents[run] = run
    for way in range(len(touching)):
        slices_back, rows_back, past = touching[way, 0], touching[way, 1], touching[way, 2]
        first = 0  # of the runs that may yet touch one
        for run in range(len(places)):
            row = _order(places[run, SLICE] - slices_back, places[run, ROW] - rows_back)
            for other in range(first, run):
                own_row = _order(places[other, SLICE], places[other, ROW])
                if own_row < row or (own_row == row and places[other, STOP] + past <= places[run, START]):
                    first = other + 1
                elif own_row > row or places[other, START] >= places[run, STOP] + past:
                    break
                else:
                    a, b = _root(parents, run), _root(parents, other)
                    parents[max(a, b)] = min(a, b)
    numbers, count = np.empty(len(places), np.int32), 0
    for run in range(len(places)):
        count += parents[run] == run
        numbers[run] = count if parents[run] == run else numbers[parents[run]]
    return numbers
