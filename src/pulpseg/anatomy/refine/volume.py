"""Refine a tooth with the fine 3D network, which sees the scan and the locator's rough outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from pulpseg.anatomy.canals.maps import from_network
from pulpseg.anatomy.ends import CERTAIN, doubtful_ends
from pulpseg.anatomy.flags import SATURATED_METAL, expected_dice
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.look import HINT_MM, POSES, Look, first_look
from pulpseg.anatomy.refine.outline import finish, one_solid, own_levels
from pulpseg.core.grid import long_frame
from pulpseg.core.masks import box_round, highest, lowest
from pulpseg.core.tooth import Located, Refined
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

FINER = 0.9  # than the network's own voxels, from which a scan is worth a look of its own
STEADY_TOOTH = 0.945  # the expected Dice above which one look is enough
STEADY_PULP = 0.82
FEW_OTHERS = 2
NEIGHBOUR_MM = 0.4  # how far into its rough outline this tooth may reach
MOST_LOOKS = 4
LEAD_MM = 1.2  # by which a new hint passes the apex, as an outline ends short of where a longer hint would take it
LEAST_HINT_VOXELS = 50
GROWN_MM = 1.2  # an outline that reaches this far past its hint may have been hemmed in by it
LEAST_GROWN_MM3 = 1.0
DOUBTFUL_CANAL = (0.3, 0.92)  # a confidence that other poses may take across the line
SETTLED_MM = 0.7  # of doubt about an end
SHADOW_MM = 3.0
TIP_MM = 1.2  # how far across a section a tip is looked for
FAINTEST_TIP = 0.25  # the probability down to which it is followed; simulated lengths were best at this
UNSURE = CERTAIN - 0.03


@dataclass(frozen=True)
class VolumeRefiner:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        """Its own outline is its next hint, until it stops growing."""
        spec = self.network.spec
        levels = own_levels(scan, levels, located.mask, long_frame(located.points_mm, located.crownward)[:, 2])
        look_at = partial(first_look, self.network, scan, levels, located.crownward, [*others, *located.prostheses])
        rough = located.mask
        for _ in range(MOST_LOOKS):
            look = look_at(rough, spec.voxel_mm)
            outline = _outline(scan, look)
            grown = _as_hint(outline)
            if not _has_grown(look, outline) or grown is None:
                break
            rough = grown

        # A fine scan is outlined at its own voxels. Its canals are not: the network then sees too little of the tooth.
        wide = None
        fine_mm = spec.voxel_for(scan.grid.voxel_mm3 ** (1 / 3))
        if fine_mm < FINER * spec.voxel_mm:
            wide, look = look, look_at(rough, fine_mm, with_canals=False)
            outline = _outline(scan, look)

        # An unsure or lone tooth is worth a second pose, and one whose end is open is worth more.
        unsure = (len(others) < FEW_OTHERS and not wide) or not _is_steady(look)
        while look.poses < len(POSES) and ((unsure and look.poses == 1) or len(doubtful_ends(outline, SETTLED_MM))):
            look = look.with_poses(look.poses + 1)
            outline = _outline(scan, look)

        refined = _finished(scan, look, outline, wide or look)
        if refined is None or (wide or look).fields is None or not _has_doubtful_canal(refined):
            return refined
        if wide:
            return _finished(scan, look, outline, wide.with_poses(len(POSES)))
        look = look.with_poses(len(POSES))
        return _finished(scan, look, _outline(scan, look), look)


def _as_hint(outline: Volume) -> Volume | None:
    lead = round(LEAD_MM / HINT_MM)
    coarse = outline.binned(HINT_MM).padded(lead)
    solid = coarse.voxels > 0.5
    if solid.sum() < LEAST_HINT_VOXELS:
        return None
    middle = int(np.nonzero(solid)[0].mean())
    solid[:middle] |= solid[lead : middle + lead]
    return Volume(solid, coarse.grid)


def _finished(scan: Volume, look: Look, outline: Volume, for_canals: Look) -> Refined | None:
    maps = None
    if for_canals.fields is not None:
        own = outline if for_canals is look else Volume(outline.resample(for_canals.grid), for_canals.grid)
        maps = from_network(for_canals.masks, for_canals.fields, own)
    return finish(scan, look.grey, outline, look.masks[channels.PULP], look.masks[channels.CANAL], maps)


def _has_doubtful_canal(refined: Refined) -> bool:
    low, high = DOUBTFUL_CANAL
    return any(low < (course.confidence or 1) < high for course in refined.courses or ())


def _outline(scan: Volume, look: Look) -> Volume:
    # A wide pulp is tooth too; the depths of a neighbour and what lies past the scan are not.
    tooth = np.maximum(look.masks[channels.TOOTH], look.masks[channels.PULP] * (look.hint > 0.9))
    tooth = _with_tips(_across_shadows(tooth, look), look)
    tooth *= highest(look.hint > -0.5, 2 * round(NEIGHBOUR_MM / look.grid.spacing_mm[0]) + 1)
    tooth *= scan.grid.covers(look.grid)
    return one_solid(tooth, look.grid)


def _with_tips(tooth: np.ndarray, look: Look) -> np.ndarray:
    """A root's thin tip may lie here or there, so no one voxel of it is as likely as the tip itself.

    In the apical half, each voxel is set against the likeliest near it in its section. What that adds stays in doubt.
    """
    slices = np.flatnonzero((tooth > 0.5).any(axis=(1, 2)))
    if len(slices) and (box := box_round(tooth[: (slices[0] + slices[-1]) // 2] > FAINTEST_TIP)):
        roots, side = tooth[box], 2 * round(TIP_MM / look.grid.spacing_mm[0]) + 1
        relative = roots / np.maximum(highest(roots, (1, side, side)), 2 * FAINTEST_TIP)
        np.maximum(roots, np.minimum(relative, UNSURE), out=roots, where=relative > 0.5)
    return tooth


def _across_shadows(tooth: np.ndarray, look: Look) -> np.ndarray:
    """The dark band under a metal crown can cut it off from its root. Gaps along the axis are closed there."""
    metal = look.grey > SATURATED_METAL
    if not (box := box_round(metal)):
        return tooth
    span = round(SHADOW_MM / look.grid.spacing_mm[0]) | 1
    columns = (slice(None), *box[1:])
    closed = lowest(highest(tooth[columns], (span, 1, 1)), (span, 1, 1))
    # Above its top lies the tooth or the implant that it bites on.
    below_top = np.logical_or.accumulate(look.hint.max(axis=(1, 2))[::-1] > 0.5)[::-1, None, None]
    np.copyto(tooth[columns], closed, where=highest(metal[columns], (2 * span + 1, 1, 1)) & below_top)
    return tooth


def _has_grown(look: Look, outline: Volume) -> bool:
    step = max(round(HINT_MM / look.grid.spacing_mm[0]), 1)
    voxel_mm = step * look.grid.spacing_mm[0]
    before, after = (field[::step, ::step, ::step] > 0.5 for field in (look.hint, outline.voxels))
    beyond = after & ~highest(before, 2 * round(GROWN_MM / voxel_mm) + 1)
    return bool(beyond.sum() * voxel_mm**3 >= LEAST_GROWN_MM3)


def _is_steady(look: Look) -> bool:
    tooth, pulp = (expected_dice(look.masks[channel]) for channel in (channels.TOOTH, channels.PULP))
    return tooth > STEADY_TOOTH and pulp > STEADY_PULP
