import nibabel
import numpy as np
import pytest
import SimpleITK as sitk
from PIL import Image
from scipy.spatial.transform import Rotation

from pulpseg import InputError
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.geometry import Header, Overrides, resolve
from pulpseg.io.images import write_image
from pulpseg.io.read import read_scan

VOXELS = np.random.default_rng(0).integers(0, 250, (12, 5, 6), np.uint8)
TURNED = Rotation.from_euler("xyz", [100, 15, -40], degrees=True).as_matrix() * [0.5, -0.3, 0.2]


@pytest.mark.parametrize("suffix", [".nii", ".nii.gz", ".nrrd", ".mha"])
@pytest.mark.parametrize("shear", [0, 0.05])
def test_a_turned_mirrored_volume_comes_back_whole(tmp_path, suffix, shear):
    volume = Volume(VOXELS, Grid(VOXELS.shape, affine_from(TURNED + shear, (4, -5, 6))))
    write_image(volume, tmp_path / f"é 牙{suffix}")
    read = read_scan(tmp_path / f"é 牙{suffix}").volume
    np.testing.assert_array_equal(read.voxels, VOXELS)
    np.testing.assert_allclose(read.grid.affine, volume.grid.affine, atol=1e-5)


def test_itk_places_our_nifti_where_we_do(tmp_path):
    volume = Volume(VOXELS, Grid(VOXELS.shape, affine_from(TURNED, (4, -5, 6))))
    write_image(volume, tmp_path / "a.nii.gz")
    image = sitk.ReadImage(tmp_path / "a.nii.gz")
    np.testing.assert_allclose(image.TransformIndexToPhysicalPoint((1, 2, 3)), volume.grid.to_mm([3, 2, 1]), atol=1e-4)


def test_a_nifti_with_no_orientation_asks_for_one(tmp_path):
    nibabel.save(nibabel.Nifti1Image(VOXELS.T, None), tmp_path / "a.nii")
    with pytest.raises(InputError, match="--orientation"):
        read_scan(tmp_path / "a.nii")


def test_a_nifti_in_micrometres_is_read_in_millimetres(tmp_path):
    image = nibabel.Nifti1Image(VOXELS.T, np.diag([100.0, 100, 100, 1]))
    image.header.set_xyzt_units("micron")
    nibabel.save(image, tmp_path / "a.nii")
    np.testing.assert_allclose(read_scan(tmp_path / "a.nii").volume.grid.to_mm([1, 1, 1]), [-0.1, -0.1, 0.1])


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("a.nrrd", "NRRD0004\ntype: uint8\ndimension: 3\nsizes: 6 5 12\nencoding: raw\n\n"),
        (
            "a.mha",
            "ObjectType = Image\nNDims = 3\nDimSize = 6 5 12\nElementType = MET_UCHAR\nElementDataFile = LOCAL\n",
        ),
    ],
)
def test_a_bare_header_is_not_read_as_one_millimetre(tmp_path, name, header):
    (tmp_path / name).write_bytes(header.encode() + VOXELS.tobytes())
    with pytest.raises(InputError, match=r"--spacing.*--orientation"):
        read_scan(tmp_path / name)
    np.testing.assert_allclose(read_scan(tmp_path / name, 0.2, "RAS").volume.grid.to_mm([1, 2, 3]), [-0.6, -0.4, 0.2])


@pytest.mark.parametrize("suffix", [".nii.gz", ".nrrd", ".mha"])
def test_a_cut_file_is_refused(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"
    write_image(Volume(VOXELS, Grid(VOXELS.shape, np.eye(4))), path)
    path.write_bytes(path.read_bytes()[:-150])
    with pytest.raises(InputError, match="damaged"):
        read_scan(path)


def test_nan_is_read_as_the_darkest_value(tmp_path):
    voxels = VOXELS + np.float32(7)
    voxels[0, 0, 0] = np.nan
    write_image(Volume(voxels, Grid(VOXELS.shape, np.eye(4))), tmp_path / "a.nii")
    scan = read_scan(tmp_path / "a.nii")
    assert scan.volume.voxels[0, 0, 0] == 7
    assert "NaN" in scan.notices[0]


@pytest.mark.parametrize("voxels", [VOXELS, VOXELS.astype(np.uint16) * 200])
def test_a_stack_is_ordered_by_number_and_needs_its_geometry(tmp_path, voxels):
    for k, pixels in enumerate(voxels):
        Image.fromarray(pixels).save(tmp_path / f"scan2_{k}.png")
    Image.new("RGB", (9, 9)).save(tmp_path / "logo.png")
    with pytest.raises(InputError, match=r"Give --orientation"):
        read_scan(tmp_path, 0.2)
    volume = read_scan(tmp_path, 0.2, "lpi").volume
    np.testing.assert_array_equal(volume.voxels, voxels)
    np.testing.assert_allclose(volume.grid.to_mm([[0, 0, 0], [1, 2, 3]]), [[0, 0, 0], [0.6, 0.4, -0.2]])
    (tmp_path / "scan2_4.png").unlink()
    with pytest.raises(InputError, match="slices are missing"):
        read_scan(tmp_path, 0.2, "LPI")


def test_a_multi_page_tiff_is_a_stack_and_one_picture_is_not(tmp_path):
    first, *rest = map(Image.fromarray, VOXELS)
    first.save(tmp_path / "all.tif", save_all=True, append_images=rest)
    np.testing.assert_array_equal(read_scan(tmp_path / "all.tif", 0.2, "LPS").volume.voxels, VOXELS)
    first.save(tmp_path / "one.png")
    with pytest.raises(InputError, match="radiograph"):
        read_scan(tmp_path / "one.png", 0.2, "LPS")


@pytest.mark.parametrize(
    "options", [(0, None), (float("nan"), None), (200, None), (None, "LRS"), (None, "XYZ"), (None, "LP")]
)
def test_impossible_options_are_refused(options):
    with pytest.raises(InputError, match="takes"):
        Overrides(*options)


def test_a_huge_scan_is_refused_from_its_header():
    with pytest.raises(InputError, match="limit"):
        resolve((3000, 3000, 3000), Header(), Overrides(0.1, "LPS"))


@pytest.mark.parametrize(("slope", "dtype"), [(2, np.int16), (0.5, np.float32)])
def test_a_niftis_slope_and_intercept_are_applied_in_a_small_type(tmp_path, slope, dtype):
    image = nibabel.Nifti1Image(VOXELS.T, np.eye(4))
    image.header.set_slope_inter(slope, -1000)
    nibabel.save(image, tmp_path / "a.nii")
    voxels = read_scan(tmp_path / "a.nii").volume.voxels
    assert voxels.dtype == dtype
    np.testing.assert_array_equal(voxels, VOXELS * float(slope) - 1000)
    np.testing.assert_array_equal(read_scan(tmp_path).volume.voxels, voxels)
