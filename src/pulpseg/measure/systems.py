"""Share the canals out among the roots, and classify each root's and the tooth's system."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations, compress, groupby

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import connected_components

from pulpseg.anatomy.canals.maps import LUMEN
from pulpseg.anatomy.roots import SHORTEST_ROOT_MM, RootShape, root_of
from pulpseg.anatomy.sections import Sections
from pulpseg.core.measures import Reason, Root
from pulpseg.core.notation import is_upper
from pulpseg.core.polyline import SPACING_MM, distances_to, evenly, runs
from pulpseg.core.sizes import VERTUCCI
from pulpseg.core.volume import Volume
from pulpseg.measure.curve import Line

FUSED_APART_MM = 1.3  # canals further apart than this may be those of two fused roots
ASIDE_MM = 1.1
ONE_LUMEN_MM = 0.3  # between two centrelines
LASTING_MM = 1.1  # for which a count of canals must hold
LAST_MM = 2.0  # of two canals, over which they are judged to end as one or as two
# Short of each of these, about half of the simulated roots ended otherwise than they were traced.
LONG_JOIN_MM = 2.5
CLEAR_LUMEN = 0.65  # the probability that a shorter join must have
APART_MM = 1.0  # between two foramina that are not seen
ORIFICE_MM = 0.75  # in a scan, two orifices that lie close are traced as one for this long
LIKELY = 0.5  # the confidence from which a possible canal leaves its root's type open
UNKNOWN_FATE = 0.5  # a canal that is seen for less than this share may join its neighbour or not
MOST_IN_A_C = 3


@dataclass(eq=False)
class System:
    """One root and its canals."""

    shape: RootShape
    lines: list[Line]
    fused: bool = False
    possible: list[Line] = field(default_factory=list)

    def place(self, sections: Sections) -> np.ndarray:
        """Where it stands among the tooth's roots, before their tips bend away."""
        if self.lines:
            return np.mean([line.middle for line in self.lines], axis=0)
        return sections.centres[self.shape.parts[len(self.shape.parts) * 2 // 3]]

    def apex(self, sections: Sections) -> np.ndarray:
        if not self.fused:
            return self.shape.apex(sections)
        return min((line.places[-1] for line in self.lines), key=lambda place: place[0])


def share_out(
    lines: list[Line], shapes: list[RootShape], sections: Sections, number: int | None, c_shaped: bool
) -> list[System]:
    homes = {line: root_of(sections, shapes, line.places[-1]) for line in lines}
    counted = [line for line in lines if line.course.counts]
    systems = [System(shape, [line for line in counted if homes[line] is shape]) for shape in shapes]
    if c_shaped:
        for system in systems:
            system.lines = _spread(system.lines)
    elif sections.is_molar(number):
        systems = _with_fused_parted(systems, 3 if number and is_upper(number) else 2, sections)
    else:  # in a molar, such a gap may be no more than the groove of a mesial root
        systems = [part for system in systems for part in _parted_by_gaps(system, sections)]
    for line in lines:
        if not line.course.counts:
            own = [system for system in systems if system.shape is homes[line]]
            min(own, key=lambda system: np.linalg.norm(system.place(sections) - line.middle)).possible.append(line)
    return systems


def _parted_by_gaps(system: System, sections: Sections) -> list[System]:
    """Roots whose tips touch have one end, but higher up their canals run in separate pieces of each section."""
    if len(system.lines) < 2:
        return [system]
    parts = np.array([_parts_along(line, sections) for line in system.lines])
    apart = (parts[:, None] != parts) & (parts[:, None] > 0) & (parts > 0)
    count, roots = connected_components(apart.sum(axis=2) * sections.step < SHORTEST_ROOT_MM)
    if count == 1:
        return [system]
    return [System(system.shape, [*compress(system.lines, roots == root)], True) for root in range(count)]


def _parts_along(line: Line, sections: Sections) -> np.ndarray:
    """The piece of each section that a canal runs in; 0 where it does not."""
    index = np.rint(evenly(line.places, sections.step / 2) / sections.step).astype(int)
    index = np.clip(index, 0, np.subtract(sections.parts.shape, 1))
    parts = np.zeros(len(sections.parts), int)
    np.maximum.at(parts, index[:, 0], sections.parts[*index.T])
    return parts


def _with_fused_parted(systems: list[System], usual: int, sections: Sections) -> list[System]:
    """A molar has its usual roots even where they have fused, and its canals tell them apart."""
    while len(systems) < usual:
        trees = {s: linkage([*map(_bearing, s.lines)], "average") for s in systems if len(s.lines) > 1}
        widest = max(trees, key=lambda system: trees[system][-1, 2], default=None)
        if widest is None or trees[widest][-1, 2] < FUSED_APART_MM:
            break
        sides = [*zip(widest.lines, fcluster(trees[widest], 2, "maxclust"), strict=True)]
        halves = [System(widest.shape, [line for line, n in sides if n == side], True) for side in (1, 2)]
        parted = [system for system in systems if system is not widest] + halves
        if len(parted) == 3 and _in_line(np.array([system.place(sections) for system in parted])):
            break
        systems = parted
    return systems


def _bearing(line: Line) -> np.ndarray:
    """Where a canal runs and ends. Two of one root draw together at its tip."""
    return np.r_[0.5 * line.middle[1:], 0.85 * line.places[-1, 1:]]


def _in_line(places: np.ndarray) -> bool:
    """MB2 lies between MB1 and P, where a third root would stand to one side."""
    sides = places[:, 1:] - np.roll(places[:, 1:], 1, axis=0)
    return bool(abs(np.linalg.det(sides[:2])) / np.linalg.norm(sides, axis=1).max() < ASIDE_MM)


def _spread(lines: list[Line]) -> list[Line]:
    """A ribbon has many ripples. Its canals are at its ends and its middle, and wherever a person has put one."""
    if len(lines) <= MOST_IN_A_C:
        return lines

    def room(some: Sequence[Line]) -> float:
        return float(np.prod([np.linalg.norm(a.middle - b.middle) for a, b in combinations(some, 2)]))

    widest = max(combinations(lines, MOST_IN_A_C), key=room)
    return [line for line in lines if line in widest or line.course.vouched]


def shared(line: Line, other: Line) -> np.ndarray:
    """The points of a canal at which it runs in one lumen with another."""
    return distances_to(other.places, line.places) < ONE_LUMEN_MM


def count_sequence(lines: Sequence[Line], from_mm: float = 0.0) -> tuple[int, ...]:
    """The lumens in a root's sections, from chamber to apex. Past its own ends, a canal counts as it did there."""
    heights = [np.minimum.accumulate(line.places[:, 0]) for line in lines]
    levels = np.arange(max(own[0] for own in heights), min(own[-1] for own in heights), -SPACING_MM)
    rows = [np.minimum(np.searchsorted(-own, -levels), len(own) - 1) for own in heights]
    joins = np.array([[shared(line, other)[own] for other in lines] for line, own in zip(lines, rows, strict=True)])
    patterns, pattern_at = np.unique(np.moveaxis(joins & joins.swapaxes(0, 1), 2, 0), axis=0, return_inverse=True)
    counts = np.array([connected_components(pattern)[0] for pattern in patterns])[pattern_at.ravel()]
    lasting = [count for count, run in groupby(counts.tolist()) if len([*run]) * SPACING_MM >= LASTING_MM]
    # Canals that share an orifice or a foramen are one there, however briefly.
    top = min(round(from_mm / SPACING_MM), len(counts) - 1)
    first, last = int(min([counts[top], *lasting[:1]])), int(min([counts[-1], *lasting[-1:]]))
    sequence = tuple(count for count, _ in groupby([first, *lasting, last]))
    return sequence if max(sequence, default=0) > 1 else (len(lines),)


def _end_is_open(line: Line, other: Line, lumen: Volume) -> bool:
    """Whether two canals end as one or as two. Where they fade, their traces draw together whichever is so."""
    if line.course.foramen_placed or other.course.foramen_placed:
        return False
    both, last = shared(line, other), round(LAST_MM / SPACING_MM)
    if both[-1]:
        join = runs(both)[-1]
        clear = lumen.at(line.course.points_mm[-last:-1]).mean() >= CLEAR_LUMEN
        return not (line.seen[join].any() and (clear or both[join].sum() * SPACING_MM >= LONG_JOIN_MM))
    if both.any() and not line.seen[runs(~both)[-1]].any():
        return True
    near = np.linalg.norm(line.places[-1] - other.places[-1]) < APART_MM
    return bool(near and not (line.seen[-last:].any() and other.seen[-last:].any()))


def _doubt(system: System, lumen: Volume | None) -> Reason | None:
    """Why a root can be given no type. `lumen` is None for a pulp that was drawn."""
    lines = system.lines
    if not lines:
        return Reason.CANAL_NOT_SEEN
    if len(lines) > 1 and any(line.seen.mean() < UNKNOWN_FATE and line.course.confidence for line in lines):
        return Reason.CANAL_FADES
    if lumen is None:
        return None
    if any(_end_is_open(line, other, lumen) for other, line in combinations(lines, 2)):
        return Reason.MEET_AT_APEX
    return Reason.POSSIBLE_CANAL if any((line.course.confidence or 0) >= LIKELY for line in system.possible) else None


def classify(name: str, system: System, sections: Sections, c_shaped: bool) -> Root:
    lines, sequence, vertucci, reasons = system.lines, None, None, {}
    lumen = sections.refined.canal_maps.get(LUMEN)
    if doubt := _doubt(system, lumen):
        reasons = dict.fromkeys(("sequence", "vertucci"), doubt)
    else:
        counts = count_sequence(lines, ORIFICE_MM if lumen else 0) if len(lines) > 1 else (1,)
        sequence = "-".join(map(str, counts))
        vertucci = None if c_shaped else next((type_ for type_, own in VERTUCCI.items() if own == counts), None)
        if vertucci is None:
            reasons["vertucci"] = Reason.C_SHAPED if c_shaped else Reason.FITS_NO_TYPE
    apex = sections.lps(system.apex(sections))
    return Root(name, system.fused, len(lines), sequence, vertucci, apex, not_measured=reasons)


def ahmed_code(number: int, roots: Sequence[Root], fused: Sequence[Sequence[str]] = ()) -> str:
    """As in `^3 16 MB^(2-1) DB^1 P^1`, where ^ marks a superscript. A slash joins each group of `fused` roots."""
    counts = {root.name: f"^({root.sequence})" if "-" in str(root.sequence) else f"^{root.sequence}" for root in roots}
    if len(roots) == 1:
        return f"^1 {number}{counts[roots[0].name]}"
    groups = dict.fromkeys(next((tuple(group) for group in fused if name in group), (name,)) for name in counts)
    return f"^{len(roots)} {number} " + " ".join("/".join(name + counts[name] for name in group) for group in groups)
