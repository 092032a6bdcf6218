"""How well a network does on one sample that it has not seen."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from scipy.optimize import linear_sum_assignment

from pulpseg.core.grid import Grid
from pulpseg.learn.evaluate.metrics import compare
from pulpseg.learn.train.mouths import identifier_batch
from pulpseg.learn.train.patients import Sample
from pulpseg.nn import channels
from pulpseg.nn.runner import Network
from pulpseg.papers.duan.anchors import propose
from pulpseg.papers.duan.refiner import ERASED, run_slices

Score = dict[str, float | None]
FOUND_MM = 2.5
SCORED_TEETH = 24


def score_masks(predicted: np.ndarray, true: np.ndarray, voxel_mm: float) -> Score:
    """The figures of the paper's tables."""
    found = compare(predicted, true, Grid.centred((0, 0, 0), true.shape, voxel_mm))
    rvd = None if found.rvd is None else abs(found.rvd)
    return {"dice": found.dice, "asd_mm": found.asd_mm, "abs_rvd": rvd, "sa_mm2": found.sa_mm2}


def score_patch(network: Network, patch: Sample) -> Score:
    parts = {"tooth": channels.TOOTH} | ({"pulp": channels.PULP} if network.spec.name == "refiner" else {})
    masks = network.run_one(patch["image"])[0] > 0
    voxel_mm = network.spec.voxel_mm
    return {
        f"{part}_dice": score_masks(masks[i], patch["masks"][i] > 0.5, voxel_mm)["dice"] for part, i in parts.items()
    }


def score_mouth(network: Network, mouth: Sample) -> Score:
    """The share of right answers, for teeth drawn from it at random."""
    batch = identifier_batch(np.random.default_rng(0), [{k: torch.tensor(v) for k, v in mouth.items()}], SCORED_TEETH)
    (logits,), answers = network.run(batch["image"].numpy()), batch["answers"].numpy()
    right = (logits > 0) == (answers > 0.5)
    return {
        "right_jaw": float(right[:, channels.LOOKS_UPPER].mean()),
        "right_side": float((right[:, channels.MESIAL_AHEAD] == right[:, channels.BUCCAL_AHEAD]).mean()),
        "right_place": float(np.mean(logits[:, channels.PLACE].argmax(1) == answers[:, channels.PLACE].argmax(1))),
    }


def box_image(box: Sample, pulp: bool) -> np.ndarray:
    """What a network sees of a box. The pulp's is given the true tooth."""
    grey = np.where(box["tooth"] < 0, box["grey"], ERASED) if pulp else box["grey"]
    return np.stack(np.broadcast_arrays(grey, box["height"], box["away"]), dtype=np.float32)


def score_box(network: Network, box: Sample, views: Sequence[int], pulp: bool) -> Score:
    tooth = box["tooth"] < 0
    if not tooth.any():
        return {}
    predicted = run_slices(network.run, box_image(box, pulp), views, tooth if pulp else None)[0] > 0
    return score_masks(predicted, box["pulp"] < 0 if pulp else tooth, network.spec.voxel_mm)


def score_panorama(network: Network, panorama: Sample) -> Score:
    present = panorama["present"] > 0
    proposals = propose(network, panorama["image"])
    to_mm = [network.spec.voxel_mm, network.spec.voxel_mm, 1]
    ours, theirs = np.reshape([p.ends for p in proposals], (-1, 2, 3)) * to_mm, panorama["ends"][present] * to_mm
    misses = np.linalg.norm(ours[:, None] - theirs, axis=3).mean(axis=2)
    pairs = [
        pair for pair in zip(*linear_sum_assignment(np.minimum(misses, 9)), strict=True) if misses[pair] < FOUND_MM
    ]
    typed = [(proposals[i].multi_rooted > 0.5) == panorama["multi_rooted"][present][j] for i, j in pairs]
    return {
        "recall": len(pairs) / len(theirs) if len(theirs) else None,
        "precision": len(pairs) / len(ours) if len(ours) else None,
        "right_type": float(np.mean(typed)) if pairs else None,
        "end_miss_mm": float(np.mean([misses[pair] for pair in pairs])) if pairs else None,
    }
