"""Share the canals out among the roots, and classify each root's and the tooth's system."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.cluster.hierarchy import fcluster, linkage

from pulpseg.core.measures import Reason, Root
from pulpseg.core.notation import is_molar, is_upper
from pulpseg.core.sizes import VERTUCCI
from pulpseg.measure.courses import count_sequence
from pulpseg.measure.lumens import Strand
from pulpseg.measure.roots import Limb, limb_of
from pulpseg.measure.sections import Sections

FUSED_APART_MM = 1.3  # canals further apart than this may be those of two fused roots
ASIDE_MM = 1.1
UNKNOWN_FATE_MM = 3.0  # a canal that fades this far from the apex may join its neighbour or not
SURE_BY_FILLING = 0.7  # the share of a canal that must be seen
MOST_IN_A_C = 3


@dataclass(eq=False)
class System:
    """One root and its canals."""

    limb: Limb
    courses: list[Strand]
    fused: bool = False
    has_trace: bool = False  # of a further canal, too slight to report

    def place(self, sections: Sections) -> np.ndarray:
        """Where it stands among the tooth's roots, before their tips bend away."""
        if self.courses:
            return np.mean([middle_of(course) for course in self.courses], axis=0)
        return sections.centres[self.limb.parts[len(self.limb.parts) * 2 // 3]]


def middle_of(course: Strand) -> np.ndarray:
    """Of its upper half. Fused roots draw together below that."""
    return np.asarray(course.places[sum(course.ends) // 2 :].mean(axis=0))


def foramen_of(course: Strand) -> np.ndarray:
    return np.asarray(course.places[course.ends[0]])


def share_out(
    courses: list[Strand], limbs: list[Limb], sections: Sections, number: int | None, c_shaped: bool
) -> list[System]:
    systems = [System(limb, [s for s in courses if limb_of(sections, limbs, foramen_of(s)) is limb]) for limb in limbs]
    if c_shaped:
        for system in systems:
            system.courses = _spread(system.courses)
        return systems
    # A molar has its usual roots even where they have fused, and its canals tell them apart.
    while number and is_molar(number) and len(systems) < (3 if is_upper(number) else 2):
        trees = {s: linkage([*map(_bearing, s.courses)], "average") for s in systems if len(s.courses) > 1}
        widest = max(trees, key=lambda system: trees[system][-1, 2], default=None)
        if widest is None or trees[widest][-1, 2] < FUSED_APART_MM:
            break
        sides = [*zip(widest.courses, fcluster(trees[widest], 2, "maxclust"), strict=True)]
        halves = [System(widest.limb, [course for course, n in sides if n == side], True) for side in (1, 2)]
        parted = [system for system in systems if system is not widest] + halves
        if len(parted) == 3 and _in_line(np.array([system.place(sections) for system in parted])):
            break
        systems = parted
    return systems


def drop_shadows(system: System) -> None:
    """Beside a root filling, a short dark stretch is more often its shadow than another canal."""
    shares = {course: course.seen.sum() / (~np.isnan(course.radii)).sum() for course in system.courses}
    sure = [course for course, share in shares.items() if share >= min(SURE_BY_FILLING, max(shares.values()))]
    system.courses, system.has_trace = sure, len(sure) < len(shares)


def _bearing(course: Strand) -> np.ndarray:
    """Where a canal runs and ends. Two of one root draw together at its tip."""
    return np.r_[0.5 * middle_of(course)[1:], 0.85 * foramen_of(course)[1:]]


def _in_line(places: np.ndarray) -> bool:
    """MB2 lies between MB1 and P, where a third root would stand to one side."""
    sides = places[:, 1:] - np.roll(places[:, 1:], 1, axis=0)
    return bool(abs(np.linalg.det(sides[:2])) / np.linalg.norm(sides, axis=1).max() < ASIDE_MM)


def _spread(courses: list[Strand]) -> list[Strand]:
    """A ribbon has many ripples. Its canals are at its ends and its middle."""
    if len(courses) <= MOST_IN_A_C:
        return courses

    def room(some: Sequence[Strand]) -> float:
        return float(np.prod([np.linalg.norm(middle_of(a) - middle_of(b)) for a, b in combinations(some, 2)]))

    return [*max(combinations(courses, MOST_IN_A_C), key=room)]


def classify(name: str, system: System, sections: Sections, c_shaped: bool) -> Root:
    courses, sequence, vertucci, reasons = system.courses, None, None, {}
    fades_mm = [(course.seen.argmax() - course.ends[0]) * sections.step for course in courses]
    if not courses or (len(courses) > 1 and max(fades_mm) > UNKNOWN_FATE_MM):
        reasons = dict.fromkeys(("sequence", "vertucci"), Reason.CANAL_FADES if courses else Reason.CANAL_NOT_SEEN)
    else:
        counts = count_sequence(courses, sections.step)
        sequence = "-".join(map(str, counts))
        vertucci = None if c_shaped else next((type_ for type_, own in VERTUCCI.items() if own == counts), None)
        if vertucci is None:
            reasons["vertucci"] = Reason.C_SHAPED if c_shaped else Reason.FITS_NO_TYPE
    apex = min(map(foramen_of, courses), key=lambda place: place[0]) if system.fused else system.limb.apex(sections)
    return Root(name, system.fused, len(courses), sequence, vertucci, sections.lps(apex), not_measured=reasons)


def ahmed_code(number: int, roots: Sequence[Root]) -> str:
    """As in `^3 16 MB^(2-1) DB^1 P^1`, where ^ marks a superscript."""
    counts = [f"^({root.sequence})" if "-" in str(root.sequence) else f"^{root.sequence}" for root in roots]
    if len(roots) == 1:
        return f"^1 {number}{counts[0]}"
    return f"^{len(roots)} {number} " + " ".join(root.name + count for root, count in zip(roots, counts, strict=True))
