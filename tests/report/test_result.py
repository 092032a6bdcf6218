import csv
import json

import nibabel
import numpy as np
import pytest
import trimesh
from PIL import Image

import pulpseg


@pytest.fixture(scope="module")
def out(small_result, tmp_path_factory):
    folder = tmp_path_factory.mktemp("result") / "out"
    small_result.save(folder)
    return folder


def test_labels_lie_on_the_scans_grid(out, small_field, small_result):
    labels, scan = nibabel.load(out / "labels.nii.gz"), nibabel.load(small_field[1])
    assert (labels.shape, labels.get_data_dtype()) == (scan.shape, np.uint8)
    np.testing.assert_allclose(labels.affine, scan.affine, atol=1e-5)
    values = set(np.unique(labels.dataobj).tolist())
    assert {value % 100 for value in values} == {0, *(tooth.label for tooth in small_result.teeth)}
    assert 135 in values


def test_the_tables_agree_and_name_no_path(out, small_field):
    text = (out / "teeth.json").read_text()
    document = json.loads(text)
    rows = list(csv.DictReader((out / "teeth.csv").read_text().splitlines()))
    assert document["format_version"] == 1
    assert small_field[1].parent.name not in text
    for tooth, row in zip(document["teeth"], rows, strict=True):
        assert (row["label"], row["flags"].split()) == (str(tooth["label"]), tooth["flags"])
        assert row["length_mm"] == str(tooth["length_mm"] or "")
        assert (tooth["length_mm"] is None) == ("length_mm" in tooth["not_measured"])


def test_meshes_are_closed_and_lie_on_their_teeth(out, small_result):
    for path in (out / "meshes").iterdir():
        assert trimesh.load_mesh(path).is_volume, path.name
    (tooth,) = [tooth for tooth in small_result.teeth if tooth.number == 35]
    mesh = trimesh.load_mesh(out / "meshes" / "35_tooth.stl")
    assert mesh.volume == pytest.approx(tooth.volume_mm3, rel=0.02)
    np.testing.assert_allclose(mesh.center_mass, tooth.centre_mm, atol=0.1)


def test_the_overview_shows_pulps(out):
    red, green, blue = np.moveaxis(np.asarray(Image.open(out / "overview.png").convert("RGB"), int), -1, 0)
    assert ((red > green + 60) & (red > blue + 60)).sum() > 2000


def test_overwriting_drops_stale_meshes_and_keeps_the_users_files(small_result, small_field, tmp_path):
    small_result.save(tmp_path)
    (tmp_path / "meshes" / "18_tooth.stl").write_text("my own")
    one = pulpseg.segment(small_field[1], teeth=[35, 48])
    with pytest.raises(pulpseg.InputError, match="--overwrite"):
        one.save(tmp_path)
    one.save(tmp_path, overwrite=True)
    assert sorted(path.name for path in (tmp_path / "meshes").glob("[0-9]*[!0-9].stl")) == [
        "18_tooth.stl",
        "35_access_chamber.stl",
        "35_access_main.stl",
        "35_pulp.stl",
        "35_tooth.stl",
    ]
    assert {path.name[:2] for path in (tmp_path / "markups").iterdir()} == {"35"}
    assert one.notices == ("Asked for but not found: 48.",)
    assert one.teeth[0].volume_mm3 == next(t.volume_mm3 for t in small_result.teeth if t.number == 35)
    assert one.teeth[0].canals[0].working_length_mm == next(
        t.canals[0].working_length_mm for t in small_result.teeth if t.number == 35
    )


def test_roots_and_canals_have_a_row_each_and_every_null_has_a_reason(out):
    teeth = json.loads((out / "teeth.json").read_text())["teeth"]
    for table in ("roots", "canals"):
        rows = list(csv.DictReader((out / f"{table}.csv").read_text().splitlines()))
        parts = [(tooth, part) for tooth in teeth for part in tooth[table]]
        assert [(row["label"], row[table[:-1]]) for row in rows] == [(str(t["label"]), p["name"]) for t, p in parts]
        assert rows
    for record in [*teeth, *(part for tooth in teeth for part in tooth["roots"] + tooth["canals"])]:
        nulls = {name for name, value in record.items() if value is None} - {
            "number",
            "number_confidence",
            "mesial_lps",
            "buccal_lps",
        }
        assert nulls <= set(record["not_measured"])


def test_exported_paths_lie_where_the_table_says_and_are_marked_as_not_validated(out):
    (tooth,) = [tooth for tooth in json.loads((out / "teeth.json").read_text())["teeth"] if tooth["label"] == 35]
    (canal,) = tooth["canals"]
    line = json.loads((out / "markups" / "35_access.mrk.json").read_text())["markups"][1]
    assert [p["position"] for p in line["controlPoints"]] == [
        canal["access"][f"{e}_lps_mm"] for e in ("entry", "target")
    ]
    assert (line["coordinateSystem"], "not clinically validated" in line["name"]) == ("LPS", True)
    rod = out / "meshes" / "35_access_main.stl"
    assert b"not clinically validated" in rod.read_bytes()[:80]
    assert trimesh.load_mesh(rod).volume == pytest.approx(np.pi / 4 * (canal["access"]["depth_mm"] + 5), rel=0.02)
