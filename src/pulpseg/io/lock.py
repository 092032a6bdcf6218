"""One writer at a time in a folder."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from pulpseg.core.errors import InputError

LOCK = ".pulpseg-lock"


@contextmanager
def locked(folder: Path, wait: bool = True) -> Iterator[None]:
    """The thread that holds the lock may take it again. The system frees it if its process is killed."""
    path = folder.resolve() / LOCK
    lock = FileLock(path, is_singleton=True)
    try:
        lock.acquire(blocking=wait)
    except Timeout as error:
        raise InputError(f"Another pulpseg is at work in {folder}. Let it finish first.") from error
    try:
        yield
    finally:
        if lock.lock_counter == 1:
            with suppress(OSError):  # Windows removes no open file, but there filelock does so on release
                path.unlink()
        lock.release()
