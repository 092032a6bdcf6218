"""Patterns among a command's paths. No shell on Windows expands them."""

import glob
import os
from collections.abc import Iterable
from pathlib import Path

EXPLORERS_OWN = ("thumbs.db", "desktop.ini")  # hidden on Windows, as names with a first dot are elsewhere


def expanded(paths: Iterable[Path]) -> list[Path]:
    """With `*`, `?` and a first `~` as a shell reads them. What exists, or matches nothing, stays as it is."""
    return [match for path in paths for match in ([path] if os.path.lexists(path) else _matches(path) or [path])]


def _matches(path: Path) -> list[Path]:
    # Brackets are common in folders' names, and are no pattern on Windows.
    pattern = os.path.expanduser(path).replace("[", "[[]")  # noqa: PTH111, which would raise for an unknown user
    found = map(Path, sorted(glob.glob(pattern)))  # noqa: PTH207, which takes no absolute pattern
    return [match for match in found if match.name.lower() not in EXPLORERS_OWN]
