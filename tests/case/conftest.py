from dataclasses import replace

import pytest
import rods

import pulpseg
from pulpseg import Flag
from pulpseg.io.scan import Scan


@pytest.fixture(scope="session")
def rod_scan():
    return Scan(rods.scan(metal=True), "test")


@pytest.fixture(scope="session")
def doubted(rod_scan):
    """As from `segment`. 34 has a doubtful length, and 35 every other doubt."""
    result = pulpseg.measure_labels(rods.labels(), rod_scan)
    first, second = result.teeth
    doubts = (Flag.NUMBER_DOUBTFUL, Flag.OUTLINE_DOUBTFUL, Flag.METAL)
    teeth = (replace(first, flags=(Flag.LENGTH_DOUBTFUL,)), replace(second, flags=doubts, number_confidence=0.6))
    provenance = result.provenance | {"method": "volume"}
    return replace(result, teeth=teeth, provenance=provenance, notices=("The scan may be upside down.",))


@pytest.fixture
def no_pictures(monkeypatch):
    """They take most of a save's time."""
    monkeypatch.setattr("pulpseg.case.exporting.draw_overview", lambda path, *_: path.touch())
    monkeypatch.setattr("pulpseg.case.exporting.write_report", lambda path, *_: path.touch())
