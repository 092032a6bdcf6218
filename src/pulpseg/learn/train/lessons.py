"""What each network learns from, and how it is judged."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch

from pulpseg.learn.train import batches, losses, scores
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.mouths import draw_mouths, identifier_batch
from pulpseg.learn.train.panoramas import draw_panoramas
from pulpseg.learn.train.patches import draw_patches
from pulpseg.learn.train.patients import Draw, Sample
from pulpseg.learn.train.proposals import detector_losses
from pulpseg.learn.train.tooth_boxes import draw_mt_boxes, draw_st_boxes
from pulpseg.nn.runner import Network
from pulpseg.papers.duan.refiner import AXIAL, CORONAL_AND_SAGITTAL


@dataclass(frozen=True)
class Task:
    batch: Callable[[np.random.Generator, Sequence[Tensors], int], Tensors]
    losses: Callable[[tuple[torch.Tensor, ...], Tensors], Tensors]
    batch_size: int  # one that suits a processor

    def items(self, samples: Sequence[Tensors]) -> int:
        """The patches, slices or panoramas of one epoch."""
        return len(samples)


@dataclass(frozen=True)
class Lesson(Task):
    """A task whose samples the simulator draws."""

    draw: Draw
    score: Callable[[Network, Sample], scores.Score]
    seen: int  # how many patches, slices or panoramas are learnt from for each new patient
    views: Sequence[int] = ()

    def items(self, samples: Sequence[Tensors]) -> int:
        return sum(sample["grey"].shape[axis] for sample in samples for axis in self.views) or len(samples)


def slice_lesson(draw: Draw, views: Sequence[int], pulp: bool, **batching: Any) -> Lesson:
    return Lesson(
        partial(batches.slice_batch, views=views, pulp=pulp, **batching),
        losses.pulp_losses if pulp else losses.tooth_losses,
        batch_size=16,
        draw=draw,
        score=partial(scores.score_box, views=views, pulp=pulp),
        seen=400,
        views=views,
    )


LESSONS = {
    "locator": Lesson(batches.locator_batch, losses.locator_losses, 3, draw_patches, scores.score_patch, 64),
    "identifier": Lesson(identifier_batch, losses.identifier_losses, 16, draw_mouths, scores.score_mouth, 200),
    "refiner": Lesson(batches.refiner_batch, losses.refiner_losses, 4, draw_patches, scores.score_patch, 96),
    "detector": Lesson(batches.detector_batch, detector_losses, 3, draw_panoramas, scores.score_panorama, 40),
    "st_tooth": slice_lesson(draw_st_boxes, AXIAL, pulp=False, apices=2),
    "st_pulp": slice_lesson(draw_st_boxes, AXIAL, pulp=True),
    "mt_tooth": slice_lesson(draw_mt_boxes, CORONAL_AND_SAGITTAL, pulp=False, window=(160, 96)),
    "mt_pulp": slice_lesson(draw_mt_boxes, CORONAL_AND_SAGITTAL, pulp=True, window=(144, 80)),
}
