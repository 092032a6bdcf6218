"""Time both methods on a CUDA card, and compare their labels with those of the same weights on the processor.

python benchmarks/on_cuda.py [MODEL]
"""

import sys
import time

import torch

import pulpseg
from pulpseg.core.model import METHODS
from pulpseg.io.scan import Scan
from pulpseg.simulate.scan import simulate


def main(model: str | None) -> None:
    scan = Scan(simulate(9000, 0.4).scan, "simulated")
    print(torch.cuda.get_device_name())
    print("| Method | Teeth | Seconds on the card | Labelled voxels | That differ on the processor |")
    for method in METHODS:
        start = time.perf_counter()
        result = pulpseg.segment(scan, method=method, model=model, device="cuda")
        seconds = time.perf_counter() - start
        ours, theirs = (
            result.labels.voxels,
            pulpseg.segment(scan, method=method, model=model, device="cpu").labels.voxels,
        )
        print(
            f"| {method} | {len(result.teeth)} | {seconds:.0f} | {(ours > 0).sum()} | {(ours != theirs).sum()} |",
            flush=True,
        )


if __name__ == "__main__":
    main(sys.argv[1] if len(sys.argv) > 1 else None)
