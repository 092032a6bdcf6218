"""What each of the paper's networks learns from, and how it is judged."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pulpseg.learn.duan.batches import detector_batch, slice_batch
from pulpseg.learn.duan.detector_samples import draw_panoramas
from pulpseg.learn.duan.losses import pulp_losses, tooth_losses
from pulpseg.learn.duan.proposals import detector_losses
from pulpseg.learn.duan.scores import score_box, score_panorama
from pulpseg.learn.duan.tooth_boxes import draw_mt_boxes, draw_st_boxes
from pulpseg.learn.train.batches import Tensors
from pulpseg.learn.train.patients import Draw
from pulpseg.learn.train.tasks import SimulatedTask
from pulpseg.papers.duan.refiner import AXIAL, CORONAL_AND_SAGITTAL


@dataclass(frozen=True)
class SliceTask(SimulatedTask):
    """Its samples are whole boxes, and an epoch holds each of their slices."""

    views: Sequence[int]

    def items(self, samples: Sequence[Tensors]) -> int:
        return sum(sample["grey"].shape[axis] for sample in samples for axis in self.views)


def slice_task(draw: Draw, views: Sequence[int], pulp: bool, **batching: Any) -> SliceTask:
    return SliceTask(
        partial(slice_batch, views=views, pulp=pulp, **batching),
        pulp_losses if pulp else tooth_losses,
        batch_size=16,
        draw=draw,
        score=partial(score_box, views=views, pulp=pulp),
        seen=400,
        views=views,
    )


TASKS = {
    "detector": SimulatedTask(detector_batch, detector_losses, 3, draw_panoramas, score_panorama, seen=40),
    "st_tooth": slice_task(draw_st_boxes, AXIAL, pulp=False, apices=2),
    "st_pulp": slice_task(draw_st_boxes, AXIAL, pulp=True),
    "mt_tooth": slice_task(draw_mt_boxes, CORONAL_AND_SAGITTAL, pulp=False, window=(160, 96)),
    "mt_pulp": slice_task(draw_mt_boxes, CORONAL_AND_SAGITTAL, pulp=True, window=(144, 80)),
}
