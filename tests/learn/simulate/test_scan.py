import numpy as np
import pytest
from scipy import ndimage

from pulpseg import InputError
from pulpseg.core.notation import FDI_NUMBERS, is_left, is_primary, is_pulp, is_upper, whole_teeth
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.scan import simulate
from pulpseg.learn.simulate.tooth import Stage, ToothBank

BANK = ToothBank(0)


def test_a_seed_gives_one_scan():
    first, again, other = (simulate(seed, 0.3, extracted=True) for seed in (1, 1, 2))
    np.testing.assert_array_equal(first.scan.voxels, again.scan.voxels)
    assert first.record == again.record != other.record
    assert set(np.unique(first.labels.voxels)) == {0, 91, 191}


def test_drawing_in_slabs_changes_nothing(monkeypatch):
    bank = ToothBank(5)
    whole = simulate(5, 0.4, (), 22, 36, bank=bank)
    monkeypatch.setattr("pulpseg.learn.simulate.fields.SLAB_VOXELS", 40_000)
    parts = simulate(5, 0.4, (), 22, 36, bank=bank)
    np.testing.assert_allclose(parts.scan.voxels, whole.scan.voxels, atol=1)
    np.testing.assert_array_equal(parts.anatomy.voxels, whole.anatomy.voxels)


def test_numbers_lie_on_the_patients_sides():
    teeth = draw_mouth(np.random.default_rng(0), BANK, ()).teeth
    assert len(teeth) >= 26
    for tooth in teeth:
        assert (tooth.centre[0] > 0) == is_left(tooth.number)
        assert (tooth.centre[2] > 0) == is_upper(tooth.number)


@pytest.mark.parametrize(
    ("feature", "shown"),
    [
        (Feature.SUPERNUMERARY, lambda m: any(t.number not in FDI_NUMBERS for t in m.teeth)),
        (Feature.UNERUPTED, lambda m: any(not t.erupted for t in m.teeth)),
        (Feature.IMPLANTS, lambda m: len(m.bodies) > len(m.teeth)),
        (Feature.ROOT_FILLINGS, lambda m: any(t.tooth.pulp.filling for t in m.teeth)),
        (Feature.BRACES, lambda m: len(m.beads) > 100),
        (Feature.CROWNS, lambda m: any(t.tooth.has("crown") for t in m.teeth)),
        (Feature.REMNANTS, lambda m: any(t.tooth.remnant for t in m.teeth)),
        (Feature.RETAINED, lambda m: 0 < sum(is_primary(t.number) for t in m.teeth) < 8),
        (Feature.CHILD, lambda m: sum(t.tooth.stage is Stage.PRIMARY for t in m.teeth) > 8),
    ],
)
def test_a_feature_asked_for_is_there(feature, shown):
    assert shown(draw_mouth(np.random.default_rng(1), BANK, {feature}))


def test_labels_grey_values_and_centrelines_agree(small_field):
    simulated, _ = small_field
    grey, labels = simulated.scan.voxels, simulated.labels.voxels
    assert np.median(grey[labels == 35]) > np.median(grey[labels == 135])
    assert np.median(grey[labels == 35]) > np.percentile(grey[labels == 0], 75)
    (record,) = [tooth for tooth in simulated.record["teeth"] if tooth["number"] == 35]
    line = np.array(record["canals"][0]["centreline_lps_mm"])[:40]
    under = labels[tuple(np.rint(simulated.labels.grid.to_index(line)).astype(int).T)]
    assert (whole_teeth(under) == 35).all()
    assert is_pulp(under).mean() > 0.7


@pytest.mark.parametrize("options", [{"voxel_mm": 0.7}, {"voxel_mm": 0.08, "field_mm": 60}, {"around": 19}])
def test_what_cannot_be_drawn_is_refused(options):
    with pytest.raises(InputError):
        simulate(0, **options)


def test_the_nerve_runs_in_the_mandible_and_the_jaws_hold_their_teeth(small_field):
    simulated, _ = small_field
    anatomy, labels = simulated.anatomy, simulated.labels.voxels
    nerve = np.array(simulated.record["nerves_lps_mm"]["left"])[:-12]
    x, y, z = (nerve - anatomy.grid.corners_mm.mean(axis=0)).T
    inside = nerve[np.maximum(np.hypot(x, y), abs(z)) < 19.5]
    assert len(inside) > 20
    index = np.rint(anatomy.grid.to_index(inside)).astype(int).T
    in_root = labels[*index] > 0  # an apex may stand in the canal
    assert (anatomy.voxels[*index][~in_root] == 3).all() and in_root.mean() < 0.1
    assert not anatomy.voxels[labels > 0].any()
    beside = anatomy.voxels[ndimage.binary_dilation(labels == 35, iterations=3)]
    assert np.bincount(beside)[1:].argmax() + 1 == 1
