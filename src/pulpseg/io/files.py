"""The files of a folder or a zip. A zip is read where it lies, so no patient's slices are left unpacked."""

from __future__ import annotations

import re
import zipfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pulpseg.core.errors import InputError

File = Path | zipfile.Path
MOST_UNZIPPED_BYTES = 8_000_000_000
MOST_FILES = 100_000
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA)
VENDOR = re.compile(r"_vol_\d+(_\d+)?$|\.(vol|gwg|inv|xstd|dxd)$", re.IGNORECASE)
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".iso")


def has_suffix(path: File, suffixes: tuple[str, ...]) -> bool:
    return path.name.lower().endswith(suffixes)


def in_folder(folder: Path, pattern: str = "**/*") -> list[File]:
    """Without the hidden twins that macOS leaves beside each file."""
    return [*sorted(file for file in folder.glob(pattern) if file.is_file() and not file.name.startswith("."))]


@contextmanager
def in_zip(path: Path) -> Iterator[list[File]]:
    try:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            # No member is ever read past the size that it declares.
            size = sum(member.file_size for member in members)
            if size > MOST_UNZIPPED_BYTES or len(members) > MOST_FILES:
                raise InputError(
                    f"{path} unzips to {size / 1e9:.1f} GB in {len(members):,} files; the limits are "
                    f"{MOST_UNZIPPED_BYTES / 1e9:.0f} GB and {MOST_FILES:,}. Unpack it, and give one scan's folder."
                )
            if any(member.flag_bits & 1 or member.compress_type not in METHODS for member in members):
                raise InputError(f"{path} has a password or an unusual compression. Unpack it, and give its folder.")
            files = (zipfile.Path(archive, name) for name in sorted({member.filename for member in members}))
            yield [file for file in files if not file.name.startswith(".")]
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise InputError(f"{path} is a damaged zip, or is cut short: {error}. Fetch it again.") from error


def check_exported(files: Sequence[File]) -> None:
    """Refuse a scanner's own files, where no DICOM lies beside them."""
    if own := [file.name for file in files if VENDOR.search(file.name)]:
        raise InputError(
            f"{own[0]} is in a scanner maker's own format. Open the scan in the maker's viewer, and export it as DICOM."
        )
