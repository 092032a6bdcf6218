"""Score the canal measures of 240 simulated teeth in random poses, from their true labels, against their own curves.

python benchmarks/canals.py [--voxel 0.16] [--count 240]
"""

import argparse
from collections import defaultdict

import numpy as np
from canal_truth import true_canals
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree
from scipy.spatial.transform import Rotation

import pulpseg
from pulpseg.core.grid import Grid, affine_from, transform
from pulpseg.core.notation import PULP_OFFSET, fdi_number
from pulpseg.core.sizes import KINDS
from pulpseg.core.volume import LabelMap
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import draw_tooth

FIRST_SEED = 30_000


def drawn(seed: int, voxel_mm: float):
    """A tooth of each type in turn, turned and mirrored at random."""
    rng, kind = np.random.default_rng(seed), KINDS[seed % len(KINDS)]
    tooth = draw_tooth(rng, draw_shape(rng, kind))
    pose = affine_from(Rotation.random(rng=rng).as_matrix() * [rng.choice([-1, 1]), 1, 1], rng.normal(0, 20, 3))
    grid = Grid.around(transform(pose, tooth.points), voxel_mm, 2.5)
    solid, pulp = (
        field.resample(grid.moved(np.linalg.inv(pose)), 9) < 0 for field in (tooth.shape.outer, tooth.pulp.cavity)
    )
    number = fdi_number(kind.upper, True, kind.position)
    return LabelMap(np.uint8(solid * (number + PULP_OFFSET * pulp)), grid), tooth, pose


def compare(found, tooth, pose, scores) -> None:
    truth, ours = true_canals(tooth, pose), found.canals
    cusps = transform(pose, [*tooth.shape.cusps.values()])
    gaps = np.array([[KDTree(true.line).query(c.centreline.points_lps_mm)[0].mean() for c in ours] for true in truth])
    pairs = {truth[i].name: ours[j] for i, j in zip(*linear_sum_assignment(gaps), strict=True) if gaps[i, j] < 1.5}
    scores["Teeth with the right canal count"].append(len(ours) == len(truth))
    scores["Teeth rightly called C-shaped or not"].append(bool(found.c_shaped) == ("C" in tooth.shape.roots))
    for root in tooth.pulp.roots:
        own = [pairs[true.name] for true in truth if true.root == root.name and true.name in pairs]
        given = next((r for r in found.roots if own and r.name == own[0].root), None)
        count = sum(true.root == root.name for true in truth)
        scores["Roots with the right canal count"].append(bool(given and given.canals_seen == count))
        if root.vertucci:
            scores["Roots with the right Vertucci type"].append(bool(given and given.vertucci == root.vertucci))
            scores["Null: Vertucci type"].append(not given or given.vertucci is None)
    for true in truth:
        canal = pairs.get(true.name)
        scores["Canals found"].append(canal is not None)
        if canal is None:
            continue
        tip = cusps[0] if canal.reference_lps_mm is None else canal.reference_lps_mm
        walls = (canal.coronal_dentine, canal.middle_dentine)
        cusp = cusps[np.linalg.norm(cusps - tip, axis=1).argmin()]
        for name, given, exact in (
            ("working length, mm", canal.working_length_mm, lambda t=true, c=cusp: t.working_length(c)),
            ("angle, degrees", canal.schneider_deg, lambda t=true: t.schneider),
            ("radius, share", canal.curve_radius_mm, lambda t=true: t.radius),
            ("dentine, mm", min(wall.thickness_mm for wall in walls) if all(walls) else None, lambda t=true: t.dentine),
        ):
            scores[f"Null: {name.split(',')[0]}"].append(given is None)
            if given is not None and np.isfinite(value := exact()):
                scores[f"Error: {name}"].append(abs(given - value) / (value if "share" in name else 1))


def report(scores) -> None:
    for name, values in sorted(scores.items()):
        if name.startswith("Error"):
            print(f"| {name} | mean {np.mean(values):.3f} | 95th percentile {np.percentile(values, 95):.2f} |")
        else:
            print(f"| {name} | {np.mean(values):.1%} | {sum(values)} of {len(values)} |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--voxel", type=float, default=0.16)
    parser.add_argument("--count", type=int, default=240)
    options = parser.parse_args()
    scores = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + options.count):
        label_map, tooth, pose = drawn(seed, options.voxel)
        compare(pulpseg.measure_labels(label_map).teeth[0], tooth, pose, scores)
    report(scores)
