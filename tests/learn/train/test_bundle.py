import os
import subprocess
import sys
from dataclasses import replace
from importlib import metadata

import numpy as np
import pytest
import trimesh
from packaging.requirements import Requirement

from pulpseg.cli import main
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.learn.networks import SPECS
from pulpseg.learn.simulate import shape_files
from pulpseg.learn.train.export import export
from pulpseg.nn import storage
from pulpseg.nn.model import load_network

RENTED = ("torch", "numpy", "scipy", "scikit-image", "numba", "onnx", "safetensors")
WITH_FEW_PATCHES = """
import runpy, sys
sys.path.insert(0, "bundle.pyz")
from pulpseg.learn.train import patches
patches.PATCHES = {"refiner": 2}
runpy.run_path("bundle.pyz", run_name="__main__")
"""


def link_with_requirements(name, folder):
    package = metadata.distribution(name)
    for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
        if not (folder / top).exists():
            (folder / top).symlink_to(package.locate_file(top))
    for requirement in map(Requirement, package.requires or ()):
        if not requirement.marker or requirement.marker.evaluate({"extra": ""}):
            link_with_requirements(requirement.name, folder)


@pytest.fixture
def shapes(tmp_path):
    folder = tmp_path / "shapes"
    (folder / "maps").mkdir(parents=True)
    trimesh.creation.icosphere().apply_scale([2.8, 3.4, 11]).export(folder / "lower-first-premolar.ply")
    voxels = np.zeros((8, 9, 10), np.uint8)
    voxels[2:6, 2:7, 2:8] = 1
    write_image(Volume(voxels, Grid(voxels.shape, affine_from(np.diag([1, -2, 3]), 5))), folder / "maps/skull.nii.gz")
    return folder


def test_converted_shapes_read_as_their_files_do(shapes, tmp_path):
    def volumes(folder):
        (skull,) = shape_files.find_label_maps(folder, "skull*")
        return [shape_files.read_label_map(skull), *(mask for _, mask in shape_files.meshes(folder))]

    shape_files.convert(shapes, tmp_path / "converted")
    assert len(volumes(shapes)) == 2
    for before, after in zip(volumes(shapes), volumes(tmp_path / "converted"), strict=True):
        np.testing.assert_array_equal(after.voxels, before.voxels, strict=True)
        np.testing.assert_array_equal(after.grid.affine, before.grid.affine)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_bundle_draws_and_trains_with_only_the_rented_machines_packages(shapes, tmp_path):
    spec = replace(SPECS["refiner"], patch=16, widths=(4, 8), training=({},))
    export(storage.build(spec), spec, [{"step": 0}], tmp_path / "start")
    bundle, packages = tmp_path / "bundle.pyz", tmp_path / "packages"
    pack = ["pack", "-o", str(bundle), "--network", "refiner", "--start", str(tmp_path / "start")]
    assert main([*pack, "--shapes", str(shapes)]) == 0
    assert main(pack) == 2
    packages.mkdir()
    for name in RENTED:
        link_with_requirements(name, packages)
    assert not {"SimpleITK", "trimesh", "nibabel", "openvino", "rich"} & {path.name for path in packages.iterdir()}
    # With -S, Python leaves out the installed packages.
    command = [sys.executable, "-S", "-c", WITH_FEW_PATCHES, "-o", "model", "--minutes", "0.01"]
    command += ["--batch-factor", "1", "--workers", "0"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(packages)}, check=True)
    record = load_network("refiner", tmp_path / "model").spec.training[-1]
    assert (record["real_shapes"], record["steps_done"] > 0) == (True, True)
    assert "validation1_" in (tmp_path / "model" / "refiner.losses.csv").read_text()


def test_the_shipped_networks_pack_into_under_20_mb(tmp_path):
    assert main(["pack", "-o", str(tmp_path / "bundle.pyz"), "--start", "shipped"]) == 0
    assert (tmp_path / "bundle.pyz").stat().st_size < 20e6
