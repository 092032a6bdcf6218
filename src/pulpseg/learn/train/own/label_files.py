"""Which of a scan's label files to learn from, and whose work it is."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path
from typing import Any

from pulpseg.case.case import Case
from pulpseg.case.edit_list import edits_in
from pulpseg.case.edits import Check
from pulpseg.case.folder import INDEX, LABELS, SEGMENTATION
from pulpseg.core.errors import InputError
from pulpseg.core.volume import LabelMap
from pulpseg.io import slicer
from pulpseg.io.files import has_suffix
from pulpseg.io.identity import file_digest
from pulpseg.io.images import READABLE, stem_of
from pulpseg.io.labels import read_labels
from pulpseg.learn.gou import annotation

LABEL_STEM = re.compile(r"(edited-\d+-)?labels|truth")  # `--overwrite` sets an edited label map aside as the first


class Author(StrEnum):
    PERSON = "own"
    LEVEL_SET = "level set"
    NETWORK = "network"


def is_labels(file: Path) -> bool:
    return _is_segmentation(file) or (has_suffix(file, READABLE) and bool(LABEL_STEM.fullmatch(stem_of(file))))


def labels_in(folder: Path) -> list[Path]:
    return [file for file in sorted(folder.glob("[!.]*")) if is_labels(file)]


def choose(files: Sequence[Path]) -> Path | None:
    """The one that a person worked on. Two such are refused, as either may hold corrections that the other lacks."""
    changed = [file for file in files if _is_edited_case(file) or not (_is_as_written(file) or _is_in_case(file))]
    if not changed:
        files = [file for file in files if file.name == LABELS] or files
    elif any(_is_recorded(file) for file in changed):
        files = changed
    else:
        files = _latest_step(changed)
    if len(files) > 1:
        raise InputError(f"{files[0]} and {files[1]} are both labels of one scan. Keep one.")
    return files[0] if files else None


def read_chosen(file: Path) -> tuple[LabelMap, list[str]]:
    """A case's label file may not show its latest edits yet."""
    return (Case.open(file.parent).result.labels, []) if _is_edited_case(file) else read_labels(file)


def author_of(file: Path) -> Author:
    if file.name == annotation.FILES[1] and file.with_name(annotation.FILES[0]).exists():
        return Author.LEVEL_SET
    # `measure` writes out the labels that it was given.
    if _is_as_written(file) and _record(file)["method"] != "labels" and not _is_edited_case(file):
        return Author.NETWORK
    return Author.PERSON


def _latest_step(files: Sequence[Path]) -> Sequence[Path]:
    """With no record to tell by: what was saved from 3D Slicer corrects what pulpseg wrote, or a plain label map."""
    segmentations = [file for file in files if _is_segmentation(file)]
    saved = [file for file in segmentations if file.name != SEGMENTATION]
    return saved or segmentations or files


def _is_edited_case(file: Path) -> bool:
    """Whether it stands for a case whose labels a person has edited or checked."""
    if file.name != LABELS or not _is_as_written(file):
        return False
    return any(edit.moves_labels or isinstance(edit, Check) for edit in edits_in(file.parent))


def _is_in_case(file: Path) -> bool:
    """Whether `measure` has made it an edit of the case beside it."""
    return file_digest(file) in _record(file)["measured"] and _is_edited_case(file.with_name(LABELS))


def _is_segmentation(file: Path) -> bool:
    return has_suffix(file, (slicer.SUFFIX,))


def _is_recorded(file: Path) -> bool:
    return file.name in _record(file)["sha256"]


def _is_as_written(file: Path) -> bool:
    return file.is_file() and _is_recorded(file) and _record(file)["sha256"][file.name] == file_digest(file)


def _record(file: Path) -> dict[str, Any]:
    """What the result beside a file says of its label files: their digests, their method, and which it took in."""
    index = file.with_name(INDEX)
    if not index.exists():
        return {"sha256": {}, "method": None, "measured": ()}
    try:
        document = json.loads(index.read_bytes())
        provenance = document["provenance"]
        measured = provenance.get("measured_sha256", ())
        return {"sha256": dict(document.get("sha256", {})), "method": provenance["method"], "measured": measured}
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise InputError(f"{index} is damaged, so it cannot tell which labels were edited: {error!r}") from error
