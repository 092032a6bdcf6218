"""NIfTI, NRRD and MetaImage as other tools write them, with ITK as the judge of where a voxel lies."""

import bz2
import gzip
import tracemalloc
import zipfile
import zlib

import nibabel
import numpy as np
import pytest
import SimpleITK as sitk
from scipy.spatial.transform import Rotation

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.io.read import read_scan

VOXELS = np.random.default_rng(0).integers(0, 4000, (12, 5, 6), np.uint16)
RAW, TEXT = VOXELS.tobytes(), " ".join(map(str, VOXELS.ravel())).encode()
TURN = Rotation.from_euler("xyz", [100, 15, -40], degrees=True).as_matrix()
UPRIGHT = np.diag([0.2, 0.3, 0.5, 1])
ELSEWHERE = affine_from(TURN, (4, -5, 6)) @ UPRIGHT
NRRD = {"type": "unsigned short", "dimension": 3, "space": "left-posterior-superior", "sizes": "6 5 12"}
NRRD |= {"space directions": "(0.2,0,0) (0,0.3,0) (0,0,0.5)", "endian": "little", "encoding": "raw"}
META = {"NDims": 3, "DimSize": "6 5 12", "ElementType": "MET_USHORT", "ElementSpacing": "0.2 0.3 0.5"}
META |= {"TransformMatrix": "1 0 0 0 1 0 0 0 1"}


def nrrd(folder, data=RAW, name="a.nrrd", end="\n", **fields):
    fields = NRRD | {key.replace("_", " "): value for key, value in fields.items()}
    lines = ["NRRD0005", *(f"{key}: {value}" for key, value in fields.items()), end]
    (folder / name).write_bytes(end.join(lines).encode() + data)
    return folder / name


def meta(folder, data=RAW, name="a.mha", file="LOCAL", **fields):
    lines = [f"{key} = {value}\n" for key, value in (META | fields | {"ElementDataFile": file}).items()]
    (folder / name).write_bytes("".join(lines).encode() + data)
    return folder / name


def nifti(folder, sform=(UPRIGHT, 1), qform=(UPRIGHT, 1), data=RAW, kind=nibabel.Nifti1Header, **fields):
    header = kind()
    header.set_data_shape(VOXELS.T.shape), header.set_data_dtype(VOXELS.dtype)
    header.set_sform(*sform), header.set_qform(*qform), header.set_data_offset(header.single_vox_offset)
    for key, value in fields.items():
        header[key] = value
    (folder / "a.nii").write_bytes(header.binaryblock + bytes(4) + data)
    return folder / "a.nii"


def beside(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return folder


def zipped(path):
    with zipfile.ZipFile(path.parent / "all.zip", "w") as archive:
        for file in path.parent.glob("a.*"):
            archive.write(file, f"scan/{file.name}")
    return path.parent / "all.zip"


def assert_placed_as_by_itk(path, grid, atol=1e-4):
    image = sitk.ReadImage(path)
    np.testing.assert_array_equal(sitk.GetArrayFromImage(image), VOXELS)
    for index in ((0, 0, 0), (5, 0, 0), (0, 4, 0), (5, 4, 11)):
        np.testing.assert_allclose(image.TransformIndexToPhysicalPoint(index), grid.to_mm(index[::-1]), atol=atol)


PLANES = {f"ü {k:02}.raw": plane.tobytes() for k, plane in enumerate(VOXELS)}
LPS = (np.diag([-1, -1, 1, 1]) @ UPRIGHT, 1)
SAME = {
    "bzip2": lambda at: nrrd(at, bz2.compress(RAW), encoding="bz2"),
    "text": lambda at: nrrd(at, TEXT, encoding="ASCII"),
    "hex": lambda at: nrrd(at, RAW.hex().encode(), encoding="hex"),
    "big_endian": lambda at: nrrd(at, VOXELS.byteswap().tobytes(), endian="big"),
    "windows_lines": lambda at: nrrd(at, RAW + b"\r\n", end="\r\n"),
    "ras": lambda at: nrrd(at, space="RAS", space_directions="(-0.2, 0, 0) (0, -0.3, 0) (0, 0, 0.5)"),
    "micrometres": lambda at: nrrd(at, space_directions="(200,0,0) (0,300,0) (0,0,500)", space_units='"um" "um" "um"'),
    "one_layer": lambda at: nrrd(at, sizes="1 6 5 12", space_directions=f"none {NRRD['space directions']}"),
    "skip": lambda at: nrrd(beside(at, {"a.raw": b"abc" + RAW}), b"", "a.nhdr", byte_skip=-1, data_file="a.raw"),
    "numbered": lambda at: nrrd(beside(at, PLANES), b"", "a.nhdr", data_file="ü %02d.raw 0 11 1"),
    "zipped_pair": lambda at: zipped(meta(beside(at, {"a.raw": RAW}), b"", "a.mhd", "a.raw")),
    "listed": lambda at: meta(beside(at, PLANES), "\n".join(PLANES).encode(), "a.mhd", "LIST 2D"),
    "header_size": lambda at: meta(beside(at, {"a.raw": b"abc" + RAW}), b"", "a.mhd", "a.raw", HeaderSize=3),
    "commas": lambda at: meta(at, ElementSpacing="0,2 0,3 0,5"),
    "most_significant_first": lambda at: meta(at, VOXELS.byteswap().tobytes(), ElementByteOrderMSB=True),
    "nifti_2": lambda at: nifti(at, LPS, LPS, kind=nibabel.Nifti2Header),
    "stray_units": lambda at: nifti(at, LPS, LPS, xyzt_units=0b11111010),
    "unknown_units": lambda at: nifti(at, LPS, LPS, xyzt_units=7),
    "long_quaternion": lambda at: nifti(at, (None, 0), LPS, quatern_d=1.00001),
    "no_quaternion": lambda at: nifti(at, LPS, LPS, quatern_b=5),
    "empty_sform": lambda at: nifti(at, (0 * UPRIGHT, 1), LPS),
    "unset_pixdim": lambda at: nifti(at, LPS, (None, 0)),
    "gzip_with_no_suffix": lambda at: beside(at, {"a.nii": gzip.compress(nifti(at, LPS, LPS).read_bytes())}),
}
HUGE = "1250 1250 1250"
REFUSED = {
    "two_sizes": (lambda at: nifti(at, (np.diag([0.2, 0.3, 0.4, 1]), 1)), "0.3 x 0.4 mm .sform.*0.3 x 0.5 mm"),
    "two_sizes_in_nrrd": (lambda at: nrrd(at, spacings="0.2 0.3 0.4"), "0.3 x 0.5 mm.*0.3 x 0.4 mm"),
    "two_sizes_in_mha": (lambda at: meta(at, TransformMatrix="2 0 0 0 2 0 0 0 2"), "ElementSpacing.*TransformMatrix"),
    "mirrored_forms": (lambda at: nifti(at, (UPRIGHT * [-1, 1, 1, 1], 1)), "mirror each other.*--orientation"),
    "no_volume": (lambda at: nifti(at, dim=[6, 1, 1, 1, 1, 3, 2, 1]), "Expected one 3D volume"),
    "overlong": (lambda at: nrrd(beside(at, {"a.raw": bytes(6) + RAW}), b"", "a.nhdr", data_file="a.raw"), "more than"),
    "too_few_columns": (lambda at: nifti(at, dim=[3, 5, 5, 12, 1, 1, 1, 1]), "more than"),
    "lost_voxels": (lambda at: meta(at, b"", "a.mhd", "a.raw"), "a.raw, which is not beside it"),
    "unknown_encoding": (lambda at: nrrd(at, encoding="zrl"), "encoding 'zrl'"),
    "huge_nifti": (lambda at: nifti(at, dim=[3, 1250, 1250, 1250, 1, 1, 1, 1]), "720 of the 3,906,250,000 bytes"),
    "huge_nrrd": (lambda at: nrrd(at, gzip.compress(RAW), encoding="gzip", sizes=HUGE), "720 of the"),
    "huge_mha": (lambda at: meta(at, zlib.compress(RAW), CompressedData=True, DimSize=HUGE), "720 of the"),
}


@pytest.mark.parametrize("name", SAME)
def test_the_same_as_a_clean_file(tmp_path, name):
    volume = read_scan(SAME[name](tmp_path)).volume
    np.testing.assert_array_equal(volume.voxels, VOXELS)
    np.testing.assert_allclose(volume.grid.affine, UPRIGHT[:, [2, 1, 0, 3]], atol=1e-6)


@pytest.mark.parametrize("name", REFUSED)
def test_a_clear_refusal_in_little_memory(tmp_path, name):
    build, message = REFUSED[name]
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=message):
            read_scan(build(tmp_path))
        assert tracemalloc.get_traced_memory()[1] < 50e6
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("codes", [(1, 1), (1, 2), (2, 1), (2, 2), (4, 1), (0, 1), (2, 0)])
def test_where_the_two_forms_differ_the_scan_lies_where_itk_shows_it(tmp_path, codes):
    path = nifti(tmp_path, (ELSEWHERE, codes[0]), (UPRIGHT, codes[1]))
    assert_placed_as_by_itk(path, read_scan(path).volume.grid)


@pytest.mark.parametrize("suffix", [".nii", ".NII.GZ", ".Nrrd", ".MHA"])
@pytest.mark.parametrize("digits", [3, 9])
def test_itk_opens_what_we_write_though_the_cosines_were_rounded(tmp_path, suffix, digits):
    grid = Grid(VOXELS.shape, affine_from(TURN.round(digits), (4, -5, 6)) @ UPRIGHT)
    write_image(Volume(VOXELS, grid), tmp_path / "a.nrrd")
    assert main(["convert", str(tmp_path / "a.nrrd"), str(tmp_path / f"b{suffix}")]) == 0
    np.testing.assert_allclose(read_scan(tmp_path / f"b{suffix}").volume.grid.affine, grid.affine, atol=1e-6)
    assert_placed_as_by_itk((tmp_path / f"b{suffix}").rename(tmp_path / f"c{suffix.lower()}"), grid, atol=5e-3)


def test_a_true_shear_is_kept_in_nrrd_and_a_notice_says_so(tmp_path):
    grid = Grid(VOXELS.shape, affine_from([[0, 0, 0.2], [0.1, 0.3, 0], [0.5, 0, 0]], 0))
    for name in ("a.nrrd", "a.nii"):
        write_image(Volume(VOXELS, grid), tmp_path / name)
        assert "segmentation.seg.nrrd" in read_scan(tmp_path / name).notices[0]
    assert_placed_as_by_itk(tmp_path / "a.nrrd", grid)
    assert sitk.ReadImage(tmp_path / "a.nii").GetSize() == (6, 5, 12)


@pytest.mark.parametrize("name", ["a.nii.gz", "a.nrrd", "a.nhdr", "a.mha", "a.mhd"])
@pytest.mark.parametrize("packed", [False, True])
def test_what_itk_writes_lies_where_it_put_it(tmp_path, name, packed):
    image = sitk.GetImageFromArray(VOXELS)
    image.SetSpacing((0.2, 0.3, 0.5)), image.SetOrigin((4, -5, 6)), image.SetDirection((TURN * [1, -1, 1]).ravel())
    sitk.WriteImage(image, tmp_path / name, packed)
    volume = read_scan(tmp_path / name).volume
    np.testing.assert_array_equal(volume.voxels, VOXELS)
    assert_placed_as_by_itk(tmp_path / name, volume.grid)
