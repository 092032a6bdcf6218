"""Commands that read a scan and segment nothing."""

from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

from pulpseg.cli.options import AS_RECORDED, Overwrite, Reading, ScanPath
from pulpseg.cli.terminal import progress_bars, say
from pulpseg.core.errors import InputError


def info(scan: ScanPath, /, *, reading: Reading = AS_RECORDED) -> None:
    """Print a scan's size, geometry and grey values."""
    from pulpseg.io.geometry import orientation_of, tilt_deg
    from pulpseg.io.read import read_scan

    with progress_bars() as progress:
        read = read_scan(scan, reading.spacing, reading.orientation, reading.series, progress)
    grid, voxels = read.volume.grid, read.volume.voxels
    rows = {
        "Format": read.format,
        "Size": " x ".join(map(str, grid.shape[::-1])) + " (columns, rows, slices)",
        "Spacing": " x ".join(f"{step:.4g}" for step in grid.spacing_mm[::-1]) + " mm",
        "Field": " x ".join(f"{side:.1f}" for side in (grid.spacing_mm * grid.shape)[::-1]) + " mm",
        "Orientation": f"{orientation_of(grid)}, tilted by {tilt_deg(grid):.1f} degrees",
        "First voxel": ", ".join(f"{place + 0:.2f}" for place in grid.affine[:3, 3]) + " mm (LPS)",
        "Grey values": f"{voxels.min():g} to {voxels.max():g} ({voxels.dtype})",
    }
    for name, value in (*rows.items(), *(("Notice", notice) for notice in read.notices)):
        say(f"{name:13}{value}")


def panorama(
    scan: ScanPath,
    /,
    *,
    out: Annotated[Path, Parameter(name=["--out", "-o"], help="The .png file to write.")],
    reading: Reading = AS_RECORDED,
    overwrite: Overwrite = False,
) -> None:
    """Draw a panorama along the dental arch."""
    from pulpseg.io.atomic import replacing
    from pulpseg.io.folder import check_free
    from pulpseg.io.geometry import check_size
    from pulpseg.io.read import read_scan
    from pulpseg.report.panorama import write_panorama

    if out.suffix.lower() != ".png":
        raise InputError(f"Expected a file name that ends in .png, but got {out.name!r}.")
    check_free(out.parent, [out.name], overwrite)
    with progress_bars() as progress:
        read = read_scan(scan, reading.spacing, reading.orientation, reading.series, progress)
        check_size(read.volume.grid)
        progress("Drawing the panorama", 0, 1)
        with replacing(out) as scratch:
            write_panorama(read.volume, scratch)
        progress("Drawing the panorama", 1, 1)
    for notice in read.notices:
        say(notice, "yellow")
    say(f"Wrote {out}")


def convert(scan: ScanPath, file: Path, /, *, reading: Reading = AS_RECORDED, overwrite: Overwrite = False) -> None:
    """Write a scan's voxels, as read and with no patient details, to one file.

    Parameters
    ----------
    file
        The file to write: .nii.gz, .nii, .nrrd or .mha.
    """
    from pulpseg.io.atomic import replacing
    from pulpseg.io.folder import check_free
    from pulpseg.io.images import check_writable, write_image
    from pulpseg.io.read import read_scan

    check_writable(file)
    check_free(file.parent, [file.name], overwrite)
    with progress_bars() as progress:
        read = read_scan(scan, reading.spacing, reading.orientation, reading.series, progress)
        progress("Writing", 0, 1)
        with replacing(file) as scratch:
            write_image(read.volume, scratch)
        progress("Writing", 1, 1)
    for notice in read.notices:
        say(notice, "yellow")
    say(f"Wrote {file}")
