"""What the identifier learns from: whole mouths in coarse voxels, and crops of them that stand along one tooth.

A crop's slices always run to its tooth's crown, so nothing in it tells how the head was held.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
import torch
from scipy.spatial.transform import Rotation
from torch.nn import functional

from pulpseg.core.grid import Grid, frame_along, long_frame
from pulpseg.core.notation import is_primary, position_of
from pulpseg.learn.simulate.phantom import Placed
from pulpseg.learn.train.batches import Tensors, rescanned, retouched
from pulpseg.learn.train.patients import Patient, Sample, scan_part
from pulpseg.learn.train.specs import IDENTIFIER
from pulpseg.nn import channels
from pulpseg.nn.model import Spec

MARGINS_MM = (13.0, 13.0, 15.0)
SMALL_FIELD_SHARE = 0.6
SHAPES_ALONE_SHARE = 0.12  # of crops, whose grey values are blanked
ANY_TURN_SHARE = 0.06  # of crops, whose tooth has no neighbour to show its row


def draw_mouths(rng: np.random.Generator, patient: Patient, spec: Spec) -> list[Sample]:
    mouth = patient.mouth
    grid = Grid.around(np.concatenate([body.points for body in mouth.bodies]), spec.voxel_mm, MARGINS_MM)
    image, truth, _ = scan_part(rng, mouth, grid, grey_error=0.05, voxel_mm=0.45, cut_share=0)
    is_tooth = np.array([body.tooth.pulp is not None for body in mouth.bodies] + [False])
    numbered = [index for index, body in enumerate(mouth.bodies) if body.number]
    teeth = [mouth.bodies[index] for index in numbered]
    return [
        {
            "grey": image.astype(np.float16),
            "owner": np.where(is_tooth[truth.owner], truth.owner, -1).astype(np.int8),
            "outer": np.minimum(truth.outer, 2).astype(np.float16),
            "indices": np.array(numbered),
            "centres": np.array([grid.to_index(body.centre)[::-1] for body in teeth]),
            "frames": np.array([_frame(body) for body in teeth]),
            "answers": np.array([_answers(body) for body in teeth]),
        }
    ]


def _frame(body: Placed) -> np.ndarray:
    """Mesial, buccal and crownward, with the axis found as it is from a scan."""
    buccal, mesial, axis = frame_along(long_frame(body.points, body.frame[:, 2])[:, 2], body.frame[:, 0]).T
    return np.column_stack([mesial, buccal * np.sign(buccal @ body.frame[:, 1]), axis])


def _answers(body: Placed) -> np.ndarray:
    assert body.number is not None
    answers = np.zeros(channels.IDENTITY, np.float32)
    answers[channels.LOOKS_UPPER] = body.tooth.shape.kind.upper
    answers[channels.LOOKS_PRIMARY] = is_primary(body.number)
    answers[channels.PLACE][position_of(body.number) - 1] = 1
    return answers


def identifier_batch(rng: np.random.Generator, samples: Sequence[Tensors], size: int) -> Tensors:
    crops = [_crop(rng, samples[i], IDENTIFIER) for i in rng.integers(len(samples), size=size)]
    image, answers = (torch.stack(parts) for parts in zip(*crops, strict=True))
    return {"image": image, "answers": answers}


def _crop(rng: np.random.Generator, mouth: Tensors, spec: Spec) -> tuple[torch.Tensor, torch.Tensor]:
    """Places are in the mouth's voxels, as x, y and z."""
    tooth = int(rng.integers(len(mouth["indices"])))
    frame, centre = (mouth[key][tooth].cpu().numpy() for key in ("frames", "centres"))
    spin = rng.uniform(0, 360) if rng.random() < ANY_TURN_SHARE else rng.normal(0, 15)
    turn = Rotation.from_euler("zxy", [spin, *rng.normal(0, 6, 2)], degrees=True).as_matrix()
    turn = turn * [*rng.choice([-1, 1], 2), 1]
    stretch = np.exp(rng.normal(0, 0.05)) * (np.eye(3) + rng.normal(0, 0.035, (3, 3)))
    shift_mm = rng.normal([0, 0, -channels.BELOW_CENTRE_MM], [0.5, 0.5, 1.5])
    middle = centre + frame @ shift_mm / spec.voxel_mm
    steps = mouth["grey"].new_tensor(frame @ turn @ stretch, dtype=torch.float32)
    ruler = torch.arange(spec.patch, device=steps.device) - (spec.patch - 1) / 2
    offsets = (
        ruler[:, None, None, None] * steps[:, 2] + ruler[:, None, None] * steps[:, 1] + ruler[:, None] * steps[:, 0]
    )

    reach = (spec.patch / 2 * steps.abs().sum(1)).cpu().numpy()
    low = np.maximum(middle - reach, 0).astype(int)
    box = tuple(slice(a, b) for a, b in zip(low[::-1], (middle + reach + 2).astype(int)[::-1], strict=True))
    owner = mouth["owner"][box]
    solid = (0.5 - (mouth["outer"][box].float() + rng.normal(0, 0.12)) / spec.voxel_mm).clamp(0, 1)
    hint = solid * (2 * (owner == mouth["indices"][tooth]).float() - 1) * (owner >= 0)
    source = torch.stack([mouth["grey"][box].float(), hint])
    sizes = steps.new_tensor(source.shape[:0:-1])
    places = (offsets + steps.new_tensor(middle - low)) * (2 / (sizes - 1)) - 1
    grey, hint = functional.grid_sample(source[None], places[None], align_corners=True).split(1, 1)

    grey = retouched(rescanned(rng, grey, spec.voxel_mm / 2), 2.5)[0, 0] * float(rng.random() > SHAPES_ALONE_SHARE)
    hint = hint[0, 0]
    if rng.random() < SMALL_FIELD_SHARE:
        seen = _small_field(rng, offsets * spec.voxel_mm)
        grey, hint = torch.where(seen, grey, min(rng.uniform(-1.3, 0.4), 0)).clamp(min=-1), hint * seen
    answers = mouth["answers"][tooth].clone()
    # A crop that is turned a quarter round has no answer.
    answers[channels.MESIAL_AHEAD], answers[channels.BUCCAL_AHEAD] = np.clip(0.5 + turn.diagonal()[:2], 0, 1).tolist()
    return torch.stack([grey, hint]), answers


def _small_field(rng: np.random.Generator, offsets_mm: torch.Tensor) -> torch.Tensor:
    """An upright cylinder that holds the crop's centre."""
    radius, half_height = rng.uniform(15, 27, 2)
    heading, away = rng.uniform(0, 2 * np.pi), radius * np.sqrt(rng.random())
    x, y, z = offsets_mm.unbind(-1)
    across = (x - away * np.cos(heading)).square() + (y - away * np.sin(heading)).square()
    return (across < radius**2) & ((z - rng.uniform(-0.7, 0.7) * half_height).abs() < half_height)
