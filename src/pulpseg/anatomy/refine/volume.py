"""Refine a tooth with the fine 3D network, which sees the scan and the locator's rough outline."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.anatomy.canals.maps import from_network
from pulpseg.anatomy.ends import doubtful_ends
from pulpseg.anatomy.flags import SATURATED_METAL, expected_dice
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.outline import finish, in_scan, one_solid, own_levels
from pulpseg.core.grid import Grid, long_frame
from pulpseg.core.tooth import Located, Refined, hint_for, points_in
from pulpseg.core.volume import Volume
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

MARGIN_MM = (1.8, 1.8, 2.0)
APEX_MARGIN_MM = 2.5  # further, as the locator may stop short of a faint apex
STEADY_TOOTH = 0.945  # the expected Dice above which one look is enough
STEADY_PULP = 0.82
FEW_OTHERS = 2
NEIGHBOUR_MM = 0.4  # how far into its rough outline this tooth may reach
MOST_LOOKS = 4
HINT_MM = 0.4  # a hint is as coarse as the locator's
LEAST_HINT_VOXELS = 50
GROWN_MM = 1.2  # an outline that reaches this far past its hint may have been hemmed in by it
LEAST_GROWN_MM3 = 1.0
TURNS = ((2, 3), (1, 2), (1, 3))  # the two axes of the image that each half turn reverses
END_TURNS = 3
DOUBTFUL_CANAL = (0.15, 0.85)  # a confidence that is worth every pose
SETTLED_MM = 1.0  # of doubt about an end
SHADOW_MM = 3.0


@dataclass(frozen=True, eq=False)
class _Look:
    """One run of the network, in a box round the hint."""

    grid: Grid
    grey: np.ndarray
    hint: np.ndarray
    masks: np.ndarray  # probabilities
    fields: np.ndarray | None = None

    @property
    def image(self) -> np.ndarray:
        return np.stack([np.clip(self.grey, *channels.GREY_RANGE), self.hint])


@dataclass(frozen=True)
class VolumeRefiner:
    network: Network

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        """Its own outline is its next hint, until it stops growing."""
        levels = own_levels(scan, levels, located.mask, long_frame(located.points_mm, located.crownward)[:, 2])
        rough = located.mask
        for _ in range(MOST_LOOKS):
            look = self._look(scan, levels, rough, located.crownward, [*others, *located.prostheses])
            outline = _outline(scan, look)
            if not _has_grown(look, outline):
                break
            rough = outline.binned(HINT_MM)
            rough = Volume(rough.voxels > 0.5, rough.grid)
            if rough.voxels.sum() < LEAST_HINT_VOXELS:
                break
        looks = 1
        # An unsure or lone tooth is worth a second look, and one whose end is open is worth more.
        unsure = len(others) < FEW_OTHERS or not _is_steady(look)
        while looks <= END_TURNS and ((unsure and looks == 1) or len(doubtful_ends(outline, SETTLED_MM))):
            look, looks = self._with_turn(look, looks), looks + 1
            outline = _outline(scan, look)
        refined = _finished(scan, look, outline)
        if refined and looks <= len(TURNS) and _has_doubtful_canal(refined):
            for before in range(looks, len(TURNS) + 1):
                look = self._with_turn(look, before)
            refined = _finished(scan, look, _outline(scan, look))
        return refined

    def _look(
        self, scan: Volume, levels: Levels, rough: Volume, crownward: np.ndarray, others: Sequence[Located]
    ) -> _Look:
        spec, points = self.network.spec, points_in(rough)
        frame = long_frame(points, crownward)
        reach = np.concatenate([points, points - APEX_MARGIN_MM * frame[:, 2]])
        grid = Grid.around(reach, spec.voxel_for(scan.grid.voxel_mm3 ** (1 / 3)), MARGIN_MM, frame, spec.multiple)
        look = _Look(grid, levels.grey(scan, grid), hint_for(rough, others, grid), np.empty(0))
        masks, fields = self._run(look.image, ())
        return replace(look, masks=masks, fields=fields)

    def _with_turn(self, look: _Look, looks: int) -> _Look:
        """The mean with one more pose of the box. It is steadier than each look, and soft where they differ."""
        masks, fields = self._run(look.image, TURNS[looks - 1])
        mean_fields = (
            None if fields is None or look.fields is None else look.fields + (fields - look.fields) / (looks + 1)
        )
        return replace(look, masks=look.masks + (masks - look.masks) / (looks + 1), fields=mean_fields)

    def _run(self, image: np.ndarray, reversed_axes: tuple[int, ...]) -> tuple[np.ndarray, np.ndarray | None]:
        """The probabilities of the masks, and the canals' fields if this network has them."""
        masks, *rest = (
            np.flip(output, reversed_axes) for output in self.network.run_one(np.flip(image, reversed_axes))
        )
        if not rest:
            return expit(masks), None
        direction = rest[0][channels.DIRECTION].copy()
        direction[[axis - 1 for axis in reversed_axes]] *= -1
        return expit(masks), np.concatenate([direction * np.sign(direction[0]), expit(rest[0][channels.LANDMARKS])])


def _finished(scan: Volume, look: _Look, outline: Volume) -> Refined | None:
    maps = None if look.fields is None else from_network(look.masks, look.fields, outline)
    return finish(scan, look.grey, outline, look.masks[channels.PULP], look.masks[channels.CANAL], maps)


def _has_doubtful_canal(refined: Refined) -> bool:
    low, high = DOUBTFUL_CANAL
    return any(low < (course.confidence or 1) < high for course in refined.courses or ())


def _outline(scan: Volume, look: _Look) -> Volume:
    # A wide pulp is tooth too; the depths of a neighbour and what lies past the scan are not.
    tooth = np.maximum(look.masks[channels.TOOTH], look.masks[channels.PULP] * (look.hint > 0.9))
    tooth = _across_shadows(tooth, look)
    tooth *= ndimage.maximum_filter(look.hint > -0.5, 2 * round(NEIGHBOUR_MM / look.grid.spacing_mm[0]) + 1)
    return one_solid(tooth * in_scan(scan, look.grid), look.grid)


def _across_shadows(tooth: np.ndarray, look: _Look) -> np.ndarray:
    """The dark band under a metal crown can cut it off from its root. Gaps along the axis are closed there."""
    metal = look.grey > SATURATED_METAL
    if not metal.any():
        return tooth
    span = round(SHADOW_MM / look.grid.spacing_mm[0]) | 1
    closed = ndimage.minimum_filter1d(ndimage.maximum_filter1d(tooth, span, axis=0), span, axis=0)
    # Above its top lies the tooth or the implant that it bites on.
    below_top = np.logical_or.accumulate(look.hint.max(axis=(1, 2))[::-1] > 0.5)[::-1, None, None]
    return np.where(ndimage.maximum_filter1d(metal, 2 * span + 1, axis=0) & below_top, closed, tooth)


def _has_grown(look: _Look, outline: Volume) -> bool:
    step = max(round(HINT_MM / look.grid.spacing_mm[0]), 1)
    voxel_mm = step * look.grid.spacing_mm[0]
    before, after = (field[::step, ::step, ::step] > 0.5 for field in (look.hint, outline.voxels))
    beyond = after & ~ndimage.maximum_filter(before, 2 * round(GROWN_MM / voxel_mm) + 1)
    return bool(beyond.sum() * voxel_mm**3 >= LEAST_GROWN_MM3)


def _is_steady(look: _Look) -> bool:
    tooth, pulp = (expected_dice(look.masks[channel]) for channel in (channels.TOOTH, channels.PULP))
    return tooth > STEADY_TOOTH and pulp > STEADY_PULP
