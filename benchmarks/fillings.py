"""Score what is said of treated teeth against the simulator's own fillings, posts and crowns.

python benchmarks/fillings.py labels [MOUTHS] [SEED]    each treated tooth on a scanner of its own, with its true label
python benchmarks/fillings.py scans [FIELDS] [SEED]     small fields, through `segment`
"""

import sys
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from unittest.mock import patch

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial import KDTree

import pulpseg
from pulpseg.core.grid import Grid, transform
from pulpseg.core.notation import PULP_OFFSET
from pulpseg.core.polyline import lengths_along, points_at, runs
from pulpseg.core.volume import LabelMap, Volume
from pulpseg.io.scan import Scan
from pulpseg.learn.simulate import scan as simulator
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.scanner import acquire, draw_scanner
from pulpseg.learn.simulate.tissue import draw_tissue
from pulpseg.learn.simulate.tooth import Stage, ToothBank

AROUND = (35, 15, 46, 26, 43, 22, 45, 25)
VOXELS_MM = (0.2, 0.25, 0.3)
FIELD_MM = 38
MARGIN_MM = 4.0
TREATED_SHARE = 0.5
LONG_GAP_MM = 2.0
FAR_OUT_MM = 1.0
DENSE = 3.0  # times dentine; a crown or a post below this is ceramic or fibre


class TreatedBank(ToothBank):
    def take(self, rng, kind, stage):
        return super().take(rng, kind, Stage.ROOT_FILLED if rng.random() < TREATED_SHARE else Stage.MATURE)


@dataclass
class TrueCanal:
    line: np.ndarray
    filled: np.ndarray
    in_post: np.ndarray
    extruded_mm: float

    @property
    def along(self):
        return lengths_along(self.line)

    @property
    def end(self):
        return self.line[np.flatnonzero(self.filled)[-1]]

    @property
    def longest_gap_mm(self):
        """One that a post fills is none."""
        gaps = [run for run in runs(~self.filled & ~self.in_post) if run.start and run.stop < len(self.filled)]
        return max((self.along[gap.stop] - self.along[gap.start - 1] for gap in gaps), default=0.0)


def true_tooth(body, beads, to_scan):
    parts = {part.kind: part for part in body.tooth.restorations}
    canals = []
    for canal in body.tooth.pulp.canals:
        foramen = transform(body.pose, canal.centreline[-1])
        out = [
            np.linalg.norm(b.centre - foramen) + b.radius_mm
            for b in beads
            if b.density == body.tooth.pulp.filling_density
        ]
        in_post = parts["post"].field.at(canal.centreline, 1) < 0 if "post" in parts else np.zeros_like(canal.filled)
        line = transform(to_scan @ body.pose, canal.centreline)
        canals.append(TrueCanal(line, canal.filled, in_post, max((mm for mm in out if mm < 3.5), default=0.0)))
    densities = {kind: part.density for kind, part in parts.items()}
    return {
        "canals": canals,
        "filling": body.tooth.pulp.filling_density,
        **densities,
    }


def features_of(seed):
    return {Feature.OPEN_BITE, Feature.FILLINGS, *[Feature.CROWNS] * (seed % 2)}


def from_labels(seed):
    """Each restored tooth of a mouth, as measured and as it is."""
    rng = np.random.default_rng(seed)
    phantom = draw_mouth(rng, TreatedBank(seed), features_of(seed))
    for index, body in enumerate(phantom.bodies):
        truth = body.tooth.pulp and true_tooth(body, phantom.beads, np.eye(4))
        if not truth or not (truth["filling"] or "crown" in truth or "amalgam" in truth):
            continue
        voxel_mm = rng.choice(VOXELS_MM)
        grid = Grid.around(body.points, voxel_mm, MARGIN_MM)
        density, drawn = draw_tissue(rng, phantom, grid)
        scan = Volume(acquire(rng, draw_scanner(rng, voxel_mm), density, phantom, grid), grid)
        own = (drawn.owner == index) & (drawn.outer < 0)
        labels = LabelMap(np.uint8(own * (body.number + PULP_OFFSET * (drawn.pulp < 0))), grid)
        with suppress(pulpseg.InputError):  # among streaks, a true outline may be taken for another scan's
            yield pulpseg.measure_labels(labels, Scan(scan, "simulated")).teeth[0], truth


def from_scans(seed):
    """Each whole tooth of a field, as measured and as it is."""
    around, voxel_mm = AROUND[seed % len(AROUND)], VOXELS_MM[seed % len(VOXELS_MM)]
    with patch.object(simulator, "describe_surroundings", wraps=simulator.describe_surroundings) as spy:
        simulated = simulator.simulate(seed, voxel_mm, features_of(seed), FIELD_MM, around, bank=TreatedBank(seed))
    phantom, to_scan = spy.call_args.args[:2]
    for tooth in pulpseg.segment(Scan(simulated.scan, "simulated")).teeth:
        for body in phantom.teeth:
            same = np.linalg.norm(tooth.centre_mm - transform(to_scan, body.centre)) < 3
            if same and pulpseg.Flag.CUT_BY_FIELD not in tooth.flags:
                yield tooth, true_tooth(body, phantom.beads, to_scan)


def pairs(tooth, truth):
    """Each true canal with ours, or with None."""
    lines = [canal.centreline.points_lps_mm for canal in tooth.canals]
    apart = np.array([[KDTree(true.line).query(line)[0].mean() for line in lines] for true in truth["canals"]])
    found = {i: tooth.canals[j] for i, j in zip(*linear_sum_assignment(apart), strict=True) if apart[i, j] < 1.0}
    return [(true, found.get(i)) for i, true in enumerate(truth["canals"])]


def score_filling(true, canal, scores):
    scores["Filled canals whose end is given"].append(canal.filling_to_foramen_mm is not None)
    if canal.filling_to_foramen_mm is None:
        return
    points = canal.centreline.points_lps_mm
    if not true.extruded_mm:
        end = points_at(points, np.array([lengths_along(points)[-1] - canal.filling_to_foramen_mm]))[0]
        scores["Error: the place of a filling's end"].append(np.linalg.norm(end - true.end))
        short_mm = true.along[-1] - true.along[np.flatnonzero(true.filled)[-1]]
        scores["Error: from a filling's end to the foramen"].append(abs(canal.filling_to_foramen_mm - short_mm))
    if canal.filling_gaps is not None:
        if true.longest_gap_mm >= LONG_GAP_MM:
            scores[f"Gaps of {LONG_GAP_MM:g} mm or more that are found"].append(bool(canal.filling_gaps))
        elif not true.longest_gap_mm:
            scores["Whole fillings said to have a gap"].append(bool(canal.filling_gaps))
    if canal.extruded_mm is not None:
        if true.extruded_mm >= FAR_OUT_MM:
            scores[f"Extrusions of {FAR_OUT_MM:g} mm or more that are found"].append(canal.extruded_mm > 0)
        elif not true.extruded_mm:
            scores["Fillings wrongly said to be extruded"].append(canal.extruded_mm > 0)


def score(tooth, truth, scores):
    if tooth.crowned is not None and truth.get("crown", DENSE) >= DENSE:
        kind = "Metal or zirconia crowns that are found" if "crown" in truth else "Other teeth said to have a crown"
        scores[kind].append(tooth.crowned)
    if not tooth.canals:
        return
    if truth["filling"] and truth.get("post", DENSE) >= DENSE:
        kind = "Metal posts that are found" if "post" in truth else "Other filled teeth said to have a post"
        scores[kind].append(any(canal.post_mm for canal in tooth.canals))
    for true, canal in pairs(tooth, truth):
        if true.filled.any():
            scores["Filled canals that are traced"].append(canal is not None)
            if canal:
                score_filling(true, canal, scores)
            if canal and canal.filling:
                scores["Filled canals called unfilled"].append(canal.filling == "unfilled")
        elif truth["filling"]:
            scores["Missed canals that are called unfilled"].append(bool(canal) and canal.filling == "unfilled")
        elif canal and canal.filling:
            scores["Canals of untreated teeth called filled"].append(canal.filling != "unfilled")


def report(scores):
    for name, values in sorted(scores.items()):
        if name.startswith("Error"):
            median, most = np.percentile(values, (50, 90))
            within = f"{np.mean(np.less_equal(values, 0.5)):.0%} of {len(values)} within 0.5 mm"
            print(f"| {name} | median {median:.2f} mm, 90th percentile {most:.2f} mm; {within} |")
        else:
            print(f"| {name} | {sum(values)} of {len(values)} |")


def main(mode, count=12, first=42_000):
    scores = defaultdict(list)
    for seed in range(int(first), int(first) + int(count)):
        for tooth, truth in {"labels": from_labels, "scans": from_scans}[mode](seed):
            score(tooth, truth, scores)
    report(scores)


if __name__ == "__main__":
    if sys.argv[1:2] not in (["labels"], ["scans"]):
        raise SystemExit(__doc__)
    main(*sys.argv[1:])
