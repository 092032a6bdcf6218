"""Run a stored network: with OpenVINO on the processor, or with torch on CUDA."""

from __future__ import annotations

import os
import platform
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import metadata, util
from threading import Lock
from typing import TYPE_CHECKING

import numpy as np

from pulpseg.core.errors import InputError, naming_lack_of_memory
from pulpseg.core.threads import cores, threads
from pulpseg.nn.model import Spec, StoredNetwork
from pulpseg.nn.unfolding import unfolded, without_unfolding

if TYPE_CHECKING:
    from openvino import Core

Run = Callable[[np.ndarray], list[np.ndarray]]
X86 = ("x86_64", "amd64")
PRECISIONS = {"float32": "f32", "bfloat16": "bf16"}  # as OpenVINO names them
CUDA_BUILD = (
    "For a graphics card, first install a CUDA build of PyTorch, by the command that its website gives: "
    "on Windows, pip's usual one has no CUDA."
)
_FIRST_USE = Lock()
CARD_FULL = "The graphics card ran out of memory, so the processor did the rest."


@dataclass(frozen=True)
class Network:
    spec: Spec
    run: Run  # from a batch of images, channels first, to a batch of each output; 3D ones come singly

    def run_one(self, image: np.ndarray) -> list[np.ndarray]:
        return [output[0] for output in self.run(image[None])]


def _has_torch() -> bool:
    return bool(util.find_spec("torch") and util.find_spec("onnx"))


def check_torch(purpose: str) -> None:
    if not _has_torch():
        raise InputError(f'{purpose} needs PyTorch. In the pulpseg folder, run: pip install ".[torch]"\n{CUDA_BUILD}')


def resolve_device(device: str) -> str:
    """Either "cpu" or "cuda"."""
    if device not in ("auto", "cpu", "cuda"):
        raise InputError(f"Expected the device auto, cpu or cuda, but got {device!r}.")
    if device == "cuda":
        check_torch("--device cuda")
    # Importing torch takes seconds, so leave alone a build that cannot have CUDA.
    if device == "cpu" or (device == "auto" and (not _has_torch() or metadata.version("torch").endswith("+cpu"))):
        return "cpu"
    from pulpseg.nn.device import choose_device

    return choose_device(device).type


def open_network(stored: StoredNetwork, device: str, notices: list[str] | None = None) -> Network:
    """`notices` is told if the card runs out of memory."""
    if device == "cuda":
        return Network(stored.spec, _on_card(stored, [] if notices is None else notices))
    return Network(stored.spec, with_openvino(stored))


def precision_on(device: str) -> str:
    """bfloat16 takes half the time on a processor that has it. float32 gives the same result on each."""
    asked = os.environ.get("PULPSEG_PRECISION") or "auto"
    if asked not in ("auto", "float32"):
        raise InputError(f"Expected PULPSEG_PRECISION to be auto or float32, but got {asked!r}.")
    if asked == "float32" or device != "cpu" or platform.machine().lower() not in X86:
        return "float32"
    return "bfloat16" if "BF16" in _core().get_property("CPU", "OPTIMIZATION_CAPABILITIES") else "float32"


@cache
def _core() -> Core:
    # Importing OpenVINO sends a usage event, unless this module cannot be imported.
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import openvino

    # OpenVINO sets up its link to NumPy on first use, and two threads that do so at once wait on each other for ever.
    with _FIRST_USE:
        openvino.Tensor(np.zeros(1, np.float32), shared_memory=True).data.copy()
    return openvino.Core()


@naming_lack_of_memory()
def with_openvino(stored: StoredNetwork) -> Run:
    core = _core()
    try:
        with naming_lack_of_memory():
            model = core.read_model(stored.weights)
    except RuntimeError as error:
        raise InputError(f"The {stored.spec.name}'s ONNX file is damaged.") from error
    folded = stored.spec.architecture == "unet3d"
    model = without_unfolding(model) if folded else model
    # A stream serves each of our threads.
    settings = {"NUM_STREAMS": threads(), "INFERENCE_NUM_THREADS": cores(), "ENABLE_CPU_PINNING": False}
    # A small cache saves memory. On ARM, OpenVINO keeps it off, as it gives wrong results there.
    cache_size = {"CPU_RUNTIME_CACHE_CAPACITY": "200"} if platform.machine().lower() in X86 else {}
    precision = {"INFERENCE_PRECISION_HINT": PRECISIONS[precision_on("cpu")]}
    compiled = core.compile_model(model, "CPU", {**precision, **settings, **cache_size})

    @naming_lack_of_memory()
    def run(images: np.ndarray) -> list[np.ndarray]:
        request = compiled.create_infer_request()
        request.start_async(np.ascontiguousarray(images, np.float32), share_inputs=True)
        request.wait()
        first, *rest = (tensor.data for tensor in request.output_tensors)  # each request has its own
        return [unfolded(first) if folded else first, *rest]

    return run


def _on_card(stored: StoredNetwork, notices: list[str]) -> Run:
    """Once the card is full, the processor takes over."""
    import torch

    one_at_a_time = Lock()
    on_card, on_processor = cache(lambda: with_torch(stored, "cuda")), cache(lambda: with_openvino(stored))

    def run(images: np.ndarray) -> list[np.ndarray]:
        with one_at_a_time:
            if CARD_FULL not in notices:
                try:
                    return on_card()(images)
                except RuntimeError as error:
                    if not isinstance(error, torch.OutOfMemoryError) and "out of memory" not in str(error):
                        raise
                    notices.append(CARD_FULL)
            spare = on_processor()
        return spare(images)

    return run


def with_torch(stored: StoredNetwork, device: str) -> Run:
    from pulpseg.nn.device import on_arrays
    from pulpseg.nn.storage import restore

    return on_arrays(restore(stored).to(device))
