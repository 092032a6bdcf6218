"""The losses of the default method's networks. `mask_loss` and `smoothness` are those of Duan et al. (2021)."""

import torch
from torch.nn import functional

from pulpseg.nn import channels

SMOOTHNESS = 0.02  # the paper's lambda, for a penalty taken per voxel of pulp
TIP_WEIGHT = 1 / 1000  # for each voxel
AXIS_WEIGHT = 1 / 1200
LANDMARK_WEIGHT = 1 / 700


def mask_loss(logits: torch.Tensor, target: torch.Tensor, slack: float = 1.0) -> torch.Tensor:
    """Equation 1: half the cross-entropy, plus one less Dice.

    The cross-entropy has its background half, which the paper leaves out. Dice is taken per patch, so a thin
    canal weighs as much as a chamber; `slack` voxels keep it calm on patches with no target. Squares below the
    line let a partly filled voxel score full marks. Unknown voxels of the target count for nothing.
    """
    known, target = (target != channels.UNKNOWN).float(), target.clamp(min=0)
    probability = logits.sigmoid() * known
    overlap = 2 * totals(probability * target) + slack
    dice = overlap / (totals(probability.square() + target.square()) + slack)
    return 0.5 * functional.binary_cross_entropy_with_logits(logits, target, known) + 1 - dice.mean()


def smoothness(probability: torch.Tensor, epsilon: float = 1e-4) -> torch.Tensor:
    """Equation 2: the total variation of each slice or patch. Without `epsilon` a flat region has no gradient."""
    axes = range(1, probability.ndim)
    corner = (slice(None), *(slice(n - 1) for n in probability.shape[1:]))
    squares = torch.stack([probability.diff(dim=axis)[corner].square() for axis in axes]).sum(0)
    return totals((squares + epsilon).sqrt() - epsilon**0.5)


def totals(values: torch.Tensor) -> torch.Tensor:
    return values.flatten(1).sum(1)


def refiner_losses(outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    logits, target = outputs[0], batch["masks"]
    pulp, true_pulp = logits[:, channels.PULP], target[:, channels.PULP]
    # With no target to hold it up, the penalty would erase the pulp.
    variation = smoothness(torch.where(true_pulp == channels.UNKNOWN, pulp.detach(), pulp).sigmoid())
    losses = {
        "tooth": 3 * mask_loss(logits[:, channels.TOOTH], target[:, channels.TOOTH], 300),
        "tips": tip_loss(logits[:, channels.TOOTH], target[:, channels.TOOTH]),
        "pulp": mask_loss(pulp, true_pulp, 30),
        "canal": mask_loss(logits[:, channels.CANAL], target[:, channels.CANAL], 60),
        "thin": mask_loss(logits[:, channels.CANAL], _without_chambers(target[:, channels.CANAL], true_pulp), 60),
        "smoothness": SMOOTHNESS * (variation / (totals(true_pulp.clamp(min=0)) + 300)).mean(),
    }
    return losses | (canal_losses(logits, outputs[1], batch) if len(outputs) > 1 else {})


def canal_losses(logits: torch.Tensor, fields: torch.Tensor, batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """The cross-entropies are summed, not averaged, so that the few voxels of a canal count.

    Unlike Dice, they leave an output at the chance that it is right, which a canal's confidence rests on.
    """
    axis, true_axis = logits[:, channels.AXIS], batch["masks"][:, channels.AXIS]
    tangent = batch["fields"][:, channels.DIRECTION]
    directed = tangent.square().sum(1)
    misses = torch.stack([(fields[:, channels.DIRECTION] - sign * tangent).square().sum(1) for sign in (1, -1)])
    miss = (misses.amin(0) + 1e-3).sqrt()
    return {
        "axis": 0.5 * mask_loss(axis, true_axis, 20) + AXIS_WEIGHT * _excess_entropy(axis, true_axis),
        "filling": 0.2 * mask_loss(logits[:, channels.FILLING], batch["masks"][:, channels.FILLING], 60),
        "direction": 0.5 * (miss * directed).sum() / (directed.sum() + 50),
        "landmarks": LANDMARK_WEIGHT
        * _excess_entropy(fields[:, channels.LANDMARKS], batch["fields"][:, channels.LANDMARKS]),
    }


def _excess_entropy(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    """The cross-entropy of a patch, less that of a perfect answer."""
    known, target = (target != channels.UNKNOWN).float(), target.clamp(min=0)
    errors = functional.binary_cross_entropy_with_logits(logits, target, known, reduction="sum")
    least = -(torch.xlogy(target, target) + torch.xlogy(1 - target, 1 - target)).sum()
    return (errors - least) / len(target)


def tip_loss(logits: torch.Tensor, target: torch.Tensor) -> torch.Tensor:
    """The cross-entropy round a tooth's thin ends. They decide its length, and are too small to move Dice."""
    known, target = target != channels.UNKNOWN, target.clamp(min=0)
    blocks = functional.avg_pool3d(target[:, None], 4)
    near = functional.max_pool3d(blocks, 5, 1, 2) > 0.1
    around = functional.avg_pool3d(functional.pad(blocks, (1,) * 6, mode="replicate"), 3, 1)
    thickness = functional.max_pool3d(around, 3, 1, 1)
    weight = functional.interpolate(near * (1 - thickness / 0.6).clamp(min=0), scale_factor=4)[:, 0] * known
    errors = functional.binary_cross_entropy_with_logits(logits, target, weight, reduction="sum")
    return TIP_WEIGHT * errors / len(target)


def identifier_losses(outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    """Targets are a little soft, as real teeth will be less clear than simulated ones."""
    (logits,), answers = outputs, batch["answers"]
    names = {"upper": channels.LOOKS_UPPER, "primary": channels.LOOKS_PRIMARY}
    names |= {"mesial": channels.MESIAL_AHEAD, "buccal": channels.BUCCAL_AHEAD}
    losses = {
        name: functional.binary_cross_entropy_with_logits(logits[:, i], 0.005 + 0.99 * answers[:, i])
        for name, i in names.items()
    }
    place = functional.cross_entropy(logits[:, channels.PLACE], answers[:, channels.PLACE], label_smoothing=0.02)
    return losses | {"place": place}


def _without_chambers(target: torch.Tensor, pulp: torch.Tensor) -> torch.Tensor:
    """Beside a chamber, a whole lost canal would hardly move Dice."""
    thick = functional.max_pool3d(functional.avg_pool3d(pulp[:, None], 4), 3, 1, 1) > 0.9
    return torch.where(functional.interpolate(thick.float(), scale_factor=4)[:, 0] > 0, channels.UNKNOWN, target)


def locator_losses(outputs: tuple[torch.Tensor, ...], batch: dict[str, torch.Tensor]) -> dict[str, torch.Tensor]:
    (logits, fields), target, weight = outputs, batch["masks"], batch["weight"]

    def in_teeth(loss: torch.Tensor, known: torch.Tensor | float = 1.0) -> torch.Tensor:
        return (loss * weight * known).sum() / (weight.sum() + 200)

    miss = fields[:, channels.OFFSET] - batch["offset"]
    along = (miss * batch["crownward"]).sum(1)
    # Neighbours stand side by side, so a miss along the tooth matters less than one across it.
    distance = (miss.square().sum(1) - 0.8 * along.square() + 1e-3).sqrt()
    direction = (fields[:, channels.CROWNWARD] - batch["crownward"]).square().sum(1).add(1e-2).sqrt()
    upper = functional.binary_cross_entropy_with_logits(
        fields[:, channels.UPPER], batch["upper"].clamp(min=0), reduction="none"
    )
    position = functional.cross_entropy(
        fields[:, channels.POSITION], batch["position"], ignore_index=-1, reduction="none"
    )
    return {
        "tooth": 2 * mask_loss(logits[:, channels.TOOTH], target[:, channels.TOOTH], 1000),
        "core": mask_loss(logits[:, channels.CORE], target[:, channels.CORE], 1000),
        "offset": 0.6 * in_teeth(distance),
        "crownward": 0.15 * in_teeth(direction),
        "upper": 0.15 * in_teeth(upper, batch["upper"] >= 0),
        "position": 0.15 * in_teeth(position),
    }
