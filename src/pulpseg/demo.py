"""Simulate a jaw, segment it, and score the result against the truth."""

from __future__ import annotations

from pulpseg.case.pipeline import segment
from pulpseg.case.result import Result
from pulpseg.core.progress import Progress
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.overlap import Scores, score
from pulpseg.learn.simulate.features import Feature
from pulpseg.learn.simulate.scan import Simulated, simulate

SEED = 2026


def simulated_jaw() -> Simulated:
    return simulate(SEED, 0.3, {Feature.GAPS, Feature.FILLINGS, Feature.ROOT_FILLINGS})


def run_demo(progress: Progress) -> tuple[Result, Scores]:
    progress("Simulating a jaw", 0, 1)
    simulated = simulated_jaw()
    progress("Simulating a jaw", 1, 1)
    result = segment(Scan(simulated.scan, "simulated"), case="Simulated scan", progress=progress)
    return result, score(result.labels.voxels, simulated.labels.voxels)
