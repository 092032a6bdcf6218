"""The losses of the networks that work on slices: Equation 1 for the tooth, and Equation 2 too for the pulp."""

import torch

from pulpseg.learn.train.losses import SMOOTHNESS, mask_loss, smoothness, totals


def tooth_losses(outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    return {"tooth": mask_loss(outputs[0][:, 0], batch["masks"][:, 0], 200)}


def pulp_losses(
    outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor], weight: float = SMOOTHNESS
) -> dict[str, torch.Tensor]:
    """Of slices. `weight` is the paper's lambda."""
    logits, target = outputs[0], batch["masks"]
    names = ("pulp", "canal")[: logits.shape[1]]
    losses = {name: mask_loss(logits[:, i], target[:, i], 8 * (i + 1)) for i, name in enumerate(names)}
    return losses | {"smoothness": weight * (smoothness(logits[:, 0].sigmoid()) / (totals(target[:, 0]) + 30)).mean()}
