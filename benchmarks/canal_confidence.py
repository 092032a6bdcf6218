"""Fit the weights of a canal's confidence, in `anatomy/canals/evidence.py`, on simulated teeth.

python benchmarks/canal_confidence.py CACHE [--patients 19] [--model DIR]

Each tooth is scanned as in training, at a clinic's voxels, and refined from its true outline. Every fourth is traced
from its true pulp as well, as a drawn one is. CACHE keeps the scans for the next run.
"""

import argparse
import pickle
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.spatial import KDTree
from scipy.special import expit, log_expit

from pulpseg.anatomy.canals import evidence, prepared, tracing
from pulpseg.anatomy.levels import Levels
from pulpseg.anatomy.refine.volume import VolumeRefiner
from pulpseg.core.canal_graph import COUNTED
from pulpseg.core.grid import Grid, transform
from pulpseg.core.polyline import distances_to, evenly
from pulpseg.core.tooth import Located, Refined
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate.features import Feature, draw_features
from pulpseg.learn.simulate.fields import inside
from pulpseg.learn.simulate.graph import lumen_axes
from pulpseg.learn.simulate.mouth import draw_mouth
from pulpseg.learn.simulate.tooth import ToothBank
from pulpseg.learn.train.patients import scan_part
from pulpseg.nn.model import load_network
from pulpseg.nn.runner import open_network

FIRST_SEED = 60_000
POSITIONS = (1, 4, 4, 5, 6, 6, 6, 7, 7, 7)  # the teeth that may have two canals in a root
SCANNERS_MM = (0.16, 0.16, 0.2, 0.25, 0.3)
ON_MM = 0.5
RIDGE = 0.1  # the penalty on large weights


def scanned_teeth(seed: int) -> list[dict]:
    rng = np.random.default_rng(seed)
    mouth = draw_mouth(rng, ToothBank(seed), draw_features(rng) - {Feature.CHILD})
    teeth = []
    for position in POSITIONS:
        bodies = [body for body in mouth.teeth if body.tooth.shape.kind.position == position and body.tooth.pulp.canals]
        if not bodies:
            continue
        body = bodies[rng.integers(len(bodies))]
        grid = Grid.around(body.points, 0.2, (2.5, 2.5, 3.5), body.frame)
        image, truth, _ = scan_part(rng, mouth, grid, 0.05, rng.choice(SCANNERS_MM), cut_share=0)
        mine = truth.owner == mouth.bodies.index(body)
        parts = {"scan": image, "tooth": inside(truth.outer, 0.2) * mine, "pulp": inside(truth.pulp, 0.15) * mine}
        parts["others"] = (truth.outer < 0) & ~mine
        teeth.append(
            {name: Volume(np.float16(voxels), grid) for name, voxels in parts.items()}
            | {"axes": [evenly(transform(body.pose, line)) for line in lumen_axes(body.tooth.pulp.canals)]}
            | {"crownward": body.frame[:, 2]}
        )
    return teeth


def refined_tooth(refiner: VolumeRefiner, tooth: dict, drawn: bool) -> Refined | None:
    scan, solid, pulp, others = (
        Volume(np.float32(tooth[k].voxels), tooth[k].grid) for k in ("scan", "tooth", "pulp", "others")
    )
    if drawn:
        return Refined(solid, Volume(np.minimum(pulp.voxels, solid.voxels), pulp.grid), (), None)
    rough = [Volume(part.binned(0.4).voxels > 0.5, part.grid.binned(2)) for part in (solid, others)]
    own, rest = (Located(mask, tooth["crownward"], 0.5, np.ones(9), False) for mask in rough)
    return refiner(scan, Levels(0, 1), own, [rest, rest])


def judged(refined: Refined, axes: list[np.ndarray]) -> list[tuple[evidence.Evidence, bool]]:
    """A candidate is real if half of its own stretch lies on a true canal that those before it have missed."""
    tooth = prepared(refined, None)
    if tooth is None:
        return []
    paths = tracing.paths_in(tooth.refined, tooth.floor_mm, tooth.apices_mm)
    rows, counted, missed = [], [], np.vstack(axes)
    for candidate in tracing.candidates(tooth.refined, paths):
        own = candidate.curve
        for curve in counted:
            own = own[distances_to(curve, own) > ON_MM]
        if not len(own):
            continue
        on = KDTree(missed).query(own)[0] < ON_MM
        real = on.mean() >= 0.5
        rows.append((candidate.evidence, real))
        if candidate.confidence >= COUNTED:
            counted.append(candidate.curve)
            missed = missed[distances_to(candidate.curve, missed) > ON_MM + 0.1 * real]
    return rows


def fitted(features: np.ndarray, real: np.ndarray) -> np.ndarray:
    """The weights, then the bias."""
    design = np.column_stack([features, np.ones(len(features))])

    def cost(weights: np.ndarray) -> float:
        return -log_expit(np.where(real, 1, -1) * (design @ weights)).sum() + RIDGE * (weights[:-1] ** 2).sum()

    return minimize(cost, np.zeros(design.shape[1])).x


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--patients", type=int, default=19)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    options.cache.mkdir(parents=True, exist_ok=True)
    refiner = VolumeRefiner(open_network(load_network("refiner", options.model), "cpu"))
    rows = []
    for seed in range(FIRST_SEED, FIRST_SEED + options.patients):
        path = options.cache / f"confidence-{seed}.pickle"
        if not path.exists():
            path.write_bytes(pickle.dumps(scanned_teeth(seed)))
        for index, tooth in enumerate(pickle.loads(path.read_bytes())):
            for drawn in (False, True)[: 1 + ((index + seed) % 4 == 0)]:
                if refined := refined_tooth(refiner, tooth, drawn):
                    rows += judged(refined, tooth["axes"])
    features, real = (np.array(column) for column in zip(*rows, strict=True))
    *weights, bias = fitted(features, real).round(2).tolist()
    print(f"WEIGHTS = {evidence.Evidence(*weights)}\nBIAS = {bias}")
    chances = expit(features @ weights + bias)
    for low, high in ((0, 0.1), (0.1, 0.3), (0.3, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1)):
        some = (low <= chances) & (chances < high)
        print(f"{low} to {high}: {real[some].sum()} of {some.sum()} are real")
