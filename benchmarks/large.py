"""Time and weigh scans of 500, 750 and 1000 voxels cubed, and a study of twenty scans.

python benchmarks/large.py OUT
"""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import psutil
from real_scans import timed

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.images import write_image
from pulpseg.learn.simulate.scan import simulate

FIELD_MM = 100
SCANS = 20
PROGRAM = [sys.executable, "-m", "pulpseg"]


def sizes(out: Path) -> None:
    """One mouth in one field, so that the finest is also refined at 0.1 mm."""
    scan = simulate(2026, 0.3, ()).scan
    for side in (500, 750, 1000):
        grid = Grid.centred(scan.grid.corners_mm.mean(axis=0), side, FIELD_MM / side)
        voxels, soft = np.empty(grid.shape, np.int16), np.percentile(scan.voxels, 30)
        for k in range(0, side, 50):
            voxels[k : k + 50] = scan.resample(grid.crop((slice(k, k + 50), slice(None), slice(None))), soft)
        write_image(Volume(voxels, grid), out / "large.nii")
        del voxels
        seconds, memory = timed([*PROGRAM, "segment", out / "large.nii", "-o", out / "large", "--overwrite"])
        print(f"| {side} | {seconds:.0f} s | {seconds / side**3 * 1e9:.0f} ns a voxel | {memory:.1f} GB |", flush=True)
    (out / "large.nii").unlink()


def study(out: Path) -> None:
    scan, scans = simulate(11, 0.3, (), 30, 35).scan, [out / f"{n}.nii" for n in range(SCANS)]
    for path in scans:
        write_image(scan, path)
    peaks = np.zeros(SCANS + 1)
    process = psutil.Popen(
        [*PROGRAM, "batch", *scans, "-o", out / "study"], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None:
        done = len([*out.glob("study/*/teeth.json")])
        try:
            peaks[done] = max(peaks[done], sum(p.memory_info().rss for p in (process, *process.children(True))) / 1e9)
        except psutil.Error:  # a worker has just ended
            continue
        time.sleep(0.05)
    print(f"Exit code {process.returncode}. GB in all, scan by scan:", *peaks[:SCANS].round(2))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    sizes(Path(sys.argv[1]))
    study(Path(sys.argv[1]))
