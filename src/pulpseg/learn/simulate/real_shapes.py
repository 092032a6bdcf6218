"""Real tooth shapes from a folder, turned into the frame and form of procedural ones."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation
from skimage.feature import peak_local_max

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from, frame_along, long_frame, principal_frame
from pulpseg.core.notation import PERMANENT_NUMBERS, is_upper, twin_of, whole_teeth
from pulpseg.core.pieces import largest_piece
from pulpseg.core.sizes import SIZES, Kind, usual_size
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.fields import axes
from pulpseg.learn.simulate.micro_ct import MicroCT
from pulpseg.learn.simulate.shape import MARGIN_MM, VOXEL_MM, Shape, draw_shape, on_surface
from pulpseg.learn.simulate.shape_files import find_label_maps, meshes, read_label_map
from pulpseg.learn.simulate.tooth import SimTooth
from pulpseg.learn.simulate.tube import Tube

SHORTEST = 0.72  # of the usual length; a shorter tooth was cut
LONGEST = 1.25  # a longer one is joined to something else
WIDEST = 1.45  # of the usual width; a wider tooth was stood up wrongly
BLUNTEST_MM3 = 7.5  # in a root's last millimetre; a blunter one was cut
Found = tuple[Kind, Volume, np.ndarray | None]  # a mask, and its mesial, buccal and crownward directions if known


def load_shapes(folder: Path) -> dict[Kind, list[Shape | SimTooth]]:
    """Anywhere under the folder: label maps with FDI numbers, meshes named as in `upper-first-molar.ply`, and
    micro-CT upper molars named `molar*.nii.gz`, which come with their own pulps."""
    shapes: dict[Kind, list[Shape | SimTooth]] = {}
    molars = find_label_maps(folder, "molar*")
    with ThreadPoolExecutor() as threads:
        for shape in threads.map(lambda found: _as_shape(*found), _masks(folder, molars)):
            if shape is not None:
                shapes.setdefault(shape.kind, []).append(shape)
        for molar in threads.map(_micro_ct_molar, molars):
            for position in (6, 7, 8):
                kind = Kind(True, position)
                shapes.setdefault(kind, []).append(replace(molar, shape=replace(molar.shape, kind=kind)))
    if not shapes:
        raise InputError(f"{folder} holds no usable tooth: expected FDI label maps (.nii.gz) or named meshes.")
    return shapes


def _micro_ct_molar(path: Path) -> SimTooth:
    scan = MicroCT.of(read_label_map(path))
    solid = Volume(scan.solid.voxels > 0.5, scan.solid.grid)
    points = solid.grid.to_mm(np.argwhere(solid.voxels))
    crownward = scan.enamel_centre_mm - points.mean(axis=0)
    upright = long_frame(points, crownward)
    kind = Kind(True, 6)
    return scan.as_tooth(*_standing(kind, scan.solid, _fitted_frame(points, kind, upright)))


def _dentition(labels: Volume) -> Iterator[Found]:
    teeth = whole_teeth(labels.voxels.astype(np.uint16))
    masks = {
        number: Volume(teeth[box] == number, labels.grid.crop(box))
        for number, box in enumerate(ndimage.find_objects(teeth), 1)
        # A tooth at the map's edge is cut short.
        if box and number in PERMANENT_NUMBERS
        if all(s.start > 0 and s.stop < n for s, n in zip(box, teeth.shape, strict=True))
    }
    for upper in (True, False):
        jaw = {n: mask.grid.to_mm(np.argwhere(mask.voxels)) for n, mask in masks.items() if is_upper(n) == upper}
        crownward = {n: long_frame(points, np.array([0, 0, -1.0 if upper else 1.0]))[:, 2] for n, points in jaw.items()}
        lengths = [np.ptp(jaw[n] @ crownward[n]) / usual_size(n).length for n in jaw]
        if not jaw or np.median(lengths) < SHORTEST:
            continue  # the field cut this jaw's roots
        crowns = {n: points.mean(axis=0) + 4 * crownward[n] for n, points in jaw.items()}
        for number in jaw:
            ahead = crowns.get(number - 1 if number % 10 > 1 else twin_of(number), crowns[number])
            mesial = ahead - crowns.get(number + 1, crowns[number])
            frame = None
            if mesial.any():
                buccal, mesial, axis = frame_along(crownward[number], mesial).T
                outward = crowns[number] - np.mean([*crowns.values()], axis=0) - [0, 10, 0]
                frame = np.column_stack([mesial, buccal * np.sign(buccal @ outward), axis])
            yield Kind(upper, number % 10), masks[number], frame


def _masks(folder: Path, molars: list[Path]) -> Iterator[Found]:
    for path in sorted(set(find_label_maps(folder)) - set(molars)):
        yield from _dentition(read_label_map(path))
    for kind, mask in meshes(folder):
        yield kind, mask, None


def _as_shape(kind: Kind, mask: Volume, frame: np.ndarray | None) -> Shape | None:
    points = mask.grid.to_mm(np.argwhere(mask.voxels))
    if len(points) * mask.grid.voxel_mm3 < 120:
        return None
    frame = _fitted_frame(points, kind) if frame is None else frame
    local, usual = points @ frame, SIZES[kind]
    mesial, _, length = np.ptp(local, axis=0)
    tip_mm3 = (local[:, 2] < local[:, 2].min() + 1).sum() * mask.grid.voxel_mm3
    tip_mm3 /= 2 if kind.position > 5 else 1  # a molar's roots end together
    if not SHORTEST < length / usual.length < LONGEST or mesial > WIDEST * usual.md or tip_mm3 > BLUNTEST_MM3:
        return None
    return _standing(kind, mask, frame)[0]


def _standing(kind: Kind, mask: Volume, frame: np.ndarray) -> tuple[Shape, np.ndarray]:
    """The shape, and the affine from its own frame to the mask's."""
    usual = SIZES[kind]
    local = mask.grid.to_mm(np.argwhere(mask.voxels > 0.25)) @ frame
    length = float(np.ptp(local[:, 2]))
    crown = 0.96 * usual.crown * min(length / usual.length, 1) ** 0.6
    neck_z = local[:, 2].max() - crown
    neck = local[np.abs(local[:, 2] - neck_z) < 0.6]
    origin = np.array([*neck[:, :2].mean(axis=0), neck_z])
    grid = Grid.around(local - origin, VOXEL_MM, MARGIN_MM)
    pose = affine_from(frame, frame @ origin)
    solid = mask.padded(1).resample(grid.moved(pose))
    solid = ndimage.gaussian_filter(solid, 0.8 * mask.grid.spacing_mm.max() / VOXEL_MM) > 0.5
    solid = largest_piece(ndimage.binary_fill_holes(solid))
    distance = ndimage.distance_transform_edt(~solid) - ndimage.distance_transform_edt(solid)
    distance -= 0.5 * np.sign(distance)
    outer = Volume(ndimage.gaussian_filter((distance * VOXEL_MM).astype(np.float32), 0.8), grid)
    md_neck, bl_neck = (4 * neck[:, :2].std(axis=0)).tolist()
    md, bl = np.ptp(local[local[:, 2] > neck_z, :2], axis=0).tolist()
    size = usual._replace(crown=crown, root=length - crown, md=md, bl=bl, md_neck=md_neck, bl_neck=bl_neck)
    cusps = {name: on_surface(outer, np.array([*tip[:2], crown])) for name, tip in _template(kind).cusps.items()}
    return Shape(kind, size, outer, _roots(kind, outer), cusps), pose


@cache
def _template(kind: Kind) -> Shape:
    return draw_shape(np.random.default_rng(0), kind)


def _fitted_frame(points: np.ndarray, kind: Kind, upright: np.ndarray | None = None) -> np.ndarray:
    """The frame, mirrors allowed, in which a procedural tooth best covers the points.

    `upright` is any frame whose last column is known to run to the crown.
    """
    centre, template = points.mean(axis=0), _template(kind)
    frame = principal_frame(points) if upright is None else upright
    sample = (points[:: max(len(points) // 1500, 1)] - centre) @ frame
    target = template.outer.grid.to_mm(np.argwhere(template.outer.voxels < 0)).mean(axis=0)
    turns = [
        Rotation.from_euler("z", angle, degrees=True).as_matrix() @ np.diag([mirror, 1, end])
        for angle in range(0, 360, 15)
        for mirror in (1, -1)
        for end in ((1, -1) if upright is None else (1,))
    ]
    best = min(turns, key=lambda turn: np.maximum(template.outer.at(sample @ turn.T + target, 2) + 0.5, 0).mean())
    return frame @ best.T


def _roots(kind: Kind, outer: Volume) -> dict[str, Tube]:
    """Follow each apex up to the neck, sharing each section's voxels out to the nearest root."""
    x, y, z = (axis.ravel() for axis in axes(outer.grid))
    solid = outer.voxels < 0
    depth = ndimage.gaussian_filter(np.where(solid.any(axis=0), -z[solid.argmax(axis=0)], 0), 1)
    most = (3 if kind.upper else 2) if kind.position > 5 else 2 if kind == (True, 4) else 1
    tips = peak_local_max(depth, min_distance=10, threshold_rel=0.55, num_peaks=most, exclude_border=False)
    starts = [int(solid[:, j, i].argmax()) for j, i in tips]
    centres = np.array([(x[i], y[j]) for j, i in tips], float)
    rows: list[list[list[float]]] = [[] for _ in tips]
    for k in range(min(starts), int(np.searchsorted(z, 0.5))):
        j, i = np.nonzero(solid[k])
        section = np.column_stack([x[i], y[j]])
        gaps = np.linalg.norm(section[:, None] - centres, axis=2) + [0 if k >= start else 99 for start in starts]
        for root, row in enumerate(rows):
            own = section[gaps.argmin(axis=1) == root]
            if len(own) and k >= starts[root]:
                centres[root] = own.mean(axis=0)
                row.append([*centres[root], z[k], *np.maximum(2 * own.std(axis=0), 0.4)])
    tables = [np.array(row[::-1]) for row in rows if len(row) > 20]
    tubes = []
    for table in tables:
        smooth = ndimage.gaussian_filter1d(table, 3, axis=0, mode="nearest")
        path = np.column_stack([smooth[:, :2], table[:, 2]])
        # A section of two roots that were taken for one is far wider than the dentine round its centre.
        room = ndimage.gaussian_filter1d(np.maximum(-outer.at(path), 0.3), 3, mode="nearest")[:, None]
        tubes.append(Tube(path, smooth[:, 3:] * np.minimum(1.2 * room / smooth[:, 3:].min(axis=1, keepdims=True), 1)))
    if len(tubes) == 1:
        return {"single": tubes[0]}
    if not kind.upper:
        return dict(zip(("M", "D"), sorted(tubes, key=lambda tube: -tube.path[:, 0].mean()), strict=True))
    palatal, *buccal = sorted(tubes, key=lambda tube: tube.path[:, 1].mean())
    names = ("B",) if len(buccal) == 1 else ("MB", "DB")
    return {**dict(zip(names, sorted(buccal, key=lambda tube: -tube.path[:, 0].mean()), strict=True)), "P": palatal}
