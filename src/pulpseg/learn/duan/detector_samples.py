"""Panoramas of simulated scans, made as those of real ones are, with each tooth's outline and axis."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
from scipy import ndimage
from scipy.spatial.transform import Rotation

from pulpseg.anatomy.levels import Levels, estimate_levels
from pulpseg.core.errors import NoArchError, NoTeethError
from pulpseg.core.grid import Grid, affine_from, axis_ends, long_frame, transform
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.phantom import Phantom, Placed
from pulpseg.learn.simulate.scanner import acquire, draw_scanner
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.train.patients import SCANNER_VOXELS_MM, Patient, Sample, is_multi_rooted, position_of
from pulpseg.nn.model import Spec
from pulpseg.papers.duan.arch import Arch, find_arch
from pulpseg.papers.duan.locator import detector_view
from pulpseg.papers.duan.projection import Panorama
from pulpseg.papers.duan.trough import Trough, focus, survey

CANVAS = (160, 320)  # pixels; every panorama is padded to this, so that they stack
MOST_TEETH = 48
CORNERS = 16  # of a tooth's outline, from which its rectangle is found again after any turn
LEAST_POINTS = 250  # of a tooth in the field, which is about 55 mm3
DEEPEST_MM = 10.5  # a tooth further from the sheet is not in the picture


def draw_panoramas(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    """The whole mouth through its own arch and a disturbed one, then one small field of it."""
    mouth = patient.mouth
    points = np.concatenate([body.points for body in mouth.bodies])
    frame = Rotation.from_euler("xyz", rng.normal(0, [7, 3, 5]), degrees=True).as_matrix()
    drawn = Grid.around(points, spec.voxel_mm, rng.uniform([6, 6, 4], [18, 16, 13]), frame)
    scanner = draw_scanner(rng, rng.choice(SCANNER_VOXELS_MM))
    to_scan = affine_from(frame.T, 0)
    scan = Volume(acquire(rng, scanner, draw_tissue(rng, mouth, drawn)[0], mouth, drawn), drawn.moved(to_scan))
    small, in_small = _small_field(rng, scan, transform(to_scan, points[rng.integers(len(points))]))
    samples = []
    for part, seen, disturbances in ((scan, None, (0, 1)), (small, in_small, (0,))):
        with suppress(NoArchError, NoTeethError):
            levels = estimate_levels(part)
            grey = survey(part, levels)
            arch = find_arch(grey)
            for amount in disturbances:
                trough = focus(grey, _disturbed(rng, arch, amount))
                samples.append(_sample(part, levels, trough, spec, mouth, to_scan, seen))
    return samples


def _small_field(rng: np.random.Generator, scan: Volume, centre: np.ndarray) -> tuple[Volume, Volume]:
    """A cylinder cut from the scan, and which of its voxels were seen."""
    radius, half = rng.uniform(20, 42), rng.uniform(18, 30)
    centre = centre * [1, 1, 0.7] + rng.normal(0, 3, 3)
    box = scan.grid.box_of([centre - [radius, radius, half], centre + np.array([radius, radius, half])], 0)
    assert box is not None
    part = scan.crop(box)
    seen = np.hypot(*(part.grid.coordinate(axis, centre) for axis in np.eye(3)[:2])) < radius
    return Volume(np.where(seen, part.voxels, np.float32(-rng.uniform(0.2, 1))), part.grid), Volume(seen, part.grid)


def _disturbed(rng: np.random.Generator, arch: Arch, amount: float) -> Arch:
    turn = Rotation.from_euler("xyz", amount * rng.normal(0, [6, 2.5, 2]), degrees=True).as_matrix()
    bend = ndimage.gaussian_filter1d(rng.normal(size=(2, len(arch.places))), 18)
    shifts = amount * 1.6 * ([1, 1j] @ bend) / bend.std()
    return Arch(arch.bite @ affine_from(turn, (0, 0, amount * rng.normal(0, 2))), arch.places + shifts)


def _sample(
    scan: Volume, levels: Levels, trough: Trough, spec: Spec, mouth: Phantom, to_scan: np.ndarray, seen: Volume | None
) -> Sample:
    panorama, image = detector_view(scan, levels, trough, spec.voxel_mm)
    corner = (np.array(CANVAS) - image.shape[1:]) // 2
    canvas = np.zeros((len(image), *CANVAS), np.float16)
    canvas[:, corner[0] : corner[0] + image.shape[1], corner[1] : corner[1] + image.shape[2]] = image
    outlines, ends = np.zeros((MOST_TEETH, CORNERS, 2), np.float32), np.zeros((MOST_TEETH, 2, 3), np.float32)
    facts = np.zeros((MOST_TEETH, 4), np.int64)
    for row, body in enumerate(mouth.teeth):
        if shown := _shown(body, to_scan, seen, panorama):
            outlines[row], ends[row] = shown[0] + corner, shown[1] + [*corner, 0]
            facts[row] = (1, is_multi_rooted(body), body.tooth.shape.kind.upper, position_of(body))
    named = dict(zip(("present", "multi_rooted", "upper", "position"), facts.T.copy(), strict=True))
    return {"image": canvas, "outlines": outlines, "ends": ends, **named}


def _shown(
    body: Placed, to_scan: np.ndarray, seen: Volume | None, panorama: Panorama
) -> tuple[np.ndarray, np.ndarray] | None:
    """The outline and the axis's ends, in pixels, of as much of a tooth as the panorama shows."""
    points = transform(to_scan, body.points)
    frame = long_frame(points, to_scan[:3, :3] @ body.frame[:, 2])
    if seen is not None:
        points = points[seen.at(points) > 0.5]
    if len(points) < LEAST_POINTS:
        return None
    pixels = panorama.pixels_of(points[::3])
    middle = pixels.mean(axis=0)
    if abs(middle[2]) > DEEPEST_MM or not ((middle[:2] >= 0) & (middle[:2] < panorama.pixels.shape)).all():
        return None
    turns = np.exp(2j * np.pi * np.arange(CORNERS) / CORNERS)
    outline = pixels[(pixels[:, :2] @ [turns.real, turns.imag]).argmax(axis=0), :2]
    return outline, panorama.pixels_of(axis_ends(points, frame))
