import os
import sys
from pathlib import Path

import pytest

# OpenVINO reports its own import unless this module is blocked.
sys.modules["openvino_telemetry"] = None
# So that a test gives the same figures on every processor.
os.environ["PULPSEG_PRECISION"] = "float32"

import pulpseg
from pulpseg.core.allocator import reuse_freed_memory
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scan import simulate

reuse_freed_memory()


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "data").is_dir():
        pytest.skip("the real scans are not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def small_field(tmp_path_factory):
    """A simulated 40 mm field round the lower left second premolar, and the path of its scan."""
    simulated = simulate(11, 0.3, {Feature.OPEN_BITE}, field_mm=40, around=35)
    folder = tmp_path_factory.mktemp("small") / "simulated"
    simulated.save(folder)
    return simulated, folder / "scan.nii.gz"


@pytest.fixture(scope="session")
def small_result(small_field):
    return pulpseg.segment(small_field[1])
