"""Score `segment` on what endodontists scan: small fields, dull scans, crowns, hooked roots and stumps. All are real.

python benchmarks/hard_cases.py SHARED OUT [PART ...] [--method M] [--model DIR]

SHARED holds data/ and tools/. The scans that are made from them stay in OUT/in for the next run; they show patients,
so keep OUT out of the repository. `fields`, `dull`, `again` and `crowns` compare with the results of `mouths`, and
`bone` with those of `extracted`.
"""

import argparse
import json
import runpy
import shutil
import statistics
import subprocess
import sys
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import numpy as np
from pasted_crowns import with_crown
from real_scans import GEOMETRIES

import pulpseg
from pulpseg.anatomy.meshing import surface
from pulpseg.core.masks import eroded
from pulpseg.core.volume import Volume
from pulpseg.export.tables import record_of
from pulpseg.io.images import read_image, write_image
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan

WHOLE = ("contact", "gaps")
CROWNED = (11, 13, 15, 24, 26, 31, 35, 37, 44, 46)  # in each whole scan
CROWN_FIELD_MM = 40
SEEDS = 3
UNLABELLED = 255


@dataclass(frozen=True)
class Run:
    shared: Path
    out: Path
    model: str | None
    method: str = "volume"

    def tool(self, name: str, *arguments: object) -> dict:
        command = [sys.executable, self.shared / "tools" / name, *map(str, arguments)]
        return json.loads(subprocess.run(command, capture_output=True, check=True).stdout or "{}")

    def listed(self, name: str, kind: str = "teeth") -> Path:
        return self.shared / "data" / "scans" / f"{name}.{kind}.json"

    def scan(self, name: str) -> Path:
        path = self.out / "in" / f"{name}.nii"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            source = next(source for source in GEOMETRIES if Path(source).stem == name)
            write_image(read_scan(self.shared / "data" / "scans" / source, *GEOMETRIES[source]).volume, path)
        return path

    def segment(self, scan: Path | Scan, name: str, **options: object) -> pulpseg.Result | None:
        """Writes the two files of a result that the tools read."""
        folder = self.out / name
        shutil.rmtree(folder, ignore_errors=True)
        try:
            result = pulpseg.segment(scan, method=self.method, model=self.model, **options)
        except pulpseg.PulpsegError as error:
            print(f"{name}: {str(error)[:60]}", flush=True)
            return None
        folder.mkdir(parents=True)
        (folder / "teeth.json").write_text(json.dumps({"teeth": [record_of(t, "fdi") for t in result.teeth]}))
        write_image(result.labels, folder / "labels.nii.gz")
        return result

    def extracted_teeth(self) -> list[Path]:
        return sorted((self.shared / "data" / "extracted-teeth").glob("tooth??.nii.gz"))


def mouths(run: Run) -> None:
    for name in (*WHOLE, "braces"):
        run.segment(run.scan(name), name)
        print(name, run.tool("check.py", "scan", run.listed(name), run.out / name / "labels.nii.gz"), flush=True)
        if name in WHOLE:
            print(name, run.tool("check_canals.py", "read", run.listed(name, "canals"), run.out / name), flush=True)


def fields(run: Run) -> None:
    for name in WHOLE:
        folder = run.out / "in" / f"fields-{name}"
        if not folder.exists():
            run.tool("fields.py", "make", run.scan(name), run.listed(name), folder)
        for path in sorted(folder.glob("*.nii")):
            run.segment(path, f"{folder.name}/{path.stem}")
        print(name, run.tool("fields.py", "score", folder, run.out / folder.name, run.out / name), flush=True)


def dull(run: Run) -> None:
    for name in WHOLE:
        path = run.out / "in" / f"{name}-dull.nii"
        if not path.exists():
            run.tool("vary.py", "dull", run.scan(name), path)
        run.segment(path, path.stem)
        print(path.stem, run.tool("check_canals.py", "same", run.out / name, run.out / path.stem), flush=True)


def again(run: Run) -> None:
    """The tool's command takes no seed, so its function is called."""
    vary = runpy.run_path(str(run.shared / "tools" / "vary.py"))["vary"]
    for name, seed in product(WHOLE, range(SEEDS)):
        path = run.out / "in" / f"{name}-again{seed}.nii"
        if not path.exists():
            vary("again", str(run.scan(name)), str(path), seed)
        run.segment(path, path.stem)
        print(path.stem, run.tool("check_canals.py", "same", run.out / name, run.out / path.stem), flush=True)


def crowns(run: Run) -> None:
    """Each tooth gets its crown in a field of its own."""
    changes, kept = [], 0
    for name in WHOLE:
        scan, labels = read_image(run.scan(name)), read_image(run.out / name / "labels.nii.gz")
        before = {tooth["number"]: tooth for tooth in json.loads((run.out / name / "teeth.json").read_text())["teeth"]}
        for number in CROWNED:
            centre, axis = (np.array(before[number][key]) for key in ("centre_lps_mm", "axis_lps"))
            box = scan.grid.box_of([centre - CROWN_FIELD_MM / 2, centre + CROWN_FIELD_MM / 2])
            crowned = with_crown(scan.crop(box), labels.voxels[box], number, axis)
            result = run.segment(Scan(crowned, "crowned"), f"crowns/{name}-{number}", teeth=[number])
            tooth = result.teeth[0] if result else None
            same = tooth is not None and np.linalg.norm(tooth.centre_mm - centre) < 3
            kept += bool(same and pulpseg.Flag.NUMBER_DOUBTFUL not in tooth.flags)
            lengths = (tooth.length_mm if same else None, before[number]["length_mm"])
            changes += [] if None in lengths else [abs(lengths[0] - lengths[1])]
            print(name, number, *lengths, *(tooth.flags if tooth else ()), flush=True)
    within = sum(change <= 1 for change in changes)
    print(f"Crowns: {kept} of {2 * len(CROWNED)} keep their number; {within} of {len(changes)} lengths within 1 mm")
    print(f"The largest change is {max(changes):.1f} mm", flush=True)


def extracted(run: Run) -> None:
    rows, single = [], 0
    for path in run.extracted_teeth():
        name = f"extracted/{path.name[:7]}"
        if result := run.segment(path, name):
            single += len(result.teeth) == 1 and bool(result.teeth[0].pulp_volume_mm3)
            rows.append(run.tool("check.py", "roots", _masks_of(path), run.out / name / "labels.nii.gz"))
            rows[-1] |= _edge_levels(result, read_image(_masks_of(path)))
    print(f"Extracted teeth that give one tooth with a pulp: {single} of {len(run.extracted_teeth())}")
    print("Medians:", {key: statistics.median(row[key] for row in rows) for key in rows[0]}, flush=True)


def _edge_levels(result: pulpseg.Result, masks: Volume) -> dict[str, float]:
    """The grey value on our outline and on the masks', with air at 0 and dentine at 1. A blurred edge lies at 0.5."""
    refined, labelled = result.teeth[0].refined, Volume(eroded(masks.voxels != UNLABELLED), masks.grid)
    theirs = Volume((masks.voxels > 0) & (masks.voxels != UNLABELLED), masks.grid)
    levels = {}
    for name, outline in (("grey_on_our_outline", refined.tooth), ("grey_on_the_masks", theirs)):
        points = surface(outline).vertices
        levels[name] = round(float(np.median(refined.grey.at(points[labelled.at(points) > 0]))), 2)
    return levels


def bone(run: Run) -> None:
    teeth, folder = run.shared / "data" / "extracted-teeth", run.out / "in" / "bone"
    if not folder.exists():
        run.tool("in_bone.py", "make", teeth, folder)
    for path in sorted(folder.glob("*.nii.gz")):
        run.segment(path, f"bone/{path.name[:7]}")
    print(run.tool("in_bone.py", "score", teeth, run.out / "extracted", run.out / "bone"), flush=True)


def stumps(run: Run) -> None:
    """The extracted teeth, with air in place of all that lies above their roots' masks."""
    found = 0
    for path in run.extracted_teeth():
        scan, masks = read_image(path), read_image(_masks_of(path)).voxels
        rooted = np.flatnonzero(((masks > 0) & (masks != UNLABELLED)).any(axis=(1, 2)))
        crown = max(slice(rooted[0]), slice(rooted[-1] + 1, None), key=lambda end: scan.voxels[end].sum(dtype=float))
        voxels = scan.voxels.copy()
        voxels[crown] = np.percentile(voxels, 25)
        found += bool(run.segment(Scan(Volume(voxels, scan.grid), "stump"), f"stumps/{path.name[:7]}"))
    print(f"Found with the crown cut off: {found} of {len(run.extracted_teeth())}", flush=True)


def _masks_of(tooth: Path) -> Path:
    return tooth.with_name(f"{tooth.name[:7]}_roots.nii.gz")


PARTS = {part.__name__: part for part in (mouths, fields, dull, again, crowns, extracted, bone, stumps)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shared", type=Path)
    parser.add_argument("out", type=Path)
    parser.add_argument("parts", nargs="*", help=", ".join(PARTS))
    parser.add_argument("--method", default="volume")
    parser.add_argument("--model")
    options = parser.parse_args()
    for part in options.parts or PARTS:
        PARTS[part](Run(options.shared, options.out, options.model, options.method))
