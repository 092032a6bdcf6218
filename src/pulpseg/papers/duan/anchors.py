"""The detector's anchors, and the teeth that it proposes from them.

A rectangle is (row, column, height, width) in pixels, with the row and column of its centre.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, softmax

from pulpseg.nn.runner import Network
from pulpseg.papers.duan import channels

LEAST_SCORE = 0.1  # to have a say
SURE_SCORE = 0.45  # to be a tooth
# Proposals whose axes' middles lie nearer than this, down, across and out, are of one tooth.
SAME_MM = np.array([7.0, 2.6, 4.0])


@dataclass(frozen=True, eq=False)
class Proposal:
    score: float
    rectangle: np.ndarray
    ends: np.ndarray  # the apex and the crown's tip, each as row, column and mm out from the sheet
    multi_rooted: float
    upper: float
    positions: np.ndarray


def anchors(shape: tuple[int, ...], pixel_mm: float) -> np.ndarray:
    """Every anchor of a picture: level by level, then by row, column and aspect."""
    levels = []
    for stride, side_mm in channels.PYRAMID:
        sizes = side_mm / pixel_mm * np.power.outer(channels.ASPECTS, [0.5, -0.5])
        centres = stride * np.indices((shape[0] // stride, shape[1] // stride)).reshape(2, -1).T
        levels.append(np.concatenate(np.broadcast_arrays(centres[:, None], sizes), axis=2).reshape(-1, 4))
    return np.concatenate(levels)


def propose(network: Network, image: np.ndarray) -> list[Proposal]:
    """The teeth in a panorama and its layers, surest first."""
    pixel_mm = network.spec.voxel_mm
    image = np.pad(image, [(0, 0), *((0, -n % network.spec.multiple) for n in image.shape[1:])])
    predicted = network.run_one(image)[0]
    scores = expit(predicted[:, channels.IS_TOOTH])
    candidates = scores > LEAST_SCORE
    predicted, scores, bases = predicted[candidates], scores[candidates], anchors(image.shape[1:], pixel_mm)[candidates]
    change = predicted[:, channels.RECTANGLE]
    rectangles = np.hstack([bases[:, :2] + change[:, :2] * bases[:, 2:], bases[:, 2:] * np.exp(change[:, 2:])])
    to_mm = np.array([pixel_mm, pixel_mm, 1])
    ends = predicted[:, channels.ENDS].reshape(-1, 2, 3) * channels.END_MM / to_mm
    ends[..., :2] += bases[:, None, :2]
    middles_mm = ends.mean(axis=1) * to_mm

    # Suppression goes by axes, not rectangles: those of leaning or buried teeth overlap their neighbours'.
    proposals = []
    free = np.ones(len(scores), bool)
    for best in np.argsort(-scores):
        if free[best] and scores[best] >= SURE_SCORE:
            wide = [1, max(rectangles[best, 3] * pixel_mm / 8, 1), 1]
            same = free & (np.linalg.norm((middles_mm - middles_mm[best]) / (SAME_MM * wide), axis=1) < 1)
            free &= ~same
            weights = scores[same] ** 2 / (scores[same] ** 2).sum()
            proposals.append(
                Proposal(
                    score=float(scores[best]),
                    rectangle=weights @ rectangles[same],
                    ends=np.tensordot(weights, ends[same], 1),
                    multi_rooted=float(weights @ expit(predicted[same, channels.MULTI_ROOTED])),
                    upper=float(weights @ expit(predicted[same, channels.IS_UPPER])),
                    positions=weights @ softmax(predicted[same, channels.POSITION], axis=1),
                )
            )
    return proposals
