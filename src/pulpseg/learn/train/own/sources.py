"""Find the scans of a user's folder with their labels, and read and check each."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from pulpseg.core.errors import InputError
from pulpseg.core.notation import is_pulp, whole_teeth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io import nnunet, slicer
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import Overrides, check_size
from pulpseg.io.images import READABLE, stem_of
from pulpseg.io.label_names import PROSTHESIS
from pulpseg.io.labels import check_fits
from pulpseg.io.read import read_scan
from pulpseg.learn.gou import annotation
from pulpseg.learn.train.own.label_files import Author, author_of, choose, is_labels, labels_in, read_chosen
from pulpseg.learn.train.own.posture import HALF_TURN, contradictions

BESIDE = ".labels"  # NAME.labels.nii.gz, or the folder NAME.labels, belongs to the scan NAME
SCAN_FILES = (*READABLE, ".dcm", ".tif", ".tiff", ".zip")


@dataclass(frozen=True)
class Source:
    name: str
    scan: Path
    labels: Path | None
    dataset: nnunet.Dataset | None = None
    passed_over: int = 0  # other label files of this scan


@dataclass(frozen=True, eq=False)
class LabelledScan:
    scan: Volume
    labels: LabelMap  # on the scan's grid
    trusted: frozenset[int]  # the teeth to learn from
    author: Author = Author.PERSON
    complete: bool = False  # whether what has no label is surely no tooth
    notices: tuple[str, ...] = ()

    @property
    def automatic(self) -> bool:
        """Labels that no person checked may lack thin canals."""
        return self.author is not Author.PERSON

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
            labels.setdefault(name, []).extend(labels_in(entry) if entry.is_dir() else [entry])
            if not labels[name]:
                raise InputError(f"{entry} holds no labels.nii.gz and no {slicer.SUFFIX} file.")
        elif scans.setdefault(stem_of(entry), entry) != entry:
            raise InputError(f"{folder} holds two scans named {stem_of(entry)}.")
    if orphans := [files[0] for name, files in labels.items() if name not in scans]:
        raise InputError(f"{orphans[0]} has no scan of the same name beside it.")
    sources = []
    for name, entry in scans.items():
        files = [*labels.get(name, ()), *labels_in(entry)]
        sources.append(Source(name, _scan_in(entry), choose(files), passed_over=len(files[1:])))
    return sources


def _scan_in(entry: Path) -> Path:
    volumes = [file for file in entry.glob("[!.]*") if has_suffix(file, READABLE) and not is_labels(file)]
    return volumes[0] if len(volumes) == 1 else entry / "scan" if (entry / "scan").is_dir() else entry


def read_source(source: Source, overrides: Overrides, series: int | None) -> LabelledScan | Volume:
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
    labels, notices = (source.dataset.labels(path, overrides), []) if source.dataset else read_chosen(path)
    check_fits(labels, path, scan.grid, source.scan)
    labels = labels.on(scan.grid)
    teeth = frozenset(np.unique(whole_teeth(labels.voxels[labels.voxels > 0])).tolist()) - {PROSTHESIS}
    if not teeth and not source.dataset:
        raise InputError(f"{path} is empty: it labels no tooth.")
    author = author_of(path)
    if author is Author.LEVEL_SET:
        teeth &= annotation.read_trusted(path.with_name(annotation.FILES[0]))
    if author is Author.NETWORK:
        notices = [*notices, f"{source.name}: its labels are unedited since `segment`, and count as the network's."]
    elif source.passed_over:
        notices = [*notices, f"{source.name}: of its label files, {path.name} was taken."]
    return _upright(
        LabelledScan(scan, labels, teeth, author, bool(source.dataset), tuple(notices)), source, turned_first
    )


def _upright(case: LabelledScan, source: Source, turned_first: bool) -> LabelledScan:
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
