"""From a scan to a result: read, locate, number, refine, doubt, measure, and look round the teeth."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from importlib import metadata
from os import PathLike
from pathlib import Path

from pulpseg.anatomy.locate import Locator
from pulpseg.anatomy.locate.geometry import MAYBE_UPSIDE_DOWN, locate_checked
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.refine import Refiner
from pulpseg.anatomy.refine.volume import VolumeRefiner
from pulpseg.anatomy.surroundings import NETWORKS
from pulpseg.anatomy.surroundings.apices import view_apices
from pulpseg.anatomy.surroundings.jaws import JAWS_STAGE, outline_jaws
from pulpseg.case.failures import with_outside
from pulpseg.case.finishing import Finisher, Found
from pulpseg.case.numbering import Numbering, Survey
from pulpseg.case.packing import pack_anatomy
from pulpseg.case.refining import refine_all
from pulpseg.case.result import Result
from pulpseg.case.second_opinion import CheckedRefiner, missed_notices
from pulpseg.case.settings import check_settings, series_for_seg
from pulpseg.case.watch import Rough, Watch
from pulpseg.core.anatomy import Anatomy
from pulpseg.core.notation import checked_numbers
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import beside, each
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import Spacing, geometry_record
from pulpseg.io.identity import scan_digest
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan
from pulpseg.measure.interior import BUR_MM
from pulpseg.methods import METHODS, load_method
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import Network, open_network, precision_on, resolve_device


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

    def opened(name: str) -> Network:
        return open_network(stored[name], device, notices)

    # Read the scan, while the networks are opened.
    own = [name for name in stored if name not in NETWORKS]
    with beside(lambda: METHODS[method].phases({name: opened(name) for name in own})) as phases:
        if not isinstance(scan, Scan):
            scan = read_scan(Path(scan), spacing, orientation, series, progress)
        locator, refiner = phases()
    notices += scan.notices
    grid = scan.volume.grid
    source = series_for_seg(scan) if dicom_seg else None

    # Locate and number the teeth.
    judge = _judge(locator, device)
    with beside(partial(scan_digest, scan.volume)) as digest:
        survey, numbering = survey_teeth(scan.volume, locator, judge, progress, trust_geometry, wanted, watch)
    notices += [MAYBE_UPSIDE_DOWN] * survey.maybe_upside_down
    if survey.judged:
        default = VolumeRefiner(open_network(load_network("refiner"), device, notices))
        refiner = CheckedRefiner(refiner, default, survey.judged)
    del locator, judge, phases  # an open network keeps the memory of its largest tile

    # Refine each, and measure its chamber, roots and canals. Meanwhile, outline the jaws and what is in them.
    with beside(lambda: _jaws(opened, survey, numbering, watch.checking(silent))) as outlined:
        found, failed = finish_teeth(survey, numbering, refiner, progress, bur, watch)
        del refiner
        progress(JAWS_STAGE, 0, 1)
        anatomy = outlined()
        progress(JAWS_STAGE, 1, 1)
    notices += missed_notices(found, survey.second_opinion, wanted)

    # Look at each apex, and measure from it to what lies round it.
    if anatomy:
        # It is rounded as it will be stored, so that edits move no figure.
        apices = view_apices(opened("lesions"), scan.volume, survey.levels, found, progress)
        anatomy = pack_anatomy(replace(anatomy, apices=apices))
    found = tuple(each(lambda tooth: with_outside(tooth, anatomy, float(grid.spacing_mm.max())), found))

    provenance = {
        "pulpseg": metadata.version("pulpseg"),
        "method": method,
        "device": device,
        "precision": precision_on(device),
        "networks": {name: {"sha256": n.sha256, "voxel_mm": n.spec.voxel_mm} for name, n in stored.items()},
        "scan": {
            "format": scan.format,
            **geometry_record(grid),
            "scanner": dict(scan.scanner),
            "spacing_given": spacing is not None,
            "orientation_given": orientation is not None,
        },
        "scan_sha256": digest(),
        "bur_mm": bur,
        "teeth_asked_for": None if wanted is None else sorted(wanted),
        "failed_teeth": failed,
    }
    result = Result(found, tuple(notices), provenance, grid, scan.volume, survey.levels, notation, case, source)
    return replace(result, anatomy=anatomy).with_notices()


def survey_teeth(
    scan: Volume,
    locator: Locator,
    judge: VolumeLocator,
    progress: Progress,
    trust_geometry: bool = False,
    wanted: frozenset[int] | None = None,
    watch: Watch | None = None,
) -> tuple[Survey, Numbering]:
    """A rough outline of every tooth, and its place in its arch. `judge` checks the anatomy against the geometry."""
    survey = Survey(scan, *locate_checked(scan, locator, judge, progress, trust_geometry))
    numbering = Numbering.of(survey.located, survey.extracted, wanted)
    if watch and watch.on_located:
        numbers = numbering.numbers
        watch.on_located([Rough(survey.id_of(r), numbers[r].number, r.centre_mm, r.mask) for r in numbering.labels])
    return survey, numbering


def finish_teeth(
    survey: Survey,
    numbering: Numbering,
    refiner: Refiner,
    progress: Progress,
    bur_mm: float | None = None,
    watch: Watch | None = None,
) -> Found:
    """Each tooth on a fine grid of its own, with its doubts. With no `bur_mm`, it gets only its outline and sizes."""
    watch = watch or Watch()
    finisher = Finisher(survey, bur_mm, watch)
    outlines = refine_all(survey, numbering, refiner, progress, watch, finisher.preview)
    return finisher.finish_all(outlines, progress)


def _jaws(opened: Callable[[str], Network], survey: Survey, numbering: Numbering, progress: Progress) -> Anatomy | None:
    """None where no jaw or side could be named."""
    if not numbering.centres or not numbering.labels or survey.maybe_upside_down:
        return None
    teeth, wanted = [*numbering.numbers], None if numbering.wanted is None else [*numbering.labels]
    anatomy = outline_jaws(opened("jaws"), survey.scan, survey.levels, teeth, numbering.centres, wanted, progress)
    return pack_anatomy(anatomy)


def _judge(locator: Locator, device: str) -> VolumeLocator:
    """The panorama's locator takes the posture for granted, so it cannot judge it."""
    return locator if isinstance(locator, VolumeLocator) else VolumeLocator.of(None, device)
