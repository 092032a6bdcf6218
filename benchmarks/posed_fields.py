"""Check the numbers in simulated 40 mm fields of one jaw, with the head in any pose. A quarter are upside down.

python benchmarks/posed_fields.py CACHE [--part test] [--count 100] [--model DIR]

Each field goes through `segment`, up to its teeth's flags.
"""

import argparse
from collections import Counter
from pathlib import Path

import frozen
import numpy as np

from pulpseg import Flag, PulpsegError
from pulpseg.case.pipeline import finish_teeth, survey_teeth
from pulpseg.core.notation import FDI_NUMBERS, is_left, is_upper, whole_teeth
from pulpseg.core.progress import silent
from pulpseg.methods import METHODS, load_method
from pulpseg.nn.runner import open_network

VOXEL_MM = 0.3
LEAST_SHARE = 0.25  # of an outline that is a true tooth; with less, its number counts as wrong


def verdicts(simulated, locator, refiner) -> list[str]:
    """One for each tooth, or one for the field if it was refused."""
    try:
        teeth = finish_teeth(*survey_teeth(simulated.scan, locator, locator, silent), refiner, silent).teeth
    except PulpsegError:
        return ["fields refused"]
    truth, found = whole_teeth(simulated.labels.voxels), []
    for tooth in teeth:
        index = np.rint(simulated.labels.grid.to_index(tooth.refined.points_mm)).astype(int)
        shares = np.bincount(truth[*np.clip(index, 0, np.array(truth.shape) - 1).T], minlength=2) / len(index)
        true = 1 + int(shares[1:].argmax()) if shares[1:].max() > LEAST_SHARE else 0
        if tooth.number is None or Flag.NUMBER_DOUBTFUL in tooth.flags:
            found.append("flagged or unnumbered")
        elif tooth.number == true:
            found.append("right and sure")
        else:
            elsewhere = true in FDI_NUMBERS and any(test(true) != test(tooth.number) for test in (is_left, is_upper))
            found.append("wrong side or jaw, unflagged" if elsewhere else "wrong number, unflagged")
            print(f"Seed {simulated.record['seed']}: {true} is called {tooth.number}", *tooth.flags)
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--part", default="test", choices=frozen.FIRST_SEEDS)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    stored = load_method("volume", options.model)
    phases = METHODS["volume"].phases({name: open_network(own, "cpu") for name, own in stored.items()})
    tallies = {False: Counter(), True: Counter()}
    for index in range(options.count):
        simulated = frozen.cached(options.cache, frozen.posed, index, VOXEL_MM, options.part)
        tallies[frozen.is_upside_down(index)].update(["fields", *verdicts(simulated, *phases)])
    print(f"Upright: {dict(tallies[False])}\nUpside down: {dict(tallies[True])}")
