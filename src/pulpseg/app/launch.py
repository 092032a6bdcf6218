"""Start the app, or go to the one that is running: two would each hold their own copy of a case."""

from __future__ import annotations

import shutil
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock, Timeout

from pulpseg.app.library import Library
from pulpseg.core.errors import InputError


def launch(path: Path | None, port: int, patience_s: float, announce: Callable[[str], None]) -> None:
    """`announce` is given the page's address. This returns when the app ends, or at once if it was running."""
    library = Library.of_user()
    place = "" if path is None else f"#{library.add(path).id}"
    address_file = library.folder / "address"
    running = FileLock(library.folder / "running.lock")
    # Held until the address is written, so that a second click on the shortcut never reads an old one.
    with FileLock(library.folder / "starting.lock"):
        try:
            running.acquire(blocking=False)
        except Timeout:
            address = address_file.read_text(encoding="utf-8")
            if port and f":{port}/" not in address:
                raise InputError(f"The app is running already, at {address}. Quit it, or leave --port out.") from None
            announce(address + place)
            return
        from pulpseg.app.server import Server  # slow to import, and a second start needs none

        server = Server(library, port)
        address_file.touch(mode=0o600)
        address_file.write_text(server.address, encoding="utf-8")
    try:
        shutil.rmtree(library.incoming, ignore_errors=True)  # what a killed app had not yet read
        announce(server.address + place)
        server.run(patience_s)
    finally:
        shutil.rmtree(library.incoming, ignore_errors=True)
        running.release()
