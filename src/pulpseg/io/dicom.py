"""Put DICOM slices together into one volume."""

from __future__ import annotations

from contextlib import suppress

import numpy as np
import pydicom

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress
from pulpseg.core.threads import each
from pulpseg.core.volume import Volume
from pulpseg.io.blanks import at_border, check_slices
from pulpseg.io.dicom_frames import Frame, read_header
from pulpseg.io.dicom_order import order_of, volumes_among
from pulpseg.io.dicom_pixels import Pixels
from pulpseg.io.geometry import MissingGeometryError, Overrides, resolve
from pulpseg.io.rescale import rescaled_dtype
from pulpseg.io.scan import Scan, Series, choose_series

TEXTS = {"manufacturer": "Manufacturer", "model": "ManufacturerModelName", "kernel": "ConvolutionKernel"}
NUMBERS = {"kvp": "KVP", "current_ma": "XRayTubeCurrent", "time_ms": "ExposureTime", "exposure_mas": "Exposure"}


def read_series(frames: list[Frame], overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    volumes = volumes_among(frames)
    descriptions = [f"{len(g)} slices of {g[0].shape[1]}x{g[0].shape[0]} {g[0].description}" for g in volumes]
    chosen = choose_series(volumes, descriptions, series)
    order = order_of(chosen)
    recorded = grid = resolve((len(order.places), *chosen[0].shape), order.header, overrides)
    with suppress(MissingGeometryError):
        recorded = resolve(grid.shape, order.header, Overrides())
    voxels = _voxels(order.places, progress)
    check_slices(voxels, [str(copies[0].path) for copies in order.places])
    notices = [*order.notices] if overrides.spacing_mm is None else []
    if duplicates := len(chosen) - len(order.places):
        notices.append(f"Left out {duplicates} duplicate slice(s).")
    if singles := len(frames) - sum(map(len, volumes)):
        notices.append(f"Left out {singles} single picture(s), such as a scout.")
    header, _ = read_header(chosen[0].path)
    source = Series(header, tuple(copies[0].reference for copies in order.places), recorded)
    return Scan(Volume(voxels, grid), "DICOM", tuple(notices), _scanner(header), source)


def _voxels(places: list[list[Frame]], progress: Progress) -> np.ndarray:
    """Rescaled, and with padding as dark as the darkest of the rest."""
    frames = [frame for copies in places for frame in copies]
    ends = {end for frame in frames for end in frame.stored_range}
    dtype = rescaled_dtype(ends, ((frame.slope, frame.intercept) for frame in frames))
    voxels = np.empty((len(places), *frames[0].shape), dtype)
    opened = {
        frame.path: Pixels(frame.path, frame.head) for frame in frames if frame.index == 1
    }  # files of many frames
    paddings, darkest = {}, []

    def decoded(frame: Frame) -> tuple[np.ndarray, np.ndarray | None]:
        pixels, padding = (opened.get(frame.path) or Pixels(frame.path, frame.head)).frame(frame.index)
        if dtype is np.float32:
            return pixels * frame.slope + frame.intercept, padding
        # The sum fits the type, so it is right even if a step on the way wraps round.
        slope, intercept = np.array([frame.slope, frame.intercept], int).astype(dtype)
        return pixels.astype(dtype) * slope + intercept, padding

    def read(index: int) -> None:
        first, *others = places[index]
        values, padding = decoded(first)
        for other in others:
            if not np.array_equal(values, decoded(other)[0]):
                raise InputError(
                    f"{first.path} and {other.path} are different pictures of the same slice. Keep one scan."
                )
        voxels[index] = values
        if padding is not None and padding.any():
            # A bright padding value is also that of saturated metal.
            padding = at_border(padding) if values[padding].max() > values.min() else padding
            paddings[index], values = np.packbits(padding), values[~padding]
        darkest.append(values.min() if values.size else np.inf)

    each(read, range(len(places)), "Reading", progress)
    blank = min(darkest) if np.isfinite(min(darkest)) else 0
    for index, bits in paddings.items():
        plane = voxels[index].reshape(-1)
        padding = np.unpackbits(bits, count=plane.size).view(bool)
        if abs(float(plane[padding.argmax()]) - blank) > abs(places[index][0].slope):  # else it is the darkest value
            plane[padding] = blank
    return voxels


def _scanner(header: pydicom.Dataset) -> dict[str, str | float]:
    settings: dict[str, str | float] = {name: str(header.get(tag)) for name, tag in TEXTS.items() if header.get(tag)}
    for name, tag in NUMBERS.items():
        with suppress(TypeError, ValueError):  # absent, or no number
            if np.isfinite(value := float(header.get(tag))):
                settings[name] = value
    return settings
