"""Put a volume's DICOM slices into their places."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.grid import unit
from pulpseg.io.dicom_frames import Frame
from pulpseg.io.geometry import Header, has_unit_length, same_sizes, sizes_text

SAME_PLACE_MM = 1e-3
MOST_DRIFT = 0.3  # of a slice's step: headers round their positions
ROUNDINGS_MM = (1.0, 0.1, 0.01)
LEAST_ROUNDINGS = 4  # that positions must span, to bear out a step
EXACT_STEP = 0.002  # as a share: what rounding may cost a step that is taken from the first and last positions
SAME_COSINE = 0.02  # rounding to two decimals stays within this

Places = list[list[Frame]]  # the copies of each slice


@dataclass(frozen=True, eq=False)
class Order:
    places: Places
    header: Header


def order_of(frames: list[Frame]) -> Order:
    if len({frame.path for frame in frames}) == 1 and frames[0].position_mm is None:
        return _by_frame(frames)
    return _by_position(frames) or _by_instance(frames)


def _by_position(frames: list[Frame]) -> Order | None:
    """Along the slices' normal. None if the headers give no places."""
    first = frames[0]
    known = [frame.position_mm for frame in frames if frame.position_mm is not None]
    if len(known) < len(frames):
        return None
    positions = np.array(known)
    normal = np.zeros(3) if first.directions is None else unit(np.cross(*first.directions))
    normal = normal if normal.any() else np.eye(3)[np.ptp(positions, axis=0).argmax()]
    order = np.argsort(positions @ normal, kind="stable")
    runs = np.split(order, 1 + np.flatnonzero(np.diff(positions[order] @ normal) > SAME_PLACE_MM))
    if len(runs) < 2:
        return None
    places = [[frames[i] for i in run] for run in runs]
    positions = _positions(places)
    # From the positions, not the thickness; a tilted gantry makes this step oblique to the slices.
    step = (positions[-1] - positions[0]) / (len(positions) - 1)
    size = float(np.linalg.norm(step))
    drift = np.linalg.norm(positions - positions[0] - np.arange(len(positions))[:, None] * step, axis=1)
    even = drift.max() <= MOST_DRIFT * size
    rounded = _by_rounded_position(frames, places, normal)
    if rounded and not (even and abs(np.linalg.norm(rounded[1]) / size - 1) < EXACT_STEP):
        places, step = rounded
        size = float(np.linalg.norm(step))
    elif not even:
        gaps = np.linalg.norm(np.diff(positions, axis=0), axis=1)
        worst = int(np.abs(gaps - np.median(gaps)).argmax())
        raise InputError(
            f"Slices are missing or unevenly spaced: {places[worst][0].path.name} and {places[worst + 1][0].path.name} "
            f"lie {gaps[worst]:.3g} mm apart, and most others {np.median(gaps):.3g} mm. Export the scan again."
        )
    notices = []
    if (said := abs(first.between_mm or 0)) and not (same_sizes(said, size) or same_sizes(said, step @ normal)):
        notices.append(f"The slices' positions are {size:.4g} mm apart, and were believed over a tag of {said:.4g} mm.")
    header = _header(frames, size, step / size, places[0][0].position_mm)
    return Order(places, replace(header, step_from_positions=True, notices=tuple(notices)))


def _positions(places: Places) -> np.ndarray:
    return np.array([copies[0].position_mm for copies in places])


def _by_rounded_position(frames: list[Frame], places: Places, normal: np.ndarray) -> tuple[Places, np.ndarray] | None:
    """The slices and their step, if a size that the header states would give these very positions, once rounded."""
    # Neighbours may be rounded to one position, and then only their numbers tell them apart.
    numbered = _numbered(frames)
    if not numbered or len(numbered) <= len(places):
        numbered = dict(enumerate(places))
    numbers = sorted(numbered)
    first_mm, last_mm = _positions([numbered[numbers[0]], numbered[numbers[-1]]])
    if (last_mm - first_mm) @ normal < 0:
        numbers.reverse()
    places = [numbered[number] for number in numbers]
    positions, counted = _positions(places), np.abs(np.array(numbers, float) - numbers[0])
    moved = positions - positions[0]
    rounding = next((size for size in ROUNDINGS_MM if _is_multiple(moved, size)), np.inf)
    if moved[-1] @ normal < LEAST_ROUNDINGS * rounding:
        return None
    first = frames[0]
    for stated in filter(None, (first.between_mm, first.thickness_mm, *(sizes[0] for sizes in first.pixels_mm))):
        step = abs(stated) * normal
        errors = moved - counted[:, None] * step
        # Where the step needs no rounding, an error of that size is a missing slice.
        if not _is_multiple(step, rounding) and np.ptp(errors, axis=0).max() <= rounding + SAME_PLACE_MM:
            _check_none_missing(numbered)
            return places, step
    return None


def _is_multiple(values: np.ndarray, size: float) -> bool:
    return bool(np.abs(values / size - np.rint(values / size)).max() < 1e-3)


def _by_frame(frames: list[Frame]) -> Order:
    """An older file of many frames gives only the first one's place. The rest follow along the normal."""
    first, places, onward = frames[0], [[frame] for frame in frames], None
    located = _step_of_locations(places)
    step = first.between_mm or first.thickness_mm
    if first.directions is not None:
        onward = unit(np.cross(*first.directions)) * np.sign(step or 1)
        axis = np.abs(onward).argmax()
        # Frames that run the other way show as upside down or back to front, but never as left for right.
        if axis == 0 or (located or 0) * onward[axis] < 0:
            onward = None
    notice = "The file gives no step between its frames, so their thickness was taken for it."
    guessed = bool(step and not first.between_mm and not located)
    return Order(places, replace(_header(frames, located or step, onward, first.first_mm), notices=(notice,) * guessed))


def _by_instance(frames: list[Frame]) -> Order:
    """In the order of their numbers, which says nothing of the direction."""
    numbered = _numbered(frames)
    if numbered is None:
        raise InputError("The slices have neither positions nor numbers, so their order is unknown. Export them again.")
    _check_none_missing(numbered)
    places = [numbered[number] for number in sorted(numbered)]
    return Order(places, _header(frames, _step_of_locations(places) or frames[0].between_mm))


def _check_none_missing(numbers: Iterable[int]) -> None:
    for before, after in pairwise(sorted(numbers)):
        if after != before + 1:
            raise InputError(f"Slices are missing between numbers {before} and {after}. Export the scan again.")


def _numbered(frames: list[Frame]) -> dict[int, list[Frame]] | None:
    one_file = len({frame.path for frame in frames}) == 1
    places: dict[int, list[Frame]] = defaultdict(list)
    for frame in frames:
        number = frame.index if one_file else None if frame.index else frame.instance
        if number is None:
            return None
        places[number].append(frame)
    return places


def _step_of_locations(places: Places) -> float | None:
    """With its sign, if the slices' locations are evenly spaced."""
    steps = np.diff(np.array([copies[0].location_mm for copies in places], float))
    return float(steps.mean()) if len(steps) and np.ptp(steps) < MOST_DRIFT * abs(steps.mean()) else None


def _header(
    frames: list[Frame], step_mm: float | None, onward: np.ndarray | None = None, origin_mm: np.ndarray | None = None
) -> Header:
    """`onward` is the direction in which the slices follow each other."""
    sizes = [sizes for frame in frames for sizes in frame.pixels_mm] or [np.full(2, np.nan)]
    header = Header(np.array([*sizes[0], abs(step_mm or np.nan)]), None, origin_mm)
    if (other := next((size for size in sizes[1:] if not same_sizes(size, sizes[0])), None)) is not None:
        header = replace(header, size_conflict=f"pixels of {sizes_text(sizes[0])} and of {sizes_text(other)}")
    cosines = frames[0].directions
    if cosines is None or onward is None:
        return header
    if any(np.abs(unit(other) - unit(cosines)).max() > SAME_COSINE for other in frames[0].cosines):
        return replace(header, direction_conflict="two different orientations of its slices")
    if abs(unit(cosines)[0] @ unit(cosines)[1]) > SAME_COSINE:
        return replace(header, direction_conflict="rows and columns that are not at right angles")
    in_plane = cosines if has_unit_length(cosines) else unit(cosines)
    return replace(header, directions=np.column_stack([*in_plane, onward]))
