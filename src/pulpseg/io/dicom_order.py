"""Sort DICOM slices into volumes, and each volume's slices into their places."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.io.dicom_frames import Frame
from pulpseg.io.geometry import Header
from pulpseg.io.scan import is_volume

SAME_PLACE_MM = 1e-3
SAME_DIRECTION = 0.005
MOST_DRIFT = 0.3  # of a slice's step: headers round their positions


@dataclass(frozen=True, eq=False)
class Order:
    places: list[list[Frame]]  # the copies of each slice
    header: Header
    notices: tuple[str, ...] = ()


def volumes_among(frames: list[Frame]) -> list[list[Frame]]:
    slices = [frame for frame in frames if not frame.flat]
    # Some anonymisers give every file a series UID of its own.
    groups = _grouped(slices, 2) or _grouped(slices, 1)
    if not groups:
        raise InputError(
            "These DICOM files hold only single pictures, such as 2D radiographs. Export the 3D scan's axial slices."
        )
    longest = max(map(len, groups))
    return [group for group in groups if is_volume(len(group), longest)]


def _grouped(frames: list[Frame], parts: int) -> list[list[Frame]]:
    """By that many parts of the series' name, by size and by plane."""
    planes: dict[tuple[Any, ...], list[list[Frame]]] = defaultdict(list)
    for frame in frames:
        groups = planes[frame.series[:parts], frame.shape, frame.directions is None]
        for group in groups:
            if frame.directions is None or np.abs(frame.directions - group[0].directions).max() < SAME_DIRECTION:
                group.append(frame)
                break
        else:
            groups.append([frame])
    return [group for key in sorted(planes) for group in planes[key] if len(group) > 1]


def order_of(frames: list[Frame]) -> Order:
    if len({frame.path for frame in frames}) == 1 and frames[0].position_mm is None:
        return _by_frame(frames)
    return _by_position(frames) or _by_instance(frames)


def _by_position(frames: list[Frame]) -> Order | None:
    """Along the slices' normal. None if the headers give no places."""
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
    return Order(places, Header(_spacing(frames, size), directions, positions[0]))


def _by_frame(frames: list[Frame]) -> Order:
    """An older file of many frames gives only the first one's place. The rest follow along the normal."""
    first, directions = frames[0], None
    step = first.between_mm or first.thickness_mm
    if first.directions is not None:
        normal = np.cross(*first.directions) * np.sign(step or 1)
        # Frames that run the other way show as upside down or back to front, but never as left for right.
        if np.abs(normal).argmax() != 0:
            directions = np.column_stack([*first.directions, normal])
    notice = "The file gives no step between its frames, so their thickness was taken for it."
    header = Header(_spacing(frames, step), directions, first.first_mm)
    return Order([[frame] for frame in frames], header, (notice,) * bool(step and not first.between_mm))


def _by_instance(frames: list[Frame]) -> Order:
    """In the order of their numbers, which says nothing of the direction."""
    one_file = len({frame.path for frame in frames}) == 1
    places: dict[int, list[Frame]] = defaultdict(list)
    for frame in frames:
        number = frame.index if one_file else None if frame.index else frame.instance
        if number is None:
            raise InputError(
                "The slices have neither positions nor numbers, so their order is unknown. Export them again."
            )
        places[number].append(frame)
    for before, after in pairwise(sorted(places)):
        if after != before + 1:
            raise InputError(f"Slices are missing between numbers {before} and {after}. Export the scan again.")
    return Order([places[number] for number in sorted(places)], Header(_spacing(frames, frames[0].between_mm)))


def _spacing(frames: list[Frame], step_mm: float | None) -> np.ndarray | None:
    sizes = [frame.pixel_mm for frame in frames if frame.pixel_mm is not None]
    if step_mm is None or not sizes or not np.allclose(sizes, sizes[0], rtol=1e-3):
        return None
    return np.array([*sizes[0], abs(step_mm)])
