"""Volumes held in one file: NIfTI, NRRD and MetaImage."""

from __future__ import annotations

import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from isal.igzip_lib import IsalError
from nibabel.spatialimages import HeaderDataError

from pulpseg.core.errors import InputError
from pulpseg.core.volume import Volume
from pulpseg.io import metaimage, nifti, nrrd
from pulpseg.io.files import File, has_suffix
from pulpseg.io.geometry import Overrides, notices_on
from pulpseg.io.scan import Scan
from pulpseg.io.voxel_data import Writable

NIFTI = (".nii", ".nii.gz")
NRRD = (".nrrd", ".nhdr")
META = (".mha", ".mhd")
READABLE = NIFTI + NRRD + META
DETACHED = (".nhdr", ".mhd")
WRITABLE = (*NIFTI, ".nrrd", ".mha")
READERS = {NIFTI: ("NIfTI", nifti.read), NRRD: ("NRRD", nrrd.read), META: ("MHA", metaimage.read)}


def stem_of(path: Path) -> str:
    """The name less a volume's suffix."""
    return next((path.name[: -len(suffix)] for suffix in READABLE if has_suffix(path, (suffix,))), path.name)


def read_image(path: Path, overrides: Overrides | None = None) -> Volume:
    return read_image_scan(path, overrides or Overrides()).volume


def read_image_scan(path: File, overrides: Overrides) -> Scan:
    if not has_suffix(path, READABLE):
        raise InputError(f"Expected a file name that ends in {', '.join(READABLE)}, but got {path.name}.")
    name, read = next(reader for suffixes, reader in READERS.items() if has_suffix(path, suffixes))
    with blaming(path):
        volume, header = read(path, overrides)
    return Scan(volume, name, notices_on(header, overrides))


@contextmanager
def blaming(path: File) -> Iterator[None]:
    """Turn a failure to read the file into a refusal that names it."""
    try:
        with np.errstate(all="ignore"):  # a damaged header may hold any number
            yield
    except (FileNotFoundError, PermissionError) as error:
        raise InputError(f"{path} cannot be opened: {error.strerror}.") from error
    except KeyError as error:
        raise InputError(f"{path} is damaged: its header holds the unknown code {error}.") from error
    except (ValueError, OverflowError, OSError, EOFError, zlib.error, IsalError, HeaderDataError) as error:
        raise InputError(f"{path} is damaged or cut short: {error}. Copy or export it again.") from error


def check_writable(path: Path) -> None:
    if not has_suffix(path, WRITABLE):
        raise InputError(f"Expected a file name that ends in {', '.join(WRITABLE)}, but got {path.name}.")


def write_image(volume: Writable, path: Path, description: str = "", fields: Mapping[str, str] | None = None) -> None:
    """A NIfTI file takes the description, and the others the fields."""
    check_writable(path)
    if has_suffix(path, NIFTI):
        nifti.write(volume, path, description)
    else:
        (nrrd if has_suffix(path, NRRD) else metaimage).write(volume, path, fields or {})
