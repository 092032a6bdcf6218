"""Where a study's scans run: on this machine, or on a Dask cluster."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager, suppress

import psutil

from pulpseg.core.errors import InputError
from pulpseg.core.threads import cores

BYTES_A_SCAN = 3e9
CORES_A_SCAN = 2
CONNECT_SECONDS = 15


def local_workers() -> int:
    return max(min(cores() // CORES_A_SCAN, int(psutil.virtual_memory().available / BYTES_A_SCAN)), 1)


@contextmanager
def local(workers: int) -> Iterator[Executor]:
    """Each thread only waits for its scan's process."""
    threads = ThreadPoolExecutor(workers)
    try:
        yield threads
    except BaseException:
        threads.shutdown(wait=False, cancel_futures=True)
        for child in psutil.Process().children():
            with suppress(psutil.Error):  # it may have just ended
                if any("worker.serve()" in word for word in child.cmdline()):
                    child.terminate()
        raise
    finally:
        threads.shutdown()


@contextmanager
def cluster(address: str) -> Iterator[Executor]:
    try:
        from distributed import Client
    except ImportError as error:
        raise InputError('--scheduler needs Dask. In the pulpseg folder, run: pip install ".[cluster]"') from error
    try:
        client = Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise InputError(f"No Dask scheduler answers at {address}: {error}") from error
    with client:
        yield client.get_executor(pure=False)
