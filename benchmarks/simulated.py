"""Score the whole pipeline on simulated scans, with seeds that training never used.

python benchmarks/simulated.py [METHOD [MODEL]]
"""

import sys
from statistics import fmean

import pulpseg
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.overlap import score
from pulpseg.learn.simulate.scan import simulate

SEEDS = range(9000, 9008)
VOXELS_MM = (0.3, 0.4)


def main(method: str = "volume", model: str | None = None) -> None:
    print("| Voxel | Teeth | Found | Numbered | Wrong, unflagged | Extra | Tooth Dice | Pulp Dice |")
    for offset, voxel in enumerate(VOXELS_MM):
        matches, missed, extra, silent = [], 0, 0, 0
        for seed in SEEDS[offset :: len(VOXELS_MM)]:
            simulated = simulate(seed, voxel)
            result = pulpseg.segment(Scan(simulated.scan, "simulated"), method=method, model=model)
            scores = score(result.labels.voxels, simulated.labels.voxels)
            doubtful = {tooth.label for tooth in result.teeth if pulpseg.Flag.NUMBER_DOUBTFUL in tooth.flags}
            matches += scores.matches
            missed, extra = missed + len(scores.missed), extra + len(scores.extra)
            silent += sum(not match.numbered and match.label not in doubtful for match in scores.matches)
        counts = (len(matches) + missed, len(matches), sum(match.numbered for match in matches), silent, extra)
        dice = f"{fmean(m.tooth_dice for m in matches):.3f} | {fmean(m.pulp_dice for m in matches):.3f}"
        print(f"| {voxel} mm |", " | ".join(map(str, counts)), f"| {dice} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
