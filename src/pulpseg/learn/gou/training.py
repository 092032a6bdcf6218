"""Train the U-Net of Gou et al. on slices with drawn and level-set masks."""

from __future__ import annotations

import copy
import statistics
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional

from pulpseg.core.errors import InputError
from pulpseg.core.progress import Progress, silent
from pulpseg.io.folder import publishing
from pulpseg.learn.train import batches
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.export import export
from pulpseg.learn.train.loop import prepare, schedule
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.tasks import TrainingTask
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn import storage
from pulpseg.nn.device import on_arrays
from pulpseg.nn.model import Spec, read_network
from pulpseg.nn.runner import Network
from pulpseg.nn.unet2d import UNet2d
from pulpseg.papers.gou.automatic import overlap
from pulpseg.papers.gou.folder import Folder, Slice
from pulpseg.papers.gou.pictures import DENTINE
from pulpseg.papers.gou.unet import NAME, predict, resized

WINDOW = 96  # pixels; most of a whole slice is far from any tooth
WIDTHS = (8, 16, 32, 64, 96)
DROPOUT = 0.5
DRAWN_SHARE = 0.5  # of the windows, at least, however few the drawn slices are
VALIDATIONS = 10
MOST_VALIDATION_SLICES = 100


@dataclass(frozen=True)
class Outcome:
    training: int  # slices
    validation: int
    against_drawn: bool
    overlap: float
    step: int


class _Windows(TrainingTask):
    def items(self, samples: Sequence[Tensors]) -> int:
        return sum(max(sample["mask"].numel() // WINDOW**2, 1) for sample in samples)


def split(folders: Sequence[Folder], seed: int) -> tuple[list[Slice], list[Slice]]:
    """3 to 1, by scan, as neighbouring slices are nearly alike. One scan gives up the upper quarter of its slices."""
    groups = [[one for one in f.slices if one.mask is not None] for f in folders]
    if bare := [f.path for f, group in zip(folders, groups, strict=True) if not group]:
        raise InputError(f"{bare[0]} has no masks. Run `pulpseg slices label` on it, or draw some.")
    if len(groups) == 1:
        toothed = [i for i, one in enumerate(groups[0]) if one.mask is not None and one.mask.any()]
        if len(toothed) < 4:
            raise InputError(f"{folders[0].path} has {len(toothed)} slice(s) with teeth; a 3:1 split needs 4.")
        cut = toothed[len(toothed) * 3 // 4]
        return groups[0][:cut], groups[0][cut:]
    # Scans with drawn masks are dealt first, so that both sides get some.
    order = sorted(np.random.default_rng(seed).permutation(len(groups)), key=lambda i: not _drawn(groups[i]))
    held = order[1::4][: max(round(len(groups) / 4), 1)]
    return [one for i in order if i not in held for one in groups[i]], [one for i in held for one in groups[i]]


def train_unet(
    folders: Sequence[Folder], recipe: Recipe, out: Path, device: str = "auto", progress: Progress = silent
) -> Outcome:
    """Write the weights that did best on the validation slices."""
    training, validation = split(folders, recipe.seed)
    for part, name in ((training, "training"), (validation, "validation")):
        if not any(one.mask is not None and one.mask.any() for one in part):
            raise InputError(f"Every mask of the {name} slices is empty. Check the folders {folders[0].path} and on.")
    against_drawn, held = _drawn(validation), len(validation)
    validation = [one for one in validation if one.drawn is not None or not against_drawn]
    validation = validation[:: -(-len(validation) // MOST_VALIDATION_SLICES)]
    pixel_mm = statistics.median_low([f.slices[0].pixel_mm for f in folders if f.slices[0].pixel_mm] or [0.0])
    spec, network = _first_network(recipe, pixel_mm)
    target = prepare(device)
    trainer = Trainer(spec, network, _Windows(_batch, _losses, 8), recipe, target)
    samples = [_sample(one, pixel_mm, target) for one in training]
    best, checked = (-1.0, 0, trainer.network.state_dict()), 0

    def validate(steps: int) -> None:
        nonlocal best
        trainer.log_losses(steps)
        found = trainer.log[-1]["validation"] = _validated(Network(spec, on_arrays(trainer.network)), validation)
        if found > best[0]:
            best = (found, steps, copy.deepcopy(trainer.network.state_dict()))

    for step, done in schedule(trainer, samples):
        if int(done * VALIDATIONS) > checked and step:
            checked = int(done * VALIDATIONS)
            validate(step)
        progress("Training", int(100 * done), 100)
        trainer.learn(samples, step, done)
    validate(step + 1)
    trainer.network.load_state_dict(best[2])
    trainer.spec = replace(
        spec, training=({**recipe.record(), "step_kept": best[1], "from_shipped": bool(recipe.start)},)
    )
    with publishing(out, f"{NAME}.json", overwrite=False) as scratch:
        export(trainer.network, trainer.spec, trainer.log, scratch)
    progress("Training", 100, 100)
    return Outcome(len(training), held, against_drawn, best[0], best[1])


def _first_network(recipe: Recipe, pixel_mm: float) -> tuple[Spec, UNet2d]:
    """With the weights of the recipe's start, or random ones. Either learns at the slices' own pixel size."""
    torch.manual_seed(recipe.seed)
    start = read_network(NAME, recipe.start) if recipe.start else None
    widths = start.spec.widths if start else WIDTHS
    network = UNet2d(1, widths, 1, DROPOUT)
    if start:
        network.load_state_dict(storage.restore(start).state_dict())
    return Spec(NAME, pixel_mm, WINDOW, 1, widths, 1, 0, architecture="unet2d"), network


def _drawn(slices: Sequence[Slice]) -> bool:
    return any(one.drawn is not None and one.drawn.any() for one in slices)


def _validated(network: Network, slices: Sequence[Slice]) -> float:
    """The overlap of all slices together. An empty mask would score full marks on each slice with no tooth."""
    pairs = [(predict(network, one.picture, one.pixel_mm).ravel(), np.ravel(one.mask)) for one in slices]  # type: ignore[arg-type]
    return round(overlap(*map(np.concatenate, zip(*pairs, strict=True))), 4)


def _sample(one: Slice, pixel_mm: float, device: torch.device) -> Tensors:
    assert one.mask is not None
    picture, mask = (resized(values, one.pixel_mm, pixel_mm) for values in (one.picture, one.mask))
    bright = np.argwhere((mask > 0.5) | (picture > DENTINE / 2))
    return {
        "picture": torch.tensor(np.rint(picture), dtype=torch.uint8, device=device),
        "mask": torch.tensor(mask > 0.5, device=device),
        "places": torch.tensor(bright[:: 1 + len(bright) // 500]),
        "drawn": torch.tensor(one.drawn is not None),
    }


def _batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    """Windows, mostly on hard tissue, each shifted, turned, mirrored and flipped by chance."""
    drawn = [sample for sample in samples if sample["drawn"]]
    reach, parts = 3 * WINDOW // 4, []
    for _ in range(size):
        group = drawn if drawn and rng.random() < DRAWN_SHARE else samples
        sample = group[int(rng.integers(len(group)))]
        shape, places = sample["mask"].shape, sample["places"]
        centre = (
            places[rng.integers(len(places))].numpy() if len(places) and rng.random() < 0.85 else rng.integers(shape)
        )
        row, column = np.clip(centre + rng.normal(0, WINDOW / 6, 2).astype(int), 0, np.array(shape) - 1)
        both = functional.pad(torch.stack([sample["picture"], sample["mask"]]), [reach] * 4)
        parts.append(both[:, row : row + 2 * reach, column : column + 2 * reach])
    images = torch.stack(parts).float()
    linear = batches.warps(rng, size, 0.05, 0.2, flip_rows=True).to(images.device)
    picture, mask = batches.warped(images, linear, linear[:, :1] * 0, "zeros", (WINDOW, WINDOW)).split(1, 1)
    return {"image": batches.retouched(picture / DENTINE, 2), "masks": mask}


def _losses(outputs: tuple[torch.Tensor, ...], batch: Tensors) -> Tensors:
    """Equation 6, whose second term is misprinted: it takes the logarithm of the label, not of the prediction."""
    return {"cross_entropy": functional.binary_cross_entropy_with_logits(outputs[0], batch["masks"])}
