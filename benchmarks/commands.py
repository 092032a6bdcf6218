"""Time whole commands beside those of the first release, in turns, on `contact` and on fields cut from `gaps`.

python benchmarks/commands.py SHARED OUT [JOB ...] [--runs 3]

It needs this repository's history, and `pip install fast-simplification` for the release.
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
from real_scans import GEOMETRIES, timed

from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.images import read_image, write_image
from pulpseg.io.read import read_scan

RELEASE = "1406603"
REPOSITORY = Path(__file__).parents[1]
FIELD_MM = 40
AROUND = 35


def sources(out: Path) -> dict[str, Path]:
    archive = out / "release.zip"
    subprocess.run(["git", "archive", "-o", archive.resolve(), RELEASE, "src"], cwd=REPOSITORY, check=True)
    zipfile.ZipFile(archive).extractall(out / "source")
    subprocess.run([sys.executable, "-m", "compileall", "-q", out / "source", REPOSITORY / "src"], check=True)
    return {"release": out / "source" / "src", "today": REPOSITORY / "src"}


def run(source: Path, *arguments: object) -> tuple[float, float]:
    os.environ["PYTHONPATH"] = str(source)
    return timed([sys.executable, "-m", "pulpseg", *map(str, arguments), "--overwrite"])


def field(scans: Path, voxel_mm: float, out: Path) -> Path:
    path = out / f"field-{voxel_mm}.nii"
    if not path.exists():
        listed = json.loads((scans / "gaps.teeth.json").read_text())
        points = next(tooth["points_lps_mm"] for tooth in listed if AROUND in tooth["numbers"])
        grid = Grid.centred(np.mean(points, axis=0), round(FIELD_MM / voxel_mm), voxel_mm)
        grey = read_scan(scans / "gaps", *GEOMETRIES["gaps"]).volume.resample(grid)
        write_image(Volume((8 * grey).astype(np.int16), grid), path)
    return path


def edited(result: Path) -> Path:
    """Its labels, with the last millimetre of 36 rubbed out."""
    path, labels = result.with_name(f"{result.name}-edited.nii.gz"), read_image(result / "labels.nii.gz")
    index = np.argwhere(labels.voxels == 36)
    heights = labels.grid.to_mm(index)[:, 2]
    labels.voxels[*index[heights < heights.min() + 1].T] = 0
    write_image(labels, path)
    return path


def jobs(scans: Path, out: Path) -> dict:
    """Each gives its arguments, from the name of the version that runs it. `segment` comes before those that follow."""
    contact, scratch = scans / "contact", out / "scratch"
    return {
        "segment": lambda own: ["segment", contact, "-o", out / own],
        "tooth": lambda own: ["segment", contact, "--teeth", 36, "-o", scratch / f"tooth-{own}"],
        "field": lambda own: ["segment", field(scans, 0.2, out), "-o", scratch / f"field-{own}"],
        "fine-field": lambda own: ["segment", field(scans, 0.08, out), "-o", scratch / f"fine-{own}"],
        "evaluate": lambda own: [
            *("evaluate", out / "release" / "labels.nii.gz", out / "today" / "labels.nii.gz"),
            *("-o", scratch / f"scores-{own}"),
        ],
        "annotate": lambda own: ["annotate", contact, "-o", scratch / f"annotated-{own}"],
        "measure": lambda own: ["measure", edited(out / own), "--earlier", out / own, "-o", scratch / f"edit-{own}"],
        "panorama": lambda own: ["panorama", contact, "-o", scratch / "panorama.png"],
        "convert": lambda own: ["convert", contact, scratch / "scan.nii.gz"],
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("jobs", nargs="*")
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    (options.out / "scratch").mkdir(parents=True, exist_ok=True)
    versions, known = sources(options.out), jobs(options.shared / "data" / "scans", options.out)
    print("| Job | Release | Today | Times faster |")
    for name in options.jobs or known:
        arguments = {own: known[name](own) for own in versions}
        turns = [[run(versions[own], *arguments[own]) for own in versions] for _ in range(options.runs)]
        old, new = (statistics.median(seconds for seconds, _ in runs) for runs in zip(*turns, strict=True))
        old_gb, new_gb = (max(memory for _, memory in runs) for runs in zip(*turns, strict=True))
        print(f"| {name} | {old:.1f} s, {old_gb:.1f} GB | {new:.1f} s, {new_gb:.1f} GB | {old / new:.1f} |", flush=True)
