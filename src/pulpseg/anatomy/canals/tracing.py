"""From the canal maps to the courses, strongest first."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.canals import evidence, fitting, foramina
from pulpseg.anatomy.canals.maps import AXIS, ORIFICE, Ends, Maps, orifices_in
from pulpseg.anatomy.canals.paths import Paths
from pulpseg.core.canal_graph import COUNTED, POSSIBLE, Course
from pulpseg.core.masks import box_round, indices_of
from pulpseg.core.nearest import nearest_of
from pulpseg.core.polyline import SPACING_MM, distances_to, evenly
from pulpseg.core.tooth import Refined

GUESSED_END = 0.005  # how likely a root's apex, or the middle of the floor, is taken to be an end
FAINTEST_SEED = 0.05  # of the axis map
FAINTEST_FLANK = 0.2  # of a seed that is no crest; two near canals make one broad ridge
RIBBON_EDGE = 0.6  # the support from which a curve with no septum is the other edge of its neighbour
EXPLAINED_MM = 0.6  # a ridge this near a curve starts no other
MOST_SEEDS = 14
LEAST_NEW_STEPS = 2
SHORTEST_MM = 2.0
OWN_MM = 1.0  # a canal must have this much to itself
ONE_PLACE_MM = 1.5  # possible canals nearer than this point to one place
OWN_ROOT_MM = 3.0  # a root has a canal if one comes this near its apex


@dataclass(frozen=True, eq=False)
class Candidate:
    curve: np.ndarray
    evidence: evidence.Evidence

    @property
    def confidence(self) -> float:
        return evidence.confidence(self.evidence)


def trace(refined: Refined, floor_mm: np.ndarray, apices_mm: np.ndarray) -> tuple[Course, ...]:
    """The chamber's floor and the apices stand in for ends that the maps do not show."""
    paths = paths_in(refined, floor_mm, apices_mm)
    found = [one for one in candidates(refined, paths) if one.confidence >= POSSIBLE]
    counted = _uncrossed(_without_redundant([one for one in found if one.confidence >= COUNTED]))
    doubtful = sorted((one for one in found if one.confidence < COUNTED), key=lambda one: -one.confidence)
    courses: list[Course] = []
    for one in (*counted, *doubtful):
        sure, possible = ([c.points_mm for c in courses if c.counts == counts] for counts in (True, False))
        curve = fitting.joined(fitting.to_surface(one.curve, refined.tooth), sure)
        if _own_mm(curve, sure, possible) >= OWN_MM:
            confidence = math.floor(100 * one.confidence) / 100  # rounding up could make it count
            seen = evidence.seen_along(curve, refined)
            courses.append(Course(curve, seen, confidence, foramina.is_doubtful(curve, seen, refined, apices_mm)))
    # Every root has a canal, or had one.
    curves = [course.points_mm for course in courses]
    for apex in apices_mm:
        if all(np.linalg.norm(curve - apex, axis=1).min() > OWN_ROOT_MM for curve in curves):
            path = paths.through(apex)
            if path is not None and _drop_mm(path, refined) >= SHORTEST_MM:
                curve = fitting.smoothed(path)
                courses.append(Course(curve, np.zeros(len(curve), bool), POSSIBLE))
    return tuple(courses)


def paths_in(refined: Refined, floor_mm: np.ndarray, apices_mm: np.ndarray) -> Paths:
    maps = refined.canal_maps
    orifices = _ends(orifices_in(maps[ORIFICE]), floor_mm[None])
    exits = _ends(foramina.likely_foramina(refined, apices_mm), apices_mm)
    return Paths(refined.tooth, refined.pulp, maps, orifices, exits)


def candidates(refined: Refined, paths: Paths) -> list[Candidate]:
    """Each is fitted and judged beside those that count so far, which it moves only if it counts too."""
    maps = refined.canal_maps
    ridges = fitting.Ridges.of(maps)
    counted: list[Candidate] = []
    doubtful: list[Candidate] = []
    tried: list[np.ndarray] = []
    for seed in _seeds(maps, tried):
        path = paths.through(seed)
        if path is None or _drop_mm(path, refined) < SHORTEST_MM or _is_tried(path, tried):
            continue
        beside = [one for one in counted if distances_to(one.curve, path).min() < fitting.CLAIM_MM]
        curves = [*(one.curve for one in beside), fitting.smoothed(path)]
        near = ridges.near(curves)
        curves = near.fit(curves)
        tried += [path, curves[-1]]
        supports = near.support(curves)
        own = evidence.evidence_for(curves, supports[-1], refined)
        if own is None:
            continue
        candidate, moved = Candidate(curves[-1], own), {}
        if candidate.confidence >= COUNTED:
            moved = dict(zip(beside, curves, strict=False))
        elif not own.is_parted and own.best_support >= RIBBON_EDGE:  # so its neighbour moves to the ribbon's middle
            edge = int(np.argmin([distances_to(curve, curves[-1]).mean() for curve in curves[:-1]]))
            moved = {beside[edge]: fitting.between(curves[edge], supports[edge], curves[-1], supports[-1])}
        (counted if candidate.confidence >= COUNTED else doubtful).append(candidate)
        counted = [replace(one, curve=moved.get(one, one.curve)) for one in counted]
    return counted + doubtful


def _is_tried(path: np.ndarray, tried: Sequence[np.ndarray]) -> bool:
    """A seed on a ridge's flank, or past its end, leads back onto that ridge."""
    return bool(tried) and (nearest_of(np.vstack(tried), path)[0] > fitting.ONE_LUMEN_MM[1]).sum() < LEAST_NEW_STEPS


def _drop_mm(path: np.ndarray, refined: Refined) -> float:
    grid = refined.tooth.grid
    return float(np.ptp(grid.to_index(path)[:, 0]) * grid.spacing_mm[0])


def _ends(found: Ends, guessed_mm: np.ndarray) -> Ends:
    places, heights = found
    return np.vstack([places, guessed_mm]), np.r_[heights, np.full(len(guessed_mm), GUESSED_END)]


def _seeds(maps: Maps, tried: list[np.ndarray]) -> Iterator[np.ndarray]:
    """The strongest place on a ridge that no curve explains. The caller adds to `tried` as it goes."""
    length = round(0.8 / maps[AXIS].grid.spacing_mm[0]) | 1
    if not (box := box_round(maps[AXIS].voxels > FAINTEST_SEED, length)):
        return
    axis = maps[AXIS].crop(box)
    lasting = ndimage.uniform_filter1d(axis.voxels, length, axis=0)
    places = indices_of(lasting[:, 1:-1, 1:-1] > FAINTEST_SEED) + np.array([0, 1, 1])
    around = np.max([lasting[*(places + step).T] for step in product([0], (-1, 0, 1), (-1, 0, 1))], axis=0)
    places = places[lasting[*places.T] >= np.minimum(around, FAINTEST_FLANK)]
    points = axis.grid.to_mm(places[np.argsort(-lasting[*places.T], kind="stable")])
    for _ in range(MOST_SEEDS):
        if not len(points):
            return
        yield points[0]
        points = points[nearest_of(np.vstack([points[:1], *tried]), points)[0] > EXPLAINED_MM]


def _own_mm(curve: np.ndarray, counted: Sequence[np.ndarray], possible: Sequence[np.ndarray] = ()) -> float:
    own = np.ones(len(curve), bool)
    for others, apart_mm in ((counted, fitting.ONE_LUMEN_MM[1]), (possible, ONE_PLACE_MM)):
        for other in others:
            own &= distances_to(other, curve) > apart_mm
    return float(own.sum() * SPACING_MM)


def _without_redundant(counted: list[Candidate]) -> list[Candidate]:
    """Where two canals join and part again, the first path may lie wholly on the two found after it."""
    for one in [*counted]:
        if _own_mm(one.curve, [other.curve for other in counted if other is not one]) < OWN_MM:
            counted.remove(one)
    return counted


def _uncrossed(counted: list[Candidate]) -> list[Candidate]:
    """Two canals that join and part again each keep their side."""
    for i, j in combinations(range(len(counted)), 2):
        first, second = counted[i].curve, counted[j].curve
        gaps = np.linalg.norm(first[:, None] - second, axis=2)
        a, b = np.unravel_index(gaps.argmin(), gaps.shape)
        above, below = first[0] - second[0], first[-1] - second[-1]
        if gaps[a, b] < fitting.ONE_LUMEN_MM[1] < min(np.linalg.norm([above, below], axis=1)) and above @ below < 0:
            counted[i] = replace(counted[i], curve=fitting.smoothed(evenly(np.vstack([first[:a], second[b:]]))))
            counted[j] = replace(counted[j], curve=fitting.smoothed(evenly(np.vstack([second[:b], first[a:]]))))
    return counted
