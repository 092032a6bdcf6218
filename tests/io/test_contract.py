"""Every export gives the clean voxels in their places, or a refusal that names the cause and the remedy."""

import re
import shutil
import struct
import tempfile
import zipfile
from dataclasses import replace

import imagecodecs
import numpy as np
import pydicom
import pytest
from exports import ENCODERS, enhanced, geometry, item, picture, save, slices
from PIL import Image
from pydicom import uid
from pydicom.fileset import FileSet
from scipy.spatial.transform import Rotation

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.io.read import read_scan

VOXELS = np.random.default_rng(0).integers(100, 4000, (12, 32, 40), np.uint16)
CORNERS = np.hypot(*(np.indices((32, 40)).T - [15.5, 19.5]).T) > 21
VOXELS[:, CORNERS], VOXELS[0, 16, 20] = 100, 100
CLEAN = Volume(VOXELS, Grid(VOXELS.shape, affine_from(np.diag([0.2, 0.3, 0.5])[:, ::-1], (5, 6, 7))))
SAME, REFUSED = {}, {}


def same(build):
    SAME[build.__name__] = build
    return build


def refused(message):
    return lambda build: REFUSED.setdefault(build.__name__, (build, message))


def with_voxels(voxels):
    return replace(CLEAN, voxels=voxels)


def zipped(folder, path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in folder.rglob("*"):
            archive.write(file, file.relative_to(folder.parent))
    shutil.rmtree(folder)
    return path


def stack(folder, pattern, voxels=VOXELS):
    folder.mkdir()
    for k, pixels in enumerate(voxels):
        Image.fromarray(pixels).save(folder / pattern.format(k + 1), **({"quality": 100} if "jpg" in pattern else {}))
    return folder


def older_frames(volume=CLEAN, **tags):
    return picture(volume.voxels, **{**geometry(volume.grid), "SpacingBetweenSlices": 0.5, **tags})


def scout(**tags):
    return picture(VOXELS[0], **{**geometry(CLEAN.grid), "ImageType": ["ORIGINAL", "PRIMARY", "LOCALIZER"], **tags})


def assert_clean(volume, clean=CLEAN, tolerance=0):
    """Whatever the order of the slices."""
    assert volume.voxels.size == clean.voxels.size
    places = volume.grid.to_index(clean.grid.to_mm(np.argwhere(np.ones(clean.grid.shape))))
    np.testing.assert_allclose(places, np.rint(places), atol=2e-3)
    assert places.min() > -0.5
    found = volume.voxels[tuple(np.rint(places).astype(int).T)]
    np.testing.assert_allclose(found, clean.voxels.ravel().astype(float), atol=tolerance)


SAME["plain"] = lambda at: save(at, slices(CLEAN))
SAME["zip"] = lambda at: zipped(save(at / "a" / "b", slices(CLEAN)).parent, at / "scan.zip")
SAME["zip_with_no_suffix"] = lambda at: zipped(save(at / "a", slices(CLEAN)), at / "download")
SAME["one_file"] = lambda at: save(at, slices(CLEAN)) / "I3"
SAME["non_ascii"] = lambda at: save(
    at / "Zähne 歯", slices(CLEAN, SpecificCharacterSet="ISO_IR 144", PatientName="Жшд")
)
SAME["enhanced"] = lambda at: save(at, [enhanced(CLEAN, np.random.default_rng(1).permutation(12))]) / "I1"
SAME["enhanced_jpeg_ls"] = lambda at: save(at, [enhanced(CLEAN, np.arange(12), syntax=uid.JPEGLSLossless)])
SAME["older_frames"] = lambda at: save(at, [older_frames()])
SAME["older_frames_thickness"] = lambda at: save(at, [older_frames(SpacingBetweenSlices=None, SliceThickness=0.5)])
SAME["monochrome1"] = lambda at: save(at, slices(with_voxels(4095 - VOXELS), PhotometricInterpretation="MONOCHROME1"))
SAME["signed"] = lambda at: save(at, slices(with_voxels(VOXELS.astype(np.int16) - 2048), RescaleIntercept=2048))
SAME["halved_slope"] = lambda at: save(at, slices(with_voxels(VOXELS * 2), bits=16, RescaleSlope=0.5))
SAME["duplicates"] = lambda at: save(at, slices(CLEAN) + slices(CLEAN)[2:5])
SAME["scout_in_the_series"] = lambda at: save(at, [scout(), *slices(CLEAN)])
for syntax in (uid.RLELossless, uid.ExplicitVRBigEndian, uid.DeflatedExplicitVRLittleEndian, *ENCODERS):
    SAME[syntax.keyword] = lambda at, syntax=syntax: save(at, slices(CLEAN, syntax=syntax))
for syntax in (uid.ImplicitVRLittleEndian, uid.ExplicitVRLittleEndian, uid.ExplicitVRBigEndian):
    SAME[f"no_preamble_{syntax.keyword}"] = lambda at, s=syntax: save(at, slices(CLEAN, syntax=s), preamble=False)


@same
def dicomdir(at):
    tags = {"PatientID": "1", "StudyID": "1", "StudyDate": "20200101", "StudyTime": "0101", "SeriesNumber": 1}
    files = FileSet()
    for data in slices(CLEAN, StudyInstanceUID="1.2", **tags):
        files.add(data)
    files.write(at)
    return at / "DICOMDIR"


@same
def nested_with_strays(at):
    save(at / "a", slices(CLEAN)[:5]), save(at / "b" / "c", slices(CLEAN)[5:])
    (at / "readme.txt").write_text("exported today"), (at / "a" / "._I1").write_bytes(bytes(200))
    stack(at / "viewer", "icon{}.png"), (at / "CT_0.vol").write_bytes(bytes(200))
    return at


@same
def radiographs_and_a_report_beside_it(at):
    save(at / "pano", [picture(VOXELS[k], Modality="PX", SeriesInstanceUID="1.5") for k in (0, 1)])
    save(at / "pages", [picture(VOXELS[k], Modality="OT", SeriesInstanceUID="1.6", InstanceNumber=k) for k in (0, 1)])
    report = picture(VOXELS[0], Modality="SR", SOPClassUID=uid.XRayRadiationDoseSRStorage, Rows=None, PixelData=None)
    save(at / "dose", [report]), save(at / "ct", slices(CLEAN))
    return at


@same
def a_uid_to_each_slice(at):
    datasets = slices(CLEAN)
    for n, data in enumerate(datasets):
        data.SeriesInstanceUID = f"1.2.{n + 1}"
    return save(at, datasets)


@same
def a_rescale_to_each_slice(at):
    datasets = slices(with_voxels(VOXELS + np.arange(12, dtype=np.uint16)[:, None, None]))
    for k, data in enumerate(datasets):
        data.RescaleSlope, data.RescaleIntercept = 1, -k
    return save(at, datasets)


@same
def signed_in_a_codec_with_no_sign(at):
    stored = with_voxels((VOXELS + 2048) % 4096)
    return save(at, slices(stored, syntax=uid.JPEGLosslessSV1, PixelRepresentation=1, RescaleIntercept=2048))


@same
def dark_padding(at):
    padded = with_voxels(np.where(CORNERS, np.int16(-32768), VOXELS.astype(np.int16)))
    return save(at, slices(padded, bits=16, PixelPaddingValue=-32768))


@same
def bright_padding_that_metal_shares(at):
    return save(at, slices(with_voxels(np.where(CORNERS, 3999, VOXELS)), PixelPaddingValue=3999))


@same
def undeclared_padding_of_monochrome1(at):
    return save(at, slices(with_voxels(np.where(CORNERS, 0, 4095 - VOXELS)), PhotometricInterpretation="MONOCHROME1"))


@same
def older_frames_that_run_down(at):
    return save(
        at, [older_frames(CLEAN.crop((slice(None, None, -1), slice(None), slice(None))), SpacingBetweenSlices=-0.5)]
    )


@same
def zipped_nifti(at):
    (at / "a").mkdir(parents=True)
    write_image(CLEAN, at / "a" / "歯.nii.gz")
    return zipped(at / "a", at / "scan.zip")


def loose_frames(order, **tags):
    """Each frame's position lies in its item, and the orientation in the shared one, with no group round them."""
    own = [item(ImagePositionPatient=geometry(CLEAN.grid, k)["ImagePositionPatient"]) for k in order]
    shared = [item(ImageOrientationPatient=[1, 0, 0, 0, 1, 0], PixelSpacing=[0.3, 0.2])]
    return picture(VOXELS[order], SharedFunctionalGroupsSequence=shared, PerFrameFunctionalGroupsSequence=own, **tags)


def as_written(datasets, keyword, vr, value):
    """Past pydicom's own checks."""
    for data in datasets:
        tag, raw = pydicom.tag.Tag(keyword), value + b" " * (len(value) % 2)
        data[tag] = pydicom.dataelem.RawDataElement(tag, vr, len(raw), raw, 0, False, True)
        data.set_original_encoding(False, True, data._character_set)
    return datasets


def recoded(datasets, encode, syntax):
    for data in datasets:
        data.PixelData = pydicom.encaps.encapsulate([bytes(encode(data.pixel_array))])
        data.file_meta.TransferSyntaxUID = syntax
    return datasets


def lossless_16_bits(pixels):
    return imagecodecs.jpeg8_encode(pixels, lossless=True, bitspersample=16)


def rounded(datasets, digits):
    for data in datasets:
        data.ImagePositionPatient = [round(value, digits) for value in data.ImagePositionPatient]
    return datasets


DOWNWARDS = np.arange(12)[::-1]
STRAY_BITS = np.random.default_rng(2).integers(0, 16, VOXELS.shape[1:], np.uint16) << 12
SAME["loose_frames"] = lambda at: save(at, [loose_frames(DOWNWARDS)])
SAME["loose_frames_and_top_tags"] = lambda at: save(
    at, [loose_frames(DOWNWARDS, SpacingBetweenSlices=0.5, **geometry(CLEAN.grid, 11))]
)
SAME["frames_with_no_count"] = lambda at: save(at, [loose_frames(DOWNWARDS, NumberOfFrames=None)])
SAME["frames_by_location"] = lambda at: save(
    at, [older_frames(SpacingBetweenSlices=None, SliceThickness=9, SliceLocationVector=[*np.arange(12) / 2])]
)
SAME["cosines_twice_too_long"] = lambda at: save(at, slices(CLEAN, ImageOrientationPatient=[2, 0, 0, 0, 2, 0]))
SAME["bits_at_the_top"] = lambda at: save(at, slices(with_voxels(VOXELS << 4), bits=16, BitsStored=12))
SAME["stray_bits"] = lambda at: save(at, slices(with_voxels(VOXELS | STRAY_BITS), bits=16, BitsStored=12, HighBit=11))
for syntax, encode in {**ENCODERS, uid.JPEGLosslessSV1: lossless_16_bits}.items():
    if syntax != uid.JPEGExtended12Bit:
        SAME[f"stray_bits_in_{syntax.keyword}"] = lambda at, e=encode, s=syntax: save(
            at, recoded(slices(CLEAN), lambda pixels: e(pixels | STRAY_BITS), s)
        )
        SAME[f"padding_after_{syntax.keyword}"] = lambda at, e=encode, s=syntax: save(
            at, recoded(slices(CLEAN), lambda pixels: bytes(e(pixels)) + b"\xff\0 pad" * 40, s)
        )
SAME["padding_before_the_end_of_jpeg_ls"] = lambda at: save(
    at, recoded(slices(CLEAN), lambda a: bytes(imagecodecs.jpegls_encode(a))[:-2] + b"\0\xff\xd9", uid.JPEGLSLossless)
)
for odd in (
    ("PixelSpacing", "DS", b"0,3\\0,2"),
    ("PixelSpacing", "LO", b"0.3, 0.2"),
    ("ImageOrientationPatient", "UN", b"1,0\\0\\0\\0\\1,0\\0\0"),
    ("SliceThickness", "DS", b"n/a"),
    ("SpacingBetweenSlices", "DS", b"0,5"),
    ("RescaleSlope", "DS", b"1,0"),
    ("SeriesNumber", "IS", b"ANON"),
    ("InstanceNumber", "IS", b"1e999"),
    ("NumberOfFrames", "IS", b"1.0"),
    ("Rows", "IS", b"32"),
    ("BitsStored", "SH", b"12"),
    ("SamplesPerPixel", "SH", b"1"),
    ("PixelPaddingValue", "UL", b"ab"),
    ("KVP", "FD", b"90"),
    ("ImageType", "US", b"ab"),
):
    SAME[f"{odd[0]}_as_{odd[1]}"] = lambda at, odd=odd: save(at, as_written(slices(CLEAN), *odd))


@same
def bytes_after_the_pixels(at):
    for file in save(at, slices(CLEAN)).iterdir():
        file.write_bytes(file.read_bytes() + b"\x01\x02\x03\x04SQ\0\0\xff\xff\xff\xff end")
    return at


@same
def a_series_to_each_slice_beside_many_pages(at):
    datasets = slices(CLEAN)
    for n, data in enumerate(datasets):
        data.SeriesInstanceUID, data.SeriesNumber = f"1.2.{n + 1}", n
    save(at / "pages", [picture(page, Modality="OT", InstanceNumber=n) for n, page in enumerate(VOXELS)])
    return save(at, datasets)


@same
def broken_strangers_beside_it(at):
    save(at / "stub", [picture(VOXELS[0], SeriesInstanceUID="1.7", Rows=None, PixelData=None)])
    save(at / "huge", [older_frames(SeriesInstanceUID="1.8", Rows=60_000, Columns=60_000)])
    (at / "junk").write_bytes(bytes(128) + b"DICM\x02\0\x01\0OB\0\0\xff")
    return save(at, slices(CLEAN))


@same
def one_slice_beside_a_broken_stranger(at):
    return broken_strangers_beside_it(at) / "I3"


@same
def a_volume_beside_screenshots_and_radiographs(at):
    stack(at, "view{}.png", VOXELS[:3]), (at / "project.inv").write_bytes(bytes(200))
    save(at / "bitewings", [picture(page, Modality="IO") for page in VOXELS[:4]])
    write_image(CLEAN, at / "scan.nrrd")
    return at


for name, axes in (("coronal", (1, 0, 2)), ("sagittal", (2, 0, 1))):
    turned = Volume(VOXELS.transpose(axes), Grid(VOXELS.transpose(axes).shape, CLEAN.grid.affine[:, [*axes, 3]]))
    SAME[name] = lambda at, turned=turned: save(at, slices(turned))


@pytest.mark.parametrize("name", SAME)
def test_the_same_as_a_clean_export(tmp_path, name):
    assert_clean(read_scan(SAME[name](tmp_path / "in")).volume, tolerance=3 * (name == "JPEGExtended12Bit"))


def test_an_oblique_series_from_a_tilted_gantry_keeps_its_shear(tmp_path):
    turn = affine_from(Rotation.from_euler("xz", [70, 20], degrees=True).as_matrix(), 0)
    tilted = Volume(VOXELS, CLEAN.grid.moved(turn @ affine_from([[1, 0, 0], [0, 1, 0.2], [0, 0, 1]], 0)))
    assert_clean(read_scan(save(tmp_path, slices(tilted))).volume, tilted)


@pytest.mark.parametrize("pack", [False, True])
@pytest.mark.parametrize("pattern", ["{}.png", "s{:04}.png", "p7_{}.tif", "{}_of_12.TIFF", "{}.jpg"])
def test_stacks(tmp_path, pattern, pack):
    voxels = np.uint8(VOXELS // 16) if "jpg" in pattern else VOXELS
    folder = stack(tmp_path / "in", pattern, voxels)
    volume = read_scan(zipped(folder, tmp_path / "in.zip") if pack else folder, 0.25, "LPI").volume
    assert_clean(volume, Volume(voxels, Grid(VOXELS.shape, affine_from(np.diag([1, 1, -1])[:, ::-1] / 4, 0))), 3)


def test_repairs_are_noted_and_the_scanner_is_recorded(tmp_path):
    scan = read_scan(save(tmp_path, [*slices(CLEAN, KVP=90, Manufacturer="Acme"), slices(CLEAN)[1], scout()]))
    assert scan.notices == ("Left out 1 duplicate slice(s).", "Left out 1 single picture(s), such as a scout.")
    assert (scan.scanner, scan.volume.voxels.dtype) == ({"manufacturer": "Acme", "kvp": 90}, np.int16)


def test_the_options_supply_what_a_series_lacks_and_choose_among_several(tmp_path):
    save(tmp_path / "a", slices(CLEAN, SeriesNumber=1))
    save(tmp_path / "b", slices(CLEAN, SeriesNumber=2, ImagePositionPatient=None)[:10])
    volume = read_scan(tmp_path, 0.25, "LPI", 2).volume
    np.testing.assert_array_equal(volume.voxels, VOXELS[9::-1])
    np.testing.assert_allclose(volume.grid.to_mm([1, 1, 1]), [0.25, 0.25, -0.25])


@pytest.mark.parametrize(("step", "digits"), [(0.125, 1), (0.076, 1), (0.25, 1), (0.4, 0)])
def test_rounded_positions_give_the_stated_step_and_still_show_a_missing_slice(tmp_path, step, digits):
    voxels = np.tile(VOXELS, (3, 1, 1))
    volume = Volume(voxels, Grid(voxels.shape, affine_from(step * np.eye(3)[::-1], 0)))
    datasets = rounded(slices(volume), digits)
    assert_clean(read_scan(save(tmp_path / "whole", datasets)).volume, volume)
    with pytest.raises(InputError, match="missing"):
        read_scan(save(tmp_path / "less", datasets[:20] + datasets[21:]))


def test_one_size_never_undoes_the_step_that_the_positions_give(tmp_path):
    def sizes(folder, spacing):
        return read_scan(folder, spacing).volume.grid.spacing_mm[::-1]

    whole, sizeless = save(tmp_path / "a", slices(CLEAN)), save(tmp_path / "b", slices(CLEAN, PixelSpacing=None))
    np.testing.assert_allclose(sizes(sizeless, 0.2), [0.2, 0.2, 0.5])
    np.testing.assert_allclose(sizes(whole, (0.1, 0.2, 0.3)), [0.1, 0.2, 0.3])
    with pytest.raises(InputError, match=r"0.25 mm.*0.5 mm apart.*--spacing 0.25,0.25,0.5"):
        sizes(whole, 0.25)
    np.testing.assert_allclose(sizes(save(tmp_path / "c", slices(CLEAN, PixelSpacing=[0.5, 0.5])), 0.2), 0.2)


def test_a_picture_that_needs_more_bits_than_it_declares_keeps_them(tmp_path):
    smooth = with_voxels(np.uint16(VOXELS // 100 + 150 * np.arange(40)))
    assert_clean(read_scan(save(tmp_path, slices(smooth, bits=16, BitsStored=12, HighBit=11))).volume, smooth)


def cut(path, kept):
    path.write_bytes(path.read_bytes()[:kept])
    return path


def lone(at, name):
    at.mkdir()
    (at / name).write_bytes(bytes(range(200)))
    return at / name


def changed(datasets, k, **tags):
    datasets[k].update(tags)
    return datasets


ONE_BLANK = np.where(np.arange(12)[:, None, None] == 5, 0, VOXELS)
SAGITTAL = Volume(VOXELS, Grid(VOXELS.shape, CLEAN.grid.affine[[2, 0, 1, 3]]))
REFUSED |= {
    "missing_slice": (lambda at: save(at, slices(CLEAN)[:5] + slices(CLEAN)[6:]), "missing.*I7 and I6.*Export"),
    "cut_header": (lambda at: cut(save(at, slices(CLEAN)) / "I1", 400).parent, "I1.*again"),
    "cut_pixels": (lambda at: cut(save(at, slices(CLEAN)) / "I1", 1500).parent, "I1 is cut short.*again"),
    "cut_zip": (lambda at: cut(SAME["zip"](at), 9000), "damaged zip"),
    "constant_slice": (lambda at: save(at, slices(with_voxels(ONE_BLANK))), "I7 decodes to one constant"),
    "constant_series": (lambda at: save(at, slices(with_voxels(0 * VOXELS))), "one constant value"),
    "no_positions": (lambda at: save(at, slices(CLEAN, ImagePositionPatient=None)), "--spacing.*--orientation"),
    "no_spacing": (lambda at: save(at, slices(CLEAN, PixelSpacing=None)), "Give --spacing"),
    "no_orientation": (lambda at: save(at, slices(CLEAN, ImageOrientationPatient=None)), "Give --orientation"),
    "older_frames_from_ear_to_ear": (lambda at: save(at, [older_frames(SAGITTAL)]), "Give --orientation"),
    "bare_stack": (lambda at: stack(at, "{}.png"), "--spacing.*--orientation"),
    "two_volumes": (lambda at: save(at, slices(CLEAN) + slices(CLEAN, SeriesNumber=2)[:9]), "--series 2   9 slices"),
    "two_pictures": (lambda at: save(at, slices(CLEAN) + slices(with_voxels(VOXELS + 1))), "different pictures"),
    "radiograph": (lambda at: save(at, [picture(VOXELS[0], Modality="DX")]) / "I1", "2D radiographs"),
    "radiograph_png": (lambda at: stack(at, "{}.png", VOXELS[:1]) / "1.png", "radiograph"),
    "sirona": (lambda at: lone(at, "1.2.3_vol_0_001").parent, "own format.*export it as DICOM"),
    "morita": (lambda at: lone(at, "CT_0.vol"), "own format.*export it as DICOM"),
    "other_archive": (lambda at: lone(at, "scan.7z"), "Unpack scan.7z"),
    "two_pixel_sizes": (
        lambda at: save(at, [loose_frames(DOWNWARDS, PixelSpacing=[1, 1])]),
        "0.2 x 0.3 mm and of 1 x 1",
    ),
    "two_orientations": (
        lambda at: save(at, [loose_frames(DOWNWARDS, ImageOrientationPatient=[-1, 0, 0, 0, 1, 0])]),
        "two different orientations.*--orientation",
    ),
    "skewed_rows": (lambda at: save(at, slices(CLEAN, ImageOrientationPatient=[1, 0, 0, 0.6, 0.8, 0])), "right angles"),
    "locations_against_the_normal": (
        lambda at: save(at, [older_frames(SliceLocationVector=[*-np.arange(12) / 2])]),
        "Give --orientation",
    ),
    "more_pixels_than_declared": (lambda at: save(at, slices(CLEAN, Columns=39)), "2,560 bytes.*promises 2,496"),
    "too_many_voxels": (lambda at: save(at, [older_frames(Rows=60_000, Columns=60_000)]), "limit is 2,000,000,000"),
}


@refused("I8 is cut short")
def cut_jpeg_in_a_whole_file(at):
    half = bytes(ENCODERS[uid.JPEGExtended12Bit](VOXELS[4]))[:900]
    datasets = slices(CLEAN, syntax=uid.JPEGExtended12Bit)
    return save(at, changed(datasets, 4, PixelData=pydicom.encaps.encapsulate([half])))


@refused("I8.*cannot be decoded")
def nonsense_for_a_jpeg(at):
    datasets = slices(CLEAN, syntax=uid.JPEGLSLossless)
    return save(at, changed(datasets, 4, PixelData=pydicom.encaps.encapsulate([bytes(40) + b"\xff\xd9"])))


@refused("unzips to .* GB")
def zip_past_the_limit(at):
    path = SAME["zip"](at)
    data = bytearray(path.read_bytes())
    for start in (n for n in range(len(data)) if data[n : n + 4] == b"PK\x01\x02"):
        data[start + 24 : start + 28] = struct.pack("<I", 4_000_000_000)
    path.write_bytes(data)
    return path


@pytest.mark.parametrize("name", REFUSED)
def test_a_clear_refusal(tmp_path, capsys, name):
    build, message = REFUSED[name]
    assert main(["convert", str(build(tmp_path / "in")), str(tmp_path / "out.nii")]) == 2
    assert re.search(message, capsys.readouterr().err, re.DOTALL)
    assert not (tmp_path / "out.nii").exists()


@pytest.mark.parametrize("kept", [None, 2000])
def test_a_zip_writes_nowhere_else_and_leaves_nothing_behind(tmp_path, monkeypatch, kept):
    (scratch := tmp_path / "a" / "scratch").mkdir(parents=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    write_image(CLEAN, tmp_path / "clean.nii.gz")
    with zipfile.ZipFile(tmp_path / "scan.zip", "w") as archive:
        archive.writestr("../../escaped.nii.gz", (tmp_path / "clean.nii.gz").read_bytes()[:kept])
    before = set(tmp_path.rglob("*"))
    assert main(["info", str(tmp_path / "scan.zip")]) == (2 if kept else 0)
    assert set(tmp_path.rglob("*")) == before
