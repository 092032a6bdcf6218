"""Whole boxes round simulated teeth, for the networks that work on slices."""

from __future__ import annotations

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import Grid, axis_ends, frame_along, long_frame
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import FAR_MM
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.train.patients import Patient, Sample, Scanning, choose, is_multi_rooted, scan_part
from pulpseg.nn.model import Spec
from pulpseg.papers.duan.boxes import ToothBox

BOXES = {False: 10, True: 6}  # of each patient, by whether they are multi-rooted
DRAWN_MM = 0.21  # most scans are coarser than the box, and this halves the work
GREY_ERROR = 0.1
MISTAKEN_SHARE = 0.08  # of boxes, which hold a premolar of either type


def draw_st_boxes(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    return _draw_boxes(rng, patient.mouth, spec, False)


def draw_mt_boxes(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    return _draw_boxes(rng, patient.mouth, spec, True)


def _draw_boxes(rng: np.random.Generator, mouth: Phantom, spec: Spec, multi_rooted: bool) -> list[Sample]:
    own = [body for body in mouth.teeth if is_multi_rooted(body) == multi_rooted]
    premolars = [body for body in mouth.teeth if body.tooth.shape.kind.position in (4, 5)]
    groups = [premolars if chance < MISTAKEN_SHARE else own for chance in rng.random(BOXES[multi_rooted])]
    return [tooth_box(rng, mouth, choose(rng, group), multi_rooted, spec.voxel_mm) for group in groups if group]


def tooth_box(
    rng: np.random.Generator,
    mouth: Phantom,
    body: Placed,
    multi_rooted: bool,
    voxel_mm: float,
    scan: Scanning = scan_part,
) -> Sample:
    """The scan, the guides, and the signed distances to the tooth and its pulp."""
    box = _rough_box(rng, body, multi_rooted, voxel_mm)
    grid = box.grid
    drawn = Grid.around(grid.corners_mm, DRAWN_MM, frame=grid.affine[:3, 2::-1] / voxel_mm)
    image, _, seen = scan(rng, mouth, drawn, GREY_ERROR)
    assert body.tooth.pulp is not None
    tooth, pulp = (
        field.resample(body.local(grid), FAR_MM) for field in (body.tooth.shape.outer, body.tooth.pulp.cavity)
    )
    if not seen.all():
        np.maximum(tooth, 1 - 2 * Volume(seen, drawn).resample(grid), out=tooth, where=tooth < 1)
    height, away = box.guides
    volumes = {"grey": Volume(image, drawn).resample(grid), "tooth": tooth, "pulp": np.maximum(pulp, tooth)}
    return {
        **{name: values.astype(np.float16) for name, values in (volumes | {"height": height, "away": away}).items()},
        **{f"toothed{axis}": np.moveaxis(tooth, axis, 0).min(axis=(1, 2)) < 0 for axis in range(3)},
    }


def _rough_box(rng: np.random.Generator, body: Placed, multi_rooted: bool, voxel_mm: float) -> ToothBox:
    """Where a locator with faults would put it. Apices are the less sure."""
    frame = long_frame(body.points, body.frame[:, 2])
    errors = rng.standard_t(6, (2, 3)) * [[0.6, 0.6, 1.0], [0.4, 0.4, 0.5]] * rng.uniform(0.3, 1.3)
    ends = axis_ends(body.points, frame) + np.clip(errors, -4, 4) @ frame.T
    if (ends[1] - ends[0]) @ frame[:, 2] < 3:
        ends = axis_ends(body.points, frame)
    across = frame[:, 1] if rng.random() < 0.3 else body.frame[:, 1]
    across = Rotation.from_rotvec(frame[:, 2] * rng.normal(0, 0.3)).apply(across)
    return ToothBox.along(ends, frame_along(ends[1] - ends[0], across), multi_rooted, voxel_mm)
