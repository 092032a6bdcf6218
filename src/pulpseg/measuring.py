"""Measure a label map, such as one that a person has corrected."""

from __future__ import annotations

from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from importlib import metadata
from os import PathLike
from pathlib import Path

import numpy as np
from scipy import ndimage

from pulpseg.core.errors import InputError, NoTeethError
from pulpseg.core.notation import FDI_NUMBERS, PULP_OFFSET, check_notation, label_dtype, renumbered, whole_teeth
from pulpseg.core.progress import Progress, silent
from pulpseg.core.tooth import Findings, Flag, Located, Numbered, Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.geometry import check_size, geometry_record
from pulpseg.io.labels import check_fits, read_labels
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure import labelled
from pulpseg.measure.flags import LEAST_PULP_MM3, are_extracted, find_flags, is_too_long
from pulpseg.measure.interior import BUR_MM, THREADS, check_bur, measure_interiors
from pulpseg.measure.size import measure_tooth
from pulpseg.measure.trust import coarse_notices
from pulpseg.normalise import Levels, estimate_levels
from pulpseg.refine.outline import own_levels
from pulpseg.report.result import Result

SMALLEST_MM3, LARGEST_MM3, WIDEST_MM = 20.0, 4000.0, 50.0
FEW_TEETH = 4  # more than this with numbers stood in a mouth
SMALLEST_FIELD_MM = 25.0
IN_PIECES = 0.03  # the share of a tooth that may lie apart from the rest


@dataclass(frozen=True, eq=False)
class _Drawn:
    label: int
    located: Located
    pulp: Volume
    frame: np.ndarray
    cut_mm: np.ndarray
    in_pieces: bool


def measure_labels(
    labels: str | PathLike[str] | LabelMap,
    scan: str | PathLike[str] | Scan | None = None,
    *,
    renumber: Mapping[int, int] | None = None,
    bur: float = BUR_MM,
    notation: str = "fdi",
    spacing: float | None = None,
    orientation: str | None = None,
    series: int | None = None,
    progress: Progress = silent,
) -> Result:
    """Measure every tooth of a label map. The options are those of `pulpseg measure`.

    Raises `InputError` if a file or an option cannot be used, and `NoTeethError` if there is no tooth.
    """
    check_bur(bur)
    check_notation(notation)
    path, notices = Path("the label map" if isinstance(labels, LabelMap) else labels), []
    if not isinstance(labels, LabelMap):
        labels, others = read_labels(path)
        notices += [notice.removeprefix(f"{path.name}: ").capitalize() for notice in others]  # a name may be a person's
    check_size(labels.grid)
    if scan is None and (spacing, orientation, series) != (None, None, None):
        raise InputError("--spacing, --orientation and --series describe the --scan. Labels carry their own geometry.")
    if scan is not None:
        source = Path("the scan" if isinstance(scan, Scan) else scan)
        scan = scan if isinstance(scan, Scan) else read_scan(source, spacing, orientation, series, progress)
        check_fits(labels, path, scan.volume.grid, source)
        labels, notices = labels.on(scan.volume.grid), [*scan.notices, *notices]
    progress("Measuring", 0, 1)
    # A tooth that stood in no arch has no mesial or buccal side, whatever number it is given.
    in_patient = bool(np.isin(labels.voxels[labels.voxels > 0], FDI_NUMBERS).any())
    labels = LabelMap(renumbered(labels.voxels, renumber or {}), labels.grid)
    drawn = _teeth_of(labels, notices)
    if not drawn:
        raise NoTeethError(" ".join([f"No tooth is labelled in {path}.", *notices]))
    volume = None if scan is None else scan.volume
    teeth, levels = _sized(drawn, volume)
    in_patient &= not any(Flag.EXTRACTED in tooth.flags for tooth in teeth)
    centres = {tooth.number: tooth.centre_mm for tooth in teeth if tooth.number and in_patient}
    voxel_mm = float(labels.grid.spacing_mm.max())
    measured = measure_interiors(teeth, centres, voxel_mm, bur)
    progress("Measuring", 1, 1)
    if scan is None:
        notices.append("With no scan, fillings and metal were not looked for.")
    provenance = {
        "pulpseg": metadata.version("pulpseg"),
        "method": "labels",
        "scan": None if scan is None else {"format": scan.format, **geometry_record(labels.grid)},
        "labels": geometry_record(labels.grid),
        "renumbered": {str(old): new for old, new in (renumber or {}).items()},
    }
    dtype = label_dtype([int(whole_teeth(labels.voxels.max(keepdims=True)).item())])
    labels = LabelMap(labels.voxels.astype(dtype), labels.grid)
    return Result(measured, (*notices, *coarse_notices(voxel_mm)), provenance, volume, levels, labels, notation)


def _teeth_of(labels: LabelMap, notices: list[str]) -> list[_Drawn]:
    """Adds a notice of each label that is no tooth."""
    boxes: dict[int, list[tuple[slice, ...]]] = {}
    planes = np.flatnonzero(labels.voxels.any(axis=(1, 2)))
    if not len(planes):
        return []
    rows, columns = np.nonzero(labels.voxels[planes[0] : planes[-1] + 1].any(axis=0))
    drawn = labels.crop(tuple(slice(index.min(), index.max() + 1) for index in (planes, rows, columns)))
    for value, box in enumerate(ndimage.find_objects(drawn.voxels), 1):
        if box:
            boxes.setdefault(int(whole_teeth(np.array(value))), []).append(box)
    (_, tall, wide), spacing = labels.grid.shape, labels.grid.spacing_mm
    radii = np.hypot((rows - (tall - 1) / 2) * spacing[1], (columns - (wide - 1) / 2) * spacing[2])
    round_field = tall == wide > SMALLEST_FIELD_MM / spacing[1] and bool((radii <= (tall + 1) / 2 * spacing[1]).all())

    def one(label: int) -> _Drawn | str:
        part = drawn.crop(
            tuple(slice(min(s.start for s in own), max(s.stop for s in own)) for own in zip(*boxes[label], strict=True))
        )
        pulp = part.voxels == label + PULP_OFFSET
        pieces, _ = ndimage.label((part.voxels == label) | pulp, np.ones((3, 3, 3)))
        sizes = np.bincount(pieces.ravel())[1:] * part.grid.voxel_mm3
        box = ndimage.find_objects(pieces)[sizes.argmax()]
        grid = part.grid.crop(box)
        if not (part.voxels == label).any():
            return f"The pulp {label + PULP_OFFSET} has no tooth {label} round it, and was not measured."
        if not SMALLEST_MM3 <= sizes.max() <= LARGEST_MM3 or (grid.spacing_mm * grid.shape).max() > WIDEST_MM:
            fault = "small" if sizes.max() < SMALLEST_MM3 else "large"
            return f"Label {label} is too {fault} for a tooth, and was not measured."
        solid = Volume(_filled(pieces[box] == sizes.argmax() + 1), grid)
        cut = labelled.cut_points(solid, labels.grid, round_field)
        frame = labelled.frame_of(solid, label if label in FDI_NUMBERS else None, bool(len(cut)))
        located = Located(solid, frame[:, 2], 0.0, np.zeros(9), False)
        in_pieces = bool(sizes.max() < (1 - IN_PIECES) * sizes.sum())
        return _Drawn(label, located, Volume(pulp[box] & solid.voxels, grid), frame, cut, in_pieces)

    with ThreadPoolExecutor(THREADS) as threads:
        found = [*threads.map(one, sorted(boxes))]
    notices += [notice for notice in found if isinstance(notice, str)]
    return [tooth for tooth in found if isinstance(tooth, _Drawn)]


def _filled(mask: np.ndarray) -> np.ndarray:
    """Far quicker than SciPy's own, which dilates until nothing changes."""
    outside, _ = ndimage.label(np.pad(~mask, 1, constant_values=True))
    return np.asarray(outside[1:-1, 1:-1, 1:-1] != 1)


def _sized(drawn: list[_Drawn], scan: Volume | None) -> tuple[list[Tooth], Levels | None]:
    """Each tooth's size and flags."""
    by_number = {one.label: one.located for one in drawn if one.label in FDI_NUMBERS}
    levels, extracted, ceiling = None, False, 0.0
    if scan is not None:
        dentine = float(np.median(np.concatenate([scan.at(one.located.points_mm[::20]) for one in drawn])))
        levels, ceiling = Levels(estimate_levels(scan).soft, dentine), float(scan.voxels.max())
        if levels.dentine <= levels.soft:
            raise InputError("The labelled teeth are no brighter than soft tissue. Is this the labels' own scan?")
        extracted = len(by_number) <= FEW_TEETH and are_extracted(scan, levels, [one.located for one in drawn])

    def one(own: _Drawn) -> Tooth:
        solid, number = own.located.mask, own.label if own.label in by_number else None
        refined = labelled.refined_from(solid, own.pulp, own.frame)
        volumes = [int(mask.voxels.sum()) * mask.grid.voxel_mm3 for mask in (solid, own.pulp)]
        if scan is None or levels is None:
            raised = {Flag.CUT_BY_FIELD: len(own.cut_mm), Flag.NO_PULP_SEEN: volumes[1] < LEAST_PULP_MM3}
            found = Findings(tuple(flag for flag, true in raised.items() if true), own.cut_mm)
        else:
            grid, mine = refined.tooth.grid, own_levels(scan, levels, solid, own.frame[:, 2])
            refined = replace(refined, grey=Volume(mine.scaled(scan.resample(grid, mine.soft)), grid))
            found = find_flags(scan, levels, ceiling, refined, extracted)
        more = {
            Flag.LENGTH_DOUBTFUL: number and is_too_long(number, own.located.points_mm, by_number),
            Flag.IN_PIECES: own.in_pieces,
            Flag.EXTRACTED: extracted,
        }
        found = replace(found, flags=(*found.flags, *(flag for flag, true in more.items() if true)))
        return measure_tooth(own.label, Numbered(number), refined, found, (volumes[0], volumes[1]))

    with ThreadPoolExecutor(THREADS) as threads:
        return [*threads.map(one, drawn)], levels
