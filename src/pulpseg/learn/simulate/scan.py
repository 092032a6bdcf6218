"""A whole simulated scan, with its true labels and a record of every tooth."""

from __future__ import annotations

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from, transform
from pulpseg.core.notation import PULP_OFFSET, assign_labels, label_dtype
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.folder import publishing
from pulpseg.io.images import write_image
from pulpseg.learn.simulate.extracted import draw_extracted
from pulpseg.learn.simulate.features import Feature, draw_features
from pulpseg.learn.simulate.fields import slabs_of
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.phantom import Phantom
from pulpseg.learn.simulate.real_shapes import load_shapes
from pulpseg.learn.simulate.scanner import Scanner, acquire, draw_scanner
from pulpseg.learn.simulate.tissue import Truth, draw_tissue
from pulpseg.learn.simulate.tooth import ToothBank
from pulpseg.learn.simulate.truth import anatomy_labels, describe_surroundings, describe_tooth

FORMAT_VERSION = 1
FILES = ("truth.json", "scan.nii.gz", "truth.nii.gz", "anatomy.nii.gz")
VOXEL_RANGE_MM = (0.08, 0.5)
MOST_VOXELS = 400**3  # drawing takes about 40 bytes a voxel


@dataclass(frozen=True, eq=False)
class Simulated:
    scan: Volume
    labels: LabelMap
    record: dict[str, Any]
    anatomy: LabelMap

    def save(self, folder: Path, overwrite: bool = False) -> None:
        with publishing(folder, FILES[0], overwrite) as scratch:
            (scratch / FILES[0]).write_text(json.dumps(self.record) + "\n", encoding="utf-8")
            write_image(self.scan, scratch / FILES[1])
            write_image(self.labels, scratch / FILES[2])
            write_image(self.anatomy, scratch / FILES[3])


def simulate(
    seed: int,
    voxel_mm: float = 0.3,
    features: Collection[Feature] | None = None,
    field_mm: float | None = None,
    around: int | tuple[int, ...] | None = None,
    extracted: bool = False,
    shapes: Path | None = None,
    scanner: Scanner | None = None,
    bank: ToothBank | None = None,
    turn_deg: tuple[float, float, float] | None = None,
) -> Simulated:
    """What is None is drawn by chance. The field is a cylinder `field_mm` wide and tall, `around` these teeth.

    `turn_deg` is how the head is turned about the scan's x, y and z.
    """
    if not VOXEL_RANGE_MM[0] <= voxel_mm <= VOXEL_RANGE_MM[1]:
        raise InputError(f"--voxel takes {VOXEL_RANGE_MM[0]} to {VOXEL_RANGE_MM[1]} mm, but got {voxel_mm}.")
    if seed < 0 or (field_mm is not None and not 10 <= field_mm <= 200):
        raise InputError("--seed must be at least 0, and --field from 10 to 200 mm.")
    if extracted and (features or around):
        raise InputError("--feature and --around describe a mouth, so they cannot go with --extracted.")
    # Separate streams, so that one seed gives the same mouth at every voxel size and field.
    growth, pose, look = np.random.default_rng(seed).spawn(3)
    bank = bank or ToothBank(seed, load_shapes(shapes) if shapes else None)
    if extracted:
        phantom, features = draw_extracted(growth, bank), ()
    else:
        features = draw_features(growth) if features is None else features
        phantom = draw_mouth(growth, bank, features)
    turn = pose.normal(0, [5, 2, 3]) if turn_deg is None else turn_deg
    to_scan = affine_from(Rotation.from_euler("xyz", turn, degrees=True).as_matrix(), 0)
    grid = _field(phantom, to_scan, voxel_mm, field_mm, around)

    in_phantom = grid.moved(np.linalg.inv(to_scan))
    density, truth = draw_tissue(look, phantom, in_phantom)
    teeth = phantom.teeth
    names = assign_labels(tooth.number for tooth in teeth)
    labels, anatomy = _true_labels(phantom, in_phantom, truth, names)
    del truth  # scanning needs as much memory again

    scanner = scanner or draw_scanner(look, voxel_mm)
    image = acquire(look, scanner, density, phantom, in_phantom)
    grey = (image * look.uniform(400, 2000) + look.uniform(-200, 1000)).astype(np.int16)
    if field_mm is not None:
        y, x = np.ogrid[-1 : 1 : grid.shape[1] * 1j, -1 : 1 : grid.shape[2] * 1j]
        outside = x * x + y * y > 1
        grey[:, outside], labels[:, outside], anatomy[:, outside] = grey.min(), 0, 0
    shown = set(np.flatnonzero(np.bincount(labels[labels > 0])))
    record = {
        "format_version": FORMAT_VERSION,
        "seed": seed,
        "voxel_mm": voxel_mm,
        "features": sorted(features),
        "scanner": asdict(scanner),
        "teeth": [describe_tooth(t, name, to_scan) for t, name in zip(teeth, names, strict=True) if name in shown],
        "prostheses_lps_mm": [transform(to_scan, b.centre).round(2).tolist() for b in phantom.bodies if b not in teeth],
        **describe_surroundings(phantom, to_scan),
    }
    return Simulated(Volume(grey, grid), LabelMap(labels, grid), record, LabelMap(anatomy, grid))


def _true_labels(phantom: Phantom, grid: Grid, truth: Truth, names: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """Of the teeth, which have these names, and of what lies round them."""
    values = np.zeros(len(phantom.bodies) + 1, label_dtype(names))
    values[[phantom.bodies.index(tooth) for tooth in phantom.teeth]] = names
    labels = values[truth.owner] * (truth.outer < 0)
    labels[(labels > 0) & (truth.pulp < 0)] += PULP_OFFSET
    slabs = [anatomy_labels(phantom, grid.crop(np.s_[slab, :, :]), truth.within(slab)) for slab in slabs_of(grid)]
    return labels, np.concatenate(slabs)


def _field(
    phantom: Phantom, to_scan: np.ndarray, voxel_mm: float, field_mm: float | None, around: int | tuple[int, ...] | None
) -> Grid:
    points = [tooth.points for tooth in phantom.teeth if around is None or tooth.number in np.ravel(around)]
    if len(points) < np.size(around or 0):
        raise InputError(f"This mouth has no tooth {around}. Choose another tooth or seed.")
    grid = Grid.around(transform(to_scan, np.concatenate(points)), voxel_mm, 2.0 if phantom.extracted else 7.0)
    if field_mm is not None:
        grid = Grid.centred(grid.corners_mm.mean(axis=0), round(field_mm / voxel_mm), voxel_mm)
    if np.prod(grid.shape) > MOST_VOXELS:
        raise InputError(
            f"The simulator's limit is 400 voxels cubed. Give a --field of at most {400 * voxel_mm:.0f} mm."
        )
    return grid
