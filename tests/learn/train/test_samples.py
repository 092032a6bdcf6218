import csv
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch
from safetensors.numpy import save_file

from pulpseg import InputError
from pulpseg.cli import main
from pulpseg.learn.networks import SPECS
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train import drawing, loop
from pulpseg.learn.train.average import Average
from pulpseg.learn.train.mixture import Mixture
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.samples import StoredSamples, names_in, part_of, path_of, write_samples
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn import storage
from pulpseg.nn.model import load_network

CPU = torch.device("cpu")
SPEC = replace(SPECS["refiner"], patch=16, inputs=1, widths=(4, 8), masks=1, fields=0)


def noise(rng, patient):
    return {"image": rng.normal(1, 3, (1, 16, 16, 16)).astype(np.float32), "patient": np.array(patient)}


def store(folder, patient, count=2, held_out=False, real_shapes=False):
    rng = np.random.default_rng(patient)
    write_samples(
        path_of(folder, "refiner", str(patient), held_out),
        [noise(rng, patient) for _ in range(count)],
        SPEC,
        real_shapes,
    )


@pytest.fixture(autouse=True)
def learnt(monkeypatch):
    """Makes the refiner a tiny network that learns its image's sign. Gives the patients that gradients came from."""
    patients = []

    def batch(rng, samples, size):
        chosen = [samples[index] for index in rng.integers(len(samples), size=size)]
        return {key: torch.stack([sample[key] for sample in chosen]) for key in chosen[0]}

    def losses(outputs, batch):
        patients.extend(batch["patient"].tolist() * outputs[0].requires_grad)
        return {"sign": (outputs[0] - batch["image"].sign()).square().mean()}

    monkeypatch.setitem(TASKS, "refiner", replace(TASKS["refiner"], batch=batch, losses=losses, batch_size=4))
    monkeypatch.setitem(SPECS, "refiner", SPEC)
    monkeypatch.setattr(loop, "LOG_STEPS", 4)
    monkeypatch.setattr(loop, "CHECKPOINT_SECONDS", 0)
    return patients


def test_samples_come_back_as_written_whatever_their_shapes_and_strides(tmp_path):
    samples = [
        {"image": np.arange(6 * n, dtype=np.float16).reshape(2, 3, n).T[::-1], "kept": np.array(n > 5)}
        for n in range(1, 13)
    ]
    write_samples(tmp_path / "one.safetensors", samples, SPEC)
    write_samples(tmp_path / "none.safetensors", [], SPEC)
    for written, read in zip(samples, StoredSamples(tmp_path, names_in(tmp_path), SPEC, CPU), strict=True):
        assert written.keys() == read.keys()
        for key, value in written.items():
            np.testing.assert_array_equal(read[key].numpy(), value, strict=True)


def test_folders_are_mixed_by_weight_and_not_by_size(tmp_path):
    store(tmp_path / "small", 1, count=1)
    store(tmp_path / "large", 2, count=10)
    store(tmp_path / "large", 3, count=30)
    mixture = Mixture([(tmp_path / "small", 1.5), (tmp_path / "large", 1)], SPEC, CPU)
    seen = Counter(
        int(mixture[index]["patient"]) for index in np.random.default_rng(0).integers(len(mixture), size=2000)
    )
    assert [seen[patient] / 2000 for patient in (1, 2, 3)] == pytest.approx([0.6, 0.1, 0.3], abs=0.03)


def test_a_run_takes_in_new_files_and_validates_on_patients_that_it_never_learns_from(tmp_path, learnt):
    store(tmp_path, 1)
    store(tmp_path, 9, held_out=True)
    plan = Recipe(steps=12, learning_rate=0.1, samples=((tmp_path, 1.0),))
    loop.train(["refiner"], plan, tmp_path / "model", "cpu", progress=lambda *_: store(tmp_path, 2))
    assert set(learnt) == {1, 2}
    rows = [*csv.DictReader((tmp_path / "model" / "refiner.losses.csv").read_text().splitlines())]
    assert [row["step"] for row in rows] == ["4", "8", "12"]
    assert float(rows[-1]["validation1_sign"]) < float(rows[0]["validation1_sign"])
    record = load_network("refiner", tmp_path / "model").spec.training[-1]
    assert record["sample_weights"] == [1.0]
    assert tmp_path.name not in str(record)


@pytest.mark.parametrize("stop_at", [41, 75])  # before batch norm is frozen, and after
def test_a_run_on_folders_resumes_to_the_same_model_and_the_same_validation(tmp_path, stop_at):
    store(tmp_path, 1, count=8)
    store(tmp_path, 9, held_out=True)
    plan = Recipe(steps=12, frozen_from=0.5, samples=((tmp_path, 1.0),))
    loop.train(["refiner"], plan, tmp_path / "whole", "cpu")

    def stop(stage, done, total):
        if done == stop_at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.train(["refiner"], plan, tmp_path / "parts", "cpu", progress=stop)
    store(tmp_path, 8, held_out=True)
    loop.train(["refiner"], plan, tmp_path / "parts", "cpu")
    for name in ("refiner.onnx", "refiner.losses.csv"):
        assert (tmp_path / "parts" / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


@pytest.mark.parametrize("real_shapes", [False, True])
def test_a_model_records_whether_any_of_its_samples_had_real_shapes(tmp_path, real_shapes):
    store(tmp_path, 1)
    plan = Recipe(steps=6, samples=((tmp_path, 1.0),))
    loop.train(
        ["refiner"], plan, tmp_path / "model", "cpu", progress=lambda *_: store(tmp_path, 2, real_shapes=real_shapes)
    )
    assert load_network("refiner", tmp_path / "model").spec.training[-1]["real_shapes"] is real_shapes


def test_folders_whose_patches_differ_in_size_are_refused(tmp_path):
    store(tmp_path / "a", 1)
    write_samples(path_of(tmp_path / "b", "refiner", "2", False), [{"image": np.zeros((1, 8, 8, 8))}], SPEC)
    with pytest.raises(InputError, match="differ in size"):
        Mixture([(tmp_path / "a", 1), (tmp_path / "b", 1)], SPEC, CPU)


def test_a_run_resumes_in_the_shape_that_it_began_with(tmp_path, monkeypatch):
    store(tmp_path, 1)
    plan = Recipe(steps=8, samples=((tmp_path, 1.0),))

    def stop(stage, done, total):
        if done > 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        loop.train(["refiner"], plan, tmp_path / "model", "cpu", progress=stop)
    monkeypatch.setitem(SPECS, "refiner", replace(SPEC, widths=(8, 16), fields=6))
    loop.train(["refiner"], plan, tmp_path / "model", "cpu")
    spec = load_network("refiner", tmp_path / "model").spec
    assert (spec.widths, spec.training[-1]["steps_done"]) == (SPEC.widths, 8)


def test_the_average_smooths_a_weight_and_forgets_a_short_runs_start():
    trainer = Trainer.of("refiner", Recipe(steps=1), CPU)
    average, weight = Average(trainer), next(trainer.network.parameters())
    for step in range(100):
        weight.data.fill_(10 if step < 30 else (-1) ** step)
        average.update(0.0)
    assert next(average.network.parameters()).abs().max() < 0.06


def test_an_early_model_has_the_batch_norm_statistics_of_its_own_weights(tmp_path):
    store(tmp_path, 1, count=8)
    loop.train(["refiner"], Recipe(steps=2, samples=((tmp_path, 1.0),)), tmp_path / "model", "cpu")
    network = storage.restore(load_network("refiner", tmp_path / "model"))
    part = part_of(tmp_path, "refiner", held_out=False)
    images = torch.stack([sample["image"] for sample in StoredSamples(part, names_in(part), SPEC, CPU)])
    normalised = network.eval().stem[0][:2](images)
    assert normalised.std((0, 2, 3, 4)).tolist() == pytest.approx([1] * 4, abs=0.1)


def test_an_epoch_is_one_pass_over_the_folders(tmp_path, learnt):
    store(tmp_path / "a=b", 1, count=6)
    store(tmp_path / "c", 2, count=2)
    folders = ["--samples", str(tmp_path / "a=b"), "--samples", f"{tmp_path / 'c'}=3"]
    assert main(["train", "-o", str(tmp_path / "model"), "--network", "refiner", "--epochs", "2", *folders]) == 0
    assert len(learnt) == 16


def test_drawing_goes_on_where_it_stopped_and_shares_each_patient(tmp_path, monkeypatch):
    drawn = []

    class Patients:
        def __init__(self, draw, spec, seed, shapes):
            self.draw, self.spec, self.shapes = draw, spec, shapes

        def __getitem__(self, index):
            drawn.append(index)
            return self.draw(np.random.default_rng(index), index, self.spec)

    monkeypatch.setattr(drawing, "Patients", Patients)
    for name in ("locator", "refiner"):
        monkeypatch.setitem(TASKS, name, replace(TASKS[name], draw=lambda rng, index, _: [noise(rng, index)]))
    both = ["draw", "-o", str(tmp_path / "both"), "--network", "locator", "--network", "refiner"]
    assert main([*both, "--patients", "3"]) == main([*both, "--patients", "22", "--minutes", "60"]) == 0
    assert drawn == [*range(22)]
    assert names_in(part_of(tmp_path / "both", "locator", True)) == ["0-000001.safetensors", "0-000021.safetensors"]
    assert main(["draw", "-o", str(tmp_path / "alone"), "--network", "refiner", "--patients", "1"]) == 0
    shared, alone = (part_of(tmp_path / name, "refiner", False) for name in ("both", "alone"))
    images = [StoredSamples(part, names_in(part), SPEC, CPU)[0]["image"] for part in (shared, alone)]
    assert torch.equal(*images)


@pytest.mark.parametrize(
    ("metadata", "cause"),
    [
        ({"format_version": "2"}, "format 2"),
        ({"format_version": "1", "voxel_mm": "9"}, "9 mm voxels"),
        (None, "damaged"),
    ],
)
def test_a_file_that_cannot_be_learnt_from_is_named(tmp_path, metadata, cause):
    if metadata:
        save_file({"0/image": np.zeros(1)}, tmp_path / "odd.safetensors", metadata)
    else:
        (tmp_path / "odd.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match=f"odd.safetensors.*{cause}"):
        StoredSamples(tmp_path, names_in(tmp_path), SPEC, CPU)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("train --samples absent", "holds no samples"),
        ("train --samples a=0", "above 0"),
        ("train --samples a=much", "DIR=WEIGHT"),
        ("train --samples a --patients 3", "drawn already"),
        ("draw", "--patients or --minutes"),
        ("draw --minutes 0", "above 0"),
    ],
)
def test_settings_that_make_no_sense_are_refused(tmp_path, capsys, command, cause):
    assert main([*command.split(), "-o", str(tmp_path)]) == 2
    assert cause in capsys.readouterr().err
