"""Write a network in training to its model folder, and go on from there."""

from __future__ import annotations

import json
from dataclasses import replace
from pathlib import Path

import torch

from pulpseg.core.errors import InputError
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.networks import storage
from pulpseg.training.learner import Learner


def resume(learner: Learner, folder: Path) -> tuple[int, float]:
    """Load the folder's checkpoint, if it has one. Gives the steps done and the seconds that they took."""
    checkpoint = folder / f"{learner.spec.name}.checkpoint"
    check_free(folder, [checkpoint.name], overwrite=True)
    if not checkpoint.exists():
        if any(checkpoint.with_suffix(suffix).exists() for suffix in (".onnx", ".json", ".losses.csv")):
            raise InputError(f"{folder} already holds a {learner.spec.name}. Train into a new folder, with --start.")
        return 0, 0.0
    saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
    if saved["spec"] != learner.spec.to_json():
        settings = json.loads(saved["spec"])["training"][-1]
        raise InputError(
            f"{checkpoint} is of a run with other settings, {settings}. Repeat those, or use a new folder."
        )
    learner.network.load_state_dict(saved["network"])
    for optimiser, state in zip(learner.optimisers, saved["optimisers"], strict=True):
        optimiser.load_state_dict(state)
    learner.log = saved["log"]
    export(learner, folder)  # the last run may have stopped between its two writes
    return saved["log"][-1]["step"], saved["seconds"]


def save(learner: Learner, folder: Path, seconds: float) -> None:
    state = {
        "spec": learner.spec.to_json(),
        "network": learner.network.state_dict(),
        "optimisers": [optimiser.state_dict() for optimiser in learner.optimisers],
        "log": learner.log,
        "seconds": seconds,
    }
    with replacing(folder / f"{learner.spec.name}.checkpoint") as path:
        torch.save(state, path)
    export(learner, folder)


def export(learner: Learner, folder: Path) -> None:
    spec, log = learner.spec, learner.log
    spec = replace(spec, training=(*spec.training[:-1], {**spec.training[-1], "steps_done": log[-1]["step"]}))
    table = [",".join(log[0]), *(",".join(map(str, row.values())) for row in log), ""]
    for suffix, content in (
        (".onnx", storage.export(learner.network, spec).weights),
        (".json", spec.to_json().encode()),
        (".losses.csv", "\n".join(table).encode()),
    ):
        with replacing(folder / f"{spec.name}{suffix}") as path:
            path.write_bytes(content)
