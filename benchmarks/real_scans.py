"""Score, time and weigh `pulpseg segment` with default settings on the real scans.

python benchmarks/real_scans.py SHARED OUT [MODEL]

SHARED holds data/ and tools/check.py. Results go to OUT; they show patients, so keep them out of the repository.
"""

import json
import statistics
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import psutil

import pulpseg

SCANS = {"contact": [], "gaps": ["--spacing", "0.2", "--orientation", "LPI"], "braces.nrrd": []}
COUNTS = ("teeth", "found", "numbered", "extra", "sound", "size", "pulp", "canal")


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


def mouths(shared: Path, out: Path, model: str | None) -> None:
    total: Counter = Counter()
    faults = []
    print("| Scan |", " | ".join(COUNTS), "| Seconds | GB |")
    for name, geometry in SCANS.items():
        scan, folder = shared / "data" / "scans" / name, out / Path(name).stem
        segment = [sys.executable, "-m", "pulpseg", "segment", scan, "-o", folder, "--overwrite"]
        seconds, memory = timed([*segment, *geometry, *(["--model", model] if model else [])])
        scores = check(shared, "scan", scan.with_suffix(".teeth.json"), folder / "labels.nii.gz")
        total.update({key: scores[key] for key in COUNTS})
        faults += [f"{scan.stem} {fault}" for fault in scores["faults"]]
        print(f"| {scan.stem} |", " | ".join(str(scores[key]) for key in COUNTS), f"| {seconds:.0f} | {memory:.1f} |")
    print("| All |", " | ".join(str(total[key]) for key in COUNTS), "| | |")
    print(*faults, sep="\n", flush=True)


def extracted(shared: Path, out: Path, model: str | None) -> None:
    scans = sorted((shared / "data" / "extracted-teeth").glob("tooth??.nii.gz"))
    rows, single = [], 0
    for scan in scans:
        name = scan.name.removesuffix(".nii.gz")
        try:
            result = pulpseg.segment(scan, model=model)
        except pulpseg.NoTeethError:
            print(f"{name}: no tooth")
            continue
        result.save(out / name, overwrite=True)
        single += len(result.teeth) == 1 and bool(result.teeth[0].pulp_volume_mm3)
        rows.append(check(shared, "roots", scan.with_name(f"{name}_roots.nii.gz"), out / name / "labels.nii.gz"))
    print(f"Extracted teeth that give one tooth with a pulp: {single} of {len(scans)}")
    print("Medians:", {key: statistics.median(row[key] for row in rows) for key in rows[0]})


if __name__ == "__main__":
    if len(sys.argv) < 3:
        raise SystemExit(__doc__)
    for benchmark in (mouths, extracted):
        benchmark(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3] if len(sys.argv) > 3 else None)
