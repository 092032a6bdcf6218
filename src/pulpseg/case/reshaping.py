"""A tooth's fine grid after a change to part of its outline. The rest, with its canals, stays as it was."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.canals.editing import reshaped
from pulpseg.anatomy.refine.outline import one_solid
from pulpseg.case.mouth import Mouth, volume_of
from pulpseg.core.tooth import Refined, Tooth
from pulpseg.core.volume import Volume

MARGIN_VOXELS = 4
CLEAR_OF_TOOTH = 0.05  # the probability just outside its soft edge


def with_room(refined: Refined, points_mm: np.ndarray, mouth: Mouth) -> Refined:
    """On a grid that has grown, if need be, to hold the points."""
    grid = refined.tooth.grid
    index = grid.to_index(points_mm)
    beyond = np.maximum(-index, index - np.array(grid.shape) + 1) + MARGIN_VOXELS
    room = int(np.ceil(beyond.max(initial=0)))
    if not room:
        return refined
    # The scan fills the new border better than zeros do.
    grey = None if mouth.scan or refined.grey is None else refined.grey.padded(room)
    grown = replace(refined, tooth=refined.tooth.padded(room), pulp=refined.pulp.padded(room), grey=grey)
    return mouth.with_grey(grown)


def with_outline(refined: Refined, tooth: np.ndarray, pulp: np.ndarray) -> Refined:
    """From new probabilities on its grid. A piece that they cut off goes, with the pulp in it."""
    grid = refined.tooth.grid
    outline = one_solid(tooth, grid)
    cavity = np.where((outline.voxels <= 0.5) & (refined.tooth.voxels > 0.5), 0, pulp)
    pulp_now = Volume(cavity, grid)
    edited = reshaped(_following(refined, outline), outline, pulp_now)
    lumens = (lumen[run] for lumen in refined.lumens_mm for (run,) in _runs(pulp_now.at(lumen) > 0.5))
    return replace(edited, lumens_mm=tuple(lumens))


def _runs(flags: np.ndarray) -> list[tuple[slice]]:
    return list(ndimage.find_objects(ndimage.label(flags)[0]))


def _following(refined: Refined, outline: Volume) -> Refined:
    """A foramen that a person placed stays there, unless the root round it is cut away."""
    return unplaced(refined, lambda end: outline.at([end])[0] < CLEAR_OF_TOOTH <= refined.tooth.at([end])[0])


def unplaced(refined: Refined, is_affected: Callable[[np.ndarray], bool]) -> Refined:
    """With the foramina at those places free to follow the root's surface."""
    if refined.courses is None:
        return refined
    courses = (replace(c, foramen_placed=False) if is_affected(c.points_mm[-1]) else c for c in refined.courses)
    return replace(refined, courses=tuple(courses))


def with_persons_canals(redrawn: Refined, earlier: Refined) -> Refined:
    """A tooth that is drawn anew is traced anew, unless a person has worked on its canals."""
    courses = earlier.courses or ()
    if not any(c.vouched or c.name or c.foramen_placed or c.cusp_mm is not None for c in courses):
        return redrawn
    earlier = replace(_following(earlier, redrawn.tooth), grey=redrawn.grey)
    return replace(redrawn, courses=reshaped(earlier, redrawn.tooth, redrawn.pulp).courses)


def volumes_after(earlier: Tooth, refined: Refined) -> tuple[float, float] | None:
    """The tooth's and the pulp's: the earlier ones, and what the edit adds."""
    if earlier.volume_mm3 is None:
        return None
    whole = earlier.volume_mm3 + volume_of(refined.tooth) - volume_of(earlier.refined.tooth)
    if earlier.pulp_volume_mm3 is None:
        return whole, volume_of(refined.pulp)
    return whole, max(earlier.pulp_volume_mm3 + volume_of(refined.pulp) - volume_of(earlier.refined.pulp), 0.0)
