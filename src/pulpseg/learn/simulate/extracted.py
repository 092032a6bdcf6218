"""One extracted tooth in air, most often with one end set in wax."""

import numpy as np
from scipy.spatial.transform import Rotation

from pulpseg.core.grid import Grid, affine_from
from pulpseg.core.sizes import KINDS
from pulpseg.core.volume import Volume
from pulpseg.learn.simulate import dentistry
from pulpseg.learn.simulate.fields import axes, empty, noise
from pulpseg.learn.simulate.phantom import Phantom, Placed, Surroundings
from pulpseg.learn.simulate.tooth import Stage, ToothBank


def draw_extracted(rng: np.random.Generator, bank: ToothBank) -> Phantom:
    weights = np.array([3.0 if kind.position > 5 else 1.0 for kind in KINDS])  # laboratories favour molars
    kind = KINDS[rng.choice(len(KINDS), p=weights / weights.sum())]
    tooth = bank.take(rng, kind, Stage.ROOT_FILLED if rng.random() < 0.08 else Stage.MATURE)
    fate = rng.random()
    if fate < 0.3:
        tooth = dentistry.as_remnant(rng, tooth)
    elif fate < 0.5:
        tooth = dentistry.broken(rng, tooth)
    elif tooth.stage is Stage.ROOT_FILLED or rng.random() < 0.25:
        tooth = dentistry.with_filling(rng, tooth)
    tilt = rng.uniform(0, 180) if rng.random() < 0.15 else rng.choice([0, 180]) + rng.normal(0, 12)
    turn = Rotation.from_euler("zxz", [rng.uniform(0, 360), tilt, rng.uniform(0, 360)], degrees=True).as_matrix()
    placed = Placed(tooth, affine_from(turn * rng.uniform(0.92, 1.2), (0, 0, 0)), None)
    grid = Grid.centred(placed.centre, 40, 2.0)
    height = axes(grid)[2] - float(placed.centre[2]) - rng.uniform(-14, 14)
    air = Volume(float(rng.choice([-1, 1])) * height + noise(rng, grid, 4), grid)
    return Phantom(
        (placed,),
        Surroundings(empty(grid), empty(grid), empty(grid), air),
        extracted=True,
        beam=int(rng.integers(2**32)),
    )
