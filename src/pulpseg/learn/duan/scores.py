"""How well a network does on one box or panorama that it has not seen."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from pulpseg.learn.train.patients import Sample
from pulpseg.learn.train.scores import Score, score_masks
from pulpseg.nn.runner import Network
from pulpseg.papers.duan.anchors import propose
from pulpseg.papers.duan.refiner import ERASED, run_slices

FOUND_MM = 2.5  # the mean miss of an axis's two ends, within which a tooth counts as found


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
