"""The desktop shortcut."""

from __future__ import annotations

import sys
from pathlib import Path

import pyshortcuts


def make_shortcut() -> Path:
    """On the desktop, and in the menu of programs where there is one. It opens no terminal."""
    python = Path(sys.executable)
    windows = sys.platform == "win32"
    # Windows keeps a shortcut's program apart from its arguments. Elsewhere they are one line.
    program = str(python.with_name("pythonw.exe")) if windows else f'"{python}"'
    made = pyshortcuts.make_shortcut(
        "-m pulpseg app",
        name="pulpseg",
        description="Root canals from a cone-beam CT",
        terminal=False,
        executable=program,
    )
    return Path(made.desktop_dir, made.target)
