"""Sort DICOM slices into volumes, and choose the scan among them."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.io.dicom_frames import Contents, Frame, Unreadable
from pulpseg.io.scan import choose_series, is_volume

SAME_DIRECTION = 0.005


def volumes_among(frames: list[Frame]) -> list[list[Frame]]:
    """Some anonymisers give every file a series UID of its own, and some a series number too."""
    groups, singles = [], [frame for frame in frames if not frame.flat]
    for parts in (2, 1, 0):
        found = _grouped([frame for frame in singles if parts or frame.position_mm is not None], parts)
        groups += [group for group in found if len(group) > 1]
        singles = [group[0] for group in found if len(group) == 1]
    longest = max(map(len, groups), default=0)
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
    return [group for key in sorted(planes) for group in planes[key]]


def choose_volume(contents: Contents, series: int | None) -> tuple[list[Frame], list[str]]:
    """With notices of what was left out."""
    volumes = volumes_among(contents.frames)
    if not volumes:
        raise next((file.refusal for file in contents.unreadable), None) or InputError(
            "These DICOM files hold only single pictures, such as 2D radiographs. Export the 3D scan's axial slices."
        )
    # Pictures with neither a size nor a place are a report's pages.
    scans = [group for group in volumes if group[0].pixels_mm or group[0].position_mm is not None]
    if series is None and len(scans) == 1:
        volumes = scans
    descriptions = [f"{len(g)} slices of {g[0].shape[1]}x{g[0].shape[0]} {g[0].description}" for g in volumes]
    chosen = choose_series(volumes, descriptions, series)
    for file in contents.unreadable:
        if _may_belong(file, chosen):
            raise file.refusal
    notices = []
    if singles := len(contents.frames) - sum(map(len, volumes)):
        notices.append(f"Left out {singles} single picture(s), such as a scout.")
    if contents.unreadable:
        notices.append(f"Left out {len(contents.unreadable)} file(s) with no readable picture.")
    return chosen, notices


def _may_belong(file: Unreadable, frames: list[Frame]) -> bool:
    if file.sop_class != frames[0].reference.sop_class:
        return False
    if file.series_uid:
        return any(frame.series[1] == file.series_uid for frame in frames)
    return any(str(frame.path.parent) == str(file.path.parent) for frame in frames)
