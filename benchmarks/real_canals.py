"""On `contact` and `gaps`: how far canals are seen, and whether a turned and noisier scan gives the same.

python benchmarks/real_canals.py SHARED [MODEL]
"""

import sys
from pathlib import Path

import numpy as np
from real_scans import GEOMETRIES
from scipy.spatial.transform import Rotation

import pulpseg
from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.volume import Volume
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan

NEAR_APEX_MM = 3.0
TURN = Rotation.from_rotvec(10 * np.array([0.6, 0.48, 0.64]), degrees=True).as_matrix()
NOISE = 0.03  # of dentine, in each voxel


def seen_roots(result) -> list[bool]:
    """Of molars and premolars. A root whose apex is withheld counts as not seen."""
    seen = []
    for tooth in (tooth for tooth in result.teeth if tooth.number and tooth.number % 10 > 3):
        for root in tooth.roots:
            lines = [canal.centreline for canal in tooth.canals if canal.root == root.name]
            points = np.vstack([np.empty((0, 3)), *(line.points_lps_mm[~line.inferred] for line in lines)])
            known = root.apex_lps_mm is not None
            seen.append(known and np.linalg.norm(points - root.apex_lps_mm, axis=1).min(initial=99) <= NEAR_APEX_MM)
    return seen


def turned(result) -> tuple[Volume, np.ndarray]:
    """The scan as if the patient had sat turned, and the motion."""
    scan = result.scan
    centre = np.mean([tooth.centre_mm for tooth in result.teeth], axis=0)
    motion = affine_from(TURN, centre - TURN @ centre)
    voxels = scan.resample(scan.grid.moved(np.linalg.inv(motion)), float(scan.voxels[0, 0, 0]))
    voxels += (
        NOISE
        * (result.levels.dentine - result.levels.soft)
        * np.random.default_rng(0).standard_normal(voxels.shape, np.float32)
    )
    return Volume(voxels, scan.grid), motion


def dice(first: Volume, second: Volume, motion: np.ndarray) -> float:
    grid = Grid.around(first.grid.corners_mm, 0.15)
    a, b = first.resample(grid) > 0.5, second.resample(grid.moved(motion)) > 0.5
    return 2 * (a & b).sum() / max(a.sum() + b.sum(), 1)


def main(shared: Path, model: str | None = None) -> None:
    print("| Scan | Roots seen to 3 mm | Same number | Tooth Dice | Pulp Dice | Working lengths |")
    for name in ("contact", "gaps"):
        first = pulpseg.segment(read_scan(shared / "data" / "scans" / name, *GEOMETRIES[name]), model=model)
        scan, motion = turned(first)
        second, same, scores, gaps = pulpseg.segment(Scan(scan, "turned"), model=model), 0, [], []
        for tooth in first.teeth:
            other = min(
                second.teeth, key=lambda t, c=motion[:3] @ [*tooth.centre_mm, 1]: np.linalg.norm(t.centre_mm - c)
            )
            same += other.number == tooth.number
            scores.append(
                [dice(*(getattr(t.refined, part) for t in (tooth, other)), motion) for part in ("tooth", "pulp")]
            )
            again = {canal.name: canal.working_length_mm for canal in other.canals}
            gaps += [
                abs(c.working_length_mm - again[c.name])
                for c in tooth.canals
                if c.working_length_mm and again.get(c.name)
            ]
        seen, (teeth, pulps) = seen_roots(first), np.median(scores, axis=0)
        print(
            f"| {name} | {sum(seen)} of {len(seen)} | {same} of {len(first.teeth)}, of {len(second.teeth)} found again "
            f"| {teeth:.3f} | {pulps:.3f} | {np.median(gaps):.2f} mm, in {len(gaps)} of "
            f"{sum(len(tooth.canals) for tooth in first.teeth)} canals |",
            flush=True,
        )


if __name__ == "__main__":
    if len(sys.argv) < 2:
        raise SystemExit(__doc__)
    main(Path(sys.argv[1]), *sys.argv[2:])
