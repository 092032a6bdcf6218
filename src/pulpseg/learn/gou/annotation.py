"""Annotate a whole scan, and store the outcome."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from functools import cached_property, partial
from pathlib import Path

from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.case.pipeline import finish_teeth, survey_teeth
from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.core.threads import beside, each
from pulpseg.core.tooth import Tooth
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.export.labels import paste
from pulpseg.export.tables import DISCLAIMER
from pulpseg.io.folder import publishing
from pulpseg.io.images import write_image
from pulpseg.learn.gou.sheet import draw_sheet
from pulpseg.nn.runner import resolve_device
from pulpseg.papers.gou.band import SETTINGS
from pulpseg.papers.gou.levelset import Settings
from pulpseg.papers.gou.quality import Quality, judge
from pulpseg.papers.gou.teeth import outline_tooth

FORMAT_VERSION = 1
FILES = ("annotation.json", "labels.nii.gz", "sheet.png")


@dataclass(frozen=True, eq=False)
class Annotation:
    teeth: dict[Tooth, Quality]
    scan: Volume
    settings: Settings

    @cached_property
    def labels(self) -> LabelMap:
        return paste([*self.teeth], self.scan.grid).dense()

    @property
    def trusted(self) -> frozenset[int]:
        return frozenset(tooth.label for tooth, quality in self.teeth.items() if not quality.doubts)

    def save(self, folder: Path, overwrite: bool = False) -> None:
        document = {
            "format_version": FORMAT_VERSION,
            "disclaimer": DISCLAIMER,
            "level_set": asdict(self.settings),
            "teeth": [
                {"label": tooth.label, "quality": q.score, "doubts": q.doubts, "train": not q.doubts}
                for tooth, q in self.teeth.items()
            ],
        }
        with publishing(folder, FILES[0], overwrite) as scratch:
            (scratch / FILES[0]).write_text(json.dumps(document, indent=2) + "\n", encoding="utf-8")
            with beside(partial(draw_sheet, scratch / FILES[2], self.teeth)) as drawn:
                labels = paste([*self.teeth], self.scan.grid)
                write_image(labels, scratch / FILES[1], f"pulpseg level-set labels, format {FORMAT_VERSION}")
                drawn()


def annotate(
    scan: Volume,
    model: Path | None = None,
    device: str = "auto",
    settings: Settings = SETTINGS,
    progress: Progress = silent,
    trust_geometry: bool = False,
) -> Annotation:
    locator = VolumeLocator.of(model, resolve_device(device))
    survey, numbering = survey_teeth(scan, locator, locator, progress, trust_geometry)
    teeth = finish_teeth(survey, numbering, partial(outline_tooth, settings=settings), progress).teeth
    qualities = each(lambda tooth: judge(tooth, survey.with_id(tooth.id)), teeth)
    return Annotation(dict(zip(teeth, qualities, strict=True)), scan, settings)


def read_trusted(path: Path) -> frozenset[int]:
    """The labels that an annotation.json, perhaps edited, lets into training."""
    try:
        document = json.loads(path.read_bytes())
        if (version := document["format_version"]) != FORMAT_VERSION:
            raise InputError(f"{path} has format {version!r}; this pulpseg reads format {FORMAT_VERSION}.")
        rows = [(tooth["label"], tooth["train"]) for tooth in document["teeth"]]
    except (ValueError, KeyError, TypeError) as error:
        raise InputError(f"{path} is damaged or incomplete: {error!r}") from error
    for label, train in rows:
        if type(label) is not int or not isinstance(train, bool):
            raise InputError(f'{path}: expected a whole "label", and true or false for "train": {label!r}, {train!r}.')
    return frozenset(label for label, train in rows if train)
