"""Score `pulpseg annotate` on the real extracted teeth, and its quality score on simulated jaws.

python benchmarks/annotate.py SHARED OUT

Results go to OUT; they show real teeth, so keep them out of the repository.
"""

import statistics
import sys
from pathlib import Path

import numpy as np
from real_scans import check
from scipy.stats import spearmanr

from pulpseg.core.errors import InputError
from pulpseg.io.read import read_scan
from pulpseg.learn.evaluate.overlap import score
from pulpseg.learn.gou.annotation import annotate
from pulpseg.learn.simulate.scan import simulate

FIELDS = [(9100 + i, (0.2, 0.25, 0.3)[i % 3], (34, 14, 41, 25)[i % 4]) for i in range(8)]  # seed, voxel and tooth


def extracted(shared: Path, out: Path) -> None:
    rows, trusted = [], 0
    for scan in sorted((shared / "data" / "extracted-teeth").glob("tooth??.nii.gz")):
        name = scan.name.removesuffix(".nii.gz")
        annotation = annotate(read_scan(scan).volume)
        annotation.save(out / name, overwrite=True)
        trusted += bool(annotation.trusted)
        rows.append(check(shared, "roots", scan.with_name(f"{name}_roots.nii.gz"), out / name / "labels.nii.gz"))
    medians = {key: statistics.median(row[key] for row in rows) for key in rows[0]}
    print(f"{len(rows)} extracted teeth, {trusted} trusted. Medians: {medians}", flush=True)


def simulated() -> None:
    rows = []
    for seed, voxel, tooth in FIELDS:
        try:
            drawn = simulate(seed, voxel, field_mm=50, around=tooth)
        except InputError:  # that mouth lacks the tooth
            continue
        annotation = annotate(drawn.scan)
        matches = {match.label: match for match in score(annotation.labels.voxels, drawn.labels.voxels).matches}
        for found, quality in annotation.teeth.items():
            match = matches.get(found.label)
            dice = (match.tooth_dice, match.pulp_dice) if match else (0, 0)
            rows.append((quality.score, *dice, not quality.doubts, "cut_by_field" in quality.doubts))
    quality, tooth, pulp, trusted, cut = np.array(rows).T
    print("| Teeth | Count | Tooth Dice: median, lowest | Pulp Dice: median, tenth percentile |")
    for name, group in (("Trusted", trusted > 0), ("Doubted", trusted + cut == 0), ("Cut by the field", cut > 0)):
        ends = (np.median(tooth[group]), tooth[group].min(), *np.percentile(pulp[group], [50, 10]))
        print("| {} | {} | {:.3f}, {:.3f} | {:.3f}, {:.3f} |".format(name, group.sum(), *ends))
    print(f"Spearman's correlation of quality with tooth Dice: {spearmanr(quality, tooth).statistic:.2f}")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        raise SystemExit(__doc__)
    extracted(*map(Path, sys.argv[1:]))
    simulated()
