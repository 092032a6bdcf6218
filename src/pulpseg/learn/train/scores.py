"""How well a network does on one sample that it has not seen."""

from __future__ import annotations

import numpy as np
import torch

from pulpseg.core.grid import Grid
from pulpseg.learn.evaluate.metrics import compare
from pulpseg.learn.train.mouths import identifier_batch
from pulpseg.learn.train.patients import Sample
from pulpseg.nn import channels
from pulpseg.nn.runner import Network

Score = dict[str, float | None]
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
