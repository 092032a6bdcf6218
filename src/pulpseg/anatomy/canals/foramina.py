"""Where a canal may end, and whether a traced end can be trusted."""

from __future__ import annotations

import numpy as np

from pulpseg.anatomy.canals.maps import DRAWN_FORAMEN, FORAMEN, Ends, Maps, foramina_in
from pulpseg.core.grid import Grid, unit
from pulpseg.core.nearest import nearest_of
from pulpseg.core.polyline import SPACING_MM, runs
from pulpseg.core.tooth import Refined

PRIOR_MM = 1.5  # a foramen this much higher up its root is e times less likely
HIGHEST_FORAMEN_MM = 4.0  # beyond which it is that of a shorter root, fused with this one
SURFACE_MM = 0.5  # a foramen that lies deeper in the root than this
BURIED = 0.05  # is so much less likely
FLANK_MM = 1.2  # a foramen this far above the apex
CLEAR_FORAMEN = 0.3  # must be this likely, for the canal to have a length
ACROSS = 0.7  # the cosine with the tooth's axis, below which a step runs across the root
HOP_MM = 0.5  # of such steps, in a stretch that was not drawn


def likely_foramina(refined: Refined, apices_mm: np.ndarray) -> Ends:
    """They lie on the surface, and most near an apex. Without those priors a canal that fades would stop short."""
    spots = refined.canal_maps[FORAMEN]
    places, heights = foramina_in(spots)
    round_each = places[:, None] + SURFACE_MM * np.vstack([np.eye(3), -np.eye(3)]) @ unit(spots.grid.affine[:3, :3].T)
    buried = refined.tooth.at(round_each.reshape(-1, 3)).reshape(-1, 6).min(axis=1) > 0.5
    heights = np.where(buried, BURIED * heights, heights)
    above_mm = _above_apex_mm(places, spots.grid, apices_mm)
    return places, heights * np.exp(-np.clip(above_mm, 0, HIGHEST_FORAMEN_MM) / PRIOR_MM)


def is_doubtful(curve: np.ndarray, seen: np.ndarray, refined: Refined, apices_mm: np.ndarray) -> bool:
    """Whether the canal may well end elsewhere than this curve does."""
    maps = refined.canal_maps
    return _hops(curve, seen, refined) if DRAWN_FORAMEN in maps else _ends_on_flank(curve, maps, apices_mm)


def _above_apex_mm(places_mm: np.ndarray, grid: Grid, apices_mm: np.ndarray) -> np.ndarray:
    nearest = apices_mm[nearest_of(apices_mm, places_mm)[1]]
    return (grid.to_index(places_mm) - grid.to_index(nearest))[:, 0] * grid.spacing_mm[0]


def _hops(curve: np.ndarray, seen: np.ndarray, refined: Refined) -> bool:
    """A canal that was drawn short may be carried across the root into the next, which makes it far too long."""
    steps = unit(np.diff(refined.tooth.grid.to_index(curve), axis=0))
    across = np.abs(steps[:, 0]) < ACROSS
    gaps = [gap for gap in runs(~seen) if gap.start and gap.stop < len(seen)]
    return any(across[gap.start - 1 : gap.stop].sum() * SPACING_MM >= HOP_MM for gap in gaps)


def _ends_on_flank(curve: np.ndarray, maps: Maps, apices_mm: np.ndarray) -> bool:
    """In simulation, over half of the canals that ended so were more than 1.5 mm short."""
    on_flank = _above_apex_mm(curve[-1:], maps[FORAMEN].grid, apices_mm)[0] > FLANK_MM
    return bool(on_flank and maps[FORAMEN].at(curve[-3:]).max() < CLEAR_FORAMEN)
