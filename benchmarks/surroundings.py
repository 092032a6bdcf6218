"""Lesions, nerve canals, implants and distances on the simulated test set, with lesions at a third of the teeth.

python benchmarks/surroundings.py CACHE [--part test] [--count 12] [--model DIR]
"""

import argparse
from collections import defaultdict
from pathlib import Path
from unittest import mock

import frozen
import numpy as np
from scipy import ndimage
from scipy.spatial import KDTree

import pulpseg
from pulpseg.core.anatomy import JAWS, NERVE_CANALS, SINUSES, Part
from pulpseg.core.notation import is_upper
from pulpseg.core.polyline import distances_to
from pulpseg.core.sparse import SparseLabels
from pulpseg.io.scan import Scan
from pulpseg.learn.evaluate.anatomy import lesions_in
from pulpseg.learn.simulate import apices
from pulpseg.learn.simulate.tooth import Stage

VOXEL_MM = 0.3
AT_APEX_MM = 2.0
SAME_ROOT_MM = 2.5
WHOLE_IMPLANT_MM3 = 25.0  # less is a scrap at the field's edge
RAY_MM = np.arange(0, 15, 0.05)


def diseased(index, voxel_mm, part):
    with mock.patch.dict(apices.LESION_SHARES, {Stage.MATURE: 0.33, Stage.ROOT_FILLED: 0.5}):
        return frozen.field(500 + index, voxel_mm, part)


def true_apices(simulated):
    """Those of the true labels, by tooth number."""
    teeth = pulpseg.measure_labels(simulated.labels).teeth
    return {t.number: [r.apex_lps_mm for r in t.roots if r.apex_lps_mm is not None] for t in teeth if t.number}


def score_lesions(tally, simulated, result, true):
    """By tooth. One whose apex lies in a neighbour's lesion has that lesion."""
    pieces = [(KDTree(piece.points_mm), piece.diameter_mm) for piece in lesions_in(SparseLabels.of(simulated.anatomy))]
    for tooth in result.teeth:
        if not true.get(tooth.number) or tooth.not_measured.get("lesions") == "cut_by_field":
            continue
        size = max((size for tree, size in pieces if tree.query(true[tooth.number])[0].min() < AT_APEX_MM), default=0)
        verdict = "found" if tooth.lesions else "not judged" if tooth.lesions is None else "cleared"
        if not size or size > 2:
            tally[f"{'lesion over 2 mm' if size else 'healthy'}: {verdict}"].append(tooth.number)
        if size > 2 and tooth.lesions:
            tally["diameter, mm off"].append(max(lesion.diameter_mm for lesion in tooth.lesions) - size)


def score_nerves(tally, simulated, result):
    for nerve in result.anatomy.nerves if result.anatomy else ():
        path = simulated.record["nerves_lps_mm"]["left" if nerve.part is Part.LEFT_NERVE_CANAL else "right"]
        tally["nerve's axis, mm off"] += distances_to(np.array(path), nerve.points_lps_mm).tolist()


def score_distances(tally, simulated, result, true):
    anatomy, grid = simulated.anatomy.voxels, simulated.anatomy.grid
    walls = [KDTree(grid.to_mm(np.argwhere(np.isin(anatomy, parts)))) for parts in (NERVE_CANALS, SINUSES)]
    solid = np.isin(anatomy, (*JAWS, *SINUSES, *NERVE_CANALS, Part.LESION)) | (simulated.labels.voxels > 0)
    for tooth, root in [(one, root) for one in result.teeth for root in one.roots]:
        if root.apex_lps_mm is None or not true.get(tooth.number):
            continue
        away, nearest = KDTree(true[tooth.number]).query(root.apex_lps_mm)
        if away > SAME_ROOT_MM:
            continue
        apex, upper = true[tooth.number][nearest], is_upper(tooth.number)
        right = {"to_sinus_mm" if upper else "to_nerve_mm": walls[upper].query(apex)[0] - VOXEL_MM / 3}
        for name, sign in (("buccal_bone_mm", 1), ("lingual_bone_mm", -1)) if tooth.buccal_lps is not None else ():
            index = np.rint(grid.to_index(apex + sign * np.outer(RAY_MM, tooth.buccal_lps))).astype(int)
            out = ~solid[*np.clip(index, 0, np.array(grid.shape) - 1).T]
            right[name] = RAY_MM[out.argmax()] if out.any() else np.inf
        for name, distance in right.items():
            if (given := getattr(root, name)) is not None:
                tally[f"{name}, mm off"].append(given - min(distance, 30))
            elif distance < 10:
                tally[f"{name} under 10 mm: withheld"].append(tooth.number)


def score_implants(tally, simulated, result):
    ours = result.anatomy_labels.voxels == Part.IMPLANT if result.anatomy else np.zeros(result.grid.shape, bool)
    theirs = simulated.anatomy.voxels == Part.IMPLANT
    for pieces, other, names in ((theirs, ours, ("missed", "found")), (ours, theirs, ("false", None))):
        labels, count = ndimage.label(pieces)
        for own in (labels == label for label in range(1, count + 1)):
            name = names[int(other[own].mean() > 0.5)]
            if name and own.sum() * VOXEL_MM**3 > WHOLE_IMPLANT_MM3:
                tally[f"implants {name}"].append(simulated.record["seed"])


def score(tally, simulated, result, true):
    score_lesions(tally, simulated, result, true)
    score_nerves(tally, simulated, result)
    score_implants(tally, simulated, result)
    score_distances(tally, simulated, result, true)


def report(tally):
    for name, values in sorted(tally.items()):
        off = np.abs(values)
        if name.endswith("off"):
            spread = f"mean {off.mean():.2f}, median {np.median(off):.2f}, 90th percentile {np.percentile(off, 90):.2f}"
            print(f"{name}: {spread}, most too large {max(values):.1f}, of {len(values)}")
        else:
            print(f"{name}: {len(values)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cache", type=Path)
    parser.add_argument("--part", default="test", choices=frozen.FIRST_SEEDS)
    parser.add_argument("--count", type=int, default=12)
    parser.add_argument("--model", type=Path)
    options = parser.parse_args()
    tally = defaultdict(list)
    for index in range(options.count):
        simulated = frozen.cached(options.cache, diseased, index, VOXEL_MM, options.part)
        result = pulpseg.segment(Scan(simulated.scan, "simulated"), model=options.model)
        score(tally, simulated, result, true_apices(simulated))
    report(tally)
