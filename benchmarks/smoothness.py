"""Compare weights of the pulp's smoothness penalty: train the shipped refiner on with each, then score it.

python benchmarks/smoothness.py [--steps 120] [--patients 4]
"""

import argparse
import tempfile
from pathlib import Path

import numpy as np
from skimage.measure import label

from pulpseg.learn.networks import SPECS
from pulpseg.learn.train import losses
from pulpseg.learn.train.loop import train
from pulpseg.learn.train.patches import draw_patches
from pulpseg.learn.train.patients import Patients
from pulpseg.learn.train.recipe import Recipe
from pulpseg.nn import channels
from pulpseg.nn.model import SHIPPED, load_network
from pulpseg.nn.runner import with_openvino

WEIGHTS = (0.0, 0.02, 0.2)
THIN_VOXELS = 6  # the most in one section of a patch, which is a canal about 0.55 mm wide

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=120)
    parser.add_argument("--patients", type=int, default=4)
    options = parser.parse_args()
    recipe = Recipe(steps=options.steps, seed=50, batch=4, learning_rate=1e-3, start=SHIPPED)
    patients = Patients(draw_patches, SPECS["refiner"], 9000, None)
    patches = [patch for index in range(options.patients) for patch in patients[index]]
    truth = np.stack([patch["masks"][channels.PULP] > 0.5 for patch in patches])
    thin = truth & (truth.sum(axis=(2, 3), keepdims=True) <= THIN_VOXELS)
    print("| Weight | Pulp Dice | Thin canal found | Pieces to a true piece |")
    for weight in WEIGHTS:
        losses.SMOOTHNESS = weight
        with tempfile.TemporaryDirectory() as folder:
            train(["refiner"], recipe, Path(folder), "cpu")
            run = with_openvino(load_network("refiner", Path(folder)))
        found = np.stack([run(patch["image"][None])[0][0, channels.PULP] > 0 for patch in patches])
        dice = 2 * (found & truth).sum() / (found.sum() + truth.sum())
        pieces = sum(label(mask).max() for mask in found) / sum(label(mask).max() for mask in truth)
        print(f"| {weight} | {dice:.3f} | {found[thin].mean():.0%} | {pieces:.2f} |", flush=True)
