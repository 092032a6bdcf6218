"""Time the whole command on `contact`, stage by stage, against a U-Net built to DentalSegmentator's plan.

python benchmarks/speed.py SHARED OUT
"""

import compileall
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from threading import Lock

import numpy as np
import torch
from real_scans import timed
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

import pulpseg
from pulpseg.case import exporting as results
from pulpseg.core.threads import cores, threads
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import Network
from pulpseg.nn.storage import restore

FEATURES = (32, 64, 128, 256, 320, 320)
STRIDES = (1, 2, 2, 2, 2, (2, 2, 1))
TILE, TILES = (128, 160, 112), 150
RUNS = 3


def stage(inputs: int, width: int, stride=1) -> nn.Sequential:
    pairs = ((inputs, stride), (width, 1))
    layers = [
        (nn.Conv3d(n, width, 3, s, 1), nn.InstanceNorm3d(width, affine=True), nn.LeakyReLU(inplace=True))
        for n, s in pairs
    ]
    return nn.Sequential(*layers[0], *layers[1])


class Baseline(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.down = nn.ModuleList(map(stage, (1, *FEATURES), FEATURES, STRIDES))
        self.up = nn.ModuleList(
            nn.ConvTranspose3d(b, a, s, s) for (a, b), s in zip(pairwise(FEATURES), STRIDES[1:], strict=True)
        )
        self.merge = nn.ModuleList(stage(2 * width, width) for width in FEATURES[:-1])
        self.last = nn.Conv3d(FEATURES[0], 6, 1)

    def forward(self, x):
        skips = [x := down(x) for down in self.down]
        for i in reversed(range(len(self.up))):
            x = self.merge[i](torch.cat([self.up[i](x), skips[i]], 1))
        return self.last(x)


def seconds(work, runs: int = RUNS) -> float:
    times = []
    for _ in range(runs):
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def stages(scan: Path, out: Path) -> None:
    """In this process, so without Python's start. Threads overlap, so the networks' time is their mean."""
    starts, calls, lock, run_one, write_report = {}, [], Lock(), Network.run_one, results.write_report

    def counted(network, image):
        began, outputs = time.perf_counter(), run_one(network, image)
        with lock:
            calls.append((network.spec.name, image[0].size, time.perf_counter() - began))
        return outputs

    def progress(name, done, total):
        starts.setdefault(name, time.perf_counter()) if name else None

    reports = []
    Network.run_one, results.write_report = counted, lambda *given: (reports.append(given), write_report(*given))
    progress("Opening the networks and reading headers", 0, 0)
    pulpseg.segment(scan, progress=progress).save(out, True, progress)
    ends = [*starts.values(), time.perf_counter()][1:]
    for (name, began), end in zip(starts.items(), ends, strict=True):
        print(f"| {name} | {end - began:.1f} s |")
    flops = 0.0
    for name in ("locator", "refiner"):
        stored = load_network(name)
        with FlopCounterMode(display=False) as counter:
            restore(stored).eval()(torch.zeros(1, stored.spec.inputs, 32, 32, 32))
        flops += counter.get_total_flops() / 32**3 * sum(size for own, size, _ in calls if own == name)
    busy, matrix = sum(spent for *_, spent in calls) / threads(), np.ones((3000, 3000), np.float32)
    print(f"Networks: {flops / 1e12:.2f} TFLOP in {busy:.1f} s, {flops / busy / 1e9:.0f} GFLOP/s")
    print(f"Matrix product: {2 * 3000**3 / seconds(lambda: matrix @ matrix) / 1e9:.0f} GFLOP/s")
    alone = seconds(lambda: write_report(out / "report.html", *reports[0][1:]), 1)
    print(f"report.html alone: {alone:.1f} s, {(out / 'report.html').stat().st_size / 1e6:.1f} MB")


def opening(report: Path) -> None:
    from playwright.sync_api import sync_playwright

    flags = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-background-networking"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)
        for fragment in ("", "#tooth-36"):
            page = browser.new_page()
            spent = seconds(
                lambda p=page, f=fragment: (p.goto(report.resolve().as_uri() + f), p.wait_for_selector("html.ready")), 1
            )
            print(f"report.html{fragment} is drawn after {spent:.1f} s")
            page.close()


def main(shared: Path, out: Path) -> None:
    scan, network = shared / "data" / "scans" / "contact", Baseline().eval()
    with torch.inference_mode():
        tile = seconds(lambda: network(torch.randn(1, 1, *TILE)))
    print(f"Baseline: {sum(p.numel() for p in network.parameters()) / 1e6:.1f} M parameters, {tile:.1f} s a tile")
    compileall.compile_dir(Path(pulpseg.__file__).parent, quiet=1)  # as pip does when it installs
    program = [sys.executable, "-m", "pulpseg"]
    for name, more in (("One tooth", ["--teeth", "36"]), ("Whole mouth", [])):
        runs = [timed([*program, "segment", scan, "-o", out, "--overwrite", *more]) for _ in range(RUNS)]
        spent, memory = statistics.median(run[0] for run in runs), max(run[1] for run in runs)
        print(f"| {name} | {spent:.1f} s | {memory:.2f} GB | {TILES * tile / spent:.0f} times faster |", flush=True)
    on_one = timed(["env", "PULPSEG_THREADS=1", *program, "segment", scan, "-o", out, "--overwrite"])[0]
    # Karp and Flatt's share of the work that a second core cannot take, which includes waits for the interpreter.
    serial = (spent / on_one - 1 / cores()) / (1 - 1 / cores())
    print(f"On one core: {on_one:.1f} s. Serial share: {serial:.0%}, so by Amdahl's law", end=" ")
    print(", ".join(f"{on_one * (serial + (1 - serial) / n):.1f} s on {n} cores" for n in (4, 8)))
    with tempfile.TemporaryDirectory() as empty:
        first = timed(["env", f"NUMBA_CACHE_DIR={empty}", *program, "segment", scan, "-o", out, "--overwrite"])[0]
    print(f"The first run after installing: {first:.1f} s")
    print(f"--help: {seconds(lambda: subprocess.run([*program, '--help'], capture_output=True, check=True), 9):.2f} s")
    stages(scan, out)
    opening(out / "report.html")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    main(*map(Path, sys.argv[1:]))
