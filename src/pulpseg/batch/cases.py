"""Give each scan of a study its own folder, the same one on every run."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import replacing
from pulpseg.io.files import has_suffix
from pulpseg.io.images import READABLE, stem_of

FORMAT_VERSION = 1
OWNER = "case.json"
STUDY_FILES = ("study.json", "index.html", "scans.csv", "teeth.csv", "roots.csv", "canals.csv")
WHOLE_FILES = (*READABLE, ".zip", ".tif", ".tiff")
LONGEST_NAME = 60


@dataclass(frozen=True)
class Case:
    scan: Path  # as the user gave it
    folder: Path
    fingerprint: str  # of its files' names, sizes and times
    foreign: bool  # the folder holds a result that no study made, and may not be replaced


def digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()


def claim(scans: Sequence[Path], out: Path, overwrite: bool = False) -> list[Case]:
    """A folder is marked before any work, so that a correction in it can never pass to another scan."""
    sources = {digest(scan.resolve()): scan for scan in scans}
    owners = {file.parent.name: _owner(file) for file in sorted(out.glob(f"*/{OWNER}"))}
    stems = Counter(_stem(scan).casefold() for scan in sources.values())
    cases = []
    for source, scan in sources.items():
        fingerprint, stem = _fingerprint(scan, out), _stem(scan)
        own = [name for name, owner in owners.items() if owner[0] == source]
        moved = [name for name, (was, files) in owners.items() if files == fingerprint != "" and was not in sources]
        taken = stems[stem.casefold()] > 1 or stem.casefold() in map(str.casefold, (*owners, *STUDY_FILES))
        taken |= (out / stem).is_file() or (out / stem).resolve() in (scan.resolve(), *scan.resolve().parents)
        name = [*own, *moved, f"{stem}-{source[:8]}" if taken else stem][0]
        foreign = not overwrite and name not in owners and (out / name / "teeth.json").exists()
        if fingerprint and not foreign and owners.get(name) != (source, fingerprint):
            with replacing(out / name / OWNER) as scratch:
                record = {"format_version": FORMAT_VERSION, "source": source, "files": fingerprint}
                scratch.write_text(json.dumps(record) + "\n", encoding="utf-8")
        owners[name] = (source, fingerprint)
        cases.append(Case(scan, out / name, fingerprint, foreign))
    return cases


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
    """Empty if the scan is not there."""
    if not scan.exists():
        return ""
    folder = (scan if scan.is_dir() else scan.parent).resolve()
    if scan.is_file() and has_suffix(scan, WHOLE_FILES):
        files = [file for file in folder.iterdir() if file.name == scan.name or _is_its_voxels(file, scan)]
    else:  # one DICOM file stands for those beside it
        files = [*folder.glob("**/*" if scan.is_dir() or scan.name.upper() == "DICOMDIR" else "*")]
    study = out.resolve()
    stats = {
        f: f.stat() for f in files if f.is_file() and (study not in f.parents or study in (folder, *folder.parents))
    }
    return digest(sorted((file.relative_to(folder).as_posix(), s.st_size, s.st_mtime_ns) for file, s in stats.items()))


def _is_its_voxels(file: Path, scan: Path) -> bool:
    return file.name in (f"{stem_of(scan)}.{suffix}" for suffix in ("raw", "zraw", "raw.gz"))
