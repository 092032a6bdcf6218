"""What the start screen asks of the server."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from anyio import open_file
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from pulpseg.app import browsing
from pulpseg.app.desk import Desk
from pulpseg.app.endpoints import Given, refusal, route
from pulpseg.app.library import Link, new_id
from pulpseg.app.studies import study_of
from pulpseg.core.errors import InputError


def recent(desk: Desk, given: Given) -> list[dict[str, Any]]:
    """A study is listed once, by the scan that was last open."""
    listed: dict[Path | str, dict[str, Any]] = {}
    for link in desk.library.links():
        study = study_of(link.result)
        entry = {
            "id": link.id,
            "title": f"Study {study.name}" if study else link.title,
            "opened": link.opened,
            "done": desk.library.has_result(link),
            "elsewhere": link.result is not None,
        }
        listed.setdefault(study or link.id, entry)
    return [*listed.values()]


def delete(desk: Desk, given: Given) -> None:
    link = desk.library.link(given["unopened"])
    study = study_of(link.result)
    for leaving in desk.library.in_study(study) if study else [link]:
        desk.delete(leaving.id)


def add(desk: Desk, given: Given) -> str:
    if "dropped" in given:
        return browsing.add_dropped(desk.library, str(given["dropped"])).id
    if given.get("path"):
        return desk.library.add(Path(str(given["path"]))).id
    if not given.get("simulated"):
        raise InputError("Choose a scan's folder or file.")
    known = next((link for link in desk.library.links() if link.simulated), None)
    return (known or desk.library.store(Link(new_id(), "Simulated scan", simulated=True))).id


async def receive_file(request: Request) -> Response:
    library, drop = request.app.state.desk.library, request.path_params["drop"]
    try:
        path = browsing.place_for_drop(library, drop, request.query_params.get("name", ""))
        async with await open_file(path, "wb") as file:
            async for chunk in request.stream():
                await file.write(chunk)
    except (InputError, OSError) as error:
        return refusal(error)
    return Response(status_code=204)


ROUTES = [
    route("GET", "/folder", lambda _, given: browsing.listing(given.get("path", ""))),
    route("GET", "/cases", recent),
    route("POST", "/cases", add),
    route("DELETE", "/cases/{unopened}", delete),
    Route("/drops/{drop}", receive_file, methods=["PUT"]),
]
