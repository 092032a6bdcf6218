from dataclasses import replace

import numpy as np
import pytest
import torch

from pulpseg import InputError
from pulpseg.core import channels
from pulpseg.core.model import SHIPPED, load_network
from pulpseg.training import loop, patches, recipe
from pulpseg.training.losses import mask_loss, smoothness
from pulpseg.training.recipe import SPECS, Recipe


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(patches, "LIVE_MOUTHS", 1)
    monkeypatch.setattr(loop, "CHECKPOINT_STEPS", 2)
    monkeypatch.setitem(recipe.SPECS, "refiner", replace(SPECS["refiner"], patch=16, widths=(4, 8)))


def test_the_mask_loss_is_half_the_cross_entropy_plus_one_less_dice():
    target = torch.tensor([1.0, 0, 0, 0]).view(1, 1, 2, 2)
    assert mask_loss(torch.zeros_like(target), target, slack=0).item() == pytest.approx(np.log(2) / 2 + 1 - 0.5)


def test_smoothness_counts_edges_and_has_a_gradient_where_flat():
    step = torch.zeros(1, 5, 5, 5)
    step[:, 2:] = 1
    assert smoothness(step).item() == pytest.approx(16, rel=0.02)
    flat = torch.zeros(1, 3, 3, 3, requires_grad=True)
    smoothness(flat).sum().backward()
    assert flat.grad.isfinite().all()


def test_offsets_point_at_one_centre_a_tooth_in_a_batch_and_in_its_mirror():
    source = patches.Patches(SPECS["locator"], 0, None)
    for step in (0, patches.REUSE_AFTER):
        batch = source.batch(step, 2)
        places = (np.indices(batch["weight"].shape[1:])[::-1] * 2 * SPECS["locator"].voxel_mm)[None]
        votes = np.moveaxis(places + batch["offset"] * channels.OFFSET_MM, 1, -1)[batch["weight"] > 0.9]
        assert len(votes) > 500
        assert len(np.unique(votes.round(0), axis=0)) < 30


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path):
    plan = Recipe("refiner", 5, seed=1, batch=2)
    loop.train(plan, tmp_path / "whole", "cpu")

    def stop(stage, done, total):
        if done == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.train(plan, tmp_path / "parts", "cpu", progress=stop)
    early = load_network("refiner", tmp_path / "parts")
    assert early.spec.training[-1]["steps_done"] == 2
    loop.train(plan, tmp_path / "parts", "cpu")
    assert load_network("refiner", tmp_path / "parts") == load_network("refiner", tmp_path / "whole") != early
    with pytest.raises(InputError, match="other settings"):
        loop.train(replace(plan, seed=2), tmp_path / "parts", "cpu")
    (tmp_path / "parts" / "refiner.checkpoint").unlink()
    with pytest.raises(InputError, match="already holds"):
        loop.train(plan, tmp_path / "parts", "cpu")


def test_training_goes_on_from_the_shipped_weights_and_keeps_their_history(tmp_path):
    loop.train(Recipe("locator", 1, batch=1, start=SHIPPED), tmp_path, "cpu")
    before, after = load_network("locator"), load_network("locator", tmp_path)
    assert after.spec.training[:-1] == before.spec.training
    assert after.sha256 != before.sha256
    assert float((tmp_path / "locator.losses.csv").read_text().splitlines()[1].split(",")[1]) < 0.7
