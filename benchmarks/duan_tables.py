"""Rebuild Tables 1 and 2 of Duan et al. (2021) on 30 single-rooted and 30 multi-rooted simulated teeth.

python benchmarks/duan_tables.py [--steps 600] [--folds 3] [--device cpu] [--scores FILE]

Every network starts from random weights and gets the same budget. The pulp's learn from roughened labels, and all are
scored against the exact truth. FILE keeps each tooth's scores, and a second call goes on from it.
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
from scipy import ndimage
from scipy.stats import wilcoxon
from torch import nn
from torch.nn import functional

from pulpseg.learn.duan import losses
from pulpseg.learn.duan.tasks import slice_task
from pulpseg.learn.duan.tooth_boxes import tooth_box
from pulpseg.learn.networks import SPECS
from pulpseg.learn.simulate.features import Feature, draw_features
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.scanner import Scanner, acquire
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import Stage, ToothBank
from pulpseg.learn.tasks import TASKS
from pulpseg.learn.train.folds import run_folds, split, summarise
from pulpseg.learn.train.loop import prepare
from pulpseg.learn.train.losses import SMOOTHNESS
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
LAMBDAS = {"pulp U-Net": 0, "pulp U-Net, smooth": SMOOTHNESS, "pulp U-Net, smoother": 5 * SMOOTHNESS}
SLICE_ERROR_MM = 0.08  # by which a whole slice's outline is too wide or too narrow
WOBBLE_MM = 0.08  # and by which it strays from place to place
WOBBLE_VOXELS = 2
SCANNER = Scanner(
    blur_mm=0.24, noise=0.05, grain_mm=0.17, sharpening=0.2, glare=0.1, shading=0.07, streaks=1, ceiling=4
)
VIEWS = {"axial": AXIAL, "coronal + sagittal": CORONAL_AND_SAGITTAL}

# Each row's type, approach and view, and the paper's Dice, ASD, RVD and SA for it.
TABLE_1 = {
    ("ST", "threshold", "-"): (0.583, 0.909, 0.898),
    ("ST", "FCN", "axial"): (0.872, 0.373, 0.159),
    ("ST", "U-Net", "axial"): (0.957, 0.104, 0.049),
    ("MT", "threshold", "-"): (0.568, 1.152, 0.703),
    ("MT", "FCN", "axial"): (0.863, 0.445, 0.146),
    ("MT", "U-Net", "axial"): (0.908, 0.439, 0.106),
    ("MT", "U-Net", "coronal + sagittal"): (0.962, 0.137, 0.053),
}
TABLE_2 = {
    ("ST", "pulp U-Net", "axial"): (0.877, 0.062, 0.111, 49.9),
    ("ST", "pulp U-Net, smooth", "axial"): (0.886, 0.049, 0.102, 46.5),
    ("ST", "pulp U-Net, smoother", "axial"): (),
    ("MT", "pulp U-Net", "coronal + sagittal"): (0.865, 0.079, 0.143, 125.2),
    ("MT", "pulp U-Net, smooth", "coronal + sagittal"): (0.876, 0.081, 0.080, 102.1),
    ("MT", "pulp U-Net, smoother", "coronal + sagittal"): (),
}
ONE, TWO = list(TABLE_1), list(TABLE_2)
# The paper's findings, as the row that it found better, the other row, and the scores that show it.
FINDINGS = [
    *((ONE[a], ONE[b], ("dice",)) for a, b in ((1, 0), (2, 1), (4, 3), (5, 4))),
    (ONE[6], ONE[5], ("dice", "asd_mm", "abs_rvd")),
    *((TWO[a], TWO[b], ("dice", "abs_rvd", "sa_mm2")) for a, b in ((1, 0), (2, 0), (4, 3), (5, 3))),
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


def roughened(rng, box: dict) -> dict:
    """As if each axial slice were outlined by itself. A thin canal is then lost in some of them."""
    shape = box["pulp"].shape
    wobble = ndimage.gaussian_filter(rng.standard_normal(shape, np.float32), (0, WOBBLE_VOXELS, WOBBLE_VOXELS))
    error = rng.normal(0, SLICE_ERROR_MM, (shape[0], 1, 1)) + WOBBLE_MM * wobble / wobble.std()
    return box | {"pulp": np.float16(box["pulp"] + error), "true_pulp": box["pulp"]}


def rough_cohort(kind: str) -> list[list[dict]]:
    rng = np.random.default_rng(SEED)
    return [[roughened(rng, box) for box in boxes] for boxes in cohort(kind)]


def run_row(row: tuple[str, str, str], steps: int, folds: int, device: str) -> list[dict]:
    kind, approach, view = row
    torch.set_num_threads(1)
    target, patients, held_out = prepare(device), cohort(kind), split(FOLD_PATIENTS, folds, SEED)
    if approach == "threshold":
        return threshold_rows(patients, held_out)
    spec, task = SPECS["st_tooth"], slice_task(TASKS["st_tooth"].draw, VIEWS[view], approach in LAMBDAS)
    if approach in LAMBDAS:
        patients, score = rough_cohort(kind), task.score
        task = replace(
            task,
            losses=partial(losses.pulp_losses, weight=LAMBDAS[approach]),
            score=lambda network, box: score(network, box | {"pulp": box["true_pulp"]}),
        )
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
            cells = ["{:.3f} ± {:.3f}".format(*summary.get(name, (np.nan, np.nan))) for name in names]
            print("|", " | ".join([*row, *cells, ", ".join(map(str, paper))]), "|")
    for kind in ("ST", "MT"):
        boxes = [box for boxes in rough_cohort(kind) for box in boxes]
        for name in ("true_pulp", "pulp"):
            rows = [score_masks(box[name] < 0, box["true_pulp"] < 0, VOXEL_MM) for box in boxes]
            dice, area = (summarise(rows)[key][0] for key in ("dice", "sa_mm2"))
            print(f"{kind}, {'roughened' if name == 'pulp' else 'true'} labels: Dice {dice:.3f}, SA {area:.1f}")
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
