"""What the app must ask before it can go on, with the pictures that it asks with."""

from __future__ import annotations

import io
import re
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
from PIL import Image

from pulpseg.app.library import Source
from pulpseg.app.patient import in_words, patient_of
from pulpseg.app.slices import windows_of
from pulpseg.core.errors import InputError
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import LETTERS, MissingGeometryError, Overrides, orientation_of
from pulpseg.io.scan import Scan
from pulpseg.report.page.packing import jpeg

SERIES_LINE = re.compile(r"^ +--series \d+ +(.*)$", re.MULTILINE)  # in the reader's list of choices
ANY_SPACING_MM = (0.2, 0.2, 0.2)  # with which a scan that records none is read, to be shown
ANY_ORIENTATION = "LPS"
SHOWN_VOXELS = 240  # along each axis, at most
VIEWS = {"front": "IL", "side": "IP", "below": "PL"}  # where each picture's rows and columns grow


@dataclass(frozen=True, eq=False)
class Question:
    kind: str  # "series", "geometry" or "scan"
    reason: str
    details: dict[str, Any] = field(default_factory=dict)
    shown: Volume | None = None


def question_for(error: InputError, source: Source) -> Question | None:
    """What would let the scan be read. None if no answer could."""
    if choices := SERIES_LINE.findall(str(error)):
        return Question("series", "There are several scans here.", {"choices": choices})
    if not isinstance(error, MissingGeometryError):
        return None
    for spacing, orientation in ((ANY_SPACING_MM, None), (None, ANY_ORIENTATION), (ANY_SPACING_MM, ANY_ORIENTATION)):
        trial = replace(source, spacing_mm=source.spacing_mm or spacing, orientation=source.orientation or orientation)
        try:
            scan = trial.read()
        except MissingGeometryError:
            continue
        lacking = ["its voxel size"] * bool(spacing) + ["which way the patient faces"] * bool(orientation)
        question = geometry_question(scan, f"This scan does not record {' or '.join(lacking)}.")
        question.details.update(lacks_spacing=bool(spacing), lacks_orientation=bool(orientation))
        return question
    return None


def geometry_question(scan: Scan, reason: str, contradicted: bool = False) -> Question:
    grid = scan.volume.grid
    details = {
        "orientation": orientation_of(grid),
        "spacing_mm": grid.spacing_mm[::-1].round(5).tolist(),
        "contradicted": contradicted,
        "patient": in_words(patient_of(scan)),
    }
    return Question("geometry", reason, details, _thinned(scan.volume))


def contradiction(error: InputError, scan: Scan) -> Question:
    """The refusal's first sentence says what was seen. The rest is about the command line."""
    seen = re.sub(r"^Read as \w+, ", "As the scan is recorded, ", str(error).split(". ")[0])
    return geometry_question(scan, f"{seen}.", contradicted=True)


def series_preview(source: Source, series: int) -> dict[str, Any]:
    """Its middle slice, and whose it is: one folder may hold two patients."""
    scan = replace(source, series=series, spacing_mm=ANY_SPACING_MM, orientation=ANY_ORIENTATION).read()
    middle = scan.volume.voxels[scan.volume.grid.shape[0] // 2]
    return {"jpeg": jpeg(_windowed(middle, scan.volume)), "patient": in_words(patient_of(scan))}


def projection(volume: Volume, orientation: str, view: str) -> bytes:
    """A PNG of the brightest voxels, as they would be seen if columns, rows and slices grew towards those letters."""
    Overrides(orientation=orientation)
    if view not in VIEWS:
        raise InputError(f"Expected one of the views {', '.join(VIEWS)}, but got {view!r}.")
    letters = orientation.upper()[::-1]
    lines = [LETTERS.index(letter) % 3 for letter in letters]
    rows, columns = (lines.index(LETTERS.index(letter) % 3) for letter in VIEWS[view])
    voxels = np.moveaxis(volume.voxels, (rows, columns), (0, 1))
    backwards = [n for n, axis in enumerate((rows, columns)) if letters[axis] != VIEWS[view][n]]
    brightest = np.flip(voxels.max(axis=2), tuple(backwards))
    sides_mm = (volume.grid.spacing_mm * volume.grid.shape)[[columns, rows]]
    width, height = np.ceil(2 * SHOWN_VOXELS * sides_mm / sides_mm.max()).astype(int).tolist()
    file = io.BytesIO()
    Image.fromarray(_windowed(brightest, volume)).resize((width, height), Image.Resampling.BICUBIC).save(file, "PNG")
    return file.getvalue()


def _thinned(volume: Volume) -> Volume:
    thinned = volume.crop(tuple(slice(None, None, 1 + size // SHOWN_VOXELS) for size in volume.grid.shape))
    return Volume(thinned.voxels.copy(), thinned.grid)


def _windowed(values: np.ndarray, volume: Volume) -> np.ndarray:
    black, white = windows_of(volume, None)["Teeth"]
    return np.interp(values, (black, white + 0.3 * (white - black)), (0, 255)).astype(np.uint8)
