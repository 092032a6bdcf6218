import numpy as np
import pytest

from pulpseg import InputError
from pulpseg.core.grid import Grid
from pulpseg.core.volume import LabelMap
from pulpseg.io.images import write_image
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
    assert notices == ["a.seg.nrrd: these segments are no teeth, and were left out: 3 in the list."]


@pytest.mark.parametrize("name", ["Segment_3", "Segment_11", "new one"])
def test_a_new_segment_that_was_not_named_is_refused(tmp_path, name):
    path = saved(tmp_path / "a.seg.nrrd", [36 * TOOTH + 37 * OTHER], [("Segment_36", 0, 36), (name, 0, 37)])
    with pytest.raises(InputError, match=f"a.seg.nrrd.*{name}"):
        read_labels(path)


@pytest.mark.parametrize(
    ("names", "labels"),
    [
        (["Segment_11", "Segment_12"], {11, 12}),
        (["Segment_11", "37 tooth", "Segment_111"], {11, 37, 111}),
        (["36 tooth", "Segment_11"], None),
        (["36 tooth", "Segment_55"], None),
        (["Mandible", "Segment_11"], None),
        (["11 tooth", "11 pulp", "Segment_11"], None),
        (["Segment_36", "Segment_11"], None),
        (["#14", "#15"], {26, 27}),
        (["#14", "46"], {26, 46}),
        (["#14", "15"], None),
        (["36", "36 cyst"], {36}),
    ],
)
def test_a_name_is_read_in_the_light_of_the_others(tmp_path, names, labels):
    # A new segment may well have the value that its name has.
    values = [11 if name == "Segment_11" else 20 + i for i, name in enumerate(names)]
    voxels = np.zeros_like(TOOTH)
    voxels[0, 0, : len(names)] = values
    path = saved(tmp_path / "a.seg.nrrd", [voxels], [(n, 0, value) for n, value in zip(names, values, strict=True)])
    if labels is None:
        with pytest.raises(InputError, match="not understood"):
            read_labels(path)
    else:
        assert set(np.unique(read_labels(path)[0].voxels)) == {0, *labels}


@pytest.mark.parametrize(
    ("sizes", "teeth"),
    [
        (dict.fromkeys(range(1, 15), 2), None),
        ({1: 30} | dict.fromkeys(range(2, 15), 2), None),
        (dict.fromkeys((3, 4, 13, 14), 2), None),
        ({2: 30, 9: 1, 14: 2, 15: 2}, {14, 15}),
        ({3: 2, 36: 2}, {36}),
    ],
)
def test_teeth_that_were_counted_off_are_refused_but_toothfairys_anatomy_is_left_out(tmp_path, sizes, teeth):
    values = np.repeat([*sizes], [*sizes.values()])
    voxels = np.pad(values, (0, TOOTH.size - len(values))).astype(np.uint8).reshape(TOOTH.shape)
    write_image(LabelMap(voxels, Grid.centred((0, 0, 0), TOOTH.shape, 0.3)), tmp_path / "a.nii")
    if teeth is None:
        with pytest.raises(InputError, match="counted off"):
            read_labels(tmp_path / "a.nii")
    else:
        assert set(np.unique(read_labels(tmp_path / "a.nii")[0].voxels)) == {0, *teeth}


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
        ("Maxilla & Upper Skull", 0),
        ("Left Inferior Alveolar Canal", 0),
        ("Mandibular canal", 0),
        ("lower_left_canine_pulp_fdi133", 133),
        ("mandibular left 1st molar", 36),
        ("upper right wisdom tooth", 18),
        ("36 with crown", 36),
        ("36 MB2 canal", 136),
        ("LL6 pulp", 136),
        ("33 periapical lesion", 0),
        ("36 cyst", 0),
        ("36 PDL", 0),
        ("Lesion 12 mm", 0),
        ("12 mm", None),
        ("36 with cyst", None),
        ("36 and cyst", None),
        ("36 and bone", None),
        ("36 crown", None),
        ("36 nerve", None),
        ("36 caries", None),
        ("36 tooth & pulp", None),
        ("36?", None),
        ("not 36", None),
        ("36 right", None),
        ("Mandible of Jane Roe", None),
        ("Lower-left second molar (baby)", 75),
        ("lower left primary second molar pulp", 175),
        ("75 deciduous", 75),
        ("37 baby", None),
        ("75 permanent", None),
        ("lower left primary first premolar", None),
        ("#14", 26),
        ("Tooth #15 pulp", 127),
        ("#K", 75),
        ("#19 (36)", 36),
        ("#36", None),
    ],
)
def test_names(name, label):
    assert label_of(name) == label
