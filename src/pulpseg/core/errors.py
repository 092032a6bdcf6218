"""Failures that the user can act on. The command line turns each into an exit code."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

# How OpenVINO, ITK, the loader and Python's threads say it.
NO_MEMORY = re.compile(
    r"bad.alloc|(failed to|cannot|can't) allocate|out of memory|failed to map segment|paging file|"
    r"can't start new thread|resource temporarily unavailable",
    re.IGNORECASE,
)


class PulpsegError(Exception):
    """A failure whose message is written for the user."""


class InputError(PulpsegError):
    """A file or an option cannot be used as given."""


class NoTeethError(PulpsegError):
    """The scan was read, but holds no tooth (or none of those asked for)."""


class OutOfMemoryError(PulpsegError, MemoryError):
    def __init__(self) -> None:
        super().__init__("Out of memory. Close other programs, or export a smaller region of the scan.")


@contextmanager
def naming_lack_of_memory() -> Iterator[None]:
    """Libraries raise whatever they like when memory runs out."""
    try:
        yield
    except (MemoryError, RuntimeError, ImportError) as error:
        if isinstance(error, MemoryError) or NO_MEMORY.search(str(error)):
            raise OutOfMemoryError from error
        raise


def exit_code(error: BaseException) -> int:
    return 2 if isinstance(error, InputError) else 3 if isinstance(error, NoTeethError) else 1


class NoArchError(InputError):
    """The panorama needs a row of teeth."""

    def __init__(self) -> None:
        super().__init__(
            "No dental arch was found, and a panorama needs one: a row of at least three teeth in a jaw. "
            "For an extracted tooth or a very small field, use `pulpseg segment --method volume`."
        )
