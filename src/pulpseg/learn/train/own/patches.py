"""Training patches from a labelled scan. What its labels do not tell is marked unknown, and the losses skip it."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.anatomy.refine.outline import own_levels
from pulpseg.core.arch import crown_offset_mm, usual_crownward
from pulpseg.core.grid import Grid, affine_from, long_frame, principal_frame
from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, is_primary, is_pulp, is_upper, whole_teeth
from pulpseg.core.tooth import points_in
from pulpseg.core.volume import LabelMap, Volume, signed_distance
from pulpseg.io.label_names import PROSTHESIS
from pulpseg.learn.train.hints import rough_hint
from pulpseg.learn.train.own.sources import LabelledScan
from pulpseg.learn.train.patches import CANAL_WIDENING_MM, CORE_MM, locator_grid, locator_sample, refiner_grid
from pulpseg.learn.train.patients import IGNORED, Sample
from pulpseg.nn import channels
from pulpseg.nn.model import Spec

SMALLEST_MM3 = 30.0
NEAR_MM = 1.0  # this far round a labelled tooth, what has no label is surely no tooth
PULP_EDGE_MM, NEAR_PROSTHESIS_MM = 0.8, 0.4
NECK = 0.6  # of a tooth's length, from the apex


@dataclass(frozen=True, eq=False)
class _Tooth:
    label: int
    points: np.ndarray
    pulp_points: np.ndarray
    frame: np.ndarray
    levels: Levels
    cut: bool

    @property
    def heights(self) -> np.ndarray:
        return self.points @ self.frame[:, 2]


class PatchSampler:
    """Cuts patches from one labelled scan."""

    def __init__(self, case: LabelledScan) -> None:
        self.case, self.has_pulp = case, case.has_pulp
        levels, teeth = estimate_levels(case.scan), whole_teeth(case.labels.voxels)
        # Much metal misleads the first estimate, and the labels know better.
        dentine = float(np.median(case.scan.voxels[np.isin(case.labels.voxels, [*case.trusted])]))
        levels = Levels(levels.soft, dentine) if dentine > levels.soft else levels
        self.teeth = []
        for label, box in enumerate(ndimage.find_objects(teeth), 1):
            if box and label in case.trusted:
                mask = Volume(teeth[box] == label, case.scan.grid.crop(box))
                if len(points := points_in(mask)) * mask.grid.voxel_mm3 >= SMALLEST_MM3:
                    frame = long_frame(points, _crownward(label, points))
                    pulp = points_in(Volume(case.labels.voxels[box] == label + PULP_OFFSET, mask.grid))
                    cut = any(s.start == 0 or s.stop == n for s, n in zip(box, teeth.shape, strict=True))
                    own = own_levels(case.scan, levels, mask, frame[:, 2])
                    self.teeth.append(_Tooth(label, points, pulp, frame, own, cut))

    def patch(self, rng: np.random.Generator, spec: Spec) -> Sample:
        tooth = self.teeth[rng.integers(len(self.teeth))]
        return self._for_locator(rng, tooth, spec) if spec.name == "locator" else self._for_refiner(rng, tooth, spec)

    def _for_locator(self, rng: np.random.Generator, tooth: _Tooth, spec: Spec) -> Sample:
        grid, frame = locator_grid(rng, tooth.points.mean(axis=0) + rng.normal(0, [3.5, 3.5, 4.5], 3), spec)
        labels = self._labels(grid)
        owners = whole_teeth(labels.resample(grid))
        trusted = np.isin(owners, [one.label for one in self.teeth])
        highest, lowest = ndimage.maximum_filter(owners, 3), ndimage.minimum_filter(np.where(owners, owners, 999), 3)
        depth = ndimage.distance_transform_edt(trusted & (highest == lowest), spec.voxel_mm) - spec.voxel_mm / 2
        depth = ndimage.gaussian_filter(depth, 0.6)
        known = (self.case.complete | _near(trusted, NEAR_MM, grid)) & ~_near((owners > 0) & ~trusted, NEAR_MM, grid)
        rows = np.full(1000, -1)
        table: list[list[float]] = []
        for one in self.teeth:
            # A cut tooth's centre is not known.
            if not one.cut:
                rows[one.label] = len(table)
                numbered = one.label in FDI_NUMBERS
                position = 8 if is_primary(one.label) else one.label % 10 - 1
                kind = (is_upper(one.label), position) if numbered else (IGNORED, IGNORED)
                table.append([*one.points.mean(axis=0), *one.frame[:, 2], *kind])
        solid = _share(labels, labels.voxels > 0, grid)
        masks = np.stack([solid, np.clip(0.5 + (depth - CORE_MM) / spec.voxel_mm, 0, 1)])
        masks[:, ~(known | trusted)] = channels.UNKNOWN
        return locator_sample(grid, frame, self._image(rng, tooth, grid, 0.12), masks, rows[owners], table)

    def _for_refiner(self, rng: np.random.Generator, tooth: _Tooth, spec: Spec) -> Sample:
        places = tooth.pulp_points if len(tooth.pulp_points) and rng.random() < 0.3 else tooth.points
        voxel_mm = spec.voxel_for(self.case.scan.grid.voxel_mm3 ** (1 / 3))
        grid = refiner_grid(rng, places[rng.integers(len(places))], tooth.frame, spec.patch, voxel_mm)
        labels = self._labels(grid)
        owners = whole_teeth(labels.voxels)
        mine = _share(labels, owners == tooth.label, grid)
        others = _share(labels, (owners > 0) & (owners != tooth.label), grid) > 0.5
        apex, length = tooth.heights.min(), np.ptp(tooth.heights)
        neck = tooth.frame[:, 2] * (apex + NECK * length)
        local = grid.moved(np.linalg.inv(affine_from(tooth.frame, neck)))
        own, rest = (-signed_distance(mask) * voxel_mm for mask in (mine > 0.5, others))
        wider = Volume(np.pad(own, 3, mode="edge"), Volume(own, local).padded(3).grid)  # the hint is shifted a little
        hint = rough_hint(rng, wider, local, -NECK * length, rest) * self.case.scan.grid.covers(grid)

        pulp = _share(labels, is_pulp(labels.voxels), grid, smooth=False)
        canal = _widened(pulp, max(CANAL_WIDENING_MM / voxel_mm, 1))
        known = np.full(grid.shape, self.has_pulp) & (self.case.complete | ((own < NEAR_MM) & ~others))
        if self.case.automatic:
            # Such labels lose thin canals and misplace the pulp's edge, and must not teach the network to.
            dentine = ((own > 0) | (local.coordinate(np.eye(3)[2]) > 0)) & ~_near(pulp > 0.5, PULP_EDGE_MM, grid)
            known &= dentine | ~_near(pulp < 0.5, spec.voxel_mm, grid)
        masks = np.stack([mine, *np.where(known, [pulp, canal], channels.UNKNOWN)])
        # This product counts a crown as part of its tooth, and ToothFairy does not.
        masks[:, _near(labels.resample(grid) == PROSTHESIS, NEAR_PROSTHESIS_MM, grid)] = channels.UNKNOWN
        image = np.stack([self._image(rng, tooth, grid, 0.05), hint], dtype=np.float16)
        return {"image": image, **_without_canal_graph(masks, grid)}

    def _labels(self, grid: Grid) -> LabelMap:
        box = self.case.labels.grid.box_of(grid.corners_mm, 2)
        assert box is not None
        return self.case.labels.crop(box)

    def _image(self, rng: np.random.Generator, tooth: _Tooth, grid: Grid, grey_error: float) -> np.ndarray:
        return tooth.levels.sample(self.case.scan, grid, float(np.exp(rng.normal(0, grey_error))))


def _without_canal_graph(masks: np.ndarray, grid: Grid) -> Sample:
    """The refiner's targets. Labels say nothing of a canal's axis, direction, landmarks or filling."""
    targets = np.full((channels.REFINER_MASKS, *grid.shape), channels.UNKNOWN, np.float16)
    targets[: len(masks)] = masks
    fields = np.full((channels.CANAL_FIELDS, *grid.binned(2).shape), channels.UNKNOWN, np.float16)
    fields[channels.DIRECTION] = 0  # a direction counts by its length
    return {"masks": targets, "fields": fields}


def _crownward(label: int, points: np.ndarray) -> np.ndarray:
    if label in FDI_NUMBERS:
        return usual_crownward(label)
    axis = principal_frame(points)[:, 2]
    return axis if crown_offset_mm(points, axis) > 0 else -axis


def _share(labels: LabelMap, mask: np.ndarray, grid: Grid, smooth: bool = True) -> np.ndarray:
    """Of each voxel of `grid` that lies in the mask, without the steps of a coarser scan."""
    values = ndimage.gaussian_filter(mask.astype(np.float32), 0.6 * smooth)
    sharpness = max(1.0, (1 + 0.5 * smooth) * labels.grid.spacing_mm.min() / grid.spacing_mm[0])
    return np.clip(0.5 + (Volume(values, labels.grid).resample(grid) - 0.5) * sharpness, 0, 1)


def _widened(share: np.ndarray, voxels: float) -> np.ndarray:
    for left in np.arange(voxels, 0, -1).tolist():
        wider = ndimage.grey_dilation(share, footprint=ndimage.generate_binary_structure(3, 1))
        share = share + min(left, 1) * (wider - share)
    return share


def _near(mask: np.ndarray, reach_mm: float, grid: Grid) -> np.ndarray:
    return ndimage.maximum_filter(mask, 2 * round(reach_mm / grid.spacing_mm[0]) + 1)
