"""How a scan gets into the app: chosen among the user's folders, or dropped. A browser tells a page no path."""

from __future__ import annotations

from pathlib import Path, PurePosixPath
from typing import Any

import platformdirs
import psutil

from pulpseg.app.library import Library, Link, Source, checked_id
from pulpseg.app.studies import is_study
from pulpseg.case.folder import INDEX
from pulpseg.core.errors import InputError

MOST_LISTED = 300
REMOVABLE = ("/media/", "/run/media/", "/mnt/", "/Volumes/")


def listing(text: str) -> dict[str, Any]:
    """Of a folder, or of a file's. Quotes are as Windows copies a path."""
    path = Path(text.strip().strip('"') or Path.home()).expanduser().resolve()
    if not path.exists():
        raise InputError(f"{path} does not exist.")
    folder = path if path.is_dir() else path.parent
    entries = [(entry, entry.is_dir()) for entry in folder.iterdir() if not entry.name.startswith((".", "$"))]
    entries.sort(key=lambda pair: (not pair[1], pair[0].name.casefold()))
    return {
        "path": str(folder),
        "parent": None if folder.parent == folder else str(folder.parent),
        "entries": [{"name": e.name, "path": str(e), "folder": is_folder} for e, is_folder in entries[:MOST_LISTED]],
        "more": max(len(entries) - MOST_LISTED, 0),
        "places": _places(),
    }


def _places() -> list[dict[str, str]]:
    own = (platformdirs.user_desktop_path(), platformdirs.user_downloads_path(), platformdirs.user_documents_path())
    mounts = {disk.mountpoint for disk in psutil.disk_partitions(all=True)}
    drives = sorted(Path(mount) for mount in mounts if mount.startswith(REMOVABLE) or Path(mount).drive)
    places = [Path.home(), *(folder for folder in own if folder.is_dir()), *drives]
    return [{"name": place.name or str(place), "path": str(place)} for place in places]


def place_for_drop(library: Library, case_id: str, name: str) -> Path:
    folder = library.incoming / checked_id(case_id)
    path = folder.joinpath(*PurePosixPath(name).parts).resolve()
    if folder not in path.parents:
        raise InputError(f"{name!r} cannot be the name of a dropped file.")
    path.parent.mkdir(parents=True, exist_ok=True)
    return path


def add_dropped(library: Library, case_id: str) -> Link:
    folder = library.incoming / checked_id(case_id)
    entries = sorted(folder.glob("*"))
    if not entries:
        raise InputError("Nothing was dropped. Drop a scan's folder, zip or file.")
    path = entries[0] if len(entries) == 1 else folder
    if (path / INDEX).is_file() or is_study(path):
        library.delete(case_id)
        raise InputError(
            "This is a result, which is corrected where it lies. Choose its folder instead of dropping it."
        )
    return library.store(Link(case_id, entries[0].name, Source(path)))
