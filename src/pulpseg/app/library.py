"""The app's own folder: its cases, and the link from each to its scan, which a result itself never holds."""

from __future__ import annotations

import json
import os
import re
import secrets
import shutil
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

import cattrs
from platformdirs import user_data_path

from pulpseg.app import studies
from pulpseg.case.folder import INDEX
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.io.atomic import replacing
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan

FORMAT_VERSION = 1
ID = re.compile(r"[0-9a-f]{16}")


def new_id() -> str:
    return secrets.token_hex(8)


def now() -> str:
    return datetime.now().isoformat(timespec="seconds")


@dataclass(frozen=True)
class Source:
    """A scan on disk, and the user's answers on how to read it."""

    path: Path
    series: int | None = None
    spacing_mm: tuple[float, float, float] | None = None
    orientation: str | None = None
    trusted: bool = False  # its geometry stands, even if the anatomy contradicts it

    def read(self, progress: Progress = silent) -> Scan:
        return read_scan(self.path, self.spacing_mm, self.orientation, self.series, progress)


@dataclass(frozen=True)
class Link:
    id: str
    title: str  # the name of what the user opened
    source: Source | None = None
    result: Path | None = None  # if it lies outside the library
    simulated: bool = False
    scan_sha256: str | None = None
    sides_checked: bool = False
    opened: str = field(default_factory=now)
    format_version: int = FORMAT_VERSION


@dataclass(frozen=True)
class Library:
    folder: Path

    @classmethod
    def of_user(cls) -> Library:
        folder = Path(os.environ.get("PULPSEG_APP_FOLDER") or user_data_path("pulpseg", appauthor=False)).resolve()
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return cls(folder)

    @property
    def incoming(self) -> Path:
        """Where dropped files lie until they are read."""
        return self.folder / "incoming"

    def home_of(self, case_id: str) -> Path:
        return self.folder / "cases" / checked_id(case_id)

    def result_of(self, link: Link) -> Path:
        return link.result or self.home_of(link.id) / "result"

    def copy_of(self, link: Link) -> Path:
        """Of a scan that has no place on disk, as it was dropped or simulated. It holds no patient's details."""
        return self.home_of(link.id) / "scan.nii.gz"

    def has_result(self, link: Link) -> bool:
        return (self.result_of(link) / INDEX).is_file()

    def link(self, case_id: str) -> Link:
        try:
            return cattrs.structure(json.loads((self.home_of(case_id) / "link.json").read_bytes()), Link)
        except (FileNotFoundError, ValueError, cattrs.BaseValidationError) as error:
            raise InputError("This case is no longer in the app. Open its scan again.") from error

    def links(self) -> list[Link]:
        """The latest first."""
        links = []
        for home in self.folder.glob("cases/*"):
            with suppress(InputError):
                links.append(self.link(home.name))
        return sorted(links, key=lambda link: link.opened, reverse=True)

    def store(self, link: Link) -> Link:
        with replacing(self.home_of(link.id) / "link.json") as scratch:
            scratch.write_text(json.dumps(cattrs.unstructure(link), indent=1) + "\n", encoding="utf-8")
        return link

    def add(self, path: Path) -> Link:
        """A scan, a result or a study. A scan is known again only by its voxels, as every disc has the same path."""
        path = path.expanduser().resolve()
        if not path.exists():
            raise InputError(f"{path} does not exist.")
        folder = path.parent if path.name in (INDEX, "report.html", studies.STUDY, studies.PAGE) else path
        if studies.is_study(folder):
            folder = studies.result_in(folder)
        title = str(Path(*folder.parts[-2:]))
        if not (folder / INDEX).is_file():
            return self.store(Link(new_id(), title, Source(path)))
        known = next((link for link in self.links() if self.result_of(link) == folder), None)
        return known or self.store(Link(new_id(), title, result=folder))

    def in_study(self, study: Path) -> list[Link]:
        return [link for link in self.links() if studies.study_of(link.result) == study]

    def delete(self, case_id: str) -> None:
        """Only what lies in the library: never the user's scan, nor a result that they keep elsewhere."""
        for folder in (self.home_of(case_id), self.incoming / case_id):
            if folder.exists():
                shutil.rmtree(folder)


def checked_id(text: str) -> str:
    if not ID.fullmatch(text):
        raise InputError("There is no such case.")
    return text
