"""Turn plain functions into routes."""

from __future__ import annotations

import json
import time
from collections.abc import Callable
from typing import Any, TypeVar

import cattrs
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from pulpseg.app.desk import Desk
from pulpseg.app.open_case import in_words
from pulpseg.core.errors import InputError, PulpsegError

T = TypeVar("T")
Given = dict[str, Any]


def route(method: str, path: str, handler: Callable[[Any, Given], object]) -> Route:
    """The handler gets the case that the path names, or else the desk, and all the request's values in one mapping.

    It runs in a thread, and gives a response or what to send as JSON.
    """

    def answer(request: Request, body: bytes) -> Response:
        desk: Desk = request.app.state.desk
        desk.heard_at = time.monotonic()
        try:
            given = {**_parsed(body), **request.query_params, **request.path_params}
            result = handler(desk.get(given["case"]) if "{case}" in path else desk, given)
        except Exception as error:  # whatever it is, the page must hear of it
            return refusal(error)
        return result if isinstance(result, Response) else JSONResponse(result)

    async def endpoint(request: Request) -> Response:
        return await run_in_threadpool(answer, request, await request.body())

    return Route(path, endpoint, methods=[method])


def refusal(error: Exception) -> Response:
    return Response(in_words(error), 400 if isinstance(error, PulpsegError | OSError) else 500, media_type="text/plain")


def checked(value: object, kind: type[T]) -> T:
    try:
        return cattrs.structure(value, kind)
    except (cattrs.BaseValidationError, ValueError, TypeError) as error:
        raise InputError(f"The request is not understood: {'; '.join(cattrs.transform_error(error))}.") from error


def _parsed(body: bytes) -> Given:
    try:
        return dict(json.loads(body or b"{}"))
    except (ValueError, TypeError) as error:
        raise InputError("Expected the request to be a JSON object.") from error
