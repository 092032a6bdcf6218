"""Refine a tooth as Duan et al. do: a 2D U-Net on the slices of its box for the tooth, then another for the pulp."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import ndimage
from scipy.special import expit

from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.outline import finish, one_solid, own_levels
from pulpseg.core.grid import axis_ends, frame_along, long_frame
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Located, Refined, taken_by
from pulpseg.core.volume import Volume
from pulpseg.nn.channels import GREY_RANGE
from pulpseg.nn.runner import Network, Run
from pulpseg.papers.duan.boxes import ToothBox

# A view is the axis of the box that its slices are stacked along.
AXIAL, CORONAL_AND_SAGITTAL = (0,), (1, 2)
ERASED = GREY_RANGE[0]  # what lies round an extracted tooth: darker than pulp
NOTHING = -20.0  # the logit of a slice that is passed over
SLICES_AT_ONCE = 8
MOST_GROWTHS = 3
PLATE_MM = 1.0  # no part of a tooth is so thin along its axis
MARGIN_MM = 1.9  # kept round the tooth once it is known


@dataclass(frozen=True)
class SliceRefiner:
    st_tooth: Network
    st_pulp: Network
    mt_tooth: Network
    mt_pulp: Network

    def __call__(self, scan: Volume, levels: Levels, located: Located, others: Sequence[Located]) -> Refined | None:
        for_tooth, for_pulp, views = (
            (self.mt_tooth, self.mt_pulp, CORONAL_AND_SAGITTAL)
            if located.multi_rooted
            else (self.st_tooth, self.st_pulp, AXIAL)
        )
        frame = long_frame(located.points_mm, located.crownward)
        levels = own_levels(scan, levels, located.mask, frame[:, 2])
        ends = axis_ends(located.points_mm, frame)

        def outline(ends: np.ndarray, frame: np.ndarray) -> tuple[ToothBox, np.ndarray, np.ndarray]:
            box = ToothBox.along(ends, frame, located.multi_rooted, for_tooth.spec.voxel_mm)
            return _outline(for_tooth, views, scan, levels, others, box)

        box, image, tooth = outline(ends, frame)
        if not located.multi_rooted and (tooth > 0.5).sum() * box.grid.voxel_mm3 > WHOLE_TOOTH_MM3:
            # An axial slice knows its tooth only by the axis, so look again along the one just found.
            points = box.grid.to_mm(np.argwhere(tooth > 0.5))
            axis = long_frame(points, frame[:, 2])[:, 2]
            frame = frame_along(axis, frame[:, 1])
            found = axis_ends(points, frame)
            box, image, tooth = outline(found + np.outer((ends - found) @ axis, axis), frame)
        solid = tooth > 0.5
        if not solid.any():
            return None
        near = box.grid.box_of(box.grid.to_mm(np.argwhere(solid)), margin=round(MARGIN_MM / for_tooth.spec.voxel_mm))
        assert near is not None
        image[0][~solid] = ERASED
        pulp, canal = expit(run_slices(for_pulp.run, image[:, *near], views, solid[near]))
        return finish(scan, levels.grey(scan, box.grid.crop(near)), Volume(tooth, box.grid).crop(near), pulp, canal)


def _outline(
    network: Network, views: Sequence[int], scan: Volume, levels: Levels, others: Sequence[Located], box: ToothBox
) -> tuple[ToothBox, np.ndarray, np.ndarray]:
    """The box, grown until it holds the tooth; the network's input in it; and the tooth's probability."""
    for growth in range(MOST_GROWTHS + 1):
        image = np.stack(np.broadcast_arrays(levels.sample(scan, box.grid), *box.guides))
        logits = _steadied(run_slices(network.run, image, views)[0], network.spec.voxel_mm)
        # Across the axis, the cusp of the tooth that this one bites on looks like its own, as does a tooth behind it.
        anothers = taken_by((other.mask for other in others), box.grid) > 0.5
        tooth = one_solid(expit(logits) * scan.grid.covers(box.grid) * ~anothers, box.grid).voxels
        if growth == MOST_GROWTHS or not (grown := box.grown(tooth > 0.5)):
            break
        box = grown
    return box, image, tooth


def _steadied(logits: np.ndarray, voxel_mm: float) -> np.ndarray:
    """Slices are judged one by one, and the few just past an apex may take a plate of bone for root."""
    return ndimage.grey_opening(ndimage.gaussian_filter(logits, 0.7), (2 * round(PLATE_MM / voxel_mm / 2) + 1, 1, 1))


def run_slices(run: Run, image: np.ndarray, views: Sequence[int], within: np.ndarray | None = None) -> np.ndarray:
    """The logits of (channel, slice, row, column), as the mean over the views. Slices outside `within` are passed over.

    A slice that grazes a surface is unsure of it, and a mean of logits lets the other view decide.
    """
    fused = []
    for axis in views:
        slices = np.moveaxis(image, axis + 1, 0)
        wanted = np.arange(len(slices))
        if within is not None:
            wanted = wanted[np.moveaxis(within, axis, 0).any(axis=(1, 2))]
        # Full batches only, as each new shape has the network compiled again.
        batches = np.pad(wanted, (0, -len(wanted) % SLICES_AT_ONCE), mode="edge").reshape(-1, SLICES_AT_ONCE)
        predicted = np.concatenate([run(slices[batch])[0] for batch in batches])
        logits = np.full((len(slices), *predicted.shape[1:]), NOTHING, np.float32)
        logits[batches.ravel()] = predicted
        fused.append(np.moveaxis(logits, 0, axis + 1))
    return np.mean(fused, axis=0)
