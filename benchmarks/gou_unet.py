"""Train the shipped 2D U-Net on axial slices of the locator's simulated patches, which come from many patients.

pulpseg draw -o SAMPLES --network locator --patients 400 --shapes SHARED/data/anatomy
python benchmarks/gou_unet.py SAMPLES OUT [START]
"""

import sys
from pathlib import Path

import numpy as np
import torch

from pulpseg.learn.networks import SPECS
from pulpseg.learn.train.batches import retouched
from pulpseg.learn.train.export import export
from pulpseg.learn.train.loop import LOG_STEPS, schedule
from pulpseg.learn.train.losses import mask_loss
from pulpseg.learn.train.recipe import Recipe
from pulpseg.learn.train.samples import StoredSamples, names_in, part_of
from pulpseg.learn.train.tasks import TrainingTask
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn import channels, storage
from pulpseg.nn.model import Spec, load_network
from pulpseg.papers.gou.pictures import DENTINE
from pulpseg.papers.gou.unet import NAME

RECIPE = Recipe(minutes=10, batch=16, learning_rate=4e-3, frozen_from=0.9)
WIDTHS = (16, 32, 48, 64, 96)
STEP = 2  # slices between two that are taken of a patch
LOCATOR = SPECS["locator"]


def read_slices(folder: Path) -> list[torch.Tensor]:
    """Each is its grey values and its mask."""
    part = part_of(folder, LOCATOR.name, held_out=False)
    patches = StoredSamples(part, names_in(part), LOCATOR, torch.device("cpu"))
    slices = []
    for number, patch in enumerate(patches):
        taken = slice(number % STEP, None, STEP)
        slices += torch.stack([patch["image"][0, taken], patch["masks"][channels.TOOTH, taken]], 1)
    return slices


def batch(rng: np.random.Generator, slices: list[torch.Tensor], size: int) -> dict[str, torch.Tensor]:
    chosen = [slices[index].rot90(rng.integers(4), (1, 2)) for index in rng.integers(len(slices), size=size)]
    grey, masks = torch.stack(chosen).float().split(1, 1)
    grey = retouched(grey, 2).clamp(0, 255 / DENTINE)
    return {"image": mosaic(grey), "masks": mosaic(masks)}


def mosaic(windows: torch.Tensor) -> torch.Tensor:
    """Four to a picture. In so small a window alone, the network would lean on the padding."""
    rows = torch.cat(windows.chunk(2), 3)
    return torch.cat(rows.chunk(2), 2)


def losses(outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Dice is taken in each window, so that a root's tip weighs as much as a crown."""
    logits, masks = (
        values.unfold(2, LOCATOR.patch, LOCATOR.patch).unfold(3, LOCATOR.patch, LOCATOR.patch).flatten(0, 3)
        for values in (outputs[0], batch["masks"])
    )
    return {"tooth": mask_loss(logits, masks, slack=150)}


def main(samples: Path, out: Path, start: Path | None = None) -> None:
    slices = read_slices(samples)
    print(f"{len(slices)} slices", flush=True)
    record = RECIPE.record() | {"real_shapes": True}
    earlier = load_network(NAME, start) if start else None
    runs = (*(earlier.spec.training if earlier else ()), record)
    spec = Spec(NAME, LOCATOR.voxel_mm, LOCATOR.patch, 1, WIDTHS, 1, 0, runs, "unet2d")
    torch.manual_seed(RECIPE.seed)
    network = storage.restore(earlier) if earlier else storage.build(spec)
    trainer = Trainer(spec, network, TrainingTask(batch, losses, 16), RECIPE, torch.device("cpu"))
    for step, done in schedule(trainer, slices):
        trainer.learn(slices, step, done)
        if (step + 1) % LOG_STEPS == 0:
            trainer.log_losses(step + 1)
            export(trainer.network, spec, trainer.log, out)
            print(trainer.log[-1], flush=True)


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        raise SystemExit(__doc__)
    main(*map(Path, sys.argv[1:]))
