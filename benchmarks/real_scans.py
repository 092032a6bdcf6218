"""Score, time and weigh `pulpseg segment` on the real scans.

python benchmarks/real_scans.py SHARED OUT [--method volume] [--model DIR]

A method is `volume`, `panorama`, or one's locator with the other's refiner: `volume+panorama` or `panorama+volume`.

SHARED holds data/ and tools/check.py. Results go to OUT; they show patients, so keep them out of the repository.
"""

import argparse
import json
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import psutil

from pulpseg.methods import METHODS

GEOMETRIES = {"contact": (), "gaps": (0.2, "LPI"), "braces.nrrd": ()}  # the spacing and orientation to give
COUNTS = ("teeth", "found", "numbered", "extra", "sound", "size", "pulp", "canal")
# The command line, with one method's locator and the other's refiner in place of the default method.
MIXED = """
import dataclasses, sys
from pulpseg.cli import main
from pulpseg.methods import METHODS
first, second = METHODS[{!r}], METHODS[{!r}]
METHODS["volume"] = dataclasses.replace(first, refiner=second.refiner, refining=second.refining)
sys.exit(main())
"""


def launcher(method: str) -> list[str]:
    if method in METHODS:
        return [sys.executable, "-m", "pulpseg", "segment", "--method", method]
    return [sys.executable, "-c", MIXED.format(*method.split("+")), "segment"]


def timed(command: list) -> tuple[float, float]:
    """Seconds, and the peak resident memory in GB, sampled every 20 ms."""
    start, peak = time.perf_counter(), 0
    process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        peak = max(peak, process.memory_info().rss)
        time.sleep(0.02)
    if process.returncode:
        raise SystemExit(f"{command} exited with {process.returncode}")
    return time.perf_counter() - start, peak / 1e9


def check(shared: Path, *arguments: object) -> dict:
    command = [sys.executable, shared / "tools" / "check.py", *arguments]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def mouths(shared: Path, out: Path, method: str, model: str | None) -> None:
    total: Counter = Counter()
    faults = []
    print("| Scan |", " | ".join(COUNTS), "| Seconds | GB |")
    for name, geometry in GEOMETRIES.items():
        given = [f"--{key}={value}" for key, value in zip(("spacing", "orientation"), geometry, strict=False)]
        scan, folder = shared / "data" / "scans" / name, out / Path(name).stem
        segment = [*launcher(method), scan, "-o", folder, "--overwrite"]
        seconds, memory = timed([*segment, *given, *(["--model", model] if model else [])])
        scores = check(shared, "scan", scan.with_suffix(".teeth.json"), folder / "labels.nii.gz")
        total.update({key: scores[key] for key in COUNTS})
        faults += [f"{scan.stem} {fault}" for fault in scores["faults"]]
        print(f"| {scan.stem} |", " | ".join(str(scores[key]) for key in COUNTS), f"| {seconds:.0f} | {memory:.1f} |")
    print("| All |", " | ".join(str(total[key]) for key in COUNTS), "| | |")
    print(*faults, sep="\n", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("--method", default="volume", choices=[*METHODS, "volume+panorama", "panorama+volume"])
    parser.add_argument("--model")
    options = parser.parse_args()
    mouths(options.shared, options.out, options.method, options.model)
