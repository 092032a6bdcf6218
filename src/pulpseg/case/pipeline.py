"""From a scan to a result: read, locate, number, refine, doubt, measure, and look round the teeth."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from importlib import metadata
from os import PathLike
from pathlib import Path

from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.locate.geometry import MAYBE_UPSIDE_DOWN, locate_checked
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.refine import Refiner
from pulpseg.anatomy.surroundings import NETWORKS, Surveyor
from pulpseg.case.failures import with_outside
from pulpseg.case.finishing import Finisher, Found
from pulpseg.case.numbering import Numbering, Survey
from pulpseg.case.packing import pack_anatomy
from pulpseg.case.refining import refine_all
from pulpseg.case.result import Result
from pulpseg.case.settings import check_settings, series_for_seg
from pulpseg.case.watch import Rough, Watch
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.notation import checked_numbers
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import Spacing, geometry_record
from pulpseg.io.identity import scan_digest
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM
from pulpseg.methods import METHODS, load_method
from pulpseg.nn.runner import open_network, resolve_device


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
    watch: Watch | None = None,
) -> Result:
    """Find, number and segment the teeth of a scan. The options are those of `pulpseg segment`.

    Raises `InputError` if the scan or an option cannot be used, and `NoTeethError` if there is no tooth.
    """
    wanted = None if teeth is None else checked_numbers(teeth)
    check_settings(bur, notation, case)
    device = resolve_device(device)
    stored = load_method(method, None if model is None else Path(model))
    watch = watch or Watch()
    progress = watch.checking(progress)
    notices: list[str] = []

    # Read the scan, while the networks are opened.
    with ThreadPoolExecutor(1) as beside:
        opened = beside.submit(lambda: {name: open_network(own, device, notices) for name, own in stored.items()})
        if not isinstance(scan, Scan):
            scan = read_scan(Path(scan), spacing, orientation, series, progress)
    notices += scan.notices
    grid = scan.volume.grid
    source = series_for_seg(scan) if dicom_seg else None
    locator, refiner = METHODS[method].phases(opened.result())

    # Locate, number and refine the teeth, and measure each one's chamber, roots and canals.
    judge = None if trust_geometry else _judge(locator, device)
    found, failed, survey = find_teeth(scan.volume, locator, refiner, judge, progress, wanted, bur, watch)
    notices += [MAYBE_UPSIDE_DOWN] * survey.maybe_upside_down

    # Look at what lies round them, and measure from each apex to it.
    surveyor = Surveyor(*(opened.result()[name] for name in NETWORKS))
    anatomy = _surroundings(surveyor, survey, found, wanted, progress)
    found = tuple(each(lambda tooth: with_outside(tooth, anatomy, float(grid.spacing_mm.max())), found))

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
        "failed_teeth": failed,
    }
    result = Result(found, tuple(notices), provenance, grid, scan.volume, survey.levels, notation, case, source)
    return replace(result, anatomy=anatomy).with_notices()


def find_teeth(
    scan: Volume,
    locator: Locator,
    refiner: Refiner,
    judge: VolumeLocator | None,
    progress: Progress,
    wanted: frozenset[int] | None = None,
    bur_mm: float | None = None,
    watch: Watch | None = None,
) -> Found:
    """`judge` checks the anatomy against the geometry. With no `bur_mm`, teeth get only outlines and sizes."""
    watch = watch or Watch()

    # Locate: a rough outline of every tooth, from a coarse copy of the whole scan.
    survey = Survey(scan, *locate_checked(scan, locator, judge, progress))

    # Number: each tooth's place in its arch.
    numbering = Numbering.of(survey.located, survey.extracted, wanted)
    if watch.on_located:
        numbers = numbering.numbers
        watch.on_located([Rough(survey.id_of(r), numbers[r].number, r.centre_mm, r.mask) for r in numbering.labels])

    # Refine: each tooth and its pulp, on a fine grid of its own.
    finisher = Finisher(survey, bur_mm, watch)
    outlines = refine_all(survey, numbering, refiner, progress, watch, watch.on_tooth and finisher.preview)

    # Doubt and measure: what cannot be trusted of each tooth, its size, and its canals.
    return finisher.finish_all(outlines, progress)


def _surroundings(
    surveyor: Surveyor, survey: Survey, teeth: Sequence[Tooth], wanted: frozenset[int] | None, progress: Progress
) -> Anatomy | None:
    """None where no jaw or side could be named. It is rounded as it will be stored, so that edits move no figure."""
    centres = Numbering.of(survey.located, survey.extracted, None).centres
    if not centres or survey.maybe_upside_down:
        return None
    return pack_anatomy(surveyor(survey.scan, survey.levels, teeth, centres, wanted is None, progress))


def _judge(locator: Locator, device: str) -> VolumeLocator:
    """The panorama's locator takes the posture for granted, so it cannot judge it."""
    return locator if isinstance(locator, VolumeLocator) else VolumeLocator.of(None, device)
