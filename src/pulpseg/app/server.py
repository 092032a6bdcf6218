"""Serve the app, on loopback alone and under a secret that is new at each start."""

from __future__ import annotations

import secrets
import socket
import time
from collections.abc import Callable
from pathlib import Path
from threading import Event, Thread

import uvicorn
from starlette.applications import Starlette
from starlette.responses import FileResponse
from starlette.routing import Mount, Route

from pulpseg.app import case_routes, start_routes
from pulpseg.app.desk import Desk
from pulpseg.app.endpoints import route
from pulpseg.app.guard import Guard
from pulpseg.app.library import Library
from pulpseg.core.errors import InputError
from pulpseg.report.page import document

LOOPBACK = "127.0.0.1"
PAGE = Path(__file__).parent / "page"
# With their types, which Windows would take from its registry, where they are often wrong.
FILES = {
    "/": (PAGE / "index.html", "text/html"),
    "/app.js": (PAGE / "app.js", "text/javascript"),
    "/app.css": (PAGE / "app.css", "text/css"),
    "/parts.css": (document.HERE / "parts.css", "text/css"),
}
TIDY_EVERY_S = 2.0


class Server:
    def __init__(self, library: Library, port: int = 0) -> None:
        """Port 0 is any that is free. Requests wait until `run`."""
        try:
            self._socket = socket.create_server((LOOPBACK, port))
        except (OSError, OverflowError) as error:
            raise InputError(f"Port {port} cannot be used: {error}. Choose another, or leave --port out.") from error
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # or each slice waits 40 ms
        host, secret = f"{LOOPBACK}:{self._socket.getsockname()[1]}", secrets.token_urlsafe(24)
        self.address = f"http://{host}/{secret}/"
        self._desk = Desk(library)
        own = [route("POST", "/quit", lambda *_: self.stop()), route("GET", "/alive", lambda *_: True)]
        routes = [
            *(Route(path, _sender(*file)) for path, file in FILES.items()),
            Mount("/api", routes=[*own, *start_routes.ROUTES, *case_routes.ROUTES]),
        ]
        app = Starlette(routes=[Mount(f"/{secret}", routes=routes)])
        app.state.desk = self._desk
        # No log of requests, which hold the secret and paths.
        config = uvicorn.Config(
            Guard(app, host, secret), lifespan="off", ws="none", log_config=None, access_log=False, proxy_headers=False
        )
        self._uvicorn = uvicorn.Server(config)

    def run(self, patience_s: float = float("inf")) -> None:
        """Until it is told to stop, or no page has been open for that long. Then every result is brought up to date."""
        ended = Event()

        def tidy() -> None:
            while not ended.wait(TIDY_EVERY_S):
                self._desk.tidy()
                if time.monotonic() - self._desk.heard_at > patience_s:
                    self.stop()

        tidying = Thread(target=tidy, daemon=True)
        tidying.start()
        try:
            self._uvicorn.run([self._socket])
        finally:
            ended.set()
            tidying.join()
            self._desk.close()

    def stop(self) -> None:
        self._uvicorn.should_exit = True


def _sender(path: Path, media_type: str) -> Callable[[object], FileResponse]:
    return lambda request: FileResponse(path, media_type=media_type)
