"""Decode the pixels of a DICOM file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any

import imagecodecs
import numpy as np
import pydicom
from pydicom import uid

from pulpseg.core.errors import InputError
from pulpseg.io.dicom_tags import needed, text, whole
from pulpseg.io.files import File

END_OF_IMAGE = b"\xff\xd9"
MOST_PAD_BYTES = 8  # before a JPEG-LS picture's end
PIXEL_DATA = pydicom.tag.Tag("PixelData")


def _jpeg_ls(data: bytes, out: Any) -> np.ndarray:
    """Some encoders pad before the end marker, which CharLS refuses. The picture's own last byte may be 0 too."""
    for _ in range(MOST_PAD_BYTES):
        if data.endswith(b"\0" + END_OF_IMAGE):
            with suppress(imagecodecs.JpeglsError):
                return imagecodecs.jpegls_decode(data, out=out)
            data = data[:-3] + END_OF_IMAGE
    return imagecodecs.jpegls_decode(data, out=out)


# pydicom's own plugins cannot decode 12-bit JPEG, or are GPL.
_DECODERS: dict[str, Callable[..., np.ndarray]] = {
    **dict.fromkeys(uid.JPEGTransferSyntaxes, imagecodecs.jpeg8_decode),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, _jpeg_ls),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, imagecodecs.jpeg2k_decode),
}
_BY_ENCODING = {
    (True, True): uid.ImplicitVRLittleEndian,
    (False, True): uid.ExplicitVRLittleEndian,
    (False, False): uid.ExplicitVRBigEndian,
}


@dataclass(frozen=True, eq=False)
class Head:
    """What decoding needs of a file's header, which is too slow to parse twice."""

    count: int
    shape: tuple[int, int]
    bits_allocated: int
    bits: int
    high_bit: int | None
    signed: bool
    inverted: bool  # dense things are low
    padding: tuple[int, ...]  # one value, or the ends of a range
    syntax: uid.UID
    encoding: tuple[bool, bool]  # whether it is implicit, and little endian
    end: int

    @classmethod
    def of(cls, header: pydicom.Dataset, end: int, count: int) -> Head:
        encoding = (bool(header.original_encoding[0]), bool(header.original_encoding[1]))
        allocated, bits = needed(header, "BitsAllocated"), whole(header, "BitsStored") or 0
        if not 0 < allocated <= 64:
            raise ValueError(f"it gives each pixel {allocated} bits")
        padding = (whole(header, tag) for tag in ("PixelPaddingValue", "PixelPaddingRangeLimit"))
        return cls(
            count=count,
            shape=(needed(header, "Rows"), needed(header, "Columns")),
            bits_allocated=allocated,
            bits=bits if 0 < bits <= allocated else allocated,
            high_bit=whole(header, "HighBit"),
            signed=bool(needed(header, "PixelRepresentation")),
            inverted=text(header, "PhotometricInterpretation").upper() == "MONOCHROME1",
            padding=tuple(value for value in padding if value is not None),
            syntax=uid.UID(text(header.file_meta, "TransferSyntaxUID")) or _BY_ENCODING[encoding],
            encoding=encoding,
            end=end,
        )

    @property
    def stored_range(self) -> tuple[int, int]:
        lowest = -(2 ** (self.bits - 1)) if self.signed else 0
        return lowest, lowest + 2**self.bits - 1


class Pixels:
    """One file's frames, each decoded when it is asked for."""

    def __init__(self, path: File, head: Head) -> None:
        self.path, self.head, self.decoder = path, head, _DECODERS.get(head.syntax)
        with self._blamed(), path.open("rb") as file:
            if head.syntax == uid.DeflatedExplicitVRLittleEndian:
                dataset: pydicom.Dataset = pydicom.dcmread(file)
            else:
                file.seek(head.end)
                # What follows the pixels may be anything.
                dataset = pydicom.filereader.read_dataset(
                    file,  # type: ignore[arg-type]
                    *head.encoding,
                    stop_when=lambda tag, *_: tag != PIXEL_DATA,
                )
            if PIXEL_DATA not in dataset:
                raise ValueError("it has no pixels")
            self.data, self.representation = dataset.PixelData, dataset[PIXEL_DATA].VR
            self.parts: list[bytes] = []
            if head.syntax.is_encapsulated:
                self.parts = [*pydicom.encaps.generate_frames(self.data, number_of_frames=head.count)]
            self._check_amount()

    def _check_amount(self) -> None:
        head = self.head
        size = head.count * head.shape[0] * head.shape[1] * head.bits_allocated // 8
        if head.syntax.is_encapsulated:
            if len(self.parts) != head.count:
                raise ValueError(f"it holds {len(self.parts)} frames, and its header promises {head.count}")
        elif len(self.data) < size or self.data[size + 1 :].strip(b"\0"):
            raise ValueError(f"it holds {len(self.data):,} bytes of pixels, and its header promises {size:,}")

    def frame(self, index: int) -> tuple[np.ndarray, np.ndarray | None]:
        """Its stored values with dense things high, and which of them the header calls padding."""
        head = self.head
        with self._blamed():
            decoded = self._decoded(index)
            if decoded.shape != head.shape:
                raise ValueError(f"its picture is {decoded.shape} pixels, and its header promises {head.shape}")
            pixels = _stored_bits(decoded, head)
            # Files give these as signed or not, whatever their pixels are.
            ends = np.array(head.padding, int).astype(pixels.dtype)
        padding = (pixels >= ends.min()) & (pixels <= ends.max()) if len(ends) else None
        return sum(head.stored_range) - pixels.astype(int) if head.inverted else pixels, padding

    def _decoded(self, index: int) -> np.ndarray:
        head, (rows, columns) = self.head, self.head.shape
        if not self.decoder:
            options: dict[str, Any] = {
                "rows": rows,
                "columns": columns,
                "number_of_frames": head.count,
                "samples_per_pixel": 1,
                "bits_allocated": head.bits_allocated,
                "bits_stored": head.bits_allocated,
                "pixel_representation": int(head.signed),
                "photometric_interpretation": "MONOCHROME2",
                "pixel_keyword": "PixelData",
                "pixel_vr": self.representation,
            }
            return pydicom.pixels.get_decoder(head.syntax).as_array(self.data, index=index, **options)[0]
        # A JPEG decoder fills in what is missing with grey.
        picture, end, _ = self.parts[index].rpartition(END_OF_IMAGE)
        if not end:
            raise ValueError("its picture has no end")
        # Given its room, a decoder refuses a picture that claims to be larger.
        return self.decoder(picture + end, out=np.empty(rows * columns, np.uint32).view(np.uint8).data)

    @contextmanager
    def _blamed(self) -> Iterator[None]:
        try:
            yield
        except MemoryError:
            raise
        except Exception as error:  # each codec has its own kind
            raise InputError(
                f"{self.path} is cut short, or its pixels cannot be decoded: {error}. Copy or export the scan again."
            ) from error


def _stored_bits(decoded: np.ndarray, head: Head) -> np.ndarray:
    """Without the bits above BitsStored, unless they are the picture's: then dropping them would roughen it."""
    width = 8 * decoded.itemsize
    signed = (head.signed and head.bits <= width) or decoded.dtype.kind == "i"
    pixels = decoded.astype(f"{'i' if signed else 'u'}{decoded.itemsize}", copy=False)
    spare = width - head.bits
    if spare <= 0:
        return pixels
    below = (head.high_bit or 0) + 1 - head.bits
    if 0 < below <= spare and not (pixels & (2**below - 1)).any():
        pixels = pixels >> below
    kept = pixels << spare >> spare
    if np.array_equal(kept, pixels) or not (pixels >> head.bits).any():
        return kept
    with_them, without = (np.abs(np.diff(values.astype(int))).sum() for values in (pixels, kept))
    return pixels if with_them < without else kept
