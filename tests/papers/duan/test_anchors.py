import numpy as np
import pytest
import torch

from pulpseg.learn.duan.proposals import detector_losses, overlaps
from pulpseg.learn.networks import SPECS
from pulpseg.nn.runner import Network
from pulpseg.nn.storage import build
from pulpseg.papers.duan import channels
from pulpseg.papers.duan.anchors import anchors, propose

SPEC = SPECS["detector"]
SHAPE = (96, 128)
# Two incisors that touch, and a third molar lying on its side.
TEETH = {
    "rectangles": [[30.0, 20, 42, 11], [31, 30, 44, 11], [60, 90, 22, 36]],
    "ends": [[[51.0, 21, -3], [9, 19, 1]], [[53, 30, -2], [9, 30, 2]], [[62, 107, 4], [58, 73, 0]]],
    "present": [1, 1, 1],
    "multi_rooted": [0, 0, 1],
    "upper": [0, 0, 1],
    "position": [0, 1, 7],
}


def test_overlap_is_intersection_over_union():
    assert overlaps(torch.tensor([0.0, 0, 2, 4]), torch.tensor([1.0, 1, 2, 4])).item() == pytest.approx(3 / 13)


def test_the_network_answers_once_for_each_anchor():
    (predicted,) = build(SPEC)(torch.zeros(2, SPEC.inputs, *SHAPE))
    assert predicted.shape == (2, len(anchors(SHAPE, SPEC.voxel_mm)), channels.PROPOSAL)


def test_whatever_satisfies_the_losses_decodes_to_the_true_teeth():
    image = torch.zeros(1, SPEC.inputs, *SHAPE)
    batch = {"image": image, **{key: torch.tensor([value]) for key, value in TEETH.items()}}
    predicted = torch.zeros(1, len(anchors(SHAPE, SPEC.voxel_mm)), channels.PROPOSAL, requires_grad=True)
    optimiser = torch.optim.Adam([predicted], betas=(0.5, 0.5))
    for step in range(120):
        optimiser.param_groups[0]["lr"] = 0.4 * 0.95**step
        optimiser.zero_grad()
        sum(detector_losses((predicted,), batch).values()).backward()
        optimiser.step()
    found = propose(Network(SPEC, lambda _: [predicted.detach().numpy()]), image[0].numpy())
    found.sort(key=lambda proposal: proposal.rectangle[1])
    np.testing.assert_allclose([proposal.rectangle for proposal in found], TEETH["rectangles"], atol=0.2)
    np.testing.assert_allclose([proposal.ends for proposal in found], TEETH["ends"], atol=0.2)
    assert [round(proposal.multi_rooted) for proposal in found] == TEETH["multi_rooted"]
    assert [proposal.positions.argmax() for proposal in found] == TEETH["position"]
