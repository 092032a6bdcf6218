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
from pulpseg.io.dicom_frames import Contents, Frame, read_header
from pulpseg.io.dicom_order import order_of
from pulpseg.io.dicom_pixels import Pixels
from pulpseg.io.dicom_tags import number, text
from pulpseg.io.dicom_volumes import choose_volume
from pulpseg.io.geometry import Overrides, notices_on, resolve
from pulpseg.io.rescale import rescaled_dtype
from pulpseg.io.scan import Scan, Series

TEXTS = {"manufacturer": "Manufacturer", "model": "ManufacturerModelName", "kernel": "ConvolutionKernel"}
NUMBERS = {"kvp": "KVP", "current_ma": "XRayTubeCurrent", "time_ms": "ExposureTime", "exposure_mas": "Exposure"}


def read_series(contents: Contents, overrides: Overrides, series: int | None, progress: Progress) -> Scan:
    chosen, left_out = choose_volume(contents, series)
    order = order_of(chosen)
    recorded = grid = resolve((len(order.places), *chosen[0].shape), order.header, overrides)
    with suppress(InputError):  # the options supply what the headers lack
        recorded = resolve(grid.shape, order.header, Overrides())
    voxels = _voxels(order.places, progress)
    check_slices(voxels, [str(copies[0].path) for copies in order.places])
    notices = [*notices_on(order.header, overrides)]
    if duplicates := len(chosen) - len(order.places):
        notices.append(f"Left out {duplicates} duplicate slice(s).")
    header, _ = read_header(chosen[0].path)
    source = Series(header, tuple(copies[0].reference for copies in order.places), recorded)
    return Scan(Volume(voxels, grid), "DICOM", (*notices, *left_out), _scanner(header), source)


def _voxels(places: list[list[Frame]], progress: Progress) -> np.ndarray:
    """Rescaled, and with padding as dark as the darkest of the rest."""
    frames = [frame for copies in places for frame in copies]
    ends = {end for frame in frames for end in frame.head.stored_range}
    dtype = rescaled_dtype(ends, ((frame.slope, frame.intercept) for frame in frames))
    # Opening a file shows that it holds what it claims, so that comes before memory is set aside.
    kept_open = {frame.path: frame.head for frame in frames if frame.index or frame is frames[0]}
    opened = {path: Pixels(path, head) for path, head in kept_open.items()}
    voxels = np.empty((len(places), *frames[0].shape), dtype)
    paddings, darkest = {}, []

    def decoded(frame: Frame) -> tuple[np.ndarray, np.ndarray | None]:
        pixels, padding = (opened.get(frame.path) or Pixels(frame.path, frame.head)).frame(frame.index)
        if dtype is np.float32:
            return pixels * frame.slope + frame.intercept, padding
        limits = np.iinfo(dtype)  # type: ignore[type-var]
        ends = [int(end) * frame.slope + frame.intercept for end in (pixels.min(), pixels.max())]
        if min(ends) < limits.min or max(ends) > limits.max:
            raise InputError(
                f"{frame.path} holds values far past the {frame.head.bits} bits that it declares. Export it again."
            )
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
    texts = {name: value for name, tag in TEXTS.items() if (value := text(header, tag))}
    return {**texts, **{name: amount for name, tag in NUMBERS.items() if (amount := number(header, tag)) is not None}}
