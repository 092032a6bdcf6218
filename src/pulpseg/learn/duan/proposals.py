"""Match anchors to true teeth, and the detector's losses."""

from __future__ import annotations

from functools import lru_cache

import torch
from torch.nn import functional

from pulpseg.learn.duan.specs import DETECTOR
from pulpseg.learn.train.batches import Tensors
from pulpseg.papers.duan import channels
from pulpseg.papers.duan.anchors import anchors

# An anchor is a tooth's if it overlaps it nearly as well as any does. A fixed bar would leave lying teeth none.
NEAR_BEST = 0.78
CLOSE = 0.6  # anchors this near the best learn the tooth's shape too, as some will propose it


def overlaps(first: torch.Tensor, second: torch.Tensor) -> torch.Tensor:
    """Intersection over union of rectangles, which broadcast."""
    low = torch.maximum(first[..., :2] - first[..., 2:] / 2, second[..., :2] - second[..., 2:] / 2)
    high = torch.minimum(first[..., :2] + first[..., 2:] / 2, second[..., :2] + second[..., 2:] / 2)
    shared = _area((high - low).clamp(min=0))
    return shared / (_area(first[..., 2:]) + _area(second[..., 2:]) - shared)


def _area(sizes: torch.Tensor) -> torch.Tensor:
    return sizes[..., 0] * sizes[..., 1]


@lru_cache(maxsize=2)
def _anchors(shape: tuple[int, ...], pixel_mm: float, device: torch.device) -> torch.Tensor:
    return torch.tensor(anchors(shape, pixel_mm), dtype=torch.float32, device=device)


def detector_losses(outputs: tuple[torch.Tensor, ...], batch: Tensors) -> Tensors:
    predicted, teeth, pixel_mm = outputs[0], batch["rectangles"][:, None], DETECTOR.voxel_mm
    bases = _anchors(tuple(batch["image"].shape[2:]), pixel_mm, predicted.device)
    # An anchor within a larger tooth overlaps it equally anywhere, so being off its centre counts against it.
    off = ((bases[:, None, :2] - teeth[..., :2]) / teeth[..., 2:]).square().sum(3)
    fits = overlaps(bases[:, None], teeth) * (-2 * off).exp() * batch["present"][:, None]
    fit, tooth = (fits / (fits.amax(1, keepdim=True) + 1e-6)).max(2)
    positive, close = (fit > NEAR_BEST).float(), fit * (fit > CLOSE)
    rows = torch.arange(len(predicted), device=predicted.device)[:, None]
    true = {key: batch[key][rows, tooth] for key in ("rectangles", "ends", "multi_rooted", "upper", "position")}

    def in_teeth(loss: torch.Tensor) -> torch.Tensor:
        return (loss * close).sum() / (close.sum() + 1)

    def mistaken(channel: int, target: torch.Tensor) -> torch.Tensor:
        return functional.binary_cross_entropy_with_logits(predicted[..., channel], target.float(), reduction="none")

    rectangle = true["rectangles"]
    change = torch.cat(
        [(rectangle[..., :2] - bases[:, :2]) / bases[:, 2:], (rectangle[..., 2:] / bases[:, 2:]).log()], 2
    )
    ends_mm = torch.cat([(true["ends"][..., :2] - bases[:, None, :2]) * pixel_mm, true["ends"][..., 2:]], 3)
    positions = predicted[..., channels.POSITION].mT
    # Between the two bars an anchor may go either way.
    judged = (positive + (close == 0)) * (positive - predicted[..., channels.IS_TOOTH].sigmoid()).abs()
    return {
        "tooth": (judged * mistaken(channels.IS_TOOTH, positive)).sum() / (positive.sum() + 1),
        "rectangle": in_teeth((predicted[..., channels.RECTANGLE] - change).abs().sum(2)),
        "ends": in_teeth((predicted[..., channels.ENDS] - ends_mm.flatten(2) / channels.END_MM).abs().sum(2)),
        "type": 0.3 * in_teeth(mistaken(channels.MULTI_ROOTED, true["multi_rooted"])),
        "upper": 0.3 * in_teeth(mistaken(channels.IS_UPPER, true["upper"])),
        "position": 0.2
        * in_teeth(functional.cross_entropy(positions, true["position"], ignore_index=-1, reduction="none")),
    }
