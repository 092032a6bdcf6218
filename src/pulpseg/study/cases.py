"""Give each scan of a study its own folder, the same one on every run."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent, track
from pulpseg.core.volume import Volume
from pulpseg.io.atomic import replacing
from pulpseg.io.files import has_suffix
from pulpseg.io.geometry import Overrides
from pulpseg.io.identity import file_digest, scan_digest
from pulpseg.io.images import DETACHED, READABLE, read_image, stem_of
from pulpseg.io.read import read_scan
from pulpseg.study.answer import ANSWER_FILES
from pulpseg.study.corrections import provenance_in

FORMAT_VERSION = 1
OWNER = "case.json"
STUDY_FILES = (
    "study.json",
    "index.html",
    "scans.csv",
    "teeth.csv",
    "roots.csv",
    "canals.csv",
    "lesions.csv",
    *ANSWER_FILES,
)
WHOLE_FILES = (*READABLE, ".zip", ".tif", ".tiff")
LONGEST_NAME = 60


@dataclass(frozen=True)
class StudyScan:
    scan: Path  # as the user gave it
    folder: Path
    fingerprint: str  # of its files' names and contents
    foreign: bool  # the folder holds a result that no study made, and may not be replaced


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def claim(
    scans: Sequence[Path], out: Path, overwrite: bool = False, reading: Sequence[Any] = (), progress: Progress = silent
) -> list[StudyScan]:
    """A folder is marked before any work, so that a correction in it can never pass to another scan.

    `reading` is the spacing, orientation and series with which the scans are read.
    """
    sources = {digest(scan.resolve()): scan for scan in scans}
    owners = {file.parent.name: _owner(file) for file in sorted(out.glob(f"*/{OWNER}"))}
    stems = Counter(_stem(scan).casefold() for scan in sources.values())
    cases = []
    for source, scan in track([*sources.items()], "Checking the scans", progress):
        fingerprint, stem = _fingerprint(scan, out), _stem(scan)
        own = [name for name, owner in owners.items() if owner[0] == source]
        unowned = {name: files for name, (was, files) in owners.items() if was not in sources}
        moved = [name for name, files in unowned.items() if files == fingerprint != ""]
        if not own and not moved:
            namesakes = [out / name for name in unowned if name == stem or name.startswith(f"{stem}-")]
            moved = _made_from(scan, namesakes, reading)
        taken = stems[stem.casefold()] > 1 or stem.casefold() in map(str.casefold, (*owners, *STUDY_FILES))
        taken |= (out / stem).is_file() or (out / stem).resolve() in (scan.resolve(), *scan.resolve().parents)
        name = [*own, *moved, f"{stem}-{source[:8]}" if taken else stem][0]
        foreign = not overwrite and name not in owners and (out / name / "teeth.json").exists()
        if fingerprint and not foreign and owners.get(name) != (source, fingerprint):
            with replacing(out / name / OWNER) as scratch:
                record = {"format_version": FORMAT_VERSION, "source": source, "files": fingerprint}
                scratch.write_text(json.dumps(record) + "\n", encoding="utf-8")
        owners[name] = (source, fingerprint)
        cases.append(StudyScan(scan, out / name, fingerprint, foreign))
    return cases


def voxels_in_first_format(provenance: Mapping[str, Any]) -> str | None:
    """The first studies recorded a scan's `bytes_digest`, and knew its files only by their sizes and times."""
    return provenance.get("study", {}).get("voxels")


def bytes_digest(scan: Volume) -> str:
    return hashlib.sha256(scan.voxels.data).hexdigest()


def _made_from(scan: Path, folders: Sequence[Path], reading: Sequence[Any]) -> list[str]:
    """The names of those whose results are in the first format, and of this scan's voxels."""
    recorded = {folder.name: voxels_in_first_format(provenance_in(folder)) for folder in folders}
    if not any(recorded.values()):
        return []
    try:
        voxels = bytes_digest(read_scan(scan, *reading).volume)
    except (InputError, OSError):  # its worker will say why
        return []
    return [name for name, digest in recorded.items() if digest == voxels]


def _owner(path: Path) -> tuple[str, str]:
    try:
        record = json.loads(path.read_bytes())
        return record["source"], record["files"]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(
            f"{path} is damaged, so its folder's scan is unknown. Move the folder out of the study."
        ) from error


def _stem(scan: Path) -> str:
    """A name that any system takes for a folder."""
    path = Path(os.path.abspath(scan))  # noqa: PTH100, as a link's own name is wanted
    stem = stem_of(path.parent if path.name.upper() == "DICOMDIR" else path)
    stem = re.sub(r"\.(zip|dcm|tiff?)$", "", stem, flags=re.IGNORECASE)
    return re.sub(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]', "_", stem)[:LONGEST_NAME].strip(". ") or "scan"


def _fingerprint(scan: Path, out: Path) -> str:
    """Empty if the scan is not there. Sizes and times will not do: one scanner's files share both."""
    if not scan.exists():
        return ""
    folder = (scan if scan.is_dir() else scan.parent).resolve()
    if scan.is_file() and has_suffix(scan, WHOLE_FILES):
        files = [folder / scan.name]
    else:  # one DICOM file stands for those beside it
        files = [*folder.glob("**/*" if scan.is_dir() or scan.name.upper().startswith("DICOMDIR") else "*")]
    study = out.resolve()
    if study not in (folder, *folder.parents):
        files = [file for file in files if study not in file.parents]
    contents = sorted((file.relative_to(folder).as_posix(), _content(file)) for file in files if file.is_file())
    # Two files of one folder may stand for two series.
    return digest(contents, None if scan.is_dir() else scan.name)


def _content(file: Path) -> str:
    with suppress(InputError, OSError):  # the scan's worker will say why, if it needs the file
        if has_suffix(file, DETACHED):  # its voxels are in a file that it names
            return file_digest(file) + scan_digest(read_image(file, Overrides(1.0, "LPS")))
        return file_digest(file)
    return "unreadable"
