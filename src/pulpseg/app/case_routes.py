"""What a case's page asks of the server."""

from __future__ import annotations

import json
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import cattrs
import numpy as np
from starlette.responses import HTMLResponse, Response

from pulpseg.app import downloads, patient, questions, slices, studies
from pulpseg.app.desk import Desk
from pulpseg.app.endpoints import Given, checked, route
from pulpseg.app.library import Source
from pulpseg.app.open_case import OpenCase
from pulpseg.app.teeth import grey_round
from pulpseg.case import edits
from pulpseg.case.case import Case
from pulpseg.case.edits.edit import all_canals
from pulpseg.core.errors import InputError
from pulpseg.core.tooth import Tooth
from pulpseg.io.geometry import Overrides
from pulpseg.io.scan import Scan
from pulpseg.report.page.letter import letter_of
from pulpseg.report.page.mouth import PanoramaPicture
from pulpseg.report.page.packing import place_of
from pulpseg.report.page.surroundings import structures_of
from pulpseg.report.page.tooth import scan_sides

STALE = "This tooth has just changed, perhaps in another window. Look at it again first."


def state(desk: Desk, given: Given) -> dict[str, Any]:
    """Small, as the page asks for it several times a second. The teeth are asked for when `revision` changes."""
    opened = desk.get(given["id"])
    if opened.same_as:
        desk.merge(opened, opened.same_as)
        return {"same_as": opened.same_as.id}
    link, question = opened.link, opened.question
    return {
        "progress": opened.progress,  # first, so that a page which sees it end is sent all that it brought
        "title": link.title,
        "simulated": link.simulated,
        "sides_checked": link.sides_checked,
        "own_result": link.result is None,
        "folder": str(desk.library.result_of(link)),
        "question": question and {"kind": question.kind, "reason": question.reason, **question.details},
        "failure": opened.failure,
        "scan": opened.scan and _scan_state(opened, opened.scan),
        "study": opened.study and {"folder": str(opened.study), "behind": opened.tables_behind},
        "revision": opened.revision,
    }


def _scan_state(opened: OpenCase, scan: Scan) -> dict[str, Any]:
    grid = scan.volume.grid
    return {
        "id": opened.scan_id,
        "patient": opened.patient,
        "is_dicom": scan.series is not None,
        "low_mm": grid.corners_mm.min(axis=0).tolist(),
        "high_mm": grid.corners_mm.max(axis=0).tolist(),
        "spacing_mm": grid.spacing_mm.tolist(),
        "windows": opened.windows,
        "panorama": ("ready" if opened.panorama and opened.in_patient else "none") if opened.surveyed else "coming",
    }


def teeth(opened: OpenCase, given: Given) -> dict[str, Any]:
    revision, case = opened.revision, opened.case
    asked = case.result.provenance.get("teeth_asked_for") if case else None
    return opened.views.listing(opened.teeth, opened.waiting, asked) | {
        "revision": revision,
        "sides": scan_sides(opened.in_patient),
        "editable": case is not None,
        "notices": case.result.notices if case else opened.scan.notices if opened.scan else (),
        "steps": [{"text": step.text, "problem": step.problem} for step in case.steps] if case else [],
        "can_redo": bool(case and case.undone),
    }


def prefer(opened: OpenCase, given: Given) -> None:
    opened.prefer(checked(given.get("point"), tuple[float, float, float]))


def _tooth(opened: OpenCase, key: object) -> Tooth:
    """By the key of what the page shows, so that no edit lands on a tooth that has since changed."""
    for tooth in opened.teeth:
        if opened.views.page(tooth)["key"] == key:
            return tooth
    raise InputError(STALE)


def _scan(opened: OpenCase) -> Scan:
    if opened.scan is None:
        raise InputError("The scan is not open.")
    return opened.scan


def _source(opened: OpenCase) -> Source:
    if opened.link.source is None:
        raise InputError("This case has no scan on disk.")
    return opened.link.source


def _panorama(opened: OpenCase) -> PanoramaPicture:
    if opened.panorama is None:
        raise InputError("There is no panorama.")
    return opened.panorama


def _floats(values: np.ndarray, **headers: str) -> Response:
    return Response(values.astype("<f4").tobytes(), headers=headers, media_type="application/octet-stream")


def cut(opened: OpenCase, given: Given) -> Response:
    return _floats(slices.cut(_scan(opened).volume, checked(given, slices.Plane)))


def drawing(opened: OpenCase, given: Given) -> dict[str, Any]:
    return opened.views.drawing(_tooth(opened, given["key"]), opened.in_patient)


def grey(opened: OpenCase, given: Given) -> Response:
    volume = grey_round(_tooth(opened, given["key"]), _scan(opened).volume)
    return _floats(volume.voxels, place=json.dumps(place_of(volume.grid)))


def anatomy(opened: OpenCase, given: Given) -> list[dict[str, Any]]:
    return structures_of(opened.finished_case().result.anatomy)


def panorama(opened: OpenCase, given: Given) -> str:
    picture = _panorama(opened)
    return opened.views.on_panorama(picture, opened.teeth, f"data:image/jpeg;base64,{picture.jpeg}")


def panorama_point(opened: OpenCase, given: Given) -> list[float]:
    return _panorama(opened).point_at(*checked(given.get("pixel"), tuple[float, float])).tolist()


def series_preview(opened: OpenCase, given: Given) -> dict[str, Any]:
    return questions.series_preview(_source(opened), given["series"])


def projection(opened: OpenCase, given: Given) -> Response:
    if opened.question is None or opened.question.shown is None:
        raise InputError("Nothing is being asked about the scan's geometry.")
    picture = questions.projection(opened.question.shown, given["orientation"], given["view"])
    return Response(picture, media_type="image/png")


def ask_geometry(opened: OpenCase, given: Given) -> None:
    opened.stop()
    opened.question = questions.geometry_question(_scan(opened), "Does the scan lie as these pictures say?")


def answer(opened: OpenCase, given: Given) -> None:
    """Any of a source's fields. A new `path` is where the case's scan has gone."""
    opened.stop()
    if "path" in given:
        source = replace(opened.link.source or Source(Path()), path=Path(str(given["path"])), series=None)
    else:
        source = checked(cattrs.unstructure(_source(opened)) | given, Source)
    Overrides(source.spacing_mm, source.orientation)
    if given.get("anew"):  # the teeth were found with the wrong geometry, and the user has agreed to lose them
        if opened.link.result:
            raise InputError("This result was not made by the app. Open its scan to find the teeth anew.")
        opened.case = None
        shutil.rmtree(opened.library.result_of(opened.link))
    opened.read_anew(source)


def confirm_sides(opened: OpenCase, given: Given) -> None:
    opened.link = opened.library.store(replace(opened.link, sides_checked=True))


def edit(opened: OpenCase, given: Given) -> dict[str, Any]:
    """An edit as the case stores it, but that a tooth is named by its key, and a canal by its index."""

    def apply(case: Case) -> None:
        fields = checked(given.get("edit"), dict[str, Any])
        if "tooth" in fields:
            tooth = _tooth(opened, fields["tooth"])
            fields["tooth"] = [*edits.place(tooth)]
            if "canal" in fields:
                canal = dict(enumerate(all_canals(tooth))).get(checked(fields["canal"], int))
                if canal is None:
                    raise InputError(STALE)
                fields["canal"] = [*edits.place(tooth, canal)]
        case.apply(edits.from_json(fields))

    opened.change(apply)
    return teeth(opened, given)


def undo(opened: OpenCase, given: Given) -> dict[str, Any]:
    opened.change(Case.undo)
    return teeth(opened, given)


def redo(opened: OpenCase, given: Given) -> dict[str, Any]:
    opened.change(Case.redo)
    return teeth(opened, given)


def letter(opened: OpenCase, given: Given) -> Response:
    result = opened.finished_case().result
    tooth = next((tooth for tooth in result.teeth if tooth.id == given["tooth"]), None)
    if tooth is None:
        raise InputError("This tooth is no longer in the case.")
    scan = (result.scan, result.levels) if result.scan and result.levels else None
    named = patient.in_words(opened.patient) if "named" in given else None
    return HTMLResponse(
        letter_of(result.document(), tooth, scan, result.anatomy, opened.in_patient, result.notation, named)
    )


def download(opened: OpenCase, given: Given) -> Response:
    return Response(downloads.content_of(opened, given["name"]), media_type="application/octet-stream")


def _study(opened: OpenCase) -> Path:
    if opened.study is None:
        raise InputError("This case is not part of a study.")
    return opened.study


def study_scans(opened: OpenCase, given: Given) -> list[dict[str, Any]]:
    own = opened.library.result_of(opened.link).name
    rows = studies.done_scans(_study(opened))
    return [{"name": row["scan"], "in_doubt": row["teeth_in_doubt"], "open": row["scan"] == own} for row in rows]


def open_in_study(opened: OpenCase, given: Given) -> str:
    return opened.library.add(studies.result_in(_study(opened), checked(given.get("scan"), str))).id


ROUTES = [
    route("GET", "/cases/{id}", state),
    route("POST", "/cases/{case}/start", lambda opened, _: opened.start()),
    route("POST", "/cases/{case}/cancel", lambda opened, _: opened.cancel()),
    route("POST", "/cases/{case}/prefer", prefer),
    route("GET", "/cases/{case}/series/{series:int}", series_preview),
    route("GET", "/cases/{case}/projections/{orientation}/{view}", projection),
    route("POST", "/cases/{case}/ask-geometry", ask_geometry),
    route("POST", "/cases/{case}/answer", answer),
    route("POST", "/cases/{case}/confirm-sides", confirm_sides),
    route("POST", "/cases/{case}/slice", cut),
    route("GET", "/cases/{case}/panorama", panorama),
    route("POST", "/cases/{case}/panorama-point", panorama_point),
    route("GET", "/cases/{case}/anatomy", anatomy),
    route("GET", "/cases/{case}/study", study_scans),
    route("POST", "/cases/{case}/study", open_in_study),
    route("GET", "/cases/{case}/teeth", teeth),
    route("GET", "/cases/{case}/teeth/{key}/drawing", drawing),
    route("GET", "/cases/{case}/teeth/{key}/grey", grey),
    route("POST", "/cases/{case}/edit", edit),
    route("POST", "/cases/{case}/undo", undo),
    route("POST", "/cases/{case}/redo", redo),
    route("GET", "/cases/{case}/letters/{tooth:int}", letter),
    route("GET", "/cases/{case}/files/{name}", download),
]
