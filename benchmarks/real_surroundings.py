"""The jaws, nerve canals, sinuses and apices of two real scans, and the distances in 40 mm fields cut from them.

python benchmarks/real_surroundings.py SHARED OUT
"""

import subprocess
import sys
from collections import Counter
from pathlib import Path

import numpy as np
from scipy.spatial.transform import Rotation

import pulpseg
from pulpseg.core.grid import Grid
from pulpseg.core.volume import Volume
from pulpseg.io.read import read_scan
from pulpseg.io.scan import Scan

SCANS = {"contact": (), "gaps": (0.2, "LPI")}
DISTANCES = ("to_nerve_mm", "to_sinus_mm", "buccal_bone_mm", "lingual_bone_mm")
FIELDS = ((15, 0), (26, 25), (35, 0), (45, -25), (37, 0))  # a tooth, and by how many degrees the head is turned
FIELD_MM = 40
AGREE_MM = 0.7
SAME_ROOT_MM = 1.5


def field_round(scan, tooth, degrees):
    """A cylinder over the tooth's roots, and the matrix from its places to the whole scan's."""
    step = float(scan.grid.spacing_mm.min())
    grid = Grid.centred((0, 0, 0), round(FIELD_MM / step), step)
    to_whole = np.eye(4)
    to_whole[:3, :3] = Rotation.from_euler("z", degrees, degrees=True).as_matrix()
    to_whole[:3, 3] = tooth.centre_mm - 8 * tooth.axis
    blank = float(scan.voxels.min())
    voxels = scan.resample(grid.moved(to_whole), blank)
    voxels[np.hypot(*(grid.coordinate(axis) for axis in np.eye(3)[:2])) > FIELD_MM / 2] = blank
    return Volume(voxels, grid), to_whole


def compare(tally, whole, part, to_whole):
    roots = [(t.number, root) for t in whole.teeth for root in t.roots if root.apex_lps_mm is not None]
    for root in (root for tooth in part.teeth for root in tooth.roots if root.apex_lps_mm is not None):
        apex = to_whole[:3] @ [*root.apex_lps_mm, 1]
        number, same = min(roots, key=lambda pair: np.linalg.norm(pair[1].apex_lps_mm - apex))
        for name in DISTANCES if np.linalg.norm(same.apex_lps_mm - apex) < SAME_ROOT_MM else ():
            ours, theirs = getattr(root, name), getattr(same, name)
            if theirs is not None:
                verdict = (
                    "withheld" if ours is None else "agrees" if abs(ours - theirs) < AGREE_MM + 0.01 else "DIFFERS"
                )
                tally[name, verdict] += 1
                if verdict == "DIFFERS":
                    print(f"{number} {same.name}: {name} is {ours} in the field and {theirs} in the whole scan")
    tally["lesions", "in fields"] += sum(bool(tooth.lesions) for tooth in part.teeth)


if __name__ == "__main__":
    shared, out = map(Path, sys.argv[1:])
    tally = Counter()
    for name, geometry in SCANS.items():
        scan = read_scan(shared / "data/scans" / name, *geometry)
        whole = pulpseg.segment(scan)
        whole.save(out / name, overwrite=True)
        for kind, listed in (("jaws", "jaws"), ("read", "canals")):
            reference = shared / f"data/scans/{name}.{listed}.json"
            subprocess.run([sys.executable, shared / "tools/check_canals.py", kind, reference, out / name], check=True)
        teeth = {tooth.number: tooth for tooth in whole.teeth}
        for number, degrees in FIELDS:
            if number in teeth:
                field, to_whole = field_round(scan.volume, teeth[number], degrees)
                compare(tally, whole, pulpseg.segment(Scan(field, "cut")), to_whole)
    for (name, verdict), count in sorted(tally.items()):
        print(name, verdict, count)
