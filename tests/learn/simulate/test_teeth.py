from itertools import groupby

import numpy as np
import pytest
import trimesh
from scipy import ndimage

from pulpseg.core.grid import Grid
from pulpseg.core.sizes import KINDS, SIZES, VERTUCCI, Kind
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.learn.simulate.graph import canal_graph
from pulpseg.learn.simulate.pulp import Canal, draw_pulp
from pulpseg.learn.simulate.real_shapes import load_shapes
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import Stage, draw_tooth
from pulpseg.learn.simulate.tube import Hook


def tooth_of(kind, seed, stage=Stage.MATURE):
    rng = np.random.default_rng([seed, *kind])
    return draw_tooth(rng, draw_shape(rng, kind), stage)


@pytest.mark.parametrize("kind", KINDS, ids=str)
def test_each_type_has_its_usual_size_and_a_true_record(kind):
    teeth = [tooth_of(kind, seed) for seed in range(5)]
    length = np.mean([np.ptp(tooth.points[:, 2]) for tooth in teeth])
    assert length == pytest.approx(SIZES[kind].crown + SIZES[kind].root, rel=0.17)
    for tooth in teeth:
        assert np.abs(tooth.shape.outer.at(list(tooth.shape.cusps.values()))).max() < 0.2
        assert {canal.root for canal in tooth.pulp.canals} == set(tooth.shape.roots)
        for canal in tooth.pulp.canals:
            lumen = canal.centreline[canal.radii_mm.min(axis=1) > 0.1]
            assert (tooth.pulp.cavity.at(lumen, 1) < 0).all()
            assert -0.3 < tooth.shape.outer.at(canal.centreline[-1:])[0] < 0  # the foramen is at the surface


def test_every_vertucci_type_is_drawn_and_its_sections_count_as_recorded(monkeypatch):
    monkeypatch.setattr("pulpseg.learn.simulate.canals.SIDE_CANAL_SHARE", 0)  # a type does not count these
    right, seen = [], set()
    for seed in range(110):
        rng = np.random.default_rng(seed)
        shape = draw_shape(rng, Kind(True, 5))
        if len(shape.roots) > 1:
            continue
        if seed % 8 == 0:  # only a molar has three canals in one root
            shape = type(shape)(Kind(False, 8), *list(vars(shape).values())[1:])
        pulp = draw_pulp(rng, shape, 0.9)
        (root,) = pulp.roots
        if root.isthmus:
            continue
        top, bottom = (int(pulp.cavity.grid.to_index(pulp.canals[0].centreline[i])[0]) for i in (8, -3))
        counts = [ndimage.label(s < 0, np.ones((3, 3)))[1] for s in pulp.cavity.voxels[top:bottom:-1]]
        runs = [count for count, run in groupby(counts) if len(list(run)) > 4]
        right.append(tuple(count for count, _ in groupby(runs)) == VERTUCCI[root.vertucci])
        seen.add(root.vertucci)
    assert seen >= set(VERTUCCI) - {"VIII"}
    assert np.mean(right) > 0.95


def test_molars_show_mb2_c_shapes_isthmuses_three_canals_and_shut_canals():
    pulps = [tooth_of(kind, seed).pulp for kind in (Kind(True, 6), Kind(False, 7)) for seed in range(20, 64)]
    roots, canals = [r for p in pulps for r in p.roots], [c for p in pulps for c in p.canals]
    assert any(canal.name == "MB2" for canal in canals)
    assert any(root.name == "C" and root.vertucci is None for root in roots)
    assert any(root.vertucci == "VIII" for root in roots)
    assert any(root.isthmus and root.name != "C" for root in roots)
    assert any((canal.radii_mm == 0).any() for canal in canals)


def test_a_root_filling_lies_where_it_is_recorded():
    pulp = tooth_of(Kind(False, 6), 1, Stage.ROOT_FILLED).pulp
    # Not the two points at each end of a filled stretch, where it is rounded off.
    filled = np.concatenate([c.centreline[ndimage.minimum_filter1d(c.filled, 5, mode="constant")] for c in pulp.canals])
    assert len(filled) > 50
    assert (pulp.filling.at(filled, 1) < 0).all()


def test_a_growing_tooth_has_a_wide_open_apex():
    grown, growing = (tooth_of(Kind(True, 1), 0, stage).pulp.canals[0] for stage in (Stage.MATURE, Stage.IMMATURE))
    assert growing.radii_mm[-1].min() > 2 * grown.radii_mm[-1].min()


def test_a_mesh_in_any_pose_and_scale_is_stood_up_and_given_a_pulp(tmp_path):
    from pulpseg.anatomy.meshing import surface

    kind = Kind(False, 6)
    outer = draw_shape(np.random.default_rng(5), kind).outer
    mesh = surface(Volume(0.5 - outer.voxels, outer.grid))
    mesh = trimesh.Trimesh(mesh.vertices[:, [2, 0, 1]] * [-0.1, 0.1, 0.1], mesh.faces)
    mesh.export(tmp_path / "lower-first-molar.ply")
    (shape,) = load_shapes(tmp_path)[kind]
    assert set(shape.roots) == {"M", "D"}
    assert len(draw_tooth(np.random.default_rng(0), shape).pulp.canals) >= 2


def test_a_hook_is_undone_exactly_and_keeps_its_roots_length():
    hook = Hook(np.array([1.0, 2, -8]), np.array([0.6, 0.8, 0]), 2.0, np.radians(80))
    line = np.linspace([1, 2, -5], [1, 2, -13], 400)
    points = line + np.random.default_rng(0).uniform(-1, 1, line.shape)
    np.testing.assert_allclose(hook.straightened(hook.bent(points)), points, atol=1e-9)
    steps = np.diff(hook.bent(line), axis=0)
    assert np.linalg.norm(steps, axis=1).sum() == pytest.approx(8, abs=1e-3)
    assert np.degrees(np.arctan2(steps[-1] @ hook.towards, -steps[-1, 2])) == pytest.approx(80)


@pytest.mark.parametrize(
    ("apart", "kinds"),
    [
        ((1, 1), ["orifice", "orifice", "foramen", "foramen"]),
        ((1, 0), ["orifice", "orifice", "junction", "foramen"]),
        ((0, 1, 0), ["orifice", "junction", "junction", "foramen"]),
    ],
)
def test_the_graph_has_a_node_wherever_canals_start_meet_part_or_end(apart, kinds):
    sideways, heights = np.repeat(apart, 12 // len(apart)), -np.arange(12.0)
    lines = [np.column_stack([0 * heights, side * sideways, heights]) for side in (1, -1)]
    canals = [
        Canal(name, "M", line, np.full((12, 2), 0.2), np.zeros(12, bool))
        for name, line in zip("BL", lines, strict=True)
    ]
    nodes, edges = canal_graph(canals)
    assert [node.kind for node in nodes] == kinds
    for name in "BL":
        assert sum(len(edge.centreline) for edge in edges if name in edge.canals) == 12


def test_root_fillings_may_be_whole_short_or_voided():
    canals = [tooth_of(Kind(True, 1), seed, Stage.ROOT_FILLED).pulp.canals[0] for seed in range(14)]
    runs = {tuple(filled for filled, _ in groupby(canal.filled.tolist())) for canal in canals}
    assert {(True,), (True, False)} < runs
    assert any(run.count(True) == 2 for run in runs)


def test_a_micro_ct_molar_keeps_its_own_pulp(tmp_path):
    tooth = tooth_of(Kind(True, 6), 3)
    grid = Grid.around(tooth.points, 0.1, 1.0)
    outer, cavity, enamel = (f.resample(grid, 1) for f in (tooth.shape.outer, tooth.pulp.cavity, tooth.enamel_mm))
    labels = np.where(-outer < enamel, 2, 3) * (outer < 0) * (cavity > 0)
    write_image(Volume(labels.astype(np.uint8), grid), tmp_path / "molar-1.nii.gz")
    (read,) = load_shapes(tmp_path)[Kind(True, 6)]
    assert (read.pulp.cavity.voxels < 0).sum() == pytest.approx(((cavity < 0) & (outer < 0)).sum(), rel=0.15)
    assert {canal.root for canal in read.pulp.canals} == {"MB", "DB", "P"}
