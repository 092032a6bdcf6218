"""Share work among the processor's cores. NumPy, SciPy and the codecs let other threads run."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

from pulpseg.core.progress import Progress, silent

T = TypeVar("T")
R = TypeVar("R")

MOST_THREADS = 4  # with more, they only wait for the interpreter


def cores() -> int:
    """A study shares the machine among its workers through PULPSEG_THREADS."""
    if given := os.environ.get("PULPSEG_THREADS"):
        return int(given)
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def threads() -> int:
    return min(cores(), MOST_THREADS)


@contextmanager
def beside(work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    """Gives a way to wait for the result. The work runs meanwhile or, with one core, when it is waited for."""
    if threads() == 1:
        yield cache(work)
        return
    with ThreadPoolExecutor(1) as pool:
        yield pool.submit(work).result


def each(work: Callable[[T], R], items: Sequence[T], stage: str = "", progress: Progress = silent) -> list[R]:
    """In the items' order. After an error or Ctrl-C, no more are started."""
    results: list[R] = []
    if not items:
        return results
    progress(stage, 0, len(items))
    with ThreadPoolExecutor(threads()) as pool:
        try:
            for result in pool.map(work, items):
                results.append(result)
                progress(stage, len(results), len(items))
        finally:
            pool.shutdown(cancel_futures=True)
    return results
