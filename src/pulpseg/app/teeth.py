"""The teeth as the page is sent them. Words and tables come from the report's own templates."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from typing import Any
from weakref import WeakKeyDictionary

from pulpseg.app.library import new_id
from pulpseg.case.watch import Rough
from pulpseg.core.grid import Grid, frame_along
from pulpseg.core.notation import FDI_NUMBERS, displayed, tooth_name
from pulpseg.core.tooth import Refined, Tooth
from pulpseg.core.volume import Volume
from pulpseg.export.shapes import Shape, shape_of
from pulpseg.export.tables import record_of
from pulpseg.report.page.chart import chart_of
from pulpseg.report.page.document import COARSEST_MM, DRAWN, TEMPLATES, noted
from pulpseg.report.page.mouth import PanoramaPicture
from pulpseg.report.page.summary import summary_of
from pulpseg.report.page.tooth import data_of
from pulpseg.study.answer.observations import is_in_doubt

GREY_MARGIN_MM = 5.0  # round a tooth, for the sections of its canals
FINEST_GREY_MM = 0.12
SENT = (*DRAWN, "id", "key", "number", "name", "flags", "review", "centre_lps_mm", "difficulty", "in_doubt", "html")


def _macros(template: str) -> Any:
    return TEMPLATES.get_template(template).module


class ToothViews:
    """Each is worked out once, as an edit leaves the teeth that it does not touch the very same objects."""

    def __init__(self) -> None:
        self.notation = "fdi"
        self._pages: WeakKeyDictionary[Tooth, dict[str, Any]] = WeakKeyDictionary()
        self._shapes: WeakKeyDictionary[Refined, Shape] = WeakKeyDictionary()
        self._shadows: WeakKeyDictionary[Volume, dict[str, Any]] = WeakKeyDictionary()
        self._outline_ids: WeakKeyDictionary[Volume, str] = WeakKeyDictionary()

    def page(self, tooth: Tooth) -> dict[str, Any]:
        """Its `key` changes with all that is drawn of it, but not with a note."""
        if tooth not in self._pages:
            record = record_of(tooth, self.notation)
            outlines = [self._outline_ids.setdefault(v, new_id()) for v in (tooth.refined.tooth, tooth.refined.pulp)]
            key = hashlib.sha256(json.dumps([outlines, record | {"review": None}]).encode()).hexdigest()[:16]
            page, figures = noted(record), _macros("figures.html")
            parts = ("findings", "canal_table", "apices", "difficulty", "facts", "changes", "checked")
            html = {part: getattr(figures, part)(page) for part in parts}
            self._pages[tooth] = page | {"key": key, "html": html, "in_doubt": is_in_doubt(record)}
        return self._pages[tooth]

    def listing(self, teeth: Sequence[Tooth], waiting: Sequence[Rough], asked: Sequence[int] | None) -> dict[str, Any]:
        """`waiting` are found, but not yet segmented."""
        pages = [self.page(tooth) for tooth in teeth]
        soon = [self._waiting(rough, rough.number) for rough in waiting if rough.number]
        return {
            "teeth": [{name: page[name] for name in SENT} for page in pages],
            "waiting": soon,
            "chart": _macros("mouth.html").chart_rows(chart_of([*soon, *pages], asked, self.notation), pages),
            "summary": _macros("mouth.html").summary(summary_of(pages)),
            "numbers": [(number, displayed(number, self.notation), tooth_name(number)) for number in FDI_NUMBERS],
        }

    def drawing(self, tooth: Tooth, in_patient: bool) -> dict[str, Any]:
        return data_of(tooth, self._shape(tooth), None, COARSEST_MM, in_patient)

    def on_panorama(self, panorama: PanoramaPicture, teeth: Sequence[Tooth], address: str) -> str:
        for tooth in teeth:
            if tooth.refined.tooth not in self._shadows:
                self._shadows[tooth.refined.tooth] = panorama.shadow_of(self._shape(tooth))
        pages = [self.page(tooth) | {"shadow": self._shadows[tooth.refined.tooth]} for tooth in teeth]
        return str(_macros("mouth.html").panorama_figure(panorama, pages, address))

    def _shape(self, tooth: Tooth) -> Shape:
        if tooth.refined not in self._shapes:
            self._shapes[tooth.refined] = shape_of(tooth)
        return self._shapes[tooth.refined]

    def _waiting(self, rough: Rough, number: int) -> dict[str, Any]:
        names = {"label": number, "number": number, "display": displayed(number, self.notation)}
        place = {"id": rough.id, "name": tooth_name(number), "centre_lps_mm": rough.centre_mm.tolist()}
        return names | place | {"waiting": True, "flags": ()}


def grey_round(tooth: Tooth, scan: Volume) -> Volume:
    """The scan's own values, in a box along the tooth."""
    frame = frame_along(tooth.axis, tooth.refined.tooth.grid.affine[:3, 1])
    voxel_mm = max(0.8 * float(scan.grid.spacing_mm.min()), FINEST_GREY_MM)
    grid = Grid.around(tooth.refined.points_mm[::7], voxel_mm, GREY_MARGIN_MM, frame)
    return Volume(scan.resample(grid, float("nan")), grid)
