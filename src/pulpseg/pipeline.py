"""read, normalise, locate, number, refine each tooth, measure."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from importlib import metadata
from os import PathLike
from pathlib import Path

import numpy as np
from scipy import ndimage

from pulpseg.anatomy.ends import open_ends
from pulpseg.anatomy.flags import find_flags, is_too_long, is_unsure
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.locate.geometry import MAYBE_UPSIDE_DOWN, locate_checked
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.meshing import kept_surface
from pulpseg.anatomy.numbering import number_teeth
from pulpseg.anatomy.refine import Refiner
from pulpseg.core.errors import NoTeethError
from pulpseg.core.notation import assign_labels, check_notation, checked_numbers
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.tooth import WHOLE_TOOTH_MM3, Flag, Located, Numbered, Refined, Tooth
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import Spacing, geometry_record
from pulpseg.io.identity import scan_digest
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM, check_bur, measure_interiors
from pulpseg.measure.size import measure_tooth
from pulpseg.measure.trust import absent_notices, notices_for
from pulpseg.methods import METHODS, load_method
from pulpseg.nn.runner import open_network, resolve_device
from pulpseg.report.result import Result, check_case, series_for_seg

Refine = Callable[[Located, Sequence[Located]], Refined | None]


def segment(
    scan: str | PathLike[str] | Scan,
    *,
    teeth: Iterable[int] | None = None,
    method: str = "volume",
    model: str | PathLike[str] | None = None,
    device: str = "auto",
    bur: float = BUR_MM,
    notation: str = "fdi",
    case: str | None = None,
    dicom_seg: bool = False,
    trust_geometry: bool = False,
    spacing: Spacing | None = None,
    orientation: str | None = None,
    series: int | None = None,
    progress: Progress = silent,
) -> Result:
    """Find, number and segment the teeth of a scan. The options are those of `pulpseg segment`.

    Raises `InputError` if the scan or an option cannot be used, and `NoTeethError` if there is no tooth.
    """
    wanted = None if teeth is None else checked_numbers(teeth)
    check_bur(bur)
    check_notation(notation)
    check_case(case)
    device = resolve_device(device)
    stored = load_method(method, None if model is None else Path(model))
    notices: list[str] = []
    with ThreadPoolExecutor(1) as beside:
        opened = beside.submit(lambda: {name: open_network(own, device, notices) for name, own in stored.items()})
        if not isinstance(scan, Scan):
            scan = read_scan(Path(scan), spacing, orientation, series, progress)
    notices += scan.notices
    grid, source = scan.volume.grid, series_for_seg(scan) if dicom_seg else None
    locator, refiner = METHODS[method].phases(opened.result())
    judge = None
    if not trust_geometry:
        # The panorama's locator takes the posture for granted, so it cannot judge it.
        judge = locator if isinstance(locator, VolumeLocator) else VolumeLocator.of(None, device)
    found, levels, centres = find_teeth(scan.volume, locator, refiner, wanted, progress, judge, notices)
    progress("Measuring", 0, 1)
    found = measure_interiors(found, centres, float(grid.spacing_mm.max()), bur)
    progress("Measuring", 1, 1)
    provenance = {
        "pulpseg": metadata.version("pulpseg"),
        "method": method,
        "device": device,
        "networks": {name: {"sha256": n.sha256, "voxel_mm": n.spec.voxel_mm} for name, n in stored.items()},
        "scan": {
            "format": scan.format,
            **geometry_record(grid),
            "scanner": dict(scan.scanner),
            "spacing_given": spacing is not None,
            "orientation_given": orientation is not None,
        },
        "scan_sha256": scan_digest(scan.volume),
        "bur_mm": bur,
        "teeth_asked_for": None if wanted is None else sorted(wanted),
    }
    notices += notices_for(found, float(grid.spacing_mm.max()), method)
    notices += absent_notices(found, wanted)
    return Result(found, tuple(notices), provenance, scan.volume, levels, None, notation, case, source)


def find_teeth(
    scan: Volume,
    locator: Locator,
    refiner: Refiner,
    wanted: frozenset[int] | None,
    progress: Progress,
    judge: VolumeLocator | None,
    notices: list[str],
) -> tuple[tuple[Tooth, ...], Levels, dict[int, np.ndarray]]:
    """Also gives the centre of every numbered tooth, wanted or not. `judge` checks the anatomy against the geometry."""
    located, levels, extracted, unsure = locate_checked(scan, locator, judge, progress)
    notices += [MAYBE_UPSIDE_DOWN] * unsure
    numbers, fine = _number_and_refine(located, extracted, wanted, partial(refiner, scan, levels), progress)
    chosen = sorted(_chosen(numbers, wanted), key=lambda rough: (numbers[rough].number or 99, *rough.centre_mm))
    refined = [(numbers[rough], fine[rough]) for rough in chosen]
    if not refined:
        present = ", ".join(map(str, sorted(n.number for n in numbers.values() if n.number))) or "none"
        asked = f" of those asked for. Numbered teeth in the scan: {present}" if wanted else " in the scan"
        raise NoTeethError(f"No tooth was found{asked}.")
    ceiling = float(scan.voxels.max())
    labels = assign_labels(numbered.number for numbered, _ in refined)
    by_number = {n.number: rough for rough, n in numbers.items() if n.number}

    def finished(index: int) -> Tooth:
        numbered, tooth = refined[index]
        found = find_flags(scan, levels, ceiling, tooth, extracted)
        too_long = numbered.number and is_too_long(numbered.number, tooth.points_mm, by_number)
        if too_long or (Flag.CUT_BY_FIELD not in found.flags and any(open_ends(tooth.tooth))):
            found = replace(found, flags=(*found.flags, Flag.LENGTH_DOUBTFUL))
        if Flag.CUT_BY_FIELD not in found.flags and is_unsure(tooth, numbered.number):
            found = replace(found, flags=(*found.flags, Flag.OUTLINE_DOUBTFUL))
        if ndimage.label(tooth.tooth.voxels > 0.5)[1] > 1:
            found = replace(found, flags=(*found.flags, Flag.IN_PIECES))
        # What the field leaves of a permanent tooth can pass for a primary one.
        cut_primary = Flag.PRIMARY in numbered.flags and Flag.CUT_BY_FIELD in found.flags
        if (unsure or cut_primary) and Flag.NUMBER_DOUBTFUL not in numbered.flags:
            numbered = replace(numbered, flags=(*numbered.flags, Flag.NUMBER_DOUBTFUL))
        return measure_tooth(labels[index], numbered, tooth, found)

    teeth = each(finished, range(len(refined)))
    return tuple(teeth), levels, {number: rough.centre_mm for number, rough in by_number.items()}


def _number_and_refine(
    located: list[Located],
    extracted: bool,
    wanted: frozenset[int] | None,
    refine: Refine,
    progress: Progress,
) -> tuple[dict[Located, Numbered], dict[Located, Refined]]:
    """What a closer look shows to be no tooth, or one already found, is dropped, and the rest are numbered again."""
    fine: dict[Located, Refined] = {}
    while True:
        rows = [Numbered(None, flags=(Flag.EXTRACTED,))] * len(located) if extracted else number_teeth(located)
        numbers = dict(zip(located, rows, strict=True))
        # What proves to be no tooth must not shift the numbers, so small finds get a closer look even if not wanted.
        closer = {*_chosen(numbers, wanted), *(rough for rough in located if rough.volume_mm3 < WHOLE_TOOTH_MM3)}
        waiting = [rough for rough in located if rough in closer and rough not in fine]
        work = partial(_among, refine, located)
        for rough, tooth in zip(waiting, each(work, waiting, "Segmenting teeth and pulps", progress), strict=True):
            if tooth and not any(tooth.coincides(other) for other in fine.values()):
                fine[rough] = tooth
        if all(rough in fine for rough in waiting):
            return numbers, fine
        located = [rough for rough in located if rough in fine or rough not in waiting]


def _among(refine: Refine, located: Sequence[Located], rough: Located) -> Refined | None:
    tooth = refine(rough, [other for other in located if other is not rough])
    if tooth:  # meshed now, while the other threads are in the network and leave Python free
        kept_surface(tooth.tooth)
        kept_surface(tooth.pulp)
    return tooth


def _chosen(numbers: dict[Located, Numbered], wanted: frozenset[int] | None) -> list[Located]:
    return [rough for rough, numbered in numbers.items() if wanted is None or numbered.number in wanted]
