"""Decode the pixels of a DICOM file."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

import imagecodecs
import numpy as np
import pydicom
from pydicom import uid

from pulpseg.core.errors import InputError
from pulpseg.io.files import File

# pydicom's own plugins cannot decode 12-bit JPEG, or are GPL.
_DECODERS: dict[str, Callable[[bytes], np.ndarray]] = {
    **dict.fromkeys(uid.JPEGTransferSyntaxes, imagecodecs.jpeg8_decode),
    **dict.fromkeys(uid.JPEGLSTransferSyntaxes, imagecodecs.jpegls_decode),
    **dict.fromkeys(uid.JPEG2000TransferSyntaxes, imagecodecs.jpeg2k_decode),
}
_BY_ENCODING = {
    (True, True): uid.ImplicitVRLittleEndian,
    (False, True): uid.ExplicitVRLittleEndian,
    (False, False): uid.ExplicitVRBigEndian,
}
IMAGE_TAGS = [
    pydicom.tag.Tag(keyword)
    for keyword in (
        *("SamplesPerPixel", "PhotometricInterpretation", "NumberOfFrames", "Rows", "Columns", "BitsAllocated"),
        *("BitsStored", "PixelRepresentation", "PixelPaddingValue", "PixelPaddingRangeLimit"),
    )
]
END_OF_IMAGE = b"\xff\xd9"


@dataclass(frozen=True, eq=False)
class Head:
    """What decoding needs of a file's header, which is too slow to parse twice."""

    image: pydicom.Dataset
    syntax: uid.UID
    encoding: tuple[bool, bool]  # whether it is implicit, and little endian
    end: int

    @classmethod
    def of(cls, header: pydicom.Dataset, end: int) -> Head:
        image, encoding = pydicom.Dataset(), (bool(header.original_encoding[0]), bool(header.original_encoding[1]))
        for tag in filter(header.__contains__, IMAGE_TAGS):
            image.add(header[tag])
        return cls(image, header.file_meta.get("TransferSyntaxUID") or _BY_ENCODING[encoding], encoding, end)


class Pixels:
    """One file's frames, each decoded when it is asked for."""

    def __init__(self, path: File, head: Head) -> None:
        self.path = path
        with self._blamed(), path.open("rb") as file:
            if head.syntax == uid.DeflatedExplicitVRLittleEndian:
                dataset: pydicom.Dataset = pydicom.dcmread(file)
            else:
                file.seek(head.end)
                dataset = pydicom.filereader.read_dataset(file, *head.encoding)  # type: ignore[arg-type]
                dataset.update(head.image)
                dataset.file_meta = pydicom.dataset.FileMetaDataset()
                dataset.file_meta.TransferSyntaxUID = head.syntax
            self.dataset = dataset
            self.decoder = _DECODERS.get(dataset.file_meta.TransferSyntaxUID)
            count = int(dataset.get("NumberOfFrames") or 1)
            self.parts = (
                [*pydicom.encaps.generate_frames(dataset.PixelData, number_of_frames=count)] if self.decoder else []
            )

    def frame(self, index: int) -> tuple[np.ndarray, np.ndarray | None]:
        """Its stored values with dense things high, and which of them the header calls padding."""
        dataset = self.dataset
        with self._blamed():
            pixels, bits = self._stored(index).reshape(dataset.Rows, dataset.Columns), int(dataset.BitsStored)
            ends = [dataset.get(tag) for tag in ("PixelPaddingValue", "PixelPaddingRangeLimit")]
            # Files give these as signed or not, whatever their pixels are.
            values = np.array([end for end in ends if isinstance(end, int)], int).astype(pixels.dtype)
        padding = (pixels >= values.min()) & (pixels <= values.max()) if len(values) else None
        if dataset.get("PhotometricInterpretation") == "MONOCHROME1":
            pixels = (-1 if dataset.PixelRepresentation else 2**bits - 1) - pixels
        return pixels, padding

    def _stored(self, index: int) -> np.ndarray:
        if not self.decoder:
            return pydicom.pixels.pixel_array(self.dataset, index=index)
        # A JPEG decoder fills in what is missing with grey.
        if END_OF_IMAGE not in self.parts[index].rstrip(b"\0")[-16:]:
            raise ValueError("its picture has no end")
        pixels = self.decoder(self.parts[index])
        if self.dataset.PixelRepresentation and pixels.dtype.kind == "u":
            spare = 8 * pixels.itemsize - int(self.dataset.BitsStored)
            return (pixels << spare).view(f"i{pixels.itemsize}") >> spare
        return pixels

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
