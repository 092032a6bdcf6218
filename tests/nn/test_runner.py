import numpy as np
import pytest
import torch

import pulpseg
from pulpseg import InputError
from pulpseg.learn.evaluate.overlap import score
from pulpseg.nn.model import SHIPPED, load_network
from pulpseg.nn.runner import open_network, precision_on, resolve_device, with_openvino, with_torch
from pulpseg.nn.tiles import blend, tiles

BATCHES = {"unet3d": (1, 16, 32, 48), "classifier3d": (2, 48, 48, 48), "unet2d": (3, 94, 61), "rpn": (1, 64, 96)}


@pytest.mark.parametrize("name", sorted(path.stem for path in SHIPPED.glob("*.onnx")))
def test_the_shipped_weights_load_back_into_torch_and_agree_with_openvino(name):
    stored = load_network(name)
    count, *sides = BATCHES[stored.spec.architecture]
    image = np.random.default_rng(0).uniform(0, 1.5, (count, stored.spec.inputs, *sides)).astype(np.float32)
    for ours, theirs in zip(with_openvino(stored)(image), with_torch(stored, "cpu")(image), strict=True):
        np.testing.assert_allclose(ours, theirs, atol=2e-3, rtol=1e-3)


def test_cuda_is_not_silently_swapped_for_the_processor(monkeypatch):
    monkeypatch.setattr("torch.cuda.is_available", lambda: False)
    assert resolve_device("auto") == "cpu"
    with pytest.raises(InputError, match="no CUDA device"):
        resolve_device("cuda")


@pytest.mark.parametrize(("machine", "is_set"), [("AMD64", True), ("arm64", False)])
def test_openvinos_cache_is_left_alone_on_arm_and_its_lack_of_memory_is_named(monkeypatch, machine, is_set):
    asked = {}

    def compile_model(core, model, device, settings):
        asked.update(settings)
        raise RuntimeError("Exception from src/inference/src/cpp/core.cpp:112:\nstd::bad_alloc")

    monkeypatch.setattr("platform.machine", lambda: machine)
    monkeypatch.setattr("openvino.Core.compile_model", compile_model)
    with pytest.raises(MemoryError, match="Close other programs"):
        with_openvino(load_network("refiner"))
    assert ("CPU_RUNTIME_CACHE_CAPACITY" in asked) == is_set


def test_tiles_cover_the_volume_and_blend_without_seams():
    image = np.random.default_rng(0).random((1, 16, 22, 38), np.float32)
    full, half = blend(lambda tile: [tile, tile[:, ::2, ::2, ::2]], image, tiles(image.shape[1:], 16, 4, 2), 4)
    np.testing.assert_allclose(full, image, rtol=1e-5)
    np.testing.assert_allclose(half, image[:, ::2, ::2, ::2], rtol=1e-5)


@pytest.mark.parametrize("good_calls", [0, 1])
def test_when_the_card_is_full_the_processor_carries_on_with_a_notice(monkeypatch, good_calls):
    calls = []

    def small_card(stored, device):
        def run(images):
            calls.append(device)
            if len(calls) > good_calls:
                raise torch.OutOfMemoryError("CUDA out of memory")
            return with_torch(stored, "cpu")(images)

        return run

    monkeypatch.setattr("pulpseg.nn.runner.with_torch", small_card)
    stored, notices = load_network("refiner"), []
    image = np.random.default_rng(0).random((2, 16, 16, 16), np.float32)
    network = open_network(stored, "cuda", notices)
    for _ in range(3):
        np.testing.assert_allclose(network.run_one(image)[0], with_openvino(stored)(image[None])[0][0], atol=2e-3)
    assert calls == ["cuda"] * (good_calls + 1)
    assert "ran out of memory" in notices.pop() and not notices


def test_the_default_precision_gives_the_teeth_of_float32(monkeypatch, small_field, small_result):
    monkeypatch.delenv("PULPSEG_PRECISION")
    if precision_on("cpu") == "float32":
        pytest.skip("this processor has no bfloat16")
    result = pulpseg.segment(small_field[1], teeth=[35])
    assert (result.provenance["precision"], small_result.provenance["precision"]) == ("bfloat16", "float32")
    (match,) = score(result.labels.voxels, small_result.labels.voxels).matches
    assert match.numbered
    assert match.tooth_dice > 0.99
    assert match.pulp_dice > 0.97


def test_an_unknown_precision_is_refused(monkeypatch):
    monkeypatch.setenv("PULPSEG_PRECISION", "fp32")
    with pytest.raises(InputError, match="auto or float32"):
        precision_on("cpu")
