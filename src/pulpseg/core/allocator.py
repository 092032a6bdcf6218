"""How the process asks the system for memory."""

import ctypes
import platform

# Of glibc's `mallopt`, by their numbers there.
TRIM_THRESHOLD, MMAP_THRESHOLD, ARENA_MAX = -1, -3, -8
MEGABYTE = 1 << 20


def reuse_freed_memory() -> None:
    """glibc hands each tooth's arrays back to the system, which must then clear them again for the next.

    This holds for the whole process, so it is for our own programs and not for a script that imports pulpseg.
    """
    if platform.system() == "Linux" and platform.libc_ver()[0] == "glibc":
        for setting, value in ((ARENA_MAX, 1), (MMAP_THRESHOLD, 32 * MEGABYTE), (TRIM_THRESHOLD, 256 * MEGABYTE)):
            ctypes.CDLL(None).mallopt(setting, value)
