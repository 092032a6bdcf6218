"""Fine-tune with default settings on a simulated scanner unlike any in training, with labels and without.

python benchmarks/fine_tuning.py OUT

Every model is then scored against the truth of four more patients from that scanner.
"""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from pulpseg.core.notation import whole_teeth
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.learn.simulate import scan as simulator
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scanner import Scanner
from pulpseg.learn.train.own.sources import LabelledScan
from pulpseg.learn.train.own.verdict import performance_of

# Training's scanners sharpen by at most 0.7, have noise of at most 0.13, and draw no rings.
STRANGE = Scanner(blur_mm=0.3, noise=0.2, grain_mm=0.13, sharpening=2.0, glare=0, shading=0.1, streaks=1, ceiling=4)
RINGS = 0.12
VOXEL_MM, FIELD_MM = 0.25, 48
AROUND = (34, 14, 44, 24, 41)


def patient(seed: int) -> LabelledScan:
    drawn = simulator.simulate(
        seed, VOXEL_MM, {Feature.FILLINGS}, FIELD_MM, AROUND[seed % len(AROUND)], scanner=STRANGE
    )
    grid, grey, teeth = drawn.scan.grid, drawn.scan.voxels, whole_teeth(drawn.labels.voxels)
    radius = np.hypot(*(np.indices(grid.shape[1:]) - grid.shape[1] / 2)).astype(int)
    dentine = np.median(grey[teeth > 0]) - np.median(grey)
    rings = RINGS * dentine * np.random.default_rng(seed).normal(size=radius.max() + 1)[radius // 2]
    grey = np.where(grey > grey.min(), np.maximum(grey + rings, grey.min()), grey).astype(np.int16)
    return LabelledScan(
        Volume(grey, grid), drawn.labels, frozenset(t["label"] for t in drawn.record["teeth"]), complete=True
    )


def main(out: Path) -> None:
    tests = [patient(seed) for seed in range(9410, 9414)]
    print("Shipped:", performance_of(tests, None, "cpu"), flush=True)
    for seed in range(9400, 9405):
        case = patient(seed)
        for kind in ("labelled", "unlabelled"):
            (out / kind).mkdir(parents=True, exist_ok=True)
            write_image(case.scan, out / kind / f"{seed}.nii.gz")
        write_image(case.labels, out / "labelled" / f"{seed}.labels.nii.gz")
    for kind in ("labelled", "unlabelled"):
        began, model = time.perf_counter(), out / f"{kind}-model"
        subprocess.run([sys.executable, "-m", "pulpseg", "train", "--data", out / kind, "-o", model], check=True)
        print(
            f"{kind}, {(time.perf_counter() - began) / 60:.1f} minutes:",
            performance_of(tests, model, "cpu"),
            flush=True,
        )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
