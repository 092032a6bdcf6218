"""Real tooth shapes from a folder, turned into the frame and form of procedural ones."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import trimesh
from scipy import ndimage
from scipy.spatial.transform import Rotation
from skimage.feature import peak_local_max

from pulpseg.core.errors import InputError
from pulpseg.core.grid import Grid, affine_from, principal_frame
from pulpseg.core.notation import FDI_NUMBERS, is_upper, type_name, whole_teeth
from pulpseg.core.sizes import KINDS, SIZES, Kind
from pulpseg.core.volume import Volume, largest_piece
from pulpseg.io.images import read_image
from pulpseg.simulate.fields import Tube, axes
from pulpseg.simulate.shape import MARGIN_MM, VOXEL_MM, Shape, draw_shape, on_surface


def load_shapes(folder: Path) -> dict[Kind, list[Shape]]:
    """Label maps with FDI numbers, and meshes named as in `upper-first-molar.ply`, anywhere under the folder."""
    shapes: dict[Kind, list[Shape]] = {}
    with ThreadPoolExecutor() as threads:
        for shape in threads.map(lambda found: _as_shape(*found), _masks(folder)):
            if shape is not None:
                shapes.setdefault(shape.kind, []).append(shape)
    if not shapes:
        raise InputError(f"{folder} holds no usable tooth: expected FDI label maps (.nii.gz) or named meshes.")
    return shapes


def _masks(folder: Path) -> Iterator[tuple[Kind, Volume]]:
    for path in sorted(folder.rglob("*.nii.gz")):
        labels = read_image(path)
        teeth = whole_teeth(labels.voxels.astype(np.uint16))
        for number, box in enumerate(ndimage.find_objects(teeth), 1):
            # A tooth at the map's edge is cut short.
            if (
                box
                and number in FDI_NUMBERS
                and all(s.start > 0 and s.stop < n for s, n in zip(box, teeth.shape, strict=True))
            ):
                yield Kind(is_upper(number), number % 10), Volume(teeth[box] == number, labels.grid.crop(box))
    for kind in KINDS:
        for suffix in ("ply", "stl", "obj"):
            for path in sorted(folder.rglob(f"{type_name(*kind).replace(' ', '-')}*.{suffix}")):
                mesh = trimesh.load_mesh(path)
                length = np.ptp(mesh.vertices @ principal_frame(mesh.vertices)[:, 2])
                mesh.apply_scale(0.97 * (SIZES[kind].crown + SIZES[kind].root) / length)
                grid = Grid.around(mesh.bounds, 0.25, 1.0)
                shell = np.zeros(grid.shape, bool)
                shell[
                    tuple(np.rint(grid.to_index(trimesh.sample.sample_surface(mesh, 150_000, seed=0)[0])).astype(int).T)
                ] = True
                # Half of the shell's voxels lie outside the surface.
                yield kind, Volume(ndimage.binary_fill_holes(shell) - np.float32(0.5) * shell, grid)


def _as_shape(kind: Kind, mask: Volume) -> Shape | None:
    points = mask.grid.to_mm(np.argwhere(mask.voxels))
    usual = SIZES[kind]
    if len(points) * mask.grid.voxel_mm3 < 120:
        return None
    template = draw_shape(np.random.default_rng(0), kind)
    pose = _pose(points, template)
    local = (points - pose[:3, 3]) @ pose[:3, :3]
    length = float(np.ptp(local[:, 2]))
    if not 0.84 < length / (usual.crown + usual.root) < 1.25:
        return None  # cut short, or joined to something else
    crown = usual.crown * 0.96
    neck_z = local[:, 2].max() - crown
    neck = local[np.abs(local[:, 2] - neck_z) < 0.6]
    origin = np.array([*neck[:, :2].mean(axis=0), neck_z])
    grid = Grid.around(local - origin, VOXEL_MM, MARGIN_MM)
    solid = mask.padded(1).resample(grid.moved(pose @ affine_from(np.eye(3), origin)))
    solid = ndimage.gaussian_filter(solid, 0.8 * mask.grid.spacing_mm.max() / VOXEL_MM) > 0.5
    solid = largest_piece(ndimage.binary_fill_holes(solid))
    distance = ndimage.distance_transform_edt(~solid) - ndimage.distance_transform_edt(solid)
    distance -= 0.5 * np.sign(distance)
    outer = Volume(ndimage.gaussian_filter((distance * VOXEL_MM).astype(np.float32), 0.8), grid)
    md_neck, bl_neck = (4 * neck[:, :2].std(axis=0)).tolist()
    md, bl = np.ptp(local[local[:, 2] > neck_z, :2], axis=0).tolist()
    size = usual._replace(crown=crown, root=length - crown, md=md, bl=bl, md_neck=md_neck, bl_neck=bl_neck)
    cusps = {name: on_surface(outer, np.array([*tip[:2], crown])) for name, tip in template.cusps.items()}
    return Shape(kind, size, outer, _roots(kind, outer), cusps)


def _pose(points: np.ndarray, template: Shape) -> np.ndarray:
    """The rigid map, mirrors allowed, from a procedural tooth's frame that lays it best over the points."""
    centre = points.mean(axis=0)
    frame = principal_frame(points)
    sample = (points[:: max(len(points) // 1500, 1)] - centre) @ frame
    target = template.outer.grid.to_mm(np.argwhere(template.outer.voxels < 0)).mean(axis=0)
    turns = [
        Rotation.from_euler("z", angle, degrees=True).as_matrix() @ np.diag([mirror, 1, end])
        for angle in range(0, 360, 15)
        for mirror in (1, -1)
        for end in (1, -1)
    ]
    best = min(turns, key=lambda turn: np.maximum(template.outer.at(sample @ turn.T + target, 2) + 0.5, 0).mean())
    return affine_from(frame @ best.T, centre)


def _roots(kind: Kind, outer: Volume) -> dict[str, Tube]:
    """Follow each apex up to the neck, sharing each section's voxels out to the nearest root."""
    x, y, z = (axis.ravel() for axis in axes(outer.grid))
    solid = outer.voxels < 0
    depth = ndimage.gaussian_filter(np.where(solid.any(axis=0), -z[solid.argmax(axis=0)], 0), 1)
    most = (3 if kind.upper else 2) if kind.position > 5 else 2 if kind == (True, 4) else 1
    tips = peak_local_max(depth, min_distance=13, threshold_rel=0.75, num_peaks=most, exclude_border=False)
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
        tubes.append(Tube(np.column_stack([smooth[:, :2], table[:, 2]]), smooth[:, 3:]))
    if len(tubes) == 1:
        return {"single": tubes[0]}
    if not kind.upper:
        return dict(zip(("M", "D"), sorted(tubes, key=lambda tube: -tube.path[:, 0].mean()), strict=True))
    palatal, *buccal = sorted(tubes, key=lambda tube: tube.path[:, 1].mean())
    names = ("B",) if len(buccal) == 1 else ("MB", "DB")
    return {**dict(zip(names, sorted(buccal, key=lambda tube: -tube.path[:, 0].mean()), strict=True)), "P": palatal}
