"""Write a volume as scanners and their viewers do."""

import imagecodecs
import numpy as np
import pydicom
from pydicom import uid

from pulpseg.core.grid import unit

ENCODERS = {
    uid.JPEGLosslessSV1: lambda a: imagecodecs.jpeg8_encode(a, lossless=True, bitspersample=12),
    uid.JPEGExtended12Bit: lambda a: imagecodecs.jpeg8_encode(a, level=100, bitspersample=12),
    uid.JPEGLSLossless: imagecodecs.jpegls_encode,
    uid.JPEG2000Lossless: lambda a: imagecodecs.jpeg2k_encode(a, codecformat="j2k", reversible=True),
}
SERIES = "1.2.826.0.1.3680043.8.498.1"


def item(**tags):
    made = pydicom.Dataset()
    made.update({tag: value for tag, value in tags.items() if value is not None})
    return made


def picture(pixels, syntax=None, bits=12, **tags):
    data = item(SOPClassUID=uid.CTImageStorage, SeriesInstanceUID=SERIES, Modality="CT")
    data.set_pixel_data(np.ascontiguousarray(pixels), "MONOCHROME2", bits)
    for tag, value in tags.items():
        if value is None:
            data.pop(tag, None)
        else:
            setattr(data, tag, value)
    data.file_meta.MediaStorageSOPClassUID = data.SOPClassUID
    if syntax in ENCODERS:
        data.file_meta.TransferSyntaxUID = syntax
        frames = pixels.reshape(-1, *pixels.shape[-2:])
        data.PixelData = pydicom.encaps.encapsulate([bytes(ENCODERS[syntax](frame)) for frame in frames])
    elif syntax == uid.RLELossless:
        data.compress(syntax)
    elif syntax:
        data.file_meta.TransferSyntaxUID = syntax
        data.PixelData = pixels.astype(pixels.dtype.newbyteorder("<" if syntax.is_little_endian else ">")).tobytes()
    return data


def geometry(grid, k=0):
    return {
        "ImagePositionPatient": grid.to_mm([k, 0, 0]).round(6).tolist(),
        "ImageOrientationPatient": unit(grid.affine[:3, 2:0:-1].T).ravel().round(8).tolist(),
        "PixelSpacing": grid.spacing_mm[1:].round(6).tolist(),
    }


def slices(volume, **tags):
    """Numbered against the order of their positions, and with a thickness that is not their step."""
    count = len(volume.voxels)
    return [
        picture(pixels, **{**geometry(volume.grid, k), "SliceThickness": 9, "InstanceNumber": count - k, **tags})
        for k, pixels in enumerate(volume.voxels)
    ]


def save(folder, datasets, preamble=True):
    folder.mkdir(parents=True, exist_ok=True)
    for n, data in enumerate(datasets):
        syntax, path = data.file_meta.TransferSyntaxUID, folder / f"I{len(datasets) - n}"
        if not preamble:
            del data.file_meta
        encoding = {"implicit_vr": syntax.is_implicit_VR, "little_endian": syntax.is_little_endian}
        pydicom.dcmwrite(path, data, enforce_file_format=preamble, **encoding)
    return folder


def enhanced(volume, order, **tags):
    shared = geometry(volume.grid)
    return picture(
        volume.voxels[order],
        SOPClassUID=uid.EnhancedCTImageStorage,
        SharedFunctionalGroupsSequence=[
            item(
                PixelMeasuresSequence=[item(PixelSpacing=shared["PixelSpacing"])],
                PlaneOrientationSequence=[item(ImageOrientationPatient=shared["ImageOrientationPatient"])],
            )
        ],
        PerFrameFunctionalGroupsSequence=[
            item(PlanePositionSequence=[item(ImagePositionPatient=geometry(volume.grid, k)["ImagePositionPatient"])])
            for k in order
        ],
        **tags,
    )
