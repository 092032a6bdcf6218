"""Put DICOM slices together into one volume."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from typing import Any

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, track
from pulpseg.core.volume import Volume
from pulpseg.io.dicom_frames import Frame, read_pixels
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.rescale import rescaled_dtype
from pulpseg.io.scan import Scan, choose_series

SAME_PLACE_MM = 1e-3
MOST_DRIFT = 0.3  # of a slice's step: headers round their positions


def read_series(frames: list[Frame], overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    groups: dict[tuple[Any, ...], list[Frame]] = defaultdict(list)
    for frame in frames:
        groups[frame.series].append(frame)
    volumes = [group for _, group in sorted(groups.items()) if len(group) > 1]
    if not volumes:
        raise InputError("These DICOM files hold only single pictures, such as radiographs. Expected a 3D series.")
    descriptions = [f"{len(g)} slices of {g[0].shape[1]}x{g[0].shape[0]} {g[0].description}" for g in volumes]
    chosen = choose_series(volumes, descriptions, series)
    places, header = _by_position(chosen) or _by_instance(chosen)
    grid = resolve((len(places), *chosen[0].shape), header, overrides)

    pixels_of = lru_cache(maxsize=1)(read_pixels)  # a multi-frame file is decoded once
    ends = {end for frame in chosen for end in frame.stored_range}
    voxels = np.empty(grid.shape, rescaled_dtype(ends, ((frame.slope, frame.intercept) for frame in chosen)))
    for index, copies in enumerate(track(places, "Reading", progress)):
        first, *others = (pixels_of(f.path)[f.index] * f.slope + f.intercept for f in copies)
        for frame, other in zip(copies[1:], others, strict=True):
            if not np.array_equal(first, other):
                raise InputError(
                    f"{copies[0].path} and {frame.path} are different pictures of the same slice. Keep one scan."
                )
        voxels[index] = first
    notices = []
    if duplicates := len(chosen) - len(places):
        notices.append(f"Left out {duplicates} duplicate slice(s).")
    if singles := len(groups) - len(volumes):
        notices.append(f"Left out {singles} single picture(s), such as a scout.")
    return Scan(Volume(voxels, grid), "DICOM", tuple(notices))


def _by_position(frames: list[Frame]) -> tuple[list[list[Frame]], Header] | None:
    """The frames at each place along the slices' normal, or None if the headers give no places."""
    first = frames[0]
    known = [frame.position_mm for frame in frames if frame.position_mm is not None]
    if len(known) < len(frames) or np.ptp(known, axis=0).max() < SAME_PLACE_MM:
        return None
    positions = np.array(known)
    normal = np.eye(3)[np.ptp(positions, axis=0).argmax()] if first.directions is None else np.cross(*first.directions)
    order = np.argsort(positions @ normal, kind="stable")
    runs = np.split(order, 1 + np.flatnonzero(np.diff(positions[order] @ normal) > SAME_PLACE_MM))
    places = [[frames[i] for i in run] for run in runs]
    if len(runs) < 2:
        return None
    positions = positions[[run[0] for run in runs]]
    # From the positions, not the thickness; a tilted gantry makes this step oblique to the slices.
    step = (positions[-1] - positions[0]) / (len(positions) - 1)
    size = float(np.linalg.norm(step))
    gaps = np.linalg.norm(np.diff(positions, axis=0), axis=1)
    drift = np.linalg.norm(positions - positions[0] - np.arange(len(positions))[:, None] * step, axis=1)
    if drift.max() > MOST_DRIFT * size:
        worst = int(np.abs(gaps - np.median(gaps)).argmax())
        raise InputError(
            f"Slices are missing or unevenly spaced: {places[worst][0].path.name} and {places[worst + 1][0].path.name} "
            f"lie {gaps[worst]:.3g} mm apart, and most others {np.median(gaps):.3g} mm. Export the scan again."
        )
    directions = None if first.directions is None else np.column_stack([*first.directions, step / size])
    return places, Header(_spacing(frames, size), directions, positions[0])


def _by_instance(frames: list[Frame]) -> tuple[list[list[Frame]], Header]:
    """In the order of their numbers, which says nothing of the direction."""
    if len({frame.path for frame in frames}) == 1:
        return [[frame] for frame in frames], Header(_spacing(frames, frames[0].between_mm))
    places: dict[int, list[Frame]] = defaultdict(list)
    for frame in frames:
        if frame.instance is None or frame.index:
            raise InputError(
                "The slices have neither positions nor numbers, so their order is unknown. Export them again."
            )
        places[frame.instance].append(frame)
    for before, after in pairwise(sorted(places)):
        if after != before + 1:
            raise InputError(f"Slices are missing between numbers {before} and {after}. Export the scan again.")
    return [places[number] for number in sorted(places)], Header(_spacing(frames, frames[0].between_mm))


def _spacing(frames: list[Frame], step_mm: float | None) -> np.ndarray | None:
    sizes = [frame.pixel_mm for frame in frames if frame.pixel_mm is not None]
    if step_mm is None or not sizes or not np.allclose(sizes, sizes[0], rtol=1e-3):
        return None
    return np.array([*sizes[0], step_mm])
