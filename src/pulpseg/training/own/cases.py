"""Find the scans of a user's folder with their labels, and read and check each."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pulpseg.annotate import annotation
from pulpseg.core.errors import InputError
from pulpseg.core.notation import is_pulp, whole_teeth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io import nnunet, slicer
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import Overrides, check_size
from pulpseg.io.images import READABLE, stem_of
from pulpseg.io.label_names import PROSTHESIS
from pulpseg.io.labels import check_fits, read_labels
from pulpseg.io.read import read_scan
from pulpseg.training.own.posture import HALF_TURN, contradictions

BESIDE = ".labels"  # NAME.labels.nii.gz, or the folder NAME.labels, belongs to the scan NAME
LABEL_STEMS = ("labels", "truth")
SCAN_FILES = (*READABLE, ".dcm", ".tif", ".tiff", ".zip")


@dataclass(frozen=True)
class Source:
    name: str
    scan: Path
    labels: Path | None
    dataset: nnunet.Dataset | None = None


@dataclass(frozen=True, eq=False)
class Case:
    scan: Volume
    labels: LabelMap  # on the scan's grid
    trusted: frozenset[int]  # the teeth to learn from
    automatic: bool = False  # the level set's labels, which lack thin canals
    complete: bool = False  # whether what has no label is surely no tooth
    notices: tuple[str, ...] = ()

    @property
    def has_pulp(self) -> bool:
        return bool(is_pulp(self.labels.voxels[self.labels.voxels > 0]).any())


def find_sources(folder: Path) -> list[Source]:
    if not folder.is_dir():
        raise InputError(f"--data takes a folder of scans, but {folder} is none.")
    if (folder / nnunet.IMAGES).is_dir():
        dataset = nnunet.Dataset.read(folder)
        return [Source(name, *files, dataset) for name, files in dataset.pairs().items()]
    entries = [entry for entry in sorted(folder.glob("[!.]*")) if entry.is_dir() or has_suffix(entry, SCAN_FILES)]
    labels: dict[str, list[Path]] = {}
    scans: dict[str, Path] = {}
    for entry in entries:
        if has_suffix(entry, (slicer.SUFFIX,)) or stem_of(entry).endswith(BESIDE):
            name = stem_of(entry).removesuffix(".seg").removesuffix(BESIDE)
            labels.setdefault(name, []).extend(_labels_in(entry) if entry.is_dir() else [entry])
            if not labels[name]:
                raise InputError(f"{entry} holds no labels.nii.gz and no {slicer.SUFFIX} file.")
        elif scans.setdefault(stem_of(entry), entry) != entry:
            raise InputError(f"{folder} holds two scans named {stem_of(entry)}.")
    if orphans := [files[0] for name, files in labels.items() if name not in scans]:
        raise InputError(f"{orphans[0]} has no scan of the same name beside it.")
    return [
        Source(name, _scan_in(entry), _chosen([*labels.get(name, ()), *_labels_in(entry)]))
        for name, entry in scans.items()
    ]


def _is_labels(file: Path) -> bool:
    return has_suffix(file, (slicer.SUFFIX,)) or (has_suffix(file, READABLE) and stem_of(file) in LABEL_STEMS)


def _labels_in(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob("[!.]*")) if _is_labels(file)]


def _scan_in(entry: Path) -> Path:
    volumes = [file for file in entry.glob("[!.]*") if has_suffix(file, READABLE) and not _is_labels(file)]
    return volumes[0] if len(volumes) == 1 else entry / "scan" if (entry / "scan").is_dir() else entry


def _chosen(files: Sequence[Path]) -> Path | None:
    """What was saved from 3D Slicer is the correction of what lies beside it."""
    files = [file for file in files if has_suffix(file, (slicer.SUFFIX,))] or files
    if len(files) > 1:
        raise InputError(f"{files[0]} and {files[1]} are both labels of one scan. Keep one.")
    return files[0] if files else None


def read_source(source: Source, overrides: Overrides, series: int | None) -> Case | Volume:
    """The bare scan, if it has no labels."""
    try:
        scan = read_scan(source.scan, overrides.spacing_mm, overrides.orientation, series).volume
        check_size(scan.grid)
    except InputError as error:
        raise InputError(str(error) if source.name in str(error) else f"{source.scan}: {error}") from error
    turned_first = bool(source.dataset) and source.name.startswith("ToothFairy") and not overrides.orientation
    if source.labels is None:
        return Volume(scan.voxels, scan.grid.moved(HALF_TURN)) if turned_first else scan
    path = source.labels
    labels, notices = (source.dataset.labels(path, overrides), []) if source.dataset else read_labels(path)
    check_fits(labels, path, scan.grid, source.scan)
    labels = labels.on(scan.grid)
    teeth = frozenset(np.unique(whole_teeth(labels.voxels[labels.voxels > 0])).tolist()) - {PROSTHESIS}
    if not teeth and not source.dataset:
        raise InputError(f"{path} is empty: it labels no tooth.")
    case = _upright(Case(scan, labels, teeth, False, bool(source.dataset), tuple(notices)), source, turned_first)
    record = path.with_name(annotation.FILES[0])
    if path.name == annotation.FILES[1] and record.exists():
        return replace(case, trusted=teeth & annotation.read_trusted(record), automatic=True)
    return case


def _upright(case: Case, source: Source, turned_first: bool) -> Case:
    """The ToothFairy sets' voxels lie half a turn from what their headers say. Releases differ, so each is checked."""
    turns = [np.eye(4), HALF_TURN][:: -1 if turned_first else 1] if source.dataset else [np.eye(4)]
    faults = [contradictions(LabelMap(case.labels.voxels, case.labels.grid.moved(turn))) for turn in turns]
    if all(faults):
        raise InputError(
            f"{source.labels} contradicts its scan's header: {' and '.join(faults[0])}. "
            "Check the numbers, or give --orientation."
        )
    turn = turns[faults.index([])]
    if turn is not HALF_TURN:
        return case
    grid = case.scan.grid.moved(turn)
    notices = (*case.notices, "Scans were read half a turn from their headers, as those of ToothFairy must be.")
    return replace(
        case, scan=Volume(case.scan.voxels, grid), labels=LabelMap(case.labels.voxels, grid), notices=notices
    )
