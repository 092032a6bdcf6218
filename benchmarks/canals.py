"""Score the canal measures against the simulator's own curves, and time them.

python benchmarks/canals.py labels [VOXEL]    240 teeth in random poses, from their true labels; 0.16 mm by default
python benchmarks/canals.py scans VOXEL       ten small fields, through `segment`
python benchmarks/canals.py time              a whole mouth
"""

import sys
import time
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
from pulpseg.io.scan import Scan
from pulpseg.learn.simulate import scan as simulator
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.shape import draw_shape
from pulpseg.learn.simulate.tooth import draw_tooth
from pulpseg.measure.interior import measure_interiors

TEETH, FIRST_SEED = 240, 30_000
FIELDS = (36, 16, 45, 26, 42, 24, 47, 13, 44, 17)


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


def compare(found, tooth, pose, scores, truth=None, names=False) -> None:
    truth, ours = truth or true_canals(tooth, pose), found.canals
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
        if names:
            scores["Canals rightly named"].append(canal.name == true.name.replace("single", "main"))
            if canal.filling is not None:
                scores["Canals rightly called filled or not"].append(
                    (canal.filling != "unfilled") == (true.filled_to is not None)
                )
            if canal.filling_to_foramen_mm is not None and true.filled_to is not None:
                scores["Error: filling to foramen, mm"].append(abs(canal.filling_to_foramen_mm - true.filled_to))
        tip = next((cusp.tip_lps_mm for cusp in found.cusps if cusp.name == canal.reference_cusp), cusps[0])
        cusp = cusps[np.linalg.norm(cusps - tip, axis=1).argmin()]
        for name, given, exact in (
            ("working length, mm", canal.working_length_mm, lambda t=true, c=cusp: t.working_length(c)),
            ("angle, degrees", canal.schneider_deg, lambda t=true: t.schneider),
            ("radius, share", canal.curve_radius_mm, lambda t=true: t.radius),
            ("dentine, mm", canal.min_dentine_mm, lambda t=true: t.dentine),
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


def labels(voxel_mm: float = 0.16) -> None:
    scores = defaultdict(list)
    for seed in range(FIRST_SEED, FIRST_SEED + TEETH):
        label_map, tooth, pose = drawn(seed, voxel_mm)
        compare(pulpseg.measure_labels(label_map).teeth[0], tooth, pose, scores)
    report(scores)


def scans(voxel_mm: float) -> None:
    scores, describe, placed = defaultdict(list), simulator._describe, {}

    def remember(body, label, to_scan):
        placed[label] = (body.tooth, to_scan @ body.pose)
        return describe(body, label, to_scan)

    simulator._describe = remember
    for seed, around in enumerate(FIELDS, FIRST_SEED):
        placed.clear()
        try:
            simulated = simulator.simulate(seed, voxel_mm, {Feature.FILLINGS, Feature.ROOT_FILLINGS}, 44, around)
        except pulpseg.InputError:  # this mouth lacks that tooth
            continue
        for found in pulpseg.segment(Scan(simulated.scan, "simulated")).teeth:
            index = np.rint(simulated.labels.grid.to_index(found.refined.points_mm[::200])).astype(int)
            if pulpseg.Flag.CUT_BY_FIELD not in found.flags:
                label = np.bincount(simulated.labels.voxels[tuple(index.T)] % PULP_OFFSET).argmax()
                if label in placed:
                    compare(found, *placed[label], scores, names=True)
    report(scores)


def timed() -> None:
    simulated = simulator.simulate(FIRST_SEED, 0.3, ())
    result = pulpseg.segment(Scan(simulated.scan, "simulated"))
    centres = {tooth.number: tooth.centre_mm for tooth in result.teeth}
    runs = {
        "The measuring within `segment`": lambda: measure_interiors(result.teeth, centres, 0.3),
        "`measure_labels`, with no scan": lambda: pulpseg.measure_labels(simulated.labels),
        "`measure_labels`, with the scan": lambda: pulpseg.measure_labels(simulated.labels, Scan(simulated.scan, "")),
    }
    for name, run in runs.items():
        began = time.perf_counter()
        run()
        print(f"| {name} | {len(result.teeth)} teeth | {time.perf_counter() - began:.1f} s |")


if __name__ == "__main__":
    modes = {"labels": labels, "scans": scans, "time": timed}
    if len(sys.argv) < 2 or sys.argv[1] not in modes:
        raise SystemExit(__doc__)
    modes[sys.argv[1]](*map(float, sys.argv[2:]))
