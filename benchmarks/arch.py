"""How near the panorama's sheet passes to the listed teeth of the real scans: whole, tilted, and cut in half.

python benchmarks/arch.py SHARED
"""

import json
import sys
from pathlib import Path

import numpy as np
from real_scans import GEOMETRIES
from scipy.spatial.transform import Rotation

from pulpseg.anatomy.levels import estimate_levels
from pulpseg.core.errors import NoArchError
from pulpseg.core.grid import affine_from, transform
from pulpseg.core.volume import SURVEY_MM, Volume
from pulpseg.io.read import read_scan
from pulpseg.papers.duan.trough import find_trough

TILTS = {"whole": [(0, 0, 0)], "tilted": [(20, 0, 0), (-20, 0, 0), (0, 15, 0), (0, 0, 25), (15, -10, -20)]}
NEAR_MM = 5.0


def misses(scan: Volume, points: np.ndarray) -> np.ndarray:
    """Infinite for a point above or below where teeth can be, as the sheet is then not on the bite."""
    _, up, out = find_trough(scan, estimate_levels(scan)).from_mm(points).T
    return np.where(np.abs(up) < 30, np.abs(out), np.inf)


def cases(scan: Volume, points: np.ndarray):
    for name, tilts in TILTS.items():
        for degrees in tilts:
            turn = affine_from(Rotation.from_euler("xyz", degrees, degrees=True).as_matrix(), 0)
            yield name, misses(Volume(scan.voxels, scan.grid.moved(turn)), transform(turn, points))
    middle = (points[:, 0].min() + points[:, 0].max()) / 2
    for side in (1, -1):
        half = scan.crop(scan.grid.box_of([(middle, -999, -999), (middle + 999 * side, 999, 999)]))
        yield "half", misses(half, points[(points[:, 0] - middle) * side > 4])


def main(shared: Path) -> None:
    print(f"| Scan | Held | Points | Within {NEAR_MM:.0f} mm | Median, mm | Furthest, mm |")
    for name, geometry in GEOMETRIES.items():
        path = shared / "data" / "scans" / name
        listed = json.loads(path.with_suffix(".teeth.json").read_text())
        points = np.concatenate([entry["points_lps_mm"] for entry in listed if entry["numbers"]])
        found: dict[str, list[float]] = {}
        for held, values in cases(read_scan(path, *geometry).volume.binned(SURVEY_MM), points):
            found.setdefault(held, []).extend(values)
        for held, values in found.items():
            near = np.mean(np.less(values, NEAR_MM))
            print(
                f"| {path.stem} | {held} | {len(values)} | {near:.0%} | {np.median(values):.1f} | {max(values):.1f} |"
            )
    teeth, refused = sorted((shared / "data" / "extracted-teeth").glob("tooth??.nii.gz")), 0
    for path in teeth:
        try:
            misses(read_scan(path).volume, np.zeros((1, 3)))
        except NoArchError:
            refused += 1
    print(f"Extracted teeth refused: {refused} of {len(teeth)}")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]))
