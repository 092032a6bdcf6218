"""Straight paths for a bur, from the crown's surface to the chamber or to a canal."""

from __future__ import annotations

import numpy as np

from pulpseg.core.grid import unit
from pulpseg.core.measures import Hint, Path
from pulpseg.measure.chamber import Cavity
from pulpseg.measure.curve import Line, points_at
from pulpseg.measure.sections import UP, Sections

ENTRY_MM = 3.0  # the surface round the entry is no wall
ENTRY_BELOW_TIP_MM = 5.0
ENOUGH_WALL_MM, THIN_WALL_MM = 1.0, 0.5
CALCIFIED_MM = 1.0


def to_chamber(cavity: Cavity, sections: Sections, bur_mm: float) -> Path:
    """Along the tooth's axis, through the roof."""
    assert cavity.roof is not None
    return _best("chamber", cavity.roof, UP[None], sections, bur_mm)


def to_canal(line: Line, sections: Sections, bur_mm: float) -> Path:
    """As nearly in line with the canal as leaves enough wall."""
    first = int(line.seen.argmax())
    calcified = line.along[first] > CALCIFIED_MM
    target = line.places[first if calcified else 0]
    own = unit(target - points_at(line.places, line.along[first if calcified else 0] + np.array(3.0)))
    centre = sections.surface[sections.surface[:, 0] > sections.top - ENTRY_MM].mean(axis=0)
    central = unit(centre - target) if centre[0] > target[0] + 1 else UP
    blends = np.linspace(0, 1, 4)[:, None]
    directions = unit(np.vstack([own + blends * (UP - own), UP + blends[1:] * (central - UP)]))
    return _best("first_lumen" if calcified else "orifice", target, directions, sections, bur_mm)


def _best(kind: str, target: np.ndarray, outwards: np.ndarray, sections: Sections, bur_mm: float) -> Path:
    """The first direction that enters from the top and leaves enough wall, or else the one that leaves most."""
    # From outside inwards: a path may leave a root and meet the crown's bulge again.
    far = float(np.linalg.norm(sections.surface - target, axis=1).max()) + 1
    along = np.arange(far, -sections.step, -sections.step / 2)
    solid = sections.at(sections.tooth, target + along[:, None] * outwards[:, None]) > 0.5
    depths = np.maximum(along[solid.argmax(axis=1)] + sections.step / 4, 0) * solid.any(axis=1)
    offsets = sections.surface[::2][sections.surface[::2, 0] > target[0] - 5] - target
    squares, paths = (offsets**2).sum(axis=1), []
    for outward, depth in zip(outwards, depths, strict=True):
        heights = offsets @ outward
        distances = np.sqrt(np.maximum(squares - np.maximum(heights, 0) ** 2, 0))[heights <= max(depth - ENTRY_MM, 0)]
        wall = float(distances.min(initial=np.sqrt(squares.max()))) - bur_mm / 2
        from_top = (target + depth * outward)[0] > sections.top - ENTRY_BELOW_TIP_MM
        paths.append(((from_top, min(wall, ENOUGH_WALL_MM)), outward, float(depth), wall))
    _, outward, depth, wall = max(paths, key=lambda path: path[0])
    flags = (Hint.PERFORATES,) if wall <= 0 else (Hint.THIN_WALL,) if wall < THIN_WALL_MM else ()
    entry, end = sections.lps(np.array([target + depth * outward, target]))
    return Path(kind, entry, end, sections.lps_direction(-outward), round(depth, 2), bur_mm, round(wall, 2), flags)
