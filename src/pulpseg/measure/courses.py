"""From strands of lumen to canals, each with a course from the chamber to a foramen. Canals that join share rows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations, groupby

import numpy as np
from scipy import ndimage

from pulpseg.core.grid import unit
from pulpseg.measure.lumens import Lumens, Strand
from pulpseg.measure.roots import Limb, limb_of
from pulpseg.measure.sections import Sections

BEAD_MM = 0.65  # a canal as thin as a voxel breaks into beads; a gap this short is no doubt
LONGEST_GAP_MM = 8.0
SHORTEST_MM = 1.1  # of a canal, and of each count in a Vertucci sequence
FIRST_RUN_MM = 1.6  # a first count that is shorter belongs to the chamber
TOUCH_MM = 0.8
SHORTEST_LOOP_MM, SHORTEST_BRANCH_MM = 1.8, 3.0
NEAR_SURFACE_MM, NEAR_APEX_MM = 1.2, 2.0
OFF_CENTRE = 0.6  # the most, of the way from a root's middle to its surface
FURCATION_MM = 0.8
BLEND_MM = 0.8
STEEPEST = 1.1  # sideways, for each step down
DOWN, UP = -1, 1


def find_courses(lumens: Lumens, limbs: list[Limb]) -> list[Strand]:
    sections = lumens.sections
    strands = _bridged(lumens.strands(), lumens, BEAD_MM)
    strands = _bridged(strands, lumens, LONGEST_GAP_MM)
    strands = [strand for strand in strands if strand.seen.sum() * sections.step >= SHORTEST_MM]
    for strand in sorted(strands, key=lambda strand: strand.seen.sum()):
        if _is_fin(strand, {way: _touched(strand, way, strands, lumens) for way in (DOWN, UP)}, limbs, sections):
            strands.remove(strand)
    own = {strand: ~np.isnan(strand.radii) for strand in strands}
    hosts = {(s, way): _touched(s, way, strands, lumens) for s in strands for way in (DOWN, UP)}
    # A host is finished before those that run into it.
    for strand in sorted(strands, key=lambda strand: strand.ends[0]):
        if host := hosts[strand, DOWN]:
            strand.take(host, slice(strand.ends[0]))
        else:
            _follow_root(strand, limbs, sections)
    for strand in sorted(strands, key=lambda strand: -strand.ends[1]):
        if host := hosts[strand, UP]:
            strand.take(host, slice(strand.ends[1] + 1, None))
        else:
            _rise_to_chamber(strand, lumens)
    courses = _fewest(sorted(strands, key=lambda strand: -own[strand].sum()), own)
    for first, second in combinations(courses, 2):
        _uncross(first, second)
    return courses


def shared(first: Strand, second: Strand) -> np.ndarray:
    """The sections in which two courses are one lumen."""
    return np.asarray((first.places == second.places).all(axis=1))


def count_sequence(courses: Sequence[Strand], step: float) -> tuple[int, ...]:
    """The number of canals from the chamber to the highest foramen."""
    joined = [np.any([shared(course, other) for other in courses[:i]], axis=0) for i, course in enumerate(courses) if i]
    counts = len(courses) - np.sum(joined, axis=0) * np.ones(len(courses[0].seen), int)
    lowest = max(course.ends[0] for course in courses)
    runs = [(int(count), len([*run]) * step) for count, run in groupby(counts[lowest:][::-1])]
    kept = [
        count for i, (count, length) in enumerate(runs) if length >= (SHORTEST_MM if i else FIRST_RUN_MM) or count > 1
    ]
    return tuple(count for count, _ in groupby(kept)) or (len(courses),)


def _heading(strand: Strand, way: int, step: float) -> np.ndarray:
    """The change of place with each section, going on past one end."""
    low, high = strand.ends
    end, span = (low if way == DOWN else high), min(high - low, round(1.2 / step))
    # A few sections say little of a direction.
    lean = (strand.places[end] - strand.places[end - way * span]) / max(span, 0.8 / step)
    return np.r_[way * step, lean[1:]]


def _touched(strand: Strand, way: int, strands: Sequence[Strand], lumens: Lumens) -> Strand | None:
    """The strand that this one runs into at one end, with lumen all the way between them."""
    end = strand.ends[way == UP]
    if not 0 <= end + way < lumens.count:
        return None
    place = strand.places[end]
    near = [other for other in strands if other is not strand and other.seen[end + way]]
    for other in sorted(near, key=lambda other: np.linalg.norm(other.places[end + way] - place)):
        there = other.places[end + way]
        close = np.linalg.norm(there - place) < TOUCH_MM + 2 * other.radii[end + way]
        if close and lumens.dip(place, there) > 0.5 * lumens.sections.at(lumens.density, place):
            return other
    return None


def _bridged(strands: list[Strand], lumens: Lumens, longest_mm: float) -> list[Strand]:
    """Join each strand's end to the start of one in line below it, the nearest first."""
    sections, step = lumens.sections, lumens.sections.step
    ends = {strand: strand.ends for strand in strands}
    free = {
        way: [s for s in strands if longest_mm <= BEAD_MM or not _touched(s, way, strands, lumens)]
        for way in (DOWN, UP)
    }
    headings = {(s, way): _heading(s, way, step) for way in (DOWN, UP) for s in free[way]}
    offers = []
    for upper in free[DOWN]:
        for lower in free[UP]:
            count = ends[upper][0] - ends[lower][1]
            if 0 < count <= longest_mm / step + 1:
                start, stop = upper.places[ends[upper][0]], lower.places[ends[lower][1]]
                leans = (headings[upper, DOWN], -headings[lower, UP], (headings[upper, DOWN] - headings[lower, UP]) / 2)
                miss = min(np.linalg.norm(start + count * lean - stop) for lean in leans)
                if (
                    miss < 0.5 + 0.2 * count * step
                    and sections.at(sections.tooth, np.linspace(start, stop)).min() > 0.5
                ):
                    offers.append((count * step + 3 * miss, upper, lower))
    heads = {strand: strand for strand in strands}
    left = {way: set(free[way]) for way in free}
    chosen = []
    for _, upper, lower in sorted(offers, key=lambda offer: offer[0]):
        if upper in left[DOWN] and lower in left[UP]:
            left[DOWN].remove(upper)
            left[UP].remove(lower)
            chosen.append((upper, lower))
    for upper, lower in sorted(chosen, key=lambda pair: -ends[pair[0]][0]):
        head = heads[lower] = heads[upper]
        low, high = ends[lower][1], ends[upper][0]
        head.take(lower, slice(low + 1))
        _fill(head, low, high, lumens)
    return [strand for strand in strands if heads[strand] is strand]


def _fill(strand: Strand, low: int, high: int, lumens: Lumens) -> None:
    """A straight line between two rows. It counts as seen where it lies in pulp, as along an isthmus."""
    rows, sections = slice(low + 1, high), lumens.sections
    strand.places[rows] = np.linspace(strand.places[low], strand.places[high], high - low + 1)[1:-1]
    strand.radii[rows] = 0
    short = (high - low - 1) * sections.step <= BEAD_MM
    strand.seen[rows] = short | (sections.at(sections.pulp, strand.places[rows]) > 0.3)


def _is_fin(strand: Strand, hosts: dict[int, Strand | None], limbs: list[Limb], sections: Sections) -> bool:
    """The thickened edge of a flat canal leaves it only briefly, and then rejoins it or fades far from the apex.

    Nor is a short way from the chamber to the furcation a root's canal.
    """
    length, last = strand.seen.sum() * sections.step, strand.places[strand.ends[0]]
    if hosts[DOWN]:
        return bool(length < SHORTEST_LOOP_MM)
    limb = limb_of(sections, limbs, last)
    in_trunk = limb.met and last[0] > sections.centres[limb.parts[-1], 0] - 1
    to_furcation = in_trunk and sections.nearest.query(last)[0] < FURCATION_MM
    return bool((hosts[UP] or to_furcation) and length < SHORTEST_BRANCH_MM < last[0] - limb.apex(sections)[0])


def _follow_root(strand: Strand, limbs: list[Limb], sections: Sections) -> None:
    """Past the last lumen, keep the same place within the root's narrowing sections."""
    step, low = sections.step, strand.ends[0]
    place, heading = strand.places[low], _heading(strand, DOWN, step)
    limb = limb_of(sections, limbs, place + heading * [0, 1, 1] / step)
    to_surface = sections.reach(sections.tooth, place, unit(heading), NEAR_SURFACE_MM)
    # Higher up, a canal that fades while it heads for the wall has not reached a foramen.
    if to_surface < 2 * step or (to_surface < NEAR_SURFACE_MM and place[0] - limb.apex(sections)[0] < NEAR_APEX_MM):
        return
    path = _along_limb(place, limb, sections)
    if path is None:
        path = place + np.arange(low, 0, -1)[:, None] * heading
        path = path[np.logical_and.accumulate(sections.at(sections.tooth, path[::-1]) > 0.5)[::-1]]
    strand.places[low - len(path) : low], strand.radii[low - len(path) : low] = path, 0


def _along_limb(place: np.ndarray, limb: Limb, sections: Sections) -> np.ndarray | None:
    """A row for each section from the root's tip up to the place. None if this leaves the tooth or runs across it,
    as from a short root that is fused to a long one."""
    step = sections.step
    parts = [part for part in limb.parts if sections.centres[part, 0] < place[0] + step / 2]
    _, firsts = np.unique(np.rint(sections.centres[parts, 0] / step), return_index=True)
    if len(firsts) < 2:
        return None
    centres, sizes = sections.centres[parts][firsts], np.sqrt(sections.areas[parts][firsts])
    offset = (place - centres[-1]) * [0, 1, 1]
    room = np.nan_to_num(sections.reach(sections.tooth, centres, unit(offset), 6.0), nan=6.0)
    # Where roots part, a section's middle leaps, so the offset is held within each section and then smoothed.
    reach = np.minimum(np.linalg.norm(offset) * np.minimum(sizes / sizes[-1], 1), OFF_CENTRE * room)
    known = centres + reach[:, None] * unit(offset)
    drops = place[0] - known[:, 0]
    in_reach = (drops >= BLEND_MM) & (np.linalg.norm((known - place)[:, 1:], axis=1) < STEEPEST * drops)
    if not in_reach[0]:
        return None
    known = np.vstack([known[in_reach], place])
    heights = np.arange(known[0, 0], place[0] + step / 2, step)
    path = np.column_stack([np.interp(heights, known[:, 0], values) for values in known.T])
    path[:, 1:] = ndimage.gaussian_filter1d(path[:, 1:], 0.4 / step, axis=0, mode="nearest")
    return path[:-1] if (sections.at(sections.tooth, path[round(BLEND_MM / step) :]) > 0.5).all() else None


def _rise_to_chamber(strand: Strand, lumens: Lumens) -> None:
    """From the first lumen, on towards the nearest part of the chamber."""
    sections, top, high = lumens.sections, lumens.count - 1, strand.ends[1]
    if high == top:
        return
    aim = strand.places[high] + (top - high) * _heading(strand, UP, sections.step) * [1, 0.5, 0.5]
    chamber = np.argwhere(sections.pulp[top + 1 : top + 1 + round(1 / sections.step)] > 0.5)[:, 1:] * sections.step
    if len(chamber):
        aim[1:] = chamber[np.linalg.norm(chamber - aim[1:], axis=1).argmin()]
    strand.places[top], strand.radii[top] = aim, 0
    _fill(strand, high, top, lumens)
    strand.seen[top] = strand.seen[top - 1]


def _fewest(strands: list[Strand], own: dict[Strand, np.ndarray]) -> list[Strand]:
    """A canal that leaves another, joins it and leaves again is one canal, not two."""
    courses: list[Strand] = []
    for strand in strands:
        for course in courses:
            hosts = [other for other in courses if other is not course and shared(other, strand).any()]
            if any(shared(course, host)[own[strand]].all() for host in hosts):
                course.take(strand, own[strand] | ~np.any([shared(host, strand) for host in hosts], axis=0))
                break
        else:
            courses.append(strand)
    for course in courses[::-1]:
        covered = np.any([np.isnan(course.radii), *(shared(course, c) for c in courses if c is not course)], axis=0)
        if covered.all():
            courses.remove(course)
    return courses


def _uncross(first: Strand, second: Strand) -> None:
    """Two canals that meet and part each keep to their own side."""
    apart = np.flatnonzero(~shared(first, second) & ~np.isnan(first.radii + second.radii))
    for below, above in zip(apart[-2::-1], apart[:0:-1], strict=True):
        if above - below > 1 and np.prod((first.places - second.places)[[below, above]], axis=0).sum() < 0:
            kept = Strand(first.places.copy(), first.radii.copy(), first.seen.copy())
            first.take(second, slice(below + 1))
            second.take(kept, slice(below + 1))
