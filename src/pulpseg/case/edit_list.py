"""edits.json: a case's edits alone, which is small enough to write after each."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from pulpseg.case.edits import Edit, from_json, to_json
from pulpseg.case.folder import EDITS, index_of
from pulpseg.case.history import Entry
from pulpseg.case.result import Result
from pulpseg.core.errors import InputError

FORMAT_VERSION = 1


@dataclass(frozen=True)
class EditList:
    scan: str = ""  # whose places the edits name
    done: tuple[Entry, ...] = ()
    undone: tuple[Entry, ...] = ()

    @classmethod
    def of(cls, result: Result) -> EditList:
        done, undone = (
            tuple((s.edit, s.text) for s in steps) for steps in (result.history.steps, result.history.undone)
        )
        return cls(_scan_of(result), done, undone)

    @property
    def edits(self) -> list[Edit]:
        return [edit for edit, _ in self.done]

    def to_bytes(self) -> bytes:
        done, undone = ([{"text": text, "edit": to_json(e)} for e, text in own] for own in (self.done, self.undone))
        document = {"format_version": FORMAT_VERSION, "scan": self.scan, "edits": done, "undone": undone}
        return json.dumps(document).encode() + b"\n"


def bytes_in(folder: Path) -> bytes | None:
    try:
        return (folder / EDITS).read_bytes()
    except FileNotFoundError:
        return None


def parse(content: bytes | None, folder: Path) -> EditList:
    if content is None:
        return EditList()
    try:
        document = json.loads(content)
        if document["format_version"] > FORMAT_VERSION:
            raise InputError("It is from a later pulpseg. Upgrade to open it.")
        done, undone = (tuple((from_json(e["edit"]), str(e["text"])) for e in document[k]) for k in ("edits", "undone"))
        return EditList(document["scan"], done, undone)
    except (ValueError, KeyError, TypeError, InputError) as error:
        raise InputError(
            f"{folder / EDITS} cannot be read. Restore it, or move it away to open the case as last exported. {error}"
        ) from error


def edits_in(folder: Path) -> list[Edit]:
    return parse(bytes_in(folder), folder).edits


def digest_of(edits: Iterable[Edit]) -> str:
    return hashlib.sha256(json.dumps([*map(to_json, edits)]).encode()).hexdigest()


def is_exported(folder: Path) -> bool:
    """Whether the folder's other files show its edits as they are now."""
    exported = index_of(folder).get("edits_sha256", digest_of([]))
    return not (folder / EDITS).exists() or digest_of(edits_in(folder)) == exported


def _scan_of(result: Result) -> str:
    """The same voxels may come with another origin, and then every place is another."""
    corners = result.grid.corners_mm
    middle = (corners.mean(axis=0).round(1) + 0.0).tolist()
    return hashlib.sha256(json.dumps([result.provenance.get("scan_sha256"), middle]).encode()).hexdigest()
