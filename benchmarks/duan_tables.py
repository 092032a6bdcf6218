"""Rebuild Tables 1 and 2 of Duan et al. (2021) on 30 single-rooted and 30 multi-rooted simulated teeth.

python benchmarks/duan_tables.py [--steps 600] [--folds 3] [--device cpu] [--scores FILE]

Every network starts from random weights and gets the same budget. FILE keeps each tooth's scores, and a second call
goes on from it.
"""

import argparse
import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path

import numpy as np
import torch
from scipy.stats import wilcoxon
from torch import nn
from torch.nn import functional

from pulpseg.learn.duan import losses
from pulpseg.learn.duan.scores import box_image
from pulpseg.learn.duan.tasks import slice_task
from pulpseg.learn.duan.tooth_boxes import tooth_box
from pulpseg.learn.networks import SPECS
from pulpseg.learn.simulate.features import Feature, draw_features
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.scanner import Scanner, acquire
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import Stage, ToothBank
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train import batches
from pulpseg.learn.train.folds import run_folds, split, summarise
from pulpseg.learn.train.loop import prepare
from pulpseg.learn.train.patches import CANAL_WIDENING_MM
from pulpseg.learn.train.patients import is_multi_rooted
from pulpseg.learn.train.pool import on_device
from pulpseg.learn.train.recipe import FOLD_PATIENTS, Recipe
from pulpseg.learn.train.scores import score_masks
from pulpseg.learn.train.trainer import Trainer
from pulpseg.nn import channels, storage
from pulpseg.nn.unet2d import block
from pulpseg.papers.duan.refiner import AXIAL, CORONAL_AND_SAGITTAL

SEED = 2021
VOXEL_MM = 0.16
VOXELS_IN_A_STEP = 130_000
CUBE = 32
SCANNER = Scanner(
    blur_mm=0.24, noise=0.05, grain_mm=0.17, sharpening=0.2, glare=0.1, shading=0.07, streaks=1, ceiling=4
)
VIEWS = {"axial": AXIAL, "coronal + sagittal": CORONAL_AND_SAGITTAL}

# Each row's type, approach and view, and the paper's Dice, ASD, RVD and SA for it.
TABLE_1 = {
    ("ST", "threshold", "-"): (0.583, 0.909, 0.898),
    ("ST", "FCN", "axial"): (0.872, 0.373, 0.159),
    ("ST", "U-Net", "axial"): (0.957, 0.104, 0.049),
    ("ST", "volume", "3D"): (),
    ("MT", "threshold", "-"): (0.568, 1.152, 0.703),
    ("MT", "FCN", "axial"): (0.863, 0.445, 0.146),
    ("MT", "U-Net", "axial"): (0.908, 0.439, 0.106),
    ("MT", "U-Net", "coronal + sagittal"): (0.962, 0.137, 0.053),
    ("MT", "volume", "3D"): (),
}
TABLE_2 = {
    ("ST", "pulp U-Net", "axial"): (0.877, 0.062, 0.111, 49.9),
    ("ST", "pulp U-Net, smooth", "axial"): (0.886, 0.049, 0.102, 46.5),
    ("ST", "volume", "3D"): (),
    ("MT", "pulp U-Net", "coronal + sagittal"): (0.865, 0.079, 0.143, 125.2),
    ("MT", "pulp U-Net, smooth", "coronal + sagittal"): (0.876, 0.081, 0.080, 102.1),
    ("MT", "volume", "3D"): (),
}
ONE, TWO = list(TABLE_1), list(TABLE_2)
# The paper's findings, as the row that it found better, the other row, and the scores that show it.
FINDINGS = [
    *((ONE[a], ONE[b], ("dice",)) for a, b in ((1, 0), (2, 1), (5, 4), (6, 5))),
    (ONE[7], ONE[6], ("dice", "asd_mm", "abs_rvd")),
    *((TWO[a], TWO[a - 1], ("dice", "abs_rvd", "sa_mm2")) for a in (1, 4)),
]


class FCN(nn.Module):
    """FCN-8s (Long et al., 2015) on the U-Net's contracting blocks: scores at strides of 32, 16 and 8, summed."""

    def __init__(self, inputs: int, widths: tuple[int, ...]) -> None:
        super().__init__()
        self.blocks = nn.ModuleList(block(a, b) for a, b in pairwise((inputs, *widths, widths[-1])))
        self.scores = nn.ModuleList(nn.Conv2d(width, 1, 1) for width in (*widths[3:], widths[-1]))

    def forward(self, image: torch.Tensor) -> tuple[torch.Tensor]:
        levels = [self.blocks[0](image)]
        for contract in self.blocks[1:]:
            levels.append(contract(functional.max_pool2d(levels[-1], 2, ceil_mode=True)))
        rows, columns = image.shape[2:]
        spread = [
            functional.interpolate(score(levels[i]), scale_factor=2**i, mode="bilinear")[..., :rows, :columns]
            for i, score in enumerate(self.scores, 3)
        ]
        return (sum(spread) - 2,)  # the U-Net starts from the same bias


def one_scanner(rng, mouth, grid, _):
    density, truth = draw_tissue(rng, mouth, grid)
    return np.clip(acquire(rng, SCANNER, density, mouth, grid), *channels.GREY_RANGE), truth, np.ones(grid.shape, bool)


@cache
def cohort(kind: str) -> list[list[dict]]:
    """Twenty adults on one scanner, as in the paper, with one or two erupted teeth of this type from each."""
    patients = []
    for index in range(FOLD_PATIENTS):
        rng = np.random.default_rng([SEED, index])
        mouth = draw_mouth(rng, ToothBank(SEED + index), draw_features(rng) - {Feature.CHILD, Feature.BRACES})
        teeth = [b for b in mouth.teeth if b.erupted and b.tooth.stage is Stage.MATURE]
        teeth = [body for body in teeth if is_multi_rooted(body) == (kind == "MT")]
        chosen = rng.choice(len(teeth), 1 + index % 2, replace=False)
        patients.append([tooth_box(rng, mouth, teeth[i], kind == "MT", VOXEL_MM, one_scanner) for i in chosen])
    return patients


def threshold_rows(patients: list[list[dict]], held_out: list[list[int]]) -> list[dict]:
    """The one grey level that does best on the other folds."""
    levels, rows = np.arange(0.4, 1.3, 0.05), []

    def dice(box: dict, level: float) -> float:
        found, true = box["grey"] > level, box["tooth"] < 0
        return 2 * (found & true).sum() / (found.sum() + true.sum())

    tried = [np.sum([[dice(box, level) for level in levels] for box in boxes], axis=0) for boxes in patients]
    for held in held_out:
        level = levels[np.delete(tried, held, axis=0).sum(axis=0).argmax()]
        rows += [score_masks(box["grey"] > level, box["tooth"] < 0, VOXEL_MM) for i in held for box in patients[i]]
    return rows


def places_in(box: dict) -> dict:
    masks = {"in_pulp": box["pulp"] < 0.2, "in_tooth": box["tooth"] < 0, "anywhere": box["tooth"] < np.inf}
    return {name: 3 * np.argwhere(mask[::3, ::3, ::3]) for name, mask in masks.items()}


def cube_batch(rng, boxes, size):
    """Cubes with the same inputs as the slices have. As in the volume method, many lie on the pulp."""
    cubes = []
    for box in (boxes[i] for i in rng.integers(len(boxes), size=size)):
        shape = box["grey"].shape
        places = box[rng.choice(["in_pulp", "in_tooth", "anywhere"], p=[0.4, 0.35, 0.25])]
        middles = np.add(places[rng.integers(len(places))].tolist(), rng.integers(-6, 7, 3))
        part = tuple(slice(s, s + CUBE) for s in np.clip(np.subtract(middles, CUBE // 2), 0, np.subtract(shape, CUBE)))
        grey, height, away, tooth, pulp = (
            box[k].expand(shape)[part] for k in ("grey", "height", "away", "tooth", "pulp")
        )
        masks = (0.5 - torch.stack([tooth, pulp, pulp - CANAL_WIDENING_MM]) / VOXEL_MM).clamp(0, 1)
        unused = torch.zeros(channels.CANAL_FIELDS, 1, 1, 1)  # the paper's network has no fields
        cubes.append({"image": torch.stack([grey, height, away]), "masks": masks, "fields": unused})
    parts = [batches.refiner_batch(rng, [cube], 1) for cube in cubes]
    return {key: torch.cat([part[key] for part in parts]) for key in parts[0]}


def score_volume(network, box):
    image, tooth = box_image(box, pulp=False), box["tooth"] < 0
    padded = np.pad(image, [(0, 0), *((0, -n % network.spec.multiple) for n in tooth.shape)], mode="edge")
    masks = network.run_one(padded)[0][(slice(None), *map(slice, tooth.shape))] > 0
    pulp = score_masks(masks[channels.PULP] & tooth, box["pulp"] < 0, VOXEL_MM)
    return score_masks(masks[channels.TOOTH], tooth, VOXEL_MM) | {f"pulp_{key}": value for key, value in pulp.items()}


def run_row(row: tuple[str, str, str], steps: int, folds: int, device: str) -> list[dict]:
    kind, approach, view = row
    torch.set_num_threads(1)
    target, patients, held_out = prepare(device), cohort(kind), split(FOLD_PATIENTS, folds, SEED)
    if approach == "threshold":
        return threshold_rows(patients, held_out)
    if approach == "volume":
        spec, voxels = replace(SPECS["refiner"], inputs=3, masks=3, fields=0, voxel_mm=VOXEL_MM), CUBE**3
        patients = [[box | places_in(box) for box in boxes] for boxes in patients]
        task = replace(TASKS["refiner"], batch=cube_batch, score=score_volume)
    else:
        spec, pulp = SPECS["st_tooth"], approach.startswith("pulp")
        task = slice_task(TASKS["st_tooth"].draw, VIEWS[view], pulp)
        if pulp and "smooth" not in approach:
            task = replace(task, losses=partial(losses.pulp_losses, weight=0))
        voxels = patients[0][0]["grey"].take(0, VIEWS[view][0]).size
    recipe = Recipe(steps=steps, seed=SEED, batch=round(VOXELS_IN_A_STEP / voxels))

    def start() -> Trainer:
        torch.manual_seed(SEED)
        network = FCN(spec.inputs, spec.widths) if approach == "FCN" else storage.build(spec)
        return Trainer(spec, network, task, recipe, target)

    tensors = [on_device([{k: torch.from_numpy(v) for k, v in b.items()} for b in boxes], target) for boxes in patients]
    return [*run_folds(start, tensors, held_out)]


def print_tables(scores: dict[tuple, list[dict]]) -> None:
    for table, names in ((TABLE_1, ("dice", "asd_mm", "abs_rvd")), (TABLE_2, ("dice", "asd_mm", "abs_rvd", "sa_mm2"))):
        print("\n| Type | Approach | View |", " | ".join(names), "| The paper's |")
        for row, paper in table.items():
            summary = summarise(scores[row])
            prefix = "pulp_" if table is TABLE_2 and row[1] == "volume" else ""
            cells = ["{:.3f} ± {:.3f}".format(*summary.get(prefix + name, (np.nan, np.nan))) for name in names]
            print("|", " | ".join([*row, *cells, ", ".join(map(str, paper))]), "|")
    for kind in ("ST", "MT"):
        areas = [score_masks(b["pulp"] < 0, b["pulp"] < 0, VOXEL_MM)["sa_mm2"] for boxes in cohort(kind) for b in boxes]
        print(f"True SA of {kind} pulps: {np.mean(areas):.1f}")
    print("\n| The paper's better row | Against | Score | Mean change | Teeth that agree | Wilcoxon p |")
    for better, other, names in FINDINGS:
        for name in names:
            pairs = [(a[name], b[name]) for a, b in zip(scores[better], scores[other], strict=True)]
            changes = np.array([a - b for a, b in pairs if None not in (a, b)])
            agree = (changes > 0 if name == "dice" else changes < 0).sum()
            figures = f"{changes.mean():+.3f} | {agree} of {len(changes)} | {wilcoxon(changes).pvalue:.2g}"
            print(f"| {' '.join(better)} | {' '.join(other[1:])} | {name} | {figures} |")
    print("\nThe paper's teeth are real, and outlined by endodontists. Ours are simulated, so compare only the order.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    parser.add_argument("--folds", type=int, default=3)
    parser.add_argument("--device", default="cpu")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--scores", type=Path)
    options = parser.parse_args()
    budget = f"{options.folds} folds, {options.steps} steps of {VOXELS_IN_A_STEP} voxels"
    kept = json.loads(options.scores.read_bytes()) if options.scores and options.scores.exists() else {}
    keys = {row: " / ".join([*row, budget]) for row in sorted({*TABLE_1, *TABLE_2})}
    waiting = [row for row, key in keys.items() if key not in kept]
    with ProcessPoolExecutor(options.processes, get_context("spawn")) as pool:
        job = partial(run_row, steps=options.steps, folds=options.folds, device=options.device)
        for row, rows in zip(waiting, pool.map(job, waiting), strict=True):
            kept[keys[row]] = rows
            print(keys[row], flush=True)
            if options.scores:
                options.scores.write_text(json.dumps(kept))
    print(f"\nEach network: {budget}, from random weights.")
    print_tables({row: kept[key] for row, key in keys.items()})
