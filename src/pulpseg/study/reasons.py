"""A failure's message as a study's files may hold it. They are passed on, and folders are named after patients."""

from __future__ import annotations

import re

from pulpseg.io.slicer import SegmentNameError

_ROOT = r"""(?<![^\s'"(])(?:[A-Za-z]:)?[\\/]"""  # where an absolute path begins, on any system
# A name may hold spaces, so the folders run to the last separator before the next path.
_FOLDERS = re.compile(rf"{_ROOT}(?:(?:(?!{_ROOT}).)*(?!{_ROOT})[\\/])?")


def reason_for(error: BaseException, message: str) -> str:
    """Its paths must be absolute. Further lines list what the scan's own files call their series, and are left out."""
    first, *more = (error.without_names if isinstance(error, SegmentNameError) else message).splitlines() or [""]
    return _FOLDERS.sub("", first) + " (see the command's output)" * bool(more)
