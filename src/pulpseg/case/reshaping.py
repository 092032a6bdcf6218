"""A tooth's fine grid after a change to part of its outline. The rest, with its canals, stays as it was."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from pulpseg.anatomy.canals.editing import reshaped
from pulpseg.anatomy.refine.outline import one_solid
from pulpseg.case.mouth import Mouth, volume_of
from pulpseg.core.tooth import Refined, Tooth
from pulpseg.core.volume import Volume

MARGIN_VOXELS = 4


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
    maps = {name: volume.padded(room) for name, volume in refined.canal_maps.items()}
    grown = replace(refined, tooth=refined.tooth.padded(room), pulp=refined.pulp.padded(room), grey=grey)
    return mouth.with_grey(replace(grown, canal_maps=maps))


def with_outline(refined: Refined, tooth: np.ndarray, pulp: np.ndarray) -> Refined:
    """From new probabilities on its grid. A piece that they cut off goes, with the pulp in it."""
    grid = refined.tooth.grid
    outline = one_solid(tooth, grid)
    cavity = np.where((outline.voxels <= 0.5) & (refined.tooth.voxels > 0.5), 0, pulp)
    return reshaped(refined, outline, Volume(cavity, grid))


def volumes_after(earlier: Tooth, refined: Refined) -> tuple[float, float] | None:
    """The tooth's and the pulp's: the earlier ones, and what the edit adds."""
    if earlier.volume_mm3 is None:
        return None
    whole = earlier.volume_mm3 + volume_of(refined.tooth) - volume_of(earlier.refined.tooth)
    if earlier.pulp_volume_mm3 is None:
        return whole, volume_of(refined.pulp)
    return whole, max(earlier.pulp_volume_mm3 + volume_of(refined.pulp) - volume_of(earlier.refined.pulp), 0.0)
