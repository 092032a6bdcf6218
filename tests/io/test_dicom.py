import shutil

import imagecodecs
import numpy as np
import pydicom
import pytest
from pydicom import uid
from scipy.spatial.transform import Rotation

from pulpseg import InputError
from pulpseg.io.read import read_scan

VOXELS = np.random.default_rng(0).integers(0, 4096, (6, 32, 40), np.uint16)
ENCODERS = {
    uid.JPEGLosslessSV1: lambda a: imagecodecs.jpeg8_encode(a, lossless=True, bitspersample=12),
    uid.JPEGExtended12Bit: lambda a: imagecodecs.jpeg8_encode(a, level=100, bitspersample=12),
    uid.JPEGLSLossless: imagecodecs.jpegls_encode,
    uid.JPEG2000Lossless: lambda a: imagecodecs.jpeg2k_encode(a, codecformat="j2k", reversible=True),
}


def dataset(pixels, **tags):
    data = pydicom.Dataset()
    data.SOPClassUID, data.SeriesInstanceUID = uid.CTImageStorage, "1.2.3"
    data.set_pixel_data(pixels, "MONOCHROME2", 12)
    data.file_meta.MediaStorageSOPClassUID = uid.CTImageStorage
    for tag, value in tags.items():
        if value is not None:
            setattr(data, tag, value)
    return data


def write(folder, voxels=VOXELS, syntax=None, frame=None, step=(0, 0, 0.5), **tags):
    """Files named and numbered against the order of their positions."""
    frame = np.eye(3) if frame is None else frame
    folder.mkdir(exist_ok=True)
    for k, pixels in enumerate(voxels):
        geometry = {
            "ImagePositionPatient": np.round(np.add((5, 6, 7), k * np.array(step)), 6).tolist(),
            "ImageOrientationPatient": np.round(frame[:, :2].T.ravel(), 8).tolist(),
            "PixelSpacing": [0.3, 0.2],
            "SliceThickness": 9,
            "InstanceNumber": len(voxels) - k,
        }
        data = dataset(pixels, **{**geometry, **tags})
        if syntax in ENCODERS:
            data.file_meta.TransferSyntaxUID = syntax
            data.PixelData = pydicom.encaps.encapsulate([bytes(ENCODERS[syntax](pixels))])
        elif syntax:
            data.compress(syntax)
        data.save_as(folder / f"I{len(voxels) - k}", enforce_file_format=True)
    return folder


@pytest.mark.parametrize("syntax", [None, uid.RLELossless, *ENCODERS])
def test_every_compression_gives_the_voxels_and_their_places(tmp_path, syntax):
    volume = read_scan(write(tmp_path, syntax=syntax, RescaleSlope=1, RescaleIntercept=-1000)).volume
    assert volume.voxels.dtype == np.int16
    np.testing.assert_allclose(volume.voxels, VOXELS - 1000.0, atol=2 if syntax == uid.JPEGExtended12Bit else 0)
    np.testing.assert_allclose(volume.grid.to_mm([1, 1, 1]), [5.2, 6.3, 7.5])


def test_signed_values_survive_a_codec_that_knows_no_sign(tmp_path):
    volume = read_scan(write(tmp_path, syntax=uid.JPEGLosslessSV1, PixelRepresentation=1)).volume
    np.testing.assert_array_equal(volume.voxels, np.where(VOXELS > 2047, VOXELS - 4096.0, VOXELS))


def test_an_oblique_series_from_a_tilted_gantry_keeps_its_shear(tmp_path):
    frame = Rotation.from_euler("xz", [70, 20], degrees=True).as_matrix()
    step = frame @ [0, 0.1, 0.5]
    volume = read_scan(write(tmp_path, frame=frame, step=step)).volume
    np.testing.assert_array_equal(volume.voxels, VOXELS)
    np.testing.assert_allclose(volume.grid.to_mm([5, 2, 3]), [5, 6, 7] + 5 * step + frame @ [0.6, 0.6, 0], atol=1e-4)


def test_duplicates_and_stray_files_change_nothing(tmp_path):
    write(tmp_path)
    shutil.copy(tmp_path / "I2", tmp_path / "I2 (copy)")
    (tmp_path / "readme.txt").write_text("exported today")
    for path in (tmp_path, tmp_path / "I3"):
        scan = read_scan(path)
        np.testing.assert_array_equal(scan.volume.voxels, VOXELS)
        assert scan.notices == ("Left out 1 duplicate slice(s).",)


def test_two_pictures_of_one_place_are_refused(tmp_path):
    write(tmp_path / "a")
    write(tmp_path / "b", VOXELS[::-1])
    with pytest.raises(InputError, match="different pictures"):
        read_scan(tmp_path)


def test_a_missing_slice_is_refused(tmp_path):
    (write(tmp_path) / "I3").unlink()
    with pytest.raises(InputError, match="I4 and I2"):
        read_scan(tmp_path)


@pytest.mark.parametrize("kept", [330, 1500])
def test_a_cut_file_is_named(tmp_path, kept):
    path = write(tmp_path) / "I1"
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match="I1"):
        read_scan(tmp_path)


def test_several_series_are_listed_and_one_can_be_chosen(tmp_path):
    write(tmp_path / "a", SeriesNumber=1)
    write(tmp_path / "b", VOXELS[:4], SeriesInstanceUID="1.2.4", SeriesNumber=2)
    with pytest.raises(InputError, match="--series 2   4 slices"):
        read_scan(tmp_path)
    assert read_scan(tmp_path, series=2).volume.grid.shape[0] == 4


def test_without_positions_the_thickness_is_not_taken_for_the_spacing(tmp_path):
    write(tmp_path, ImagePositionPatient=None)
    with pytest.raises(InputError, match=r"--spacing.*--orientation"):
        read_scan(tmp_path)
    volume = read_scan(tmp_path, 0.25, "LPI").volume
    np.testing.assert_array_equal(volume.voxels, VOXELS[::-1])
    np.testing.assert_allclose(volume.grid.to_mm([1, 1, 1]), [0.25, 0.25, -0.25])


def test_shuffled_frames_of_one_file_are_put_in_order(tmp_path):
    def item(**tags):
        made = pydicom.Dataset()
        made.update(tags)
        return [made]

    order = [3, 0, 5, 1, 4, 2]
    data = dataset(
        VOXELS[order],
        SharedFunctionalGroupsSequence=item(
            PixelMeasuresSequence=item(PixelSpacing=[0.3, 0.2]),
            PlaneOrientationSequence=item(ImageOrientationPatient=[1, 0, 0, 0, 1, 0]),
        ),
        PerFrameFunctionalGroupsSequence=[
            item(PlanePositionSequence=item(ImagePositionPatient=[0, 0, k / 2]))[0] for k in order
        ],
    )
    data.save_as(tmp_path / "all.dcm", enforce_file_format=True)
    volume = read_scan(tmp_path / "all.dcm").volume
    np.testing.assert_array_equal(volume.voxels, VOXELS)
    np.testing.assert_allclose(volume.grid.spacing_mm, [0.5, 0.3, 0.2])


def test_an_inverted_scan_is_read_with_dense_things_high(tmp_path):
    write(tmp_path, 4095 - VOXELS, PhotometricInterpretation="MONOCHROME1")
    np.testing.assert_array_equal(read_scan(tmp_path).volume.voxels, VOXELS)
