import json

import numpy as np
import pytest

from pulpseg import InputError
from pulpseg.anatomy.levels import Levels
from pulpseg.cli import main
from pulpseg.core.grid import Grid
from pulpseg.core.tooth import Findings, Located, Numbered
from pulpseg.core.volume import Volume
from pulpseg.io.images import read_image
from pulpseg.learn.evaluate.overlap import score
from pulpseg.learn.gou.annotation import read_trusted
from pulpseg.measure.size import measure_tooth
from pulpseg.papers.gou.quality import judge
from pulpseg.papers.gou.teeth import outline_tooth

GRID = Grid.centred((0, 0, 0), (110, 60, 60), 0.2)
RADIUS, HEIGHT = np.hypot(*(GRID.coordinate(axis) for axis in np.eye(3)[:2])), GRID.coordinate(np.eye(3)[2])


def rod(radius, half=8):
    return (radius > RADIUS) & (np.abs(HEIGHT) < half)


def annotated(bone, ligament, pulp=0.1):
    grey = np.select([rod(0.7, 4.5), rod(3), rod(3.4, 8.4)], [pulp, 1, ligament], bone)
    scan = Volume(np.float32(grey + np.random.default_rng(0).normal(0, 0.03, GRID.shape)), GRID)
    located = Located(Volume(rod(2.8), GRID), np.array([0, 0, 1.0]), 0, np.ones(9) / 9, False)
    refined = outline_tooth(scan, Levels(0, 1), located, [])
    return refined, judge(measure_tooth(91, Numbered(None), refined, Findings()), located)


def test_the_outline_moves_to_the_ligament_and_leaves_the_bone():
    refined, quality = annotated(bone=0.9, ligament=0.2)
    for field, truth in ((refined.tooth, rod(3)), (refined.pulp, rod(0.7, 4.5))):
        assert (field.resample(GRID) > 0.5).sum() == pytest.approx(truth.sum(), rel=0.08)
    assert not quality.doubts


def test_a_root_with_no_edge_or_a_filled_canal_is_doubted():
    assert "weak_outline" in annotated(bone=1, ligament=1)[1].doubts
    assert "root_filled" in annotated(bone=0.3, ligament=0.2, pulp=2.5)[1].doubts


def test_the_command_labels_teeth_and_keeps_cut_ones_out_of_training(small_field, tmp_path):
    assert main(["annotate", str(small_field[1]), "-o", str(tmp_path)]) == 0
    matches = {
        m.label: m for m in score(read_image(tmp_path / "labels.nii.gz").voxels, small_field[0].labels.voxels).matches
    }
    trusted = read_trusted(tmp_path / "annotation.json")
    assert len(trusted) >= 2
    assert all(matches[label].tooth_dice > 0.88 and matches[label].pulp_dice > 0.6 for label in trusted)
    teeth = json.loads((tmp_path / "annotation.json").read_text())["teeth"]
    cut = {tooth["label"] for tooth in teeth if "cut_by_field" in tooth["doubts"]}
    assert cut
    assert not cut & trusted
    assert (tmp_path / "sheet.png").stat().st_size > 50_000


def test_a_word_in_place_of_false_does_not_let_a_tooth_in(tmp_path):
    (tmp_path / "a.json").write_text('{"format_version": 1, "teeth": [{"label": 36, "train": "no"}]}')
    with pytest.raises(InputError, match=r"a\.json"):
        read_trusted(tmp_path / "a.json")
