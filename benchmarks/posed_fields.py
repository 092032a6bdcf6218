"""Check the numbers in simulated 40 mm fields of one jaw, with the head in any pose. A quarter are upside down.

python benchmarks/posed_fields.py CACHE [--part test] [--count 100] [--model DIR]

The teeth are located, checked and numbered as `segment` does it, but not refined.
"""

import argparse
from collections import Counter
from pathlib import Path

import frozen
import numpy as np

from pulpseg import Flag, PulpsegError
from pulpseg.anatomy.locate.geometry import locate_checked
from pulpseg.anatomy.locate.volume import VolumeLocator
from pulpseg.anatomy.numbering import number_teeth
from pulpseg.core.notation import FDI_NUMBERS, is_left, is_upper, whole_teeth
from pulpseg.core.progress import silent

VOXEL_MM = 0.3
LEAST_SHARE = 0.25  # of a rough outline that is a true tooth; with less, its number counts as wrong


def verdicts(simulated, locator: VolumeLocator) -> list[str]:
    """One for each find, or one for the field if it was refused."""
    try:
        located, _, extracted, unsure, _ = locate_checked(simulated.scan, locator, locator, silent)
    except PulpsegError:
        return ["fields refused"]
    truth, found = whole_teeth(simulated.labels.voxels), []
    for tooth, numbered in zip(located, number_teeth(located), strict=True):
        index = np.rint(simulated.labels.grid.to_index(tooth.points_mm)).astype(int)
        shares = np.bincount(truth[*np.clip(index, 0, np.array(truth.shape) - 1).T], minlength=2) / len(index)
        true = 1 + int(shares[1:].argmax()) if shares[1:].max() > LEAST_SHARE else 0
        if extracted or unsure or numbered.number is None or Flag.NUMBER_DOUBTFUL in numbered.flags:
            found.append("flagged or unnumbered")
        elif numbered.number == true:
            found.append("right and sure")
        else:
            elsewhere = true in FDI_NUMBERS and any(test(true) != test(numbered.number) for test in (is_left, is_upper))
            found.append("wrong side or jaw, unflagged" if elsewhere else "wrong number, unflagged")
            print(f"Seed {simulated.record['seed']}: {true} is called {numbered.number}, {tooth.volume_mm3:.0f} mm3")
    return found


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--part", default="test", choices=frozen.FIRST_SEEDS)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    locator = VolumeLocator.of(options.model, "cpu")
    tallies = {False: Counter(), True: Counter()}
    for index in range(options.count):
        simulated = frozen.cached(options.cache, frozen.posed, index, VOXEL_MM, options.part)
        tallies[frozen.is_upside_down(index)].update(["fields", *verdicts(simulated, locator)])
    print(f"Upright: {dict(tallies[False])}\nUpside down: {dict(tallies[True])}")
