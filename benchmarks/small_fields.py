"""Cut 50 mm cylinders from two real scans, and check the numbers of the whole teeth in them.

python benchmarks/small_fields.py SHARED [METHOD [MODEL]]
"""

import json
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from real_scans import GEOMETRIES

import pulpseg
from pulpseg.core.errors import NoArchError
from pulpseg.core.volume import Volume
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan

RADIUS_MM = 25
# The field is centred between these teeth, then moved sideways by this much, which hides the midline at the back.
FIELDS = {"right back": (16, 46, -5), "left back": (26, 37, 5), "right front": (13, 43, 0), "left front": (23, 33, 0)}


def cylinder(scan: Volume, centre: np.ndarray) -> Volume:
    part = scan.crop(scan.grid.box_of([centre - RADIUS_MM, centre + RADIUS_MM], 0))
    radius = np.hypot(*(part.grid.coordinate(axis, centre) for axis in np.eye(3)[:2]))
    return Volume(np.where(radius < RADIUS_MM, part.voxels, scan.voxels.min()), part.grid)


def main(shared: Path, method: str = "volume", model: str | None = None) -> None:
    total: Counter = Counter()
    for name in ("contact", "gaps"):
        path = shared / "data" / "scans" / name
        scan, listed = (
            read_scan(path, *GEOMETRIES[name]).volume,
            json.loads(path.with_suffix(".teeth.json").read_text()),
        )
        places = {n: np.mean(entry["points_lps_mm"], axis=0) for entry in listed for n in entry["numbers"]}
        for field, (upper, lower, sideways) in FIELDS.items():
            centre = (places[upper] + places[lower]) / 2 + [sideways, 0, 0]
            try:
                result = pulpseg.segment(Scan(cylinder(scan, centre), "cut"), method=method, model=model)
            except NoArchError:
                print(f"{name}, {field}: refused, as having no arch", flush=True)
                continue
            counts: Counter = Counter()
            for entry in listed:
                point = np.array(entry["points_lps_mm"][0])
                if np.linalg.norm((point - centre)[:2]) < RADIUS_MM - 7:
                    tooth = next((t for t in result.teeth if t.refined.tooth.at([point])[0] > 0.5), None)
                    verdict = "missed"
                    if tooth:
                        verdict = "right" if tooth.number in (entry["numbers"] or [None]) else "wrong"
                        verdict += " and flagged" * (pulpseg.Flag.NUMBER_DOUBTFUL in tooth.flags)
                    counts[verdict] += 1
            print(f"{name}, {field}: {dict(counts)}", flush=True)
            total += counts
    print(f"All: {dict(total)}")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), *sys.argv[2:])
