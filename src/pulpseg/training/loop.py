"""Train one network, with checkpoints that a later call goes on from."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import replace
from pathlib import Path

import torch
from torch import nn
from torch.utils.data import DataLoader, Dataset

from pulpseg.core.errors import InputError, PulpsegError
from pulpseg.core.model import Spec, load_network
from pulpseg.core.progress import Progress, silent
from pulpseg.io.atomic import replacing
from pulpseg.io.folder import check_free
from pulpseg.networks import storage
from pulpseg.networks.device import choose_device, has_bfloat16
from pulpseg.networks.unet import UNet
from pulpseg.training.losses import locator_losses, refiner_losses
from pulpseg.training.muon import Muon
from pulpseg.training.patches import Patch, Patches
from pulpseg.training.recipe import SPECS, Recipe

CHECKPOINT_STEPS = 100
# Batches are too small for steady statistics, so the run ends on the fixed ones that inference will use.
FROZEN_NORM_FROM = 0.8


class _Batches(Dataset[Patch]):
    def __init__(self, spec: Spec, recipe: Recipe) -> None:
        self.spec, self.recipe = spec, recipe
        self.patches: Patches | None = None  # made in each worker, as its caches cannot be pickled

    def __getitem__(self, step: int) -> Patch:
        self.patches = self.patches or Patches(self.spec, self.recipe.seed, self.recipe.shapes)
        return self.patches.batch(step, self.recipe.batch)


def train(recipe: Recipe, out: Path, device: str = "auto", workers: int = 0, progress: Progress = silent) -> None:
    """Train into the model folder `out`, going on from its checkpoint if it has one."""
    target = choose_device(device)
    torch.manual_seed(recipe.seed)
    torch.set_flush_denormal(True)
    start = load_network(recipe.network, recipe.start) if recipe.start else None
    spec = start.spec if start else SPECS[recipe.network]
    spec = replace(spec, training=(*spec.training, recipe.record()))
    network = storage.restore(start) if start else storage.build(spec)
    network.to(target, memory_format=torch.channels_last_3d)  # type: ignore[call-overload]
    optimisers = _optimisers(network)
    checkpoint = out / f"{spec.name}.checkpoint"
    check_free(out, [checkpoint.name], overwrite=True)
    done, log = _resume(checkpoint, spec, network, optimisers)

    losses_of = locator_losses if spec.name == "locator" else refiner_losses
    steps = range(done, recipe.steps)
    loader = DataLoader(_Batches(spec, recipe), batch_size=None, sampler=steps, num_workers=workers)
    recent: dict[str, list[float]] = defaultdict(list)
    for step, batch in zip(steps, loader, strict=True):
        network.train(step < FROZEN_NORM_FROM * recipe.steps)
        batch = {key: value.to(target) for key, value in batch.items()}
        with torch.autocast(target.type, torch.bfloat16, enabled=has_bfloat16(target)):
            outputs = network(batch["image"].contiguous(memory_format=torch.channels_last_3d))
        losses = losses_of(tuple(output.float() for output in outputs), batch)
        network.zero_grad()
        torch.stack(list(losses.values())).sum().backward()
        if not nn.utils.clip_grad_norm_(network.parameters(), 2.0).isfinite():
            raise PulpsegError(f"Training diverged at step {step}. Start again with a lower --learning-rate.")
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = recipe.rate(step)
            optimiser.step()
        for name, loss in losses.items():
            recent[name].append(loss.item())
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == recipe.steps:
            log.append({"step": step + 1, **{name: round(sum(v) / len(v), 4) for name, v in recent.items()}})
            recent.clear()
            _save(checkpoint, spec, network, optimisers, log)
        progress(f"Training the {spec.name}", step + 1, recipe.steps)


def _optimisers(network: UNet) -> list[torch.optim.Optimizer]:
    hidden = [p for name, p in network.named_parameters() if p.ndim > 1 and name.endswith(".0.weight")]
    rest = [p for p in network.parameters() if all(p is not other for other in hidden)]
    return [Muon(hidden, 0.0, weight_decay=0.05), torch.optim.AdamW(rest, 0.0, betas=(0.9, 0.98), weight_decay=0.0)]


def _resume(
    checkpoint: Path, spec: Spec, network: UNet, optimisers: list[torch.optim.Optimizer]
) -> tuple[int, list[dict[str, float]]]:
    if not checkpoint.exists():
        if any(checkpoint.with_suffix(suffix).exists() for suffix in (".onnx", ".json", ".losses.csv")):
            raise InputError(f"{checkpoint.parent} already holds a {spec.name}. Train into a new folder, with --start.")
        return 0, []
    saved = torch.load(checkpoint, map_location="cpu", weights_only=True)
    if saved["spec"] != spec.to_json():
        settings = json.loads(saved["spec"])["training"][-1]
        raise InputError(
            f"{checkpoint} is of a run with other settings, {settings}. Repeat those, or use a new folder."
        )
    network.load_state_dict(saved["network"])
    for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
        optimiser.load_state_dict(state)
    _export(checkpoint, spec, network, saved["log"])  # the last run may have stopped between its two writes
    return saved["log"][-1]["step"], saved["log"]


def _save(
    checkpoint: Path, spec: Spec, network: UNet, optimisers: list[torch.optim.Optimizer], log: list[dict[str, float]]
) -> None:
    states = [optimiser.state_dict() for optimiser in optimisers]
    with replacing(checkpoint) as path:
        torch.save({"spec": spec.to_json(), "network": network.state_dict(), "optimisers": states, "log": log}, path)
    _export(checkpoint, spec, network, log)


def _export(checkpoint: Path, spec: Spec, network: UNet, log: list[dict[str, float]]) -> None:
    spec = replace(spec, training=(*spec.training[:-1], {**spec.training[-1], "steps_done": log[-1]["step"]}))
    table = [",".join(log[0]), *(",".join(map(str, row.values())) for row in log), ""]
    for suffix, content in (
        (".onnx", storage.export(network, spec).weights),
        (".json", spec.to_json().encode()),
        (".losses.csv", "\n".join(table).encode()),
    ):
        with replacing(checkpoint.with_suffix(suffix)) as path:
            path.write_bytes(content)
