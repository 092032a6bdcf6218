"""Which torch device to use, and how."""

from collections.abc import Callable

import numpy as np
import torch

from pulpseg.core.errors import InputError
from pulpseg.nn.runner import CUDA_BUILD


def choose_device(name: str) -> torch.device:
    if name == "cuda" and not torch.cuda.is_available():
        raise InputError(f"--device cuda was asked for, but torch finds no CUDA device. Use --device cpu. {CUDA_BUILD}")
    return torch.device("cuda" if name != "cpu" and torch.cuda.is_available() else "cpu")


def has_bfloat16(device: torch.device) -> bool:
    """Only with the instructions for it: emulated, it is far slower than float32."""
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu._is_avx512_bf16_supported())


def on_arrays(network: torch.nn.Module) -> Callable[[np.ndarray], list[np.ndarray]]:
    """The network as a function of NumPy arrays, in full float32 so that a card gives what a processor does."""
    device = next(network.eval().parameters()).device

    @torch.inference_mode()
    def run(images: np.ndarray) -> list[np.ndarray]:
        with torch.backends.cudnn.flags(enabled=True, allow_tf32=False):
            outputs = network(torch.from_numpy(images.astype(np.float32, order="C")).to(device))
        return [output.cpu().numpy() for output in outputs]

    return run
