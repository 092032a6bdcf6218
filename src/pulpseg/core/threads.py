"""Share work among the processor's cores. NumPy, SciPy and the codecs let other threads run."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, partial
from threading import Semaphore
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


# Where the cores are limited, all the threads of one job take turns on them, however deeply their work is nested.
_TURNS: ContextVar[Semaphore | None] = ContextVar("turns", default=None)


@contextmanager
def beside(work: Callable[[], R]) -> Iterator[Callable[[], R]]:
    """Gives a way to wait for the result. The work runs meanwhile or, with one core, when it is waited for."""
    if threads() == 1:
        yield cache(work)
        return
    with _job() as turns, ThreadPoolExecutor(1) as pool:
        future = pool.submit(_in_turn, turns, work)

        def result() -> R:
            with _resting(turns):
                return future.result()

        try:
            yield result
        finally:
            with _resting(turns):
                pool.shutdown()


def each(work: Callable[[T], R], items: Sequence[T], stage: str = "", progress: Progress = silent) -> list[R]:
    """In the items' order. After an error or Ctrl-C, no more are started."""
    results: list[R] = []
    if not items:
        return results
    progress(stage, 0, len(items))
    with _job() as turns, _resting(turns), ThreadPoolExecutor(threads()) as pool:
        try:
            for result in pool.map(lambda item: _in_turn(turns, partial(work, item)), items):
                results.append(result)
                progress(stage, len(results), len(items))
        finally:
            pool.shutdown(cancel_futures=True)
    return results


@contextmanager
def _job() -> Iterator[Semaphore]:
    """The turns of the job that this thread works on, or of a new one in which it holds the first."""
    free = cores() - 1 if os.environ.get("PULPSEG_THREADS") else sys.maxsize
    turns = _TURNS.get() or Semaphore(free)
    token = _TURNS.set(turns)
    try:
        yield turns
    finally:
        _TURNS.reset(token)


def _in_turn(turns: Semaphore, work: Callable[[], R]) -> R:
    _TURNS.set(turns)
    with turns:
        return work()


@contextmanager
def _resting(turns: Semaphore) -> Iterator[None]:
    turns.release()
    try:
        yield
    finally:
        turns.acquire()
