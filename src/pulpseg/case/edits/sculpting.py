"""Edits of part of an outline, on the tooth's own fine grid."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Literal

import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

from pulpseg.case import doubts
from pulpseg.case.edits.edit import Edit, Outcome, revising
from pulpseg.case.mouth import Mouth, Point
from pulpseg.case.packing import as_stored
from pulpseg.case.reshaping import unplaced, volumes_after, with_outline, with_room
from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.masks import box_round
from pulpseg.core.tooth import Flag, Refined, Tooth, taken_by
from pulpseg.core.volume import Volume

THINNEST_BRUSH_MM = 0.1  # its radius
WIDEST_BRUSH_MM = 5.0
MOST_POINTS = 5000  # of one stroke
REACH_MM = 8.0  # how far outside its tooth an edit may go
LARGEST_TIP_MM3 = 100.0  # more than this is no root's tip
TIP_RADIUS_MM = 0.4  # of a root at its apex
TIP_SLOPE = 0.25  # a cut root is left a little pointed, so that its lowest point is the apex
TIP_BASE_MM = 1.0  # above the old apex, where a new tip starts
SETTLED_MM = 5.0  # from a placed apex, within which the network's doubt is void
EDGE_VOXELS = 0.8  # the blur of a drawn edge


@dataclass(frozen=True)
class Brush(Edit):
    """A ball that is dragged along the points, and adds to the tooth or its pulp, or trims it."""

    tooth: Point
    points: tuple[Point, ...]
    radius_mm: float
    add: bool
    part: Literal["tooth", "pulp"] = "tooth"
    moves_labels = True

    def __post_init__(self) -> None:
        if not THINNEST_BRUSH_MM <= self.radius_mm <= WIDEST_BRUSH_MM:
            raise InputError(f"A brush's radius is from {THINNEST_BRUSH_MM} to {WIDEST_BRUSH_MM:g} mm.")
        if not 1 <= len(self.points) <= MOST_POINTS:
            raise InputError(f"A stroke has from 1 to {MOST_POINTS} points.")

    def apply(self, mouth: Mouth) -> Outcome:
        tooth = as_stored(mouth.at(self.tooth))
        refined, points = tooth.refined, np.array(self.points)
        if self.add and self.part == "tooth":
            _check_reach(points, tooth, mouth)
            refined = with_room(refined, np.vstack([points + step for step in _corners(self.radius_mm)]), mouth)
        grid, solid, pulp = refined.tooth.grid, refined.tooth.voxels, refined.pulp.voxels
        stroke = swept(grid, points, np.full(len(points), self.radius_mm))
        if not self.add:
            solid = np.minimum(solid, 1 - stroke) if self.part == "tooth" else solid
            pulp = np.minimum(pulp, 1 - stroke) if self.part == "pulp" else pulp
        elif self.part == "pulp":
            pulp = np.maximum(pulp, np.minimum(stroke, solid))
        else:
            solid = np.maximum(solid, _outside_others(Volume(stroke, grid), tooth, mouth))
        if not (solid > 0.5).any():
            raise InputError("That would erase the whole tooth. Remove it instead.")
        edited = with_outline(refined, solid, pulp)
        if not ((stroke > 0.5) & (np.maximum(edited.tooth.voxels, refined.tooth.voxels) > 0.5)).any():
            raise InputError("The stroke does not touch the tooth.")
        change = f"{'outline' if self.part == 'tooth' else 'pulp'} {'extended' if self.add else 'trimmed'}"
        return revising(mouth, _reshaped(tooth, edited, mouth), change)


@dataclass(frozen=True)
class MoveApex(Edit):
    """The nearest root now ends at that point: it is cut there, or drawn out to it."""

    tooth: Point
    to: Point
    moves_labels = True

    def apply(self, mouth: Mouth) -> Outcome:
        tooth, apex = as_stored(mouth.at(self.tooth)), np.array(self.to)
        _check_reach(apex[None], tooth, mouth)
        refined = with_room(tooth.refined, apex + _corners(TIP_BASE_MM), mouth)
        grid = refined.tooth.grid
        heights = grid.coordinate(tooth.axis, apex)
        before = refined.tooth.voxels > 0.5
        distances = np.sqrt(sum(grid.coordinate(axis, apex) ** 2 for axis in np.eye(3)))
        solid, tip = _reaching(Volume(before, grid), apex, heights)
        solid &= ~tip | (heights >= TIP_SLOPE * distances)
        # The network's doubt about this tip is answered. Round the other roots it stays.
        settled = ((distances < SETTLED_MM) | (heights < 0)) & _nearer_to(tip, before & ~tip, heights < TIP_BASE_MM)
        sharp = ndimage.gaussian_filter(solid.astype(np.float32), EDGE_VOXELS)
        sharp = np.where(solid, np.maximum(sharp, 0.51), np.minimum(sharp, 0.49))
        outline = np.where(settled | (solid != before), sharp, refined.tooth.voxels)
        at_tip = Volume(settled, grid)
        edited = with_outline(unplaced(refined, lambda end: at_tip.at([end])[0] > 0), outline, refined.pulp.voxels)
        longest = heights[solid].min() > -doubts.APEX_MOVED_MM
        return revising(mouth, _reshaped(tooth, edited, mouth, [Flag.LENGTH_DOUBTFUL] * bool(longest)), "apex moved")


def _reaching(solid: Volume, apex_mm: np.ndarray, heights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The tooth with its nearest root reaching that far, and that root's old tip. `heights` are from the new apex."""
    grid = solid.grid
    index = np.argwhere(solid.voxels)
    nearest = tuple(index[np.linalg.norm(grid.to_mm(index) - apex_mm, axis=1).argmin()])
    base_height = max(float(heights[nearest]), 0.0) + TIP_BASE_MM
    pieces, _ = ndimage.label(solid.voxels & (heights < base_height))
    tip = pieces == pieces[nearest]
    if tip.sum() * grid.voxel_mm3 > LARGEST_TIP_MM3:
        raise InputError("That place is too far up the tooth to be a root's apex.")
    step_mm = float(grid.spacing_mm[0])
    ended = solid.voxels.copy()
    if solid.at([apex_mm])[0] < 0.5:
        base = grid.to_mm(np.argwhere(tip & (heights >= heights[tip].max() - step_mm)))
        radii = np.array([max(np.sqrt(len(base) / np.pi) * step_mm, TIP_RADIUS_MM), TIP_RADIUS_MM])
        cone = (swept(grid, np.array([base.mean(axis=0), apex_mm]), radii) > 0.5) & (heights < base_height)
        ended |= cone & (heights >= 0)
    return ended, tip


def _nearer_to(first: np.ndarray, second: np.ndarray, within: np.ndarray) -> np.ndarray:
    """The voxels of `within` that are nearer to the first mask than to the part of the second that lies within."""
    box = box_round(within | first)
    assert box is not None
    nearest = ndimage.distance_transform_edt(~(first | (second & within))[box], return_indices=True)[1]
    nearer = np.zeros_like(within)
    nearer[box] = first[box][*nearest]
    return nearer & (within | first)


def swept(grid: Grid, points_mm: np.ndarray, radii_mm: np.ndarray) -> np.ndarray:
    """The share of each voxel in a ball that moves straight from point to point, and has a radius at each."""
    share, step_mm = np.zeros(grid.shape, np.float32), float(grid.spacing_mm.min())
    box = grid.box_of(points_mm, margin=1 + int(radii_mm.max() / step_mm))
    if box is None:
        return share
    balls = np.column_stack([points_mm, radii_mm])
    longest = int(np.linalg.norm(grid.shape)) * 2  # a point far off the grid must not cost time
    counts = np.minimum(2 * np.linalg.norm(np.diff(points_mm, axis=0), axis=1) / step_mm, longest).astype(int) + 1
    stretches = [np.linspace(*pair, count, False) for pair, count in zip(pairwise(balls), counts, strict=True)]
    way = np.vstack([*stretches, balls[-1]])
    part = grid.crop(box)
    voxels_mm = part.to_mm(np.indices(part.shape).reshape(3, -1).T)
    distances, nearest = KDTree(way[:, :3]).query(voxels_mm, distance_upper_bound=radii_mm.max() + step_mm)
    depths = np.append(way[:, 3], 0)[nearest] - distances
    share[box] = np.clip(0.5 + depths / step_mm, 0, 1).reshape(part.shape)
    return share


def _corners(mm: float) -> np.ndarray:
    return mm * (2 * np.array([*np.ndindex(2, 2, 2)]) - 1)


def _check_reach(points_mm: np.ndarray, tooth: Tooth, mouth: Mouth) -> None:
    if not mouth.grid.contains(points_mm).all():
        raise InputError("That place lies outside the scan.")
    if KDTree(tooth.refined.points_mm[::50]).query(points_mm)[0].max() > REACH_MM:
        raise InputError(f"That place is over {REACH_MM:g} mm from the tooth.")


def _outside_others(stroke: Volume, tooth: Tooth, mouth: Mouth) -> np.ndarray:
    """A stroke takes nothing from a neighbour."""
    share = stroke.voxels.copy()
    if box := box_round(share > 0):
        part = stroke.grid.crop(box)
        others = [as_stored(other).refined.tooth for other in mouth.near(part.corners_mm) if other.id != tooth.id]
        share[box] = np.minimum(share[box], 1 - taken_by(others, part))
    return share


def _reshaped(tooth: Tooth, edited: Refined, mouth: Mouth, answered: Iterable[Flag] = ()) -> Tooth:
    """A draft, with the doubts that the new outline leaves and those that it raises."""
    edited = mouth.with_grey(edited)
    findings = doubts.joined(doubts.unanswered(tooth, edited, bool(mouth.scan), answered), mouth.look(edited))
    findings = doubts.raising(findings, doubts.shape_doubts(edited))
    # Of a label in pieces the fine grid has only the largest, so it cannot show that they were joined.
    unseen_pieces = Flag.IN_PIECES in tooth.flags and not doubts.shape_doubts(tooth.refined)[Flag.IN_PIECES]
    findings = doubts.raising(findings, {Flag.IN_PIECES: unseen_pieces})
    whole, pulp = volumes_after(tooth, edited) or (None, None)
    draft = replace(tooth, refined=edited, drawn=None, volume_mm3=whole, pulp_volume_mm3=pulp)
    return replace(
        draft, findings=findings, flags=findings.flags, looked_at_scan=tooth.looked_at_scan or bool(mouth.scan)
    )
