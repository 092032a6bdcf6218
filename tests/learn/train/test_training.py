import json
from dataclasses import replace

import numpy as np
import pytest
import torch

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.learn.duan import tooth_boxes
from pulpseg.learn.networks import RECIPES, SPECS
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.tooth import ToothBank
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train import folds, loop, patches, patients
from pulpseg.learn.train.losses import mask_loss, smoothness, tip_loss
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn import channels
from pulpseg.nn.model import SHIPPED, load_network


@pytest.fixture(scope="module")
def mouth():
    return draw_mouth(np.random.default_rng(0), ToothBank(0), ())


@pytest.fixture(autouse=True)
def small(monkeypatch, mouth):
    monkeypatch.setattr(patches, "PATCHES", {"locator": 3, "refiner": 3})
    monkeypatch.setattr(patches, "STRAY_SHARE", 0)  # so few patches must all show teeth
    monkeypatch.setattr(patients, "draw_mouth", lambda *_: mouth)
    monkeypatch.setattr(loop, "LOG_STEPS", 2)
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    monkeypatch.setattr(tooth_boxes, "BOXES", {False: 1, True: 1})
    monkeypatch.setitem(TASKS, "refiner", replace(TASKS["refiner"], seen=2))
    monkeypatch.setitem(SPECS, "refiner", replace(SPECS["refiner"], patch=16, widths=(4, 8)))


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


def test_smoothness_of_a_slice_is_the_papers_sum():
    picture = torch.tensor([[[0.0, 0.3], [0.4, 9]]])
    assert smoothness(picture, epsilon=0).item() == pytest.approx(0.5)


def samples_of(name):
    drawn = patients.Patients(TASKS[name].draw, SPECS[name], 0, None)[0]
    return [{key: torch.from_numpy(value) for key, value in sample.items()} for sample in drawn]


def test_rectangles_and_axes_move_with_their_panorama():
    sample = samples_of("detector")[0]
    assert sample["present"].sum() >= 26
    middles = sample["ends"][:3, :, :2].mean(1)
    rows, columns = torch.meshgrid(*map(torch.arange, sample["image"].shape[1:]), indexing="ij")
    for channel, (row, column) in enumerate(middles):
        sample["image"][channel] = 1.5 * (torch.hypot(rows - row, columns - column) < 3)
    batch = TASKS["detector"].batch(np.random.default_rng(0), [sample], 6)
    for image, ends, rectangles in zip(batch["image"], batch["ends"], batch["rectangles"], strict=True):
        dots = torch.stack([(plane > 0.6 * plane.max()).nonzero().float().mean(0) for plane in image[:3]])
        np.testing.assert_allclose(ends[:3, :, :2].mean(1), dots, atol=0.6)
        np.testing.assert_allclose(rectangles[:3, :2], dots, atol=4)


def test_offsets_point_at_one_centre_a_tooth_in_a_batch_and_in_its_mirror():
    samples = [sample for sample in samples_of("locator") if (sample["weight"] > 0.9).sum() > 250]  # not bare bone
    for seed in range(4):
        batch = {k: v.numpy() for k, v in TASKS["locator"].batch(np.random.default_rng(seed), samples, 2).items()}
        places = (np.indices(batch["weight"].shape[1:])[::-1] * 2 * SPECS["locator"].voxel_mm)[None]
        votes = np.moveaxis(places + batch["offset"] * channels.OFFSET_MM, 1, -1)[batch["weight"] > 0.9]
        assert len(votes) > 500
        assert len(np.unique(votes.round(0), axis=0)) < 30


def test_a_stopped_run_resumes_to_the_same_weights(tmp_path):
    plan = Recipe(steps=5, seed=1, batch=2, pool=2)
    loop.train(["refiner"], plan, tmp_path / "whole", "cpu")

    def stop(stage, done, total):
        if done == 60:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.train(["refiner"], plan, tmp_path / "parts", "cpu", progress=stop)
    early = load_network("refiner", tmp_path / "parts")
    assert early.spec.training[-1]["steps_done"] == 2
    loop.train(["refiner"], plan, tmp_path / "parts", "cpu")
    assert load_network("refiner", tmp_path / "parts") == load_network("refiner", tmp_path / "whole") != early
    with pytest.raises(InputError, match="other settings"):
        loop.train(["refiner"], replace(plan, seed=2), tmp_path / "parts", "cpu")
    (tmp_path / "parts" / "refiner.checkpoint").unlink()
    with pytest.raises(InputError, match="already holds"):
        loop.train(["refiner"], plan, tmp_path / "parts", "cpu")


def test_training_goes_on_from_the_shipped_weights_and_keeps_their_history(tmp_path):
    loop.train(["locator"], Recipe(steps=1, batch=1, start=SHIPPED), tmp_path, "cpu")
    before, after = load_network("locator"), load_network("locator", tmp_path)
    assert after.spec.training[:-1] == before.spec.training
    assert after.sha256 != before.sha256
    assert float((tmp_path / "locator.losses.csv").read_text().splitlines()[1].split(",")[1]) < 0.7


def test_a_tooth_and_a_pulp_network_train_together_for_a_time(tmp_path):
    assert main(["train", "-o", str(tmp_path), "--network", "st", "--minutes", "0.01", "--batch", "2"]) == 0
    tooth, pulp = (load_network(name, tmp_path).spec.training for name in ("st_tooth", "st_pulp"))
    assert tooth == pulp
    assert (len(tooth), tooth[0]["minutes"]) == (1, 0.01)


def test_the_papers_recipe_is_adam_at_a_fixed_rate_for_ten_passes():
    plan = RECIPES["duan"]
    trainer = Trainer.of("st_tooth", plan, torch.device("cpu"))
    assert [type(optimiser) for optimiser in trainer.optimisers] == [torch.optim.Adam]
    steps = [*loop.schedule(trainer, [{"grey": torch.empty(150, 1, 1)}] * 2)]
    assert len(steps) == 10 * 300 // 3
    assert {plan.rate(*step) for step in steps} == {1e-4}
    assert plan.changed(steps=7).epochs is None


def test_no_fold_learns_from_a_patient_that_it_scores():
    held_out = folds.split(23, 10, seed=0)
    assert sorted(index for fold in held_out for index in fold) == [*range(23)]
    assert {len(fold) for fold in held_out} == {2, 3}
    learnt = []

    def start():
        trainer = Trainer.of("refiner", Recipe(steps=1), torch.device("cpu"))
        trainer.learn = lambda samples, *_: learnt.append({int(sample["id"]) for sample in samples})
        trainer.task = replace(trainer.task, score=lambda _, sample: {"id": int(sample["id"])})
        return trainer

    rows = [*folds.run_folds(start, [[{"id": torch.tensor(i)}] * 2 for i in range(23)], held_out)]
    assert len(rows) == 46
    assert all(row["id"] not in learnt[row["fold"] - 1] and len(learnt[row["fold"] - 1]) >= 20 for row in rows)


def test_a_step_leaves_the_processors_arithmetic_as_it_was():
    Trainer.of("refiner", Recipe(steps=1), torch.device("cpu")).learn(samples_of("refiner"), 0, 0)
    assert np.nextafter(np.float64(0), 1) > 0


def test_cross_validation_has_ten_folds_and_writes_every_score(tmp_path):
    command = ["train", "-o", str(tmp_path), "--network", "refiner", "--cross-validate", "--steps", "1"]
    assert main([*command, "--patients", "10"]) == 0
    scores = json.loads((tmp_path / "refiner.folds.json").read_text())
    assert (scores["folds"], len(scores["samples"])) == (10, 30)
    assert 0 <= scores["summary"]["tooth_dice"]["mean"] <= 1
    assert main(command) == 2


@pytest.mark.parametrize(
    "options",
    ["--steps 5 --minutes 1", "--epochs 2", "--folds 1", "--folds 4 --patients 3", "--network x", "--minutes nan"],
)
def test_settings_that_make_no_sense_are_refused(tmp_path, capsys, options):
    assert main(["train", "-o", str(tmp_path), *options.split()]) == 2
    assert options.split()[0] in capsys.readouterr().err


def test_the_identifiers_crops_stand_along_their_tooth_and_mirror_with_their_answers(mouth):
    (sample,) = samples_of("identifier")
    lower_incisor = [body.number for body in mouth.bodies if body.number].index(32)
    one = sample | {key: sample[key][[lower_incisor]] for key in ("indices", "centres", "frames", "answers")}
    batch = TASKS["identifier"].batch(np.random.default_rng(0), [one], 24)
    agreeing = []
    for hint, answers in zip(batch["image"][:, 1], batch["answers"], strict=True):
        assert answers[channels.PLACE].argmax() == 1
        own, others = ((sign * hint > 0.5).nonzero().float() for sign in (1, -1))
        assert own.std(0).argmax() == 0
        # The arch curves away towards the tongue.
        agreeing.append((others[:, 1].mean() < own[:, 1].mean()) == (answers[channels.BUCCAL_AHEAD] > 0.5))
    assert np.mean(agreeing) > 0.7


def test_a_lost_tip_costs_more_than_as_much_lost_from_a_tooths_side():
    target = torch.zeros(1, 48, 32, 32)
    target[:, :24, 4:28, 4:28] = target[:, 24:40, 14:18, 14:18] = 1
    tipless, dented = (8 * (2 * target - 1) for _ in range(2))
    tipless[:, 32:40, 14:18, 14:18] = dented[:, 8:16, 4:8, 14:18] = -8
    assert tip_loss(tipless, target) > 5 * tip_loss(dented, target)
