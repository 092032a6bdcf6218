"""Between torch and ONNX. One file serves inference and further training, as batch norm is left unfolded."""

import io
import warnings

import onnx
import torch

from pulpseg.nn.classifier import Classifier
from pulpseg.nn.model import Spec, StoredNetwork
from pulpseg.nn.rpn import ProposalNetwork
from pulpseg.nn.unet import UNet
from pulpseg.nn.unet2d import UNet2d


def build(spec: Spec) -> torch.nn.Module:
    if spec.architecture == "unet2d":
        return UNet2d(spec.inputs, spec.widths, spec.masks)
    if spec.architecture == "rpn":
        return ProposalNetwork(spec.inputs, spec.widths, spec.fields)
    if spec.architecture == "classifier3d":
        return Classifier(spec.inputs, spec.widths, spec.patch // spec.multiple, spec.fields)
    return UNet(spec.inputs, spec.widths, spec.masks, spec.fields)


def export(network: torch.nn.Module, spec: Spec) -> StoredNetwork:
    copy = build(spec)
    copy.load_state_dict(network.state_dict())
    sides = ("slices", "rows", "columns") if spec.architecture.endswith("3d") else ("rows", "columns")
    fixed = spec.architecture == "classifier3d"
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        # The newer exporter folds batch norm away and needs a further package.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            copy.eval(),
            (torch.zeros(1, spec.inputs, *[spec.patch if fixed else spec.multiple] * len(sides)),),
            buffer,  # type: ignore[arg-type]
            dynamo=False,
            do_constant_folding=False,
            input_names=["image"],
            dynamic_axes={"image": {0: "batch", **dict(enumerate(() if fixed else sides, 2))}},
        )
    return StoredNetwork(spec, buffer.getvalue())


def restore(stored: StoredNetwork) -> torch.nn.Module:
    graph = onnx.load_from_string(stored.weights).graph
    state = {tensor.name: torch.tensor(onnx.numpy_helper.to_array(tensor)) for tensor in graph.initializer}
    # The exporter stores equal tensors once.
    state |= {n.output[0]: state[n.input[0]] for n in graph.node if n.op_type == "Identity" and n.input[0] in state}
    network = build(stored.spec)
    counters = {name: value for name, value in network.state_dict().items() if name.endswith("num_batches_tracked")}
    network.load_state_dict(state | counters)
    return network
