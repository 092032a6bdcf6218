import json
import shutil

import pytest

from pulpseg import InputError
from pulpseg.methods import load_method
from pulpseg.nn.model import SHIPPED, load_network


@pytest.fixture
def folder(tmp_path):
    for name in ("refiner.json", "refiner.onnx"):
        shutil.copy(SHIPPED / name, tmp_path)
    return tmp_path


def test_the_shipped_weights_stay_under_35_mb():
    assert 1e6 < sum(path.stat().st_size for path in SHIPPED.glob("*.onnx")) < 35e6


def test_the_shipped_network_stands_in_for_one_that_a_folder_lacks(folder):
    assert load_network("locator", folder).sha256 == load_network("locator").sha256


def test_a_folder_from_before_the_jaws_were_outlined_gets_the_shipped_networks_for_them(folder):
    assert all(load_method("volume", folder)[name] == load_network(name) for name in ("jaws", "lesions"))


def test_a_folder_for_the_other_method_is_not_passed_over(folder):
    with pytest.raises(InputError, match="--method"):
        load_method("panorama", folder)


def test_half_a_network_is_refused(folder):
    (folder / "refiner.onnx").unlink()
    with pytest.raises(InputError, match="incomplete"):
        load_network("refiner", folder)


def test_a_later_format_is_refused(folder):
    path = folder / "refiner.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "format_version": 2}))
    with pytest.raises(InputError, match="format 2"):
        load_network("refiner", folder)


def test_a_folder_with_no_network_is_refused(tmp_path):
    with pytest.raises(InputError, match="not a model folder"):
        load_network("locator", tmp_path)
