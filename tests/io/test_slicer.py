import numpy as np
import pytest

from pulpseg import InputError
from pulpseg.io.label_names import PROSTHESIS, label_of
from pulpseg.io.labels import read_labels

TOOTH, PULP, OTHER = np.zeros((3, 4, 5, 6), np.uint8)
TOOTH[:, 1:4, :3], PULP[1:3, 2, 1], OTHER[:, :, 4:] = 1, 1, 1


def saved(path, layers, segments):
    """Laid out as 3D Slicer does: the layers are the fastest axis."""
    many = len(layers) > 1
    header = [
        "NRRD0004",
        "type: unsigned char",
        f"dimension: {3 + many}",
        "space: right-anterior-superior",
        f"sizes: {f'{len(layers)} ' * many}6 5 4",
        f"space directions: {'none ' * many}(-0.3,0,0) (0,-0.3,0) (0,0,0.3)",
        f"kinds: {'list ' * many}domain domain domain",
        "encoding: raw",
        "space origin: (-3,-6,9)",
    ]
    for i, (name, layer, value) in enumerate(segments):
        header += [f"Segment{i}_Name:={name}", f"Segment{i}_Layer:={layer}", f"Segment{i}_LabelValue:={value}"]
    path.write_bytes("\n".join([*header, "", ""]).encode() + np.stack(layers, axis=-1).tobytes())
    return path


def test_layers_and_renumbered_segments_are_read_by_name(tmp_path):
    segments = [("36 pulp", 1, 1), ("Segment_36", 0, 1), ("Mandible", 0, 2), ("Segment_4", 0, 7)]
    labels, notices = read_labels(saved(tmp_path / "a.seg.nrrd", [TOOTH + 2 * OTHER, PULP], segments))
    np.testing.assert_array_equal(labels.voxels, 36 * TOOTH + 100 * PULP)
    np.testing.assert_allclose(labels.grid.to_mm([1, 1, 1]), [3.3, 6.3, 9.3])
    assert "Mandible" in notices[0]


@pytest.mark.parametrize("name", ["Segment_3", "Segment_11", "new one"])
def test_a_new_segment_that_was_not_named_is_refused(tmp_path, name):
    path = saved(tmp_path / "a.seg.nrrd", [36 * TOOTH + 37 * OTHER], [("Segment_36", 0, 36), (name, 0, 37)])
    with pytest.raises(InputError, match=f"a.seg.nrrd.*{name}"):
        read_labels(path)


@pytest.mark.parametrize(
    ("name", "label"),
    [
        ("Upper Right Third Molar (Wisdom Tooth) Pulp", 118),
        ("Lower Left Second Premolar", 35),
        ("lower_right_canine_fdi43", 43),
        ("Zähne 36 Pulpa", 136),
        ("Segment_191", 191),
        ("Left Mandibular Incisive Canal Fdi103", 0),
        ("Left Maxillary Sinus", 0),
        ("Lower Jawbone", 0),
        ("NA1", 0),
        ("Crown", PROSTHESIS),
        ("Upper Teeth", None),
        ("36 and 37", None),
        ("36 lower right first molar", None),
    ],
)
def test_names(name, label):
    assert label_of(name) == label
